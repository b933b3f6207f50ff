// Which weapon a hunter uses on game, and from how far.
import type { Adnd2eSheet } from '../sheet'
import type { WeaponRow } from '../weapons'

/** Surprised game can be rushed from this near, with any weapon. */
const RUSH_YARDS = 20
const GAME_AC = 7
const BANDS = ['short', 'medium', 'long'] as const

export const reachOf = (weapon?: WeaponRow): number => Math.max(RUSH_YARDS, weapon?.ranges?.[2] ?? 0)

/** The weapon with the longest short range, of those that have something to shoot. */
const huntingWeapon = ({ weapons }: Adnd2eSheet): WeaponRow | undefined =>
  weapons
    .filter(({ ammunition }) => ammunition !== 0)
    .sort((a, b) => (b.ranges?.[0] ?? 0) - (a.ranges?.[0] ?? 0))[0]

/** As far as the hunter can attack from with no penalty. */
export const huntingYards = (sheet: Adnd2eSheet): number =>
  Math.max(RUSH_YARDS, huntingWeapon(sheet)?.ranges?.[0] ?? 0)

/** The inputs of an attack on game that far off. Null if it is out of reach. */
export function shotAt(sheet: Adnd2eSheet, yards: number) {
  const weapon = huntingWeapon(sheet)
  if (yards > reachOf(weapon)) return null
  const range = BANDS[weapon?.ranges?.findIndex((end) => yards <= end) ?? 0] ?? 'long'
  return { ...(weapon && { weapon: weapon.key }), range, ac: GAME_AC }
}
