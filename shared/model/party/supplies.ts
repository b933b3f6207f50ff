import { plural } from '../../core/text'
import type { Follower } from './party'

export const SUPPLIES = ['food', 'water'] as const
export type Supply = (typeof SUPPLIES)[number]

/** One of each keeps one person for a day. */
export const UNITS = { food: 'ration', water: 'gallon' } as const

/** "3 gallons of water". */
export const amountOf = (supply: Supply, amount: number): string =>
  `${plural(amount, UNITS[supply])} of ${supply}`

/** The stored count of days without each. */
export const WANT = { food: 'hungry', water: 'thirsty' } as const

/** How many of the row went without last night. */
export const headsShort = (follower: Follower, supply: Supply): number =>
  follower[WANT[supply]] ? Math.min(follower.short?.[supply] ?? Infinity, follower.count ?? 1) : 0
