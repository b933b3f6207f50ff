// The attacks of a full attack, each as what it adds to the first: [0, 0, −5].
import { explained, type Explained, type Line } from '../../core/explained'
import { signed } from '../../core/text'

const LATER_ATTACK = -5

/** `extra` attacks are made at the best bonus. */
export const sequenceOf = (attacks: number, extra = 0): number[] => [
  ...Array<number>(extra).fill(0),
  ...Array.from({ length: attacks }, (_, index) => index * LATER_ATTACK + 0),
]

/** How many attacks these bonuses add, once they are stacked. */
export const countOf = (lines: Line[]): number => Math.max(0, explained(...lines).value)

/** "+11/+6/+1". */
export const fullAttack = ({ value }: Explained, sequence: number[]): string =>
  sequence.map((step) => signed(value + step)).join('/')
