// Bonuses that hold only now and then. The sheet lists them, and the check offers each as a tick.
import { line, SOURCE, type Line } from '../../core/explained'
import { signed } from '../../core/text'

/** The ids are values of the `situations` input: never rename one. */
export const SITUATIONS = {
  'above-ground': 'in the wild, above ground',
  underground: 'underground',
  'other-planes': 'on another plane',
  hazards: 'against getting lost or natural hazards',
  tracks: 'finding or following tracks',
  'favored-enemy': 'against a favoured enemy',
  'favored-region': 'in the race’s favoured region',
  acting: 'acting a part while watched',
  'own-craft': 'for goods of a known craft',
  'stone-or-metal': 'with stone or metal',
  stonework: 'for unusual stonework',
  'secret-doors': 'for secret doors and compartments',
  scrolls: 'with scrolls',
  binding: 'binding someone',
  ropes: 'on a rope',
  'rope-bonds': 'out of rope bonds',
  'casting-defensively': 'casting defensively or in a grapple',
  hardship: 'against fatigue, hunger, thirst, heat, cold or lack of air',
  fear: 'against fear',
  poison: 'against poison',
  spells: 'against spells',
  enchantment: 'against enchantment',
  illusion: 'against illusion',
} as const
export type Situation = keyof typeof SITUATIONS

export interface SituationalBonus extends Line {
  situation: Situation
}

export const situational = (situation: Situation, label: string, amount: number): SituationalBonus => ({
  ...line(label, amount, SOURCE.srd),
  situation,
})

/** "+2 underground". */
export const describeSituational = ({ amount, situation }: SituationalBonus): string =>
  `${signed(amount)} ${SITUATIONS[situation]}`
