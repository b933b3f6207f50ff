// Player's Handbook, Tables 5, 17, 18, 21, 24 and 32: slots of each spell level, by class level.
import type { Bands } from '../../core/bands'
import type { SPELL_TABLE_IDS } from '../../model/adnd2e/definitions'

// prettier-ignore
const WIZARD: Bands<number[]> = [
  [1, [1]], [2, [2]], [3, [2, 1]], [4, [3, 2]],
  [5, [4, 2, 1]], [6, [4, 2, 2]], [7, [4, 3, 2, 1]], [8, [4, 3, 3, 2]],
  [9, [4, 3, 3, 2, 1]], [10, [4, 4, 3, 2, 2]], [11, [4, 4, 4, 3, 3]], [12, [4, 4, 4, 4, 4, 1]],
  [13, [5, 5, 5, 4, 4, 2]], [14, [5, 5, 5, 4, 4, 2, 1]], [15, [5, 5, 5, 5, 5, 2, 1]], [16, [5, 5, 5, 5, 5, 3, 2, 1]],
  [17, [5, 5, 5, 5, 5, 3, 3, 2]], [18, [5, 5, 5, 5, 5, 3, 3, 2, 1]], [19, [5, 5, 5, 5, 5, 3, 3, 3, 1]], [20, [5, 5, 5, 5, 5, 4, 3, 3, 2]],
]

// prettier-ignore
const PRIEST: Bands<number[]> = [
  [1, [1]], [2, [2]], [3, [2, 1]], [4, [3, 2]],
  [5, [3, 3, 1]], [6, [3, 3, 2]], [7, [3, 3, 2, 1]], [8, [3, 3, 3, 2]],
  [9, [4, 4, 3, 2, 1]], [10, [4, 4, 3, 3, 2]], [11, [5, 4, 4, 3, 2, 1]], [12, [6, 5, 5, 3, 2, 2]],
  [13, [6, 6, 6, 4, 2, 2]], [14, [6, 6, 6, 5, 3, 2, 1]], [15, [6, 6, 6, 6, 4, 2, 1]], [16, [7, 7, 7, 6, 4, 3, 1]],
  [17, [7, 7, 7, 7, 5, 3, 2]], [18, [8, 8, 8, 8, 6, 4, 2]], [19, [9, 9, 8, 8, 6, 4, 2]], [20, [9, 9, 9, 8, 7, 5, 2]],
]

/** The Grand Druid has six of every level, and nothing more comes after. */
const DRUID: Bands<number[]> = [PRIEST[0], ...PRIEST.slice(1, 14), [15, [6, 6, 6, 6, 6, 6, 6]]]

// prettier-ignore
const BARD: Bands<number[]> = [
  [1, []], [2, [1]], [3, [2]], [4, [2, 1]],
  [5, [3, 1]], [6, [3, 2]], [7, [3, 2, 1]], [8, [3, 3, 1]],
  [9, [3, 3, 2]], [10, [3, 3, 2, 1]], [11, [3, 3, 3, 1]], [12, [3, 3, 3, 2]],
  [13, [3, 3, 3, 2, 1]], [14, [3, 3, 3, 3, 1]], [15, [3, 3, 3, 3, 2]], [16, [4, 3, 3, 3, 2, 1]],
  [17, [4, 4, 3, 3, 3, 1]], [18, [4, 4, 4, 3, 3, 2]], [19, [4, 4, 4, 4, 3, 2]], [20, [4, 4, 4, 4, 4, 3]],
]

// prettier-ignore
const PALADIN: Bands<number[]> = [
  [1, []], [9, [1]], [10, [2]], [11, [2, 1]],
  [12, [2, 2]], [13, [2, 2, 1]], [14, [3, 2, 1]], [15, [3, 2, 1, 1]],
  [16, [3, 3, 2, 1]], [17, [3, 3, 3, 1]], [19, [3, 3, 3, 2]], [20, [3, 3, 3, 3]],
]

// prettier-ignore
const RANGER: Bands<number[]> = [
  [1, []], [8, [1]], [9, [2]], [10, [2, 1]],
  [11, [2, 2]], [12, [2, 2, 1]], [13, [3, 2, 1]], [14, [3, 2, 2]],
  [15, [3, 3, 2]], [16, [3, 3, 3]],
]

interface SpellTable {
  list: 'wizard' | 'priest'
  slots: Bands<number[]>
  casterLevel(level: number): number
}

const ownLevel = (level: number) => level

export const SPELL_TABLES: Record<(typeof SPELL_TABLE_IDS)[number], SpellTable> = {
  wizard: { list: 'wizard', slots: WIZARD, casterLevel: ownLevel },
  priest: { list: 'priest', slots: PRIEST, casterLevel: ownLevel },
  druid: { list: 'priest', slots: DRUID, casterLevel: ownLevel },
  bard: { list: 'wizard', slots: BARD, casterLevel: ownLevel },
  paladin: { list: 'priest', slots: PALADIN, casterLevel: (level) => Math.min(9, level - 8) },
  ranger: { list: 'priest', slots: RANGER, casterLevel: (level) => Math.min(9, level - 7) },
}

/** A priest's bonus slots of each spell level, by Intuition. */
// prettier-ignore
export const INTUITION_SLOTS: Bands<number[]> = [
  [1, []], [13, [1]], [14, [2]], [15, [2, 1]], [16, [2, 2]], [17, [2, 2, 1]], [18, [2, 2, 1, 1]], [19, [3, 2, 2, 1]], [20, [3, 3, 2, 2]],
  [21, [3, 3, 3, 2, 1]], [22, [3, 3, 3, 3, 2]], [23, [4, 3, 3, 3, 2, 1]], [24, [4, 3, 3, 3, 3, 2]], [25, [4, 3, 3, 3, 3, 3, 1]],
]

/** The highest level of wizard spell that can be learnt, by Reason (Table 4). */
// prettier-ignore
export const HIGHEST_SPELL: Bands<number> = [[1, 0], [9, 4], [10, 5], [12, 6], [14, 7], [16, 8], [18, 9]]
