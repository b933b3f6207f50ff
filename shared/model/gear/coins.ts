import { sum } from '../../core/explained'
import { COIN_KINDS } from './carrying'
import type { Coins } from './item'

export type CoinKind = (typeof COIN_KINDS)[number]

export const COIN_NAMES: Record<CoinKind, string> = {
  pp: 'Platinum',
  gp: 'Gold',
  ep: 'Electrum',
  sp: 'Silver',
  cp: 'Copper',
}

/** Every price is kept in copper. */
export const cp = (coins: number): number => coins
export const sp = (coins: number): number => coins * 10
export const gp = (coins: number): number => coins * 100

/** What each coin is worth in copper. The games differ over platinum. */
export type CoinValues = Record<CoinKind, number>
export const coinValues = (platinum: number): CoinValues => ({ pp: platinum, gp: 100, ep: 50, sp: 10, cp: 1 })

/** A purse's worth in copper. */
export const worthOf = (coins: Coins | undefined, values: CoinValues): number =>
  sum(COIN_KINDS.map((kind) => (coins?.[kind] ?? 0) * values[kind]))

const asChange = (copper: number) =>
  [
    ['gp', Math.floor(copper / 100)],
    ['sp', Math.floor(copper / 10) % 10],
    ['cp', copper % 10],
  ] as const

/** "1 gp 5 sp". */
export function priceText(copper: number): string {
  const parts = asChange(copper).filter(([, count]) => count > 0)
  return parts.map(([kind, count]) => `${count.toLocaleString('en-GB')} ${kind}`).join(' ') || 'Free'
}

/** The purse after paying, with change in gold, silver and copper. Null if it holds too little. */
export function afterPaying(coins: Coins | undefined, copper: number, values: CoinValues): Coins | null {
  if (worthOf(coins, values) < copper) return null
  const purse = { ...coins }
  let owed = copper
  const hand = (kind: CoinKind, wanted: number) => {
    const count = Math.min(purse[kind] ?? 0, wanted)
    if (count <= 0) return
    purse[kind] = purse[kind]! - count
    owed -= count * values[kind]
  }
  for (const kind of COIN_KINDS) hand(kind, Math.floor(owed / values[kind]))
  // Every coin still in the purse is worth more than what is owed, so the smallest is broken.
  for (const kind of COIN_KINDS.toReversed()) hand(kind, owed > 0 ? 1 : 0)
  return afterGaining(purse, -owed)
}

export function afterGaining(coins: Coins | undefined, copper: number): Coins {
  const purse = { ...coins }
  for (const [kind, count] of asChange(copper)) if (count > 0) purse[kind] = (purse[kind] ?? 0) + count
  return purse
}
