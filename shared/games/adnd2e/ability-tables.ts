// Player's Handbook, Tables 2 to 6, column by column. Null is the book's dash. Table 1 is in strength.ts.
import type { Bands } from '../../core/bands'

/** A column whose rows are single scores, from 1 up. */
const byScore = <T>(first: T, ...rest: T[]): Bands<T> => [
  [1, first],
  ...rest.map((value, row) => [row + 2, value] as const),
]

// prettier-ignore
export const DEXTERITY = {
  /** Reaction and missiles share a column. */
  quickness: [[1, -6], [2, -4], [3, -3], [4, -2], [5, -1], [6, 0], [16, 1], [17, 2], [19, 3], [21, 4], [24, 5]],
  defence: [[1, 5], [3, 4], [4, 3], [5, 2], [6, 1], [7, 0], [15, -1], [16, -2], [17, -3], [18, -4], [21, -5], [24, -6]],
} satisfies Record<string, Bands<number>>

// prettier-ignore
export const CONSTITUTION = {
  /** A warrior's. Others stop at +2. */
  hitPoints: [[1, -3], [2, -2], [4, -1], [7, 0], [15, 1], [16, 2], [17, 3], [18, 4], [19, 5], [21, 6], [24, 7]],
  lowestDie: [[1, 1], [20, 2], [21, 3], [23, 4]],
  systemShock: byScore(25, 30, 35, 40, 45, 50, 55, 60, 65, 70, 75, 80, 85, 88, 90, 95, 97, 99, 99, 99, 99, 99, 99, 99, 100),
  resurrection: byScore(30, 35, 40, 45, 50, 55, 60, 65, 70, 75, 80, 85, 90, 92, 94, 96, 98, 100),
  poisonSave: [[1, -2], [2, -1], [3, 0], [19, 1], [21, 2], [23, 3], [25, 4]],
  /** Turns for each hit point. */
  regeneration: [[1, null], [20, 6], [21, 5], [22, 4], [23, 3], [24, 2], [25, 1]],
} satisfies Record<string, Bands<number | null>>

// prettier-ignore
export const INTELLIGENCE = {
  bonusSlots: [[1, 0], [2, 1], [9, 2], [12, 3], [14, 4], [16, 5], [17, 6], [18, 7], [19, 8], [20, 9], [21, 10], [22, 11], [23, 12], [24, 15], [25, 20]],
  learnSpell: [[1, 0], [9, 35], [10, 40], [11, 45], [12, 50], [13, 55], [14, 60], [15, 65], [16, 70], [17, 75], [18, 85], [19, 95], [20, 96], [21, 97], [22, 98], [23, 99], [24, 100]],
  /** Of each spell level. Null is no limit. */
  mostSpells: [[1, 0], [9, 6], [10, 7], [13, 9], [15, 11], [17, 14], [18, 18], [19, null]],
  /** Illusions up to this spell level. */
  illusionImmunity: [[1, null], [19, 1], [20, 2], [21, 3], [22, 4], [23, 5], [24, 6], [25, 7]],
} satisfies Record<string, Bands<number | null>>

// prettier-ignore
export const WISDOM = {
  magicDefence: [[1, -6], [2, -4], [3, -3], [4, -2], [5, -1], [8, 0], [15, 1], [16, 2], [17, 3], [18, 4]],
  spellFailure: byScore(80, 60, 50, 45, 40, 35, 30, 25, 20, 15, 10, 5, 0),
} satisfies Record<string, Bands<number>>

/** Each score adds its row to those before it. */
export const SPELL_IMMUNITIES: [willpower: number, spells: string[]][] = [
  [19, ['cause fear', 'charm person', 'command', 'friends', 'hypnotism']],
  [20, ['forget', 'hold person', 'ray of enfeeblement', 'scare']],
  [21, ['fear']],
  [22, ['charm monster', 'confusion', 'emotion', 'fumble', 'suggestion']],
  [23, ['chaos', 'feeblemind', 'hold monster', 'magic jar', 'quest']],
  [24, ['geas', 'mass suggestion', 'rod of rulership']],
  [25, ['antipathy-sympathy', 'death spell', 'mass charm']],
]

// prettier-ignore
export const CHARISMA = {
  henchmen: byScore(0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 6, 7, 8, 10, 15, 20, 25, 30, 35, 40, 45, 50),
  loyalty: byScore(-8, -7, -6, -5, -4, -3, -2, -1, 0, 0, 0, 0, 0, 1, 3, 4, 6, 8, 10, 12, 14, 16, 18, 20),
  reaction: byScore(-7, -6, -5, -4, -3, -2, -1, 0, 0, 0, 0, 0, 1, 2, 3, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14),
} satisfies Record<string, Bands<number>>
