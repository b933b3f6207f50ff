import { newId, stamp, type StoredCharacter } from '@/storage/tables'
import { displayName } from '@shared/model/describe'
import { checkTitle } from '@shared/checks/choices'
import type { CheckRequest } from '@shared/checks/check'
import type { CheckResult } from '@shared/checks/run-procedure'
import type { Entry } from '@shared/model/journal'

/** The log entry of a finished check. */
export function entryOf(
  request: CheckRequest & { character: StoredCharacter },
  result: CheckResult,
  secret = false,
): Entry {
  const { character, procedure } = request
  const { target, bonus, dc, rolls, success, facts, summary } = result
  return {
    id: newId(),
    at: stamp(),
    characterId: character.id,
    title: `${displayName(character)}: ${checkTitle(request)}`,
    text: summary,
    check: {
      procedure,
      with: request.with ?? {},
      target,
      bonus,
      dc,
      rolls,
      success: success === true,
      facts,
    } as Entry['check'],
    ...(secret && { secret }),
  }
}
