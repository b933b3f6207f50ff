import type { Actor } from '../model/actor'
import { displayName } from '../model/describe'
import type { Entry, RecordedCheck } from '../model/journal'
import type { CheckRequest } from './check'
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

/** The entry of a finished check. Each of its effects names whom it affects. */
export function entryOf(
  request: CheckRequest,
  result: CheckResult,
  stamp: Pick<Entry, 'id' | 'at'>,
  secret: boolean,
): Entry {
  const { character } = request
  const effects = result.effects.map((effect) => ({ on: character.id, ...effect }))
  return {
    ...stamp,
    characterId: character.id,
    title: `${displayName(character)}: ${checkTitle(request)}`,
    text: result.summary,
    check: recordOf(request, result),
    ...(effects.length > 0 && { effects }),
    ...(secret && hidden(request.procedure)),
  }
}

/** What marks an entry of this procedure as secret. */
export const hidden = (procedure: string): Pick<Entry, 'secret' | 'unseen'> => ({
  secret: true,
  ...(procedureById(procedure)?.telltale && { unseen: true }),
})
