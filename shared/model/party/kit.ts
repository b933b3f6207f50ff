// What gear is good for on a journey. The rules go by an item's tags.
import { sum } from '../../core/explained'
import { remembered } from '../../core/remembered'
import type { Content } from '../definitions/content'
import { isAtHand } from '../gear/carrying'
import type { Item } from '../gear/item'
import type { Company, Traveller } from './company'

/** For an item that was typed in, and has nothing but its name to go by. The first that fits holds. */
const NAMED: [RegExp, string][] = [
  [/\brations?\b.*\bweek|\bweek.*\brations?\b/i, 'week-of-rations'],
  [/\brations?\b/i, 'ration'],
  [/\b(water|wine) ?skins?\b/i, 'holds-water'],
  [/\b(furs?|(winter|cold.weather) (cloak|coat|clothes|clothing|outfit))\b/i, 'warm-clothing'],
  [/\b(bedrolls?|blankets?)\b/i, 'bedding'],
  [/\btents?\b/i, 'shelter'],
  [/\b(tinderbox|flint (and|&) steel)\b/i, 'lights-fire'],
]

export function tagsOf({ id, name, tags }: Item, content: Content): string[] {
  const entry = id ? content.item.get(id) : undefined
  if (tags || entry) return tags ?? entry!.tags ?? []
  const found = NAMED.find(([words]) => words.test(name))
  return found ? [found[1]] : []
}

/** Gear that the party can draw on: a member's, or with no `who` the party's own stash. */
export interface Pack {
  who?: Traveller
  gear: Item[]
  content: Content
}

export const packOf = (who: Traveller): Pack => ({
  who,
  gear: who.character.gear ?? [],
  content: who.content,
})

/** Those whose gear is with the party: who are present, or have died on the way. */
export const bearersOf = ({ everyone, system }: Company): Traveller[] =>
  everyone.filter(({ member, character }) => !member.absent && character.system === system)

export const packsOf = (company: Company): Pack[] => [
  { gear: company.party.stash?.gear ?? [], content: company.content },
  ...bearersOf(company).map(packOf),
]

/** What is stowed on an animal is still there when the party stops. */
export const isUsable = (item: Item): boolean => isAtHand(item.stowed ? { ...item, stowed: false } : item)

const byTag = remembered((gear: Item[], content: Content) => {
  const items = new Map<string, Item[]>()
  for (const item of gear.filter(isUsable))
    for (const tag of tagsOf(item, content)) items.set(tag, [...(items.get(tag) ?? []), item])
  return items
})

export const itemsIn = ({ gear, content }: Pack, tag: string): Item[] =>
  (gear.length ? byTag(gear, content).get(tag) : undefined) ?? []

export const countIn = (pack: Pack, tag: string): number =>
  sum(itemsIn(pack, tag).map(({ quantity = 1 }) => quantity))

export const partyHas = (company: Company, tag: string): number =>
  sum(packsOf(company).map((pack) => countIn(pack, tag)))

/** Clothes are put on when the weather calls for them. A ring or boots must be worn. */
export const hasUseOf = (who: Traveller, tag: string): boolean =>
  itemsIn(packOf(who), tag).some(
    ({ id = '', worn, stowed, slot = who.content.item.get(id)?.slot }) => !slot || (worn && !stowed),
  )
