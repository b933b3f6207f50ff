// A ranger's bonus against "a favoured enemy" serves until the enemies are named. After that it would only say the same again.
import type { Explained, SituationalLine } from '../../core/explained'
import { ENEMY_BONUS } from './content/features/wild'

/** The bonuses that wait for a situation, as they are listed and offered. A check still accepts them all. */
export function situationalIn(number: Explained | null | undefined): SituationalLine[] {
  const all = number?.situational ?? []
  const specific = all.filter(({ situation }) => situation !== 'favored-enemy')
  return specific.some(({ type }) => type === ENEMY_BONUS) ? specific : all
}

export const withEnemiesOnce = (number: Explained | null | undefined): Explained | undefined =>
  number ? { ...number, situational: situationalIn(number) } : undefined
