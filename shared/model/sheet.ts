import { explained, line, SOURCE, type Explained, type Line, type MaybeLine } from '../core/explained'
import type { Problem, WaivedProblem } from '../core/problems'
import type { System } from './character'
import type { CharacterBase } from './character-base'
import type { CompanionRow } from './companion-rows'
import type { Item } from './gear/item'
import type { Languages } from './languages'
import type { Ongoing } from './ongoing'
import type { Size } from './size'
import type { Spellcasting } from './spells/spellcasting'

export type LifeState = 'staggered' | 'unconscious' | 'disabled' | 'stable' | 'dying' | 'dead'

export interface HitPoints {
  max: Explained
  current: number
  temporary: number
  nonlethal: number
  /** Null for one who is on their feet. */
  state: LifeState | null
}

/** Something that a character has without a roll: "Holds breath", "10 rounds". */
export interface Perk {
  name: string
  text: string
}

export interface FeatureRow {
  /** Its definition's id, and then its specialty if it has one. */
  id: string
  /** Its definition's id. */
  feature: string
  specialty: string | null
  name: string
  text: string
  /** What it comes to at this level: "2d6". */
  figure: string | null
  /** How often it has been picked. */
  times: number
  /** The choice that it offers: how many picks, and how many of them are left. */
  picks?: { allowed: number; left: number }
  /** The race, class or kit that it comes with. Null for one that was added by hand. */
  from: string | null
  /** The level that it works at. */
  level: number
  /** Uses a day, where they are counted. */
  uses?: Explained
  spent: number
  /** Its uses are points, of which any number can be spent at once. */
  pool?: true
  /** Whom its points heal. */
  heals?: 'self' | 'anyone'
  /** Its uses are counted by the week. */
  weekly?: true
  /** Using it spends something, or puts something in effect. */
  usable: boolean
  /** For a stance: the most points that can be put into it. */
  mostPoints?: number
  /** The creatures whose shape it can give. */
  shapes?: { id: string; name: string }[]
  /** The id of the row whose uses it spends. */
  spends?: string
  /** The id of the spell that it casts. */
  spell?: string
  /** How long it would last, by the scores as they are. */
  rounds?: number
  /** The bonus of its own check, and the procedure that rolls it. */
  check?: Explained
  roll?: { procedure: string; with: Record<string, string> }
  /** The DC of a save against it. */
  dc?: Explained
}

export interface OngoingRow extends Ongoing {
  name: string
  text: string
  /** What is left of it, in words. Empty for what lasts until it is removed. */
  ending: string
  /** The worse condition that takes its place. */
  replacedBy?: string
}

/** What the sheet of every game gives. */
export interface SheetBase {
  system: System
  level: number
  size: Size
  /** Each score with all that changes it. */
  abilities: Record<string, number>
  scores: Record<string, Explained>
  hitPoints: HitPoints
  ac: Explained
  initiative: Explained
  /** 2e: the movement rate. d20: speed in feet. */
  movement: Explained
  /** Pounds carried. */
  weight: Explained
  load: string
  /** The top pounds of each load, in order. */
  loadLimits: number[]
  metalArmor: boolean
  perks: Perk[]
  /** Only in a setting that grades them. */
  languages?: Languages
  features: FeatureRow[]
  spellcasting: Spellcasting[]
  ongoing: OngoingRow[]
  companions: CompanionRow[]
  problems: Problem[]
  waived: WaivedProblem[]
}

const linesByHand = ({ adjustments = [] }: CharacterBase, ...keys: (string | undefined)[]): Line[] =>
  adjustments
    .filter(({ on }) => keys.includes(on))
    .map(({ amount, reason }) => line(reason, amount, SOURCE.adjustment))

/** A sheet's number, with the character's manual adjustments as its last lines. `key` is stored: never rename one. */
export const adjustable = (character: CharacterBase, key: string, ...lines: MaybeLine[]): Explained =>
  Object.assign(explained(...lines, ...linesByHand(character, key)), { key })

/** How the keys of one item's numbers begin. */
export const itemKeyStem = (uid: string): string => `item.${uid}.`

/** As `adjustable`, for one figure of an item. Its `key` goes by the item's name, and its `itemKey` by its identity. */
export function adjustableOf(
  character: CharacterBase,
  { uid }: Item,
  figure: string,
  key: string,
  ...lines: MaybeLine[]
): Explained {
  const itemKey = uid && itemKeyStem(uid) + figure
  const keys = itemKey ? { key, itemKey } : { key }
  return Object.assign(explained(...lines, ...linesByHand(character, key, itemKey)), keys)
}
