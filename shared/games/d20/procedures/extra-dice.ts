// Dice that a feature adds to a hit, as a sneak attack does. A critical hit does not multiply them.
import { dice, type Rolling } from '../../../core/dice'
import type { Option } from '../../../core/inputs'
import { damageDice } from '../../../model/gear/damage'
import type { Roller } from './define'

const offered = ({ sheet, basis }: Pick<Roller, 'sheet' | 'basis'>) =>
  sheet.features.flatMap(({ id, feature, name, figure }) => {
    const adds = basis.content.feature.get(feature)!.traits?.includes('extra-dice')
    const written = adds && damageDice(figure?.replace(/^\+/, '') ?? '')
    return written ? { id, name, figure, ...written } : []
  })

export const extraDiceTicks = (who: Roller): Option[] =>
  offered(who).map(({ id, name, figure }) => ({ value: id, label: `${name} ${figure}` }))

export function* extraDamage(who: Pick<Roller, 'sheet' | 'basis'>, ticked: string[]): Rolling<number> {
  let total = 0
  for (const { id, name, count, sides, add } of offered(who))
    if (ticked.includes(id)) total += add + (yield* dice(count, sides, name))
  return total
}
