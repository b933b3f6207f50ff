// The ways in which the weapons at hand can be used. Each way is a row of the sheet.
import { idFromName } from '../../core/text'
import { atHand, withPowers } from '../../model/gear/carrying'
import type { Item } from '../../model/gear/item'
import type { Basis } from './basis'
import { UNARMED_STRIKE } from './content/weapons'
import { protectionWorn } from './encumbrance'
import { inbornWeapons } from './inborn-weapons'
import { armOf, isProficient, type Arm } from './proficiency'

export const MANNERS = {
  thrown: 'thrown',
  'main-hand': 'main hand',
  'off-hand': 'off hand',
  flurry: 'flurry',
}

export interface Held extends Arm {
  item: Item
  /** Its id on the sheet, told apart from others of its name. */
  slug: string
}

export interface Wielding extends Held {
  /** Absent for the weapon's plain use. */
  manner?: keyof typeof MANNERS
  twoHands?: boolean
  /** With two weapons: the one in the off hand is light. */
  lightOffHand?: boolean
  /** With two weapons of one kind: that kind. */
  twin?: string
  /** It is the second end of a double weapon. */
  otherEnd?: boolean
}

const isLight = ({ tags }: Arm) => tags.includes('light') || tags.includes('unarmed')

function weaponsHeld({ character, content, grants }: Basis): Held[] {
  const carried = atHand(character, 'weapon')
  const fists: Item[] =
    grants.giverOf('unarmed-strike') && !carried.some(({ id }) => id === UNARMED_STRIKE)
      ? [{ id: UNARMED_STRIKE, name: 'Unarmed strike', kind: 'weapon' }]
      : []
  const taken = new Map<string, number>()
  return [...carried, ...fists].map((item) => {
    const slug = idFromName(item.name) || 'weapon'
    const count = (taken.get(slug) ?? 0) + 1
    taken.set(slug, count)
    return { ...armOf(item, content), item, slug: count > 1 ? `${slug}-${count}` : slug }
  })
}

/** Unless its owner says otherwise, a sword too long for one hand takes the other if that is free. */
function takesTwoHands(basis: Basis, held: Held): boolean {
  const { figures, item } = held
  if (figures.twoHanded || figures.ranged || isLight(held)) return Boolean(figures.twoHanded)
  if (item.grip) return item.grip === 'two-hands'
  const hasShield = protectionWorn(basis.character).some(({ kind }) => kind === 'shield')
  return !hasShield && !isProficient(basis, held, false) && isProficient(basis, held, true)
}

/** With the feat and no word from their owner, the off hand has the last light weapon. */
function usualOffHand({ feats }: Basis, oneHanded: Held[]): Held | undefined {
  const isTrained = feats.some(({ id }) => id === 'two-weapon-fighting')
  return isTrained && oneHanded.every(({ item }) => !item.grip)
    ? oneHanded.findLast(({ tags, figures }) => tags.includes('light') && !figures.ranged)
    : undefined
}

/** Where only the off hand is named, the main hand has the first weapon that fits it. */
function pairOf(basis: Basis, all: Held[]): Wielding[] {
  const holdsShield = protectionWorn(basis.character).some(
    (item) => item.kind === 'shield' && !withPowers(item, basis.content).tags?.includes('buckler'),
  )
  if (holdsShield) return []
  const double = all.find(({ item, figures }) => item.grip === 'both-ends' && figures.otherEnd)
  if (double)
    return [
      { ...double, manner: 'main-hand', lightOffHand: true },
      { ...double, manner: 'off-hand', lightOffHand: true, otherEnd: true },
    ]
  const oneHanded = all.filter(({ figures }) => !figures.twoHanded)
  const off = oneHanded.find(({ item }) => item.grip === 'off') ?? usualOffHand(basis, oneHanded)
  const main =
    oneHanded.find(({ item }) => item.grip === 'main') ??
    (off && (off.item.quantity ?? 1) > 1 ? off : undefined) ??
    oneHanded.find((each) => each !== off && !each.item.grip && !each.figures.ranged)
  if (!main || !off) return []
  const lightOffHand = isLight(off)
  const twin = main.item.id === off.item.id ? main.item.id : undefined
  return [
    { ...main, manner: 'main-hand', lightOffHand, twin },
    { ...off, manner: 'off-hand', lightOffHand, twin },
  ]
}

/** The plain uses come first, then those that take a full attack. */
export function wieldingsOf(basis: Basis): Wielding[] {
  const all = weaponsHeld(basis)
  const plain = all.flatMap((held): Wielding[] => [
    { ...held, twoHands: takesTwoHands(basis, held) },
    ...(held.figures.thrown && !held.figures.ranged ? [{ ...held, manner: 'thrown' as const }] : []),
  ])
  const canFlurry =
    basis.grants.giverOf('flurry') && !protectionWorn(basis.character).some(({ kind }) => kind === 'armor')
  const flurries = all.flatMap((held): Wielding[] =>
    canFlurry && held.tags.includes('monk') ? [{ ...held, manner: 'flurry' }] : [],
  )
  return [...plain, ...inbornWeapons(basis), ...pairOf(basis, all), ...flurries]
}
