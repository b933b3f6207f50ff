import { bonus } from '../../../model/bonus'
import { condition } from '../../../model/definitions/entries'
import { conditionsFor } from '../../common/conditions'

const tired = (steps: number) => [
  bonus('attack', -steps),
  bonus('proficiency', -2 * steps),
  bonus('ability-check', -2 * steps),
]

const COMMON = conditionsFor({
  checks: 'proficiency',
  blinded: [bonus('attack', -4)],
  dazzled: [],
  fatigued: { text: '−1 to hit, and −2 on proficiency and ability checks', bonuses: tired(1) },
  exhausted: {
    text: '−2 to hit, −4 on proficiency and ability checks, and half movement',
    bonuses: tired(2),
  },
})

export const CONDITIONS = [
  ...COMMON,
  condition(
    'footsore',
    'Footsore',
    '−1 to hit for each day of forced marching. Half a day’s rest undoes one',
    {
      stacks: true,
      bonuses: [bonus('attack', -1)],
    },
  ),
]
