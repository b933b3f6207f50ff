import type { ClassLevel } from '../../model/character-base'
import { classesOf, type ClassGroup } from './classes'

export interface MoneyDice {
  count: number
  sides: number
  add: number
}

/** Richest first. */
const BY_GROUP: [ClassGroup, MoneyDice][] = [
  ['warrior', { count: 5, sides: 4, add: 0 }],
  ['priest', { count: 3, sides: 6, add: 0 }],
  ['rogue', { count: 2, sides: 6, add: 0 }],
  ['wizard', { count: 1, sides: 4, add: 1 }],
]

/** The dice whose total, times 10, is the starting gold. A multi-class character takes the best. */
export function startingMoney(character: { classes: ClassLevel[] }): MoneyDice {
  const groups = classesOf(character).map(({ group }) => group)
  const [, dice] = BY_GROUP.find(([group]) => groups.includes(group)) ?? BY_GROUP.at(-1)!
  return { ...dice }
}
