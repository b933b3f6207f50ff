// The test fighter is level 3, with Aim 13, Health 17, Fitness 14, Reason 11, Knowledge 12, Intuition 16 and Willpower 9.
import { character } from './characters'

export { check } from './characters'

export const holding = (...holds) => character('fighter', { holds })

/** An explained number's lines, as "amount source". */
export const sources = ({ lines }) => lines.map(({ amount, source }) => `${amount} ${source}`)
