import { checkOf, type CheckRequest } from '@shared/checks/check'
import type { CheckResult } from '@shared/checks/run-procedure'
import { answer } from '@shared/core/answer'
import { seededDice } from '@shared/core/seeded'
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
