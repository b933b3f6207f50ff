import { checkOf, type CheckRequest } from '@shared/checks/check'
import type { CheckResult } from '@shared/checks/run-procedure'
import { answer, refuse } from '@shared/core/answer'
import type { Rolling } from '@shared/core/dice'
import { seededDice } from '@shared/core/seeded'
import { throwing } from '@shared/core/throwing'
import { host } from '@/host'
import { notify } from '@/ui/notices'

/** For work that takes many dice: the app's own give the seed, and the seed gives the rest. */
export async function newSeed(): Promise<number> {
  const faces = await host.rollDice([100, 100, 100, 100, 100])
  return faces.reduce((seed, face) => seed * 100 + face - 1, 0)
}

/** Rolls all the dice that the request still lacks. Null, with a message, if it is refused. */
export async function rollWhole(request: CheckRequest): Promise<CheckResult | null> {
  const dice = seededDice(await newSeed(), '')
  const rolled = answer(() => checkOf(request, dice))
  if (!rolled.ok) notify(rolled.error.message, { tone: 'bad' })
  return rolled.ok ? rolled.value : null
}

/** Real dice come first. Refuses a face that its die lacks. */
export function rolledOut<T>(rolling: Rolling<T>, seed: number, typed: number[] = []): T {
  const { fault, value } = throwing(rolling, typed, seededDice(seed, ''))
  return fault ? refuse('bad-input', fault) : (value as T)
}
