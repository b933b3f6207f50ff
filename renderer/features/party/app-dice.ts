import type { Rolling } from '@shared/core/dice'
import { refuse } from '@shared/core/answer'
import { seededDice } from '@shared/core/seeded'
import { throwing } from '@shared/core/throwing'

export { newSeed } from '../checks/app-dice'

/** Real dice come first. Refuses a face that its die lacks. */
export function rolledOut<T>(rolling: Rolling<T>, seed: number, typed: number[] = []): T {
  const { fault, value } = throwing(rolling, typed, seededDice(seed, ''))
  return fault ? refuse('bad-input', fault) : (value as T)
}
