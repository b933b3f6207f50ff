import { newId, stamp, type StoredCharacter } from '@/storage/tables'
import { displayName } from '@shared/character/describe'
import { checkTitle } from '@shared/check-choices'
import type { CheckRequest } from '@shared/check'
import type { CheckResult } from '@shared/core/run-procedure'
import type { Entry } from '@shared/journal'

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
