import { dice, type Rolling } from '../../../core/dice'
import type { FeatureRow } from '../../../model/sheet'
import type { Roller } from './define'

const MOST_LEVELS_APART = 4

/** What a turning check of this result does. A 10 reaches undead of the turner's own level. */
export function* turning({ sheet, basis }: Roller, row: FeatureRow, result: number): Rolling<string> {
  const level = row.level + (basis.grants.giverOf('improved-turning') ? 1 : 0)
  const apart = Math.max(-MOST_LEVELS_APART, Math.min(MOST_LEVELS_APART, Math.floor((result - 10) / 3)))
  if (level + apart < 1) return 'It is too weak to turn any undead.'
  const total = Math.max(0, (yield* dice(2, 6, 'Hit Dice turned')) + level + sheet.modifiers.charisma.value)
  return `It turns ${total} HD in all, of undead with up to ${level + apart} HD each.`
}
