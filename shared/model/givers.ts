// The givers that every game has: features, worn items, conditions and what is in effect.
import { SOURCE } from '../core/explained'
import type { Problem } from '../core/problems'
import { listed } from '../core/text'
import { bonus, type Vocabulary } from './bonus'
import { bondProblems, companionGivers } from './bonds'
import type { CharacterBase } from './character-base'
import { nameIn, type Content } from './definitions/content'
import { featuresOf, type HeldFeature, type Origin } from './features'
import { carried, withPowers } from './gear/carrying'
import type { BodySlot, Item } from './gear/item'
import { giverFrom, missingEntry, soundGivers, type Giver } from './grants'
import { ongoingOf } from './ongoing'

export interface Gathered {
  givers: Giver[]
  features: HeldFeature[]
  /** What the character names, but no list has. */
  problems: Problem[]
}

export const slotRoom = (slot: BodySlot): number => (slot === 'ring' ? 2 : 1)

/** Why an item does nothing, given all that is worn in its slot. Games differ over one too many. */
export type Crowding = (item: Item, rivals: Item[]) => string | undefined

export const firstComeFirstServed: Crowding = (item, rivals) => {
  const room = slotRoom(item.slot!)
  return rivals.indexOf(item) < room
    ? undefined
    : `${listed(rivals.slice(0, room).map(({ name }) => name))} in its place`
}

function itemsWorn(character: CharacterBase, level: number, content: Content, crowding: Crowding) {
  const on = carried(character).filter((item) => item.worn && item.quantity !== 0)
  const items = on.map((item) => withPowers(item, content))
  const isLost = ({ id, kind = 'gear', bonuses }: Item) =>
    id && !bonuses && !content.item.has(id) && (kind === 'gear' || kind === 'clothing')
  return {
    givers: items.map((item): Giver => ({
      name: item.name,
      source: SOURCE.sheet,
      level,
      worn: true,
      bonuses: item.bonuses,
      traits: item.tags,
      barred:
        item.slot &&
        crowding(
          item,
          items.filter(({ slot }) => slot === item.slot),
        ),
    })),
    problems: items.filter(isLost).map(({ id }) => missingEntry('item', id!)),
  }
}

/** The name of a worse condition that the character has, which takes this one's place. */
export function replacerOf(
  id: string,
  { conditions = [] }: CharacterBase,
  content: Content,
): string | undefined {
  const held = conditions.flatMap((each) => content.condition.get(each.id) ?? [])
  return held.find(({ replaces }) => replaces?.includes(id))?.name
}

/** The name of a spell or condition on the character, beside which this spell does nothing. */
function cancellerOf(id: string, character: CharacterBase, content: Content): string | undefined {
  const { yieldsTo = [] } = content.spell.get(id)!
  const other = ongoingOf(character).find((each) => each.kind !== 'feature' && yieldsTo.includes(each.id))
  return other && nameIn(content, other.kind, other.id)
}

function ongoing(character: CharacterBase, level: number, content: Content) {
  const problems: Problem[] = []
  const givers = ongoingOf(character).flatMap((held): Giver[] => {
    const definition = content[held.kind].get(held.id)
    if (!definition) {
      problems.push(missingEntry(held.kind, held.id))
      return []
    }
    const worse = held.kind === 'condition' && replacerOf(held.id, character, content)
    const canceller = held.kind === 'spell' && cancellerOf(held.id, character, content)
    const inUse = held.kind === 'feature' && { bonuses: content.feature.get(held.id)!.inUse, traits: [] }
    const { times = 1 } = held
    return [
      giverFrom(definition, held.level ?? level, {
        ...inUse,
        ...(times > 1 && {
          bonuses: definition.bonuses?.map((each) =>
            each.form ? each : { ...each, amount: times * each.amount },
          ),
        }),
        ...(worse && { barred: `replaced by ${worse.toLowerCase()}` }),
        ...(canceller && { barred: `not beside ${canceller}` }),
      }),
    ]
  })
  return { givers, problems }
}

function abilityDamage({ abilityDamage = {} }: CharacterBase): Giver {
  const bonuses = Object.entries(abilityDamage).map(([ability, points]) =>
    bonus(`ability.${ability}`, -points),
  )
  return { name: 'Ability damage', source: SOURCE.sheet, level: 0, bonuses }
}

interface Gathering {
  content: Content
  vocabulary: Vocabulary
  level: number
  origins: Origin[]
  /** The game's own givers, such as feats. */
  more: Giver[]
  crowding: Crowding
}

export function gather(
  character: CharacterBase,
  { content, vocabulary, level, origins, more, crowding }: Gathering,
): Gathered {
  const { features, problems: lostFeatures } = featuresOf(character, origins, level, content)
  const [items, passing] = [
    itemsWorn(character, level, content, crowding),
    ongoing(character, level, content),
  ]
  const build = [
    ...origins.map(({ definition, level, barred }) => giverFrom(definition, level, { barred })),
    ...features,
    ...companionGivers(character, features),
    ...more,
  ]
  const all = [
    ...build.map((giver) => ({ ...giver, lasting: true })),
    ...items.givers,
    ...passing.givers,
    abilityDamage(character),
  ]
  const { givers, problems } = soundGivers(all, vocabulary, content)
  return {
    givers,
    features,
    problems: [
      ...lostFeatures,
      ...bondProblems(character, features),
      ...items.problems,
      ...passing.problems,
      ...problems,
    ],
  }
}
