import { answer } from '../core/answer'
import { same } from '../core/plain-data'
import type { Actor } from '../model/actor'
import { displayName } from '../model/describe'
import { withoutSecrets } from '../model/gear/carrying'
import type { Entry, RecordedCheck } from '../model/journal'
import { checkOf, type CheckRequest } from './check'
import { checkTitle } from './choices'
import { procedureById } from './procedures'
import type { CheckResult } from './run-procedure'

export function recordOf(
  { procedure, with: inputs = {} }: CheckRequest<Actor>,
  result: CheckResult,
): RecordedCheck {
  const { target, bonus, dc, rolls, success, facts } = result
  return {
    procedure,
    with: inputs,
    target,
    bonus,
    dc,
    rolls,
    success: success === true,
    facts,
  } as RecordedCheck
}

/** The roll as the player would work it out. If that would end the other way, they get the verdict alone. */
function seemingOf(request: CheckRequest, result: CheckResult): Entry['seeming'] {
  const { gear } = request.character
  if (!gear?.some(({ secret }) => secret)) return undefined
  const thrown = [...result.rolls]
  const take = (sides: number) => (thrown[0]?.sides === sides ? thrown.shift()!.face : undefined)
  const character = { ...request.character, gear: withoutSecrets(gear) }
  const again = answer(() => checkOf({ ...request, character, dice: [] }, take))
  if (!again.ok || again.value.needs || again.value.success !== result.success)
    return { text: result.success ? 'It succeeds.' : 'It fails.' }
  const check = recordOf(request, again.value)
  return same(check, recordOf(request, result)) ? undefined : { text: again.value.summary, check }
}

/** The entry of a finished check. Each of its effects names whom it affects. */
export function entryOf(
  request: CheckRequest,
  result: CheckResult,
  stamp: Pick<Entry, 'id' | 'at'>,
  secret: boolean,
): Entry {
  const { character } = request
  const effects = result.effects.map((effect) => ({ on: character.id, ...effect }))
  const seeming = seemingOf(request, result)
  return {
    ...stamp,
    characterId: character.id,
    title: `${displayName(character)}: ${checkTitle(request)}`,
    text: result.summary,
    check: recordOf(request, result),
    ...(seeming && { seeming }),
    ...(effects.length > 0 && { effects }),
    ...(secret && hidden(request.procedure)),
  }
}

/** What marks an entry of this procedure as secret. */
export const hidden = (procedure: string): Pick<Entry, 'secret' | 'unseen'> => ({
  secret: true,
  ...(procedureById(procedure)?.telltale && { unseen: true }),
})
