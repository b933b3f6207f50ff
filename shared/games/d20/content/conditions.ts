import { bonus } from '../../../model/bonus'
import { conditionsFor } from '../../common/conditions'

const weakened = (points: number) => [bonus('ability.strength', -points), bonus('ability.dexterity', -points)]

export const CONDITIONS = conditionsFor({
  checks: 'skill',
  blinded: ['skill.search', 'skill.strength', 'skill.dexterity'].map((to) => bonus(to, -4)),
  dazzled: [bonus('skill.search', -1), bonus('skill.spot', -1)],
  fatigued: { text: '−2 Strength and Dexterity. Cannot run or charge', bonuses: weakened(2) },
  exhausted: { text: '−6 Strength and Dexterity, and half speed', bonuses: weakened(6) },
})
