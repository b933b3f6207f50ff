// Reading and changing the stored journey, whose every field is optional.
import { withFields, withoutUndefined } from '../../core/plain-data'
import { dayOf, morningOf } from './clock'
import type { Deed, Member, Party, Secrets, StoredJourney } from './party'

export function journeyOf({ journey = {} }: Party) {
  const { clock = morningOf(journey.day ?? 1), day = dayOf(clock), attempts: deeds = [] } = journey
  const { food = 0, water = 0, miles = 0, milesToday = 0 } = journey
  return { clock, day, food, water, miles, milesToday, deeds }
}

/** Today's deeds, as players know them. Pace and supplies go by these alone. */
export function knownDeeds(party: Party): Deed[] {
  const { deeds, day } = journeyOf(party)
  return deeds.filter((deed) => deed.day === day)
}

/** Those whose results have not been revealed. */
export const secretDeeds = ({ secrets }: Party): Deed[] => secrets?.attempts ?? []

/** Every remembered deed with its true result, oldest first, for the GM. */
export function trueDeeds(party: Party): Deed[] {
  const byEntry = new Map(
    [...journeyOf(party).deeds, ...secretDeeds(party)].map((deed) => [deed.entryId, deed]),
  )
  return [...byEntry.values()].sort((a, b) => a.clock - b.clock)
}

/** Today's true deeds of one procedure: anyone's, or one member's. */
export function deedsToday(party: Party, procedure: { id: string }, who?: { id: string }): Deed[] {
  const { day } = journeyOf(party)
  return trueDeeds(party).filter(
    (deed) => deed.day === day && deed.procedure === procedure.id && (!who || deed.characterId === who.id),
  )
}

export function withJourney(party: Party, change: Partial<StoredJourney>): Party {
  // The day is written down first, or it would follow the clock past midnight.
  const { day, clock } = journeyOf(party)
  return { ...party, journey: withoutUndefined<StoredJourney>({ ...party.journey, day, clock, ...change }) }
}

export const withSecrets = (party: Party, change: Partial<Secrets>): Party => ({
  ...party,
  secrets: withFields(party.secrets ?? {}, change),
})

export function withMember(party: Party, characterId: string, change: Partial<Member>): Party {
  const members = party.members ?? []
  return {
    ...party,
    members: members.map((each) => (each.characterId === characterId ? withFields(each, change) : each)),
  }
}
