// Player's Handbook, Tables 18, 26 to 29 and 33. Each row is in the order of SKILL_NAMES.
import type { Bands } from '../../core/bands'
import type { SKILL_TABLE_IDS } from '../../model/adnd2e/definitions'
import type { ArmorType } from './armor-limits'

export const SKILL_NAMES = {
  'pick-pockets': 'Pick Pockets',
  'open-locks': 'Open Locks',
  'find-remove-traps': 'Find/Remove Traps',
  'move-silently': 'Move Silently',
  'hide-in-shadows': 'Hide in Shadows',
  'detect-noise': 'Detect Noise',
  'climb-walls': 'Climb Walls',
  'read-languages': 'Read Languages',
} as const
export type ClassSkillId = keyof typeof SKILL_NAMES
export const CLASS_SKILL_IDS = Object.keys(SKILL_NAMES) as ClassSkillId[]

export const BY_DEXTERITY: Bands<number[]> = [
  [9, [-15, -10, -10, -20, -10]],
  [10, [-10, -5, -10, -15, -5]],
  [11, [-5, 0, -5, -10, 0]],
  [12, [0, 0, 0, -5, 0]],
  [13, []],
  [16, [0, 5, 0, 0, 0]],
  [17, [5, 10, 0, 5, 5]],
  [18, [10, 15, 5, 10, 10]],
  [19, [15, 20, 10, 15, 15]],
]

const PADDED = [-30, -10, -10, -20, -20, -10, -30, 0]
const CHAIN = [-25, -10, -10, -15, -15, -5, -25, 0]

/** The table has no column for plate, which no rogue may use. Where a GM allows it, it counts as the worst. */
export const BY_ARMOR: Record<ArmorType, number[]> = {
  none: [5, 0, 0, 10, 5, 0, 10, 0],
  leather: [],
  elven: [-20, -5, -5, -10, -10, -5, -20, 0],
  padded: PADDED,
  hide: PADDED,
  chain: CHAIN,
  plate: PADDED,
}

export interface SkillTable {
  /** Null for a skill that the class lacks. */
  base(level: number): (number | null)[]
  cap: number
  armorCounts: boolean
  /** Its percentages are halved outside natural surroundings. */
  ofTheWild?: boolean
  /** Points to spend at first level and at each later one. With `halfOnOne`, no skill takes more than half. */
  points?: { first: number; later: number; halfOnOne: boolean }
  /** Skills that cannot be used before a level, whatever is spent on them. */
  fromLevel?: Partial<Record<ClassSkillId, number>>
}

const RANGER_MOVE = [15, 21, 27, 33, 40, 47, 55, 62, 70, 78, 86, 94, 99]
const RANGER_HIDE = [10, 15, 20, 25, 31, 37, 43, 49, 56, 63, 70, 77, 85, 93, 99]

export const SKILL_TABLES: Record<(typeof SKILL_TABLE_IDS)[number], SkillTable> = {
  thief: {
    base: () => [15, 10, 5, 10, 5, 15, 60, 0],
    cap: 95,
    armorCounts: true,
    points: { first: 60, later: 30, halfOnOne: true },
    fromLevel: { 'read-languages': 4 },
  },
  bard: {
    base: () => [10, null, null, null, null, 20, 50, 5],
    cap: 95,
    armorCounts: true,
    points: { first: 20, later: 15, halfOnOne: false },
  },
  ranger: {
    base: (level) => [null, null, null, RANGER_MOVE[level - 1] ?? 99, RANGER_HIDE[level - 1] ?? 99],
    cap: 99,
    armorCounts: false,
    ofTheWild: true,
  },
}
