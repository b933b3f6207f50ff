import { bonus, type Bonus } from '../../../model/bonus'
import type { FeatureDefinition } from '../../../model/definitions/common'
import { feature } from '../../../model/definitions/entries'

// prettier-ignore
const hardiness = (to: string, ability: string, more: Partial<Bonus> = {}) =>
  bonus(to, 0, { ability, steps: [[4, 1], [7, 2], [11, 3], [14, 4], [18, 5]], ...more })

export const FEATURES: FeatureDefinition[] = [
  feature(
    'magic-hardiness',
    'Hardy against magic',
    'Better saves against rods, staves, wands and spells, by Constitution',
    {
      bonuses: [hardiness('save.rod', 'constitution'), hardiness('save.spell', 'constitution')],
    },
  ),
  feature('poison-hardiness', 'Hardy against poison', 'Better saves against poison, by Health', {
    bonuses: [hardiness('save.paralysis', 'health', { when: 'poison' })],
    traits: ['own-poison-save'],
  }),
  feature('paladins-grace', 'Paladin’s bonus', '+2 on every saving throw', { bonuses: [bonus('save', 2)] }),
]
