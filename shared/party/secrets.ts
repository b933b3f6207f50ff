// Keeping a secret roll secret, and giving it up.
import { journeyOf, patched, withJourney, withSecrets, withTrail } from './journey'
import type { Intent } from './roll'
import type { Party } from '../model/party/party'
import { TRAIL_PROCEDURES } from './trails'

/** The earlier rolls whose results fill in a procedure's inputs. */
const LEANS_ON = new Map([
  ['heart-feast.eat', ['heart-feast.eat']],
  ['travel.keep-course', ['navigation.plot', 'spelunking.navigate']],
])

/** Its numbers would give an unrevealed roll away, so it must be secret too. */
export function buildsOnASecret({ trails, secrets }: Party, { procedure, trailId }: Intent): boolean {
  if (TRAIL_PROCEDURES.includes(procedure))
    return Boolean(trails?.find(({ id }) => id === trailId)?.secretRoll)
  return secrets?.attempts?.some((each) => LEANS_ON.get(procedure)?.includes(each.procedure)) ?? false
}

/** A secret roll's finds and pace count from the moment that it is revealed. */
export function afterRevealing(before: Party, entryId: string): Party {
  const trail = before.trails?.find(({ secretRoll }) => secretRoll === entryId)
  const party = trail ? withTrail(before, patched(trail, { secretRoll: undefined })) : before
  const hidden = party.secrets?.attempts ?? []
  const whole = hidden.find((each) => each.entryId === entryId)
  if (!whole) return party
  const attempts = journeyOf(party).attempts.map((each) => (each.entryId === entryId ? whole : each))
  return withSecrets(withJourney(party, { attempts }), { attempts: hidden.filter((each) => each !== whole) })
}
