// Bonuses that hold only now and then. The sheet lists them, and the check offers each as a tick.
import { explained, partsOf, type Explained, type SituationalLine } from '../core/explained'
import type { Input, Option } from '../core/inputs'
import { capitalised, signed } from '../core/text'

/** The ids are values of the `situations` input: never rename one. A table's own situation is its words. */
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
  traps: 'against traps',
  smiting: 'smiting evil',
  'point-blank': 'within 30 feet',
  poison: 'against poison',
  spells: 'against spells',
  enchantment: 'against enchantment',
  illusion: 'against illusion',
  abjuration: 'against abjuration',
  alteration: 'against alteration',
  conjuration: 'against conjuration',
  divination: 'against divination',
  invocation: 'against invocation',
  necromancy: 'against necromancy',
  'mind-magic': 'against magic that attacks the mind',
  dodgeable: 'against what can be dodged',
  'fire-or-lightning': 'against fire or lightning',
} as const
export type Situation = keyof typeof SITUATIONS

export const situationWords = (situation: string): string =>
  Object.hasOwn(SITUATIONS, situation) ? SITUATIONS[situation as Situation] : situation

/** "+2 underground". */
export const describeSituational = ({ amount, situation }: SituationalLine): string =>
  `${signed(amount)} ${situationWords(situation)}`

/** The number with the bonuses that wait for these situations counted in, under the usual stacking. */
export const inSituations = (number: Explained, ticked: readonly string[]): Explained =>
  explained(
    ...partsOf(number).map((each) => {
      const { situation, ...rest } = each
      return situation && ticked.includes(situation)
        ? { ...rest, label: `${rest.label}, ${situationWords(situation)}` }
        : each
    }),
  )

export const situations: Input<string[]> = {
  kind: 'choices',
  label: 'Tick what applies',
  default: [],
  options: Object.entries(SITUATIONS).map(([value, words]) => ({ value, label: capitalised(words) })),
  open: true,
}

/** The ticks that would change one of these numbers. With `when`, the form shows them only beside those inputs. */
export function ticksFor(numbers: (Explained | null | undefined)[], when?: Option['when']): Option[] {
  const waiting = numbers.flatMap((number) => number?.situational ?? []).map(({ situation }) => situation)
  return [...new Set(waiting)].map((value) => ({
    value,
    label: capitalised(situationWords(value)),
    ...(when && { when }),
  }))
}
