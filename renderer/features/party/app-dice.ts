import type { Rolling } from '@shared/core/dice'
import { refuse } from '@shared/core/answer'
import { seededDice } from '@shared/core/seeded'
import { throwing } from '@shared/core/throwing'
import { host } from '@/host'

/** For work that takes many dice: the app's own give the seed, and the seed gives the rest. */
export async function newSeed(): Promise<number> {
  const faces = await host.rollDice([100, 100, 100, 100, 100])
  return faces.reduce((seed, face) => seed * 100 + face - 1, 0)
}

/** Real dice come first. Refuses a face that its die lacks. */
export function rolledOut<T>(rolling: Rolling<T>, seed: number, typed: number[] = []): T {
  const { fault, value } = throwing(rolling, typed, seededDice(seed, ''))
  return fault ? refuse('bad-input', fault) : (value as T)
}
