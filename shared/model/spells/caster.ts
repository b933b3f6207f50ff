// One way in which a character casts. A game describes it, and the sheet's rows and every command follow from that.
import type { Explained, MaybeLine } from '../../core/explained'
import type { SpellDefinition } from '../definitions/common'

/** `prepared` from the whole list, prepared from a `spellbook`, or `known` and cast as the need comes. */
export const CASTING_STYLES = ['prepared', 'spellbook', 'known'] as const
export type CastingStyle = (typeof CASTING_STYLES)[number]

/** One slot of a level that only some spells may fill. */
export interface ReservedSlot {
  /** Completes "a slot for": "a domain spell". */
  for: string
  /** It comes on top of the level's total. */
  apart: boolean
}

export interface CasterLevel {
  level: number
  /** They add up to its slots. Empty for a level that energy pays for. */
  slots: MaybeLine[]
  /** The most spells of this level that may be known, or be in the book. */
  known?: number
  reserved?: ReservedSlot
}

export interface Metamagic {
  id: string
  name: string
  /** How much higher its slot is. */
  levels: number
  traits: string[]
}

export const METAMAGIC_TRAITS = {
  'extends-spell': 'As metamagic, doubles a spell’s duration',
  'enlarges-spell': 'As metamagic, doubles a spell’s range',
  'heightens-spell': 'As metamagic, raises a spell to the level of its slot',
  'stills-spell': 'As metamagic, needs no gestures',
}

export interface Caster {
  /** A class's id, or that of whatever else gives the spells. Stored spells and keys go by it. */
  id: string
  name: string
  /** Its key in a spell's `levels`. */
  list: string | null
  style: CastingStyle
  casterLevel: number
  /** Those that it has reached. */
  levels: CasterLevel[]
  notes: string[]

  /** With `known`: it pays for each level without slots, at a point a level. `beyond` is what casting past it costs, if that is allowed. */
  energy?: {
    lines: MaybeLine[]
    beyond?: string
    /** The points that this spell costs less. */ saving?(spell: SpellDefinition): number
  }
  /** The spells that come with its levels. Unless it `isLimit`, more can be had in play. */
  picks?: { total: Explained; counts(level: number, spell?: SpellDefinition): boolean; isLimit?: boolean }
  /** More lists, whose spells go only in the reserved slot. */
  reservedLists?: string[]
  /** The school whose spells may fill the reserved slot. */
  school?: string
  /** A spell may take a slot above its level. */
  usesHigherSlots?: boolean
  metamagic?: Metamagic[]

  /** Why it cannot cast just now. A casting warns of it, and the table decides. */
  hindrance?: string
  /** What it adds to a d20 to overcome spell resistance. */
  penetration?: Explained

  /** Why it may not have this spell of its list. */
  objection?(spell: SpellDefinition, level: number): string | null
  /** What to know of a spell that it may have. */
  caution?(spell: SpellDefinition, level: number): string | null
  /** With no spell, that of any spell of the level. */
  dc?(level: number, spell?: SpellDefinition): Explained
  casterLevelFor?(spell: SpellDefinition): number
  /** It can give up a prepared spell to cast this one. */
  converts?(spell: SpellDefinition): boolean
  /** The percentage of its spells that are lost in the casting. With `ofGestures`, only of those that need any. */
  failure?: { label: string; chance: Explained; ofGestures?: boolean }
  /** Its percentage chance to learn this spell. */
  chanceToLearn?(spell: SpellDefinition): Explained
}

/** Holds the spells of a class that casts none, so that an edit never hides them. */
export const lapsedCaster = (id: string, name: string): Caster => ({
  id,
  name,
  list: null,
  style: 'prepared',
  casterLevel: 0,
  levels: [],
  notes: [],
})

export const levelOn = ({ levels }: SpellDefinition, list: string | null): number | undefined =>
  list !== null && Object.hasOwn(levels, list) ? levels[list] : undefined

/** The levels at which the caster has this spell, on any of its lists. */
export const levelsFor = ({ list, reservedLists = [] }: Caster, spell: SpellDefinition): number[] => [
  ...new Set([list, ...reservedLists].flatMap((each) => levelOn(spell, each) ?? [])),
]

export function objectionTo(caster: Caster, spell: SpellDefinition, level: number): string | null {
  if (caster.list === null) return null
  if (!levelsFor(caster, spell).includes(level))
    return `It is no level ${level} spell on the ${caster.name.toLowerCase()}’s list.`
  return caster.objection?.(spell, level) ?? null
}
