// Dungeon Master Guide, Appendix 3. It gives them no price.
import { bonus, type Bonus } from '../../../model/bonus'
import type { ItemDefinition } from '../../../model/definitions/common'
import { graded, magic } from '../../common/magic-items'

const ALONE = ['magic-armor', 'non-leather-armor', 'shield']
const GIANTS = { hill: 19, stone: 20, frost: 21, fire: 22, cloud: 23, storm: 24 }
const setTo = (to: string, amount: number, more: Partial<Bonus> = {}) =>
  bonus(to, amount, { form: 'set', ...more })

// prettier-ignore
export const MAGIC_ITEMS: ItemDefinition[] = [
  ...graded('ring-of-protection', 'Ring of protection', [1, 2, 3], (plus) => ({
    slot: 'ring', bonuses: [bonus('ac', plus, { type: 'protection', unless: ['magic-armor'] }), bonus('save', plus, 'protection')],
  })),
  ...graded('cloak-of-protection', 'Cloak of protection', [1, 2, 3, 4, 5], (plus) => ({
    slot: 'shoulders', bonuses: ['ac', 'save'].map((to) => bonus(to, plus, { type: 'cloak', unless: ALONE })),
  })),
  ...[8, 7, 6, 5, 4, 3, 2].map((ac) =>
    magic(`bracers-of-defense-ac-${ac}`, `Bracers of defence, AC ${ac}`, { slot: 'arms', bonuses: [bonus('ac', 10 - ac, { type: 'armor', unless: ['armor'] })] })),
  ...Object.entries(GIANTS).map(([giant, strength]) =>
    magic(`girdle-of-${giant}-giant-strength`, `Girdle of ${giant} giant strength`, { slot: 'waist', bonuses: [setTo('ability.strength', strength)] })),
  magic('gauntlets-of-ogre-power', 'Gauntlets of ogre power', { slot: 'hands', text: 'They leave what can be carried as it is', bonuses: [setTo('ability.muscle', 18, { percentile: 100 })] }),
  magic('boots-of-speed', 'Boots of speed', { slot: 'feet', text: 'An hour’s rest for each hour run', bonuses: [setTo('movement', 24), bonus('ac', 2)] }),
  magic('stone-of-good-luck', 'Stone of good luck', { bonuses: [bonus('save', 1, 'luck')] }),
  ...graded('periapt-of-proof-against-poison', 'Periapt of proof against poison', [1, 2, 3, 4], (plus) => ({
    slot: 'neck', bonuses: [bonus('save.paralysis', plus, { when: 'poison' })],
  })),
  magic('ring-of-warmth', 'Ring of warmth', { slot: 'ring', text: 'Natural cold does no harm', bonuses: [bonus('save', 2, { when: 'against cold' })] }),
]
