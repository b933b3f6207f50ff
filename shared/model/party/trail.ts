// What every game reads from a trail.
import { HOUR } from './clock'
import type { Company, Traveller } from './company'
import { journeyOf } from './journey'
import type { Party, Trail } from './party'
import type { TrailState } from './terms'

export const stateOf = (trail: Trail): TrailState => trail.state ?? 'unfound'

export const hoursOld = (party: Party, { madeAt = 0 }: Trail): number =>
  Math.max(0, Math.floor((journeyOf(party).clock - madeAt) / HOUR))

export const hoursOfRain = ({ rainMinutes = 0 }: Trail): number => Math.floor(rainMinutes / HOUR)

/** Adds the trail, or replaces the one with its id. */
export function withTrail(party: Party, trail: Trail): Party {
  const trails = party.trails ?? []
  const known = trails.some(({ id }) => id === trail.id)
  return {
    ...party,
    trails: known ? trails.map((each) => (each.id === trail.id ? trail : each)) : [...trails, trail],
  }
}

/** The newest trail of others that can still be worked on. One lost in secret stays, or its going would tell. */
export const trailInHand = ({ trails }: Party): Trail | undefined =>
  trails?.findLast(
    ({ kind = 'quarry', state, secretRoll }) =>
      kind === 'quarry' && (secretRoll || (state !== 'lost' && state !== 'missed')),
  )

/** Who can still follow the trail, the most adept first. */
export function trackersOf({ present, travel }: Company, trail?: Trail): Traveller[] {
  return present
    .map((who) => ({ who, skill: travel.tracking.skillOf(who) }))
    .filter(({ who, skill }) => skill !== null && !trail?.lostTo?.includes(who.id))
    .sort((a, b) => b.skill! - a.skill!)
    .map(({ who }) => who)
}

/** Why this tracker can make no roll at all on the trail, or null. */
export function closedTo(trail: Trail, { id, name }: Pick<Traveller, 'id' | 'name'>): string | null {
  if (trail.state === 'lost') return 'The trail is lost to all: no further attempt can be made.'
  if (trail.lostTo?.includes(id)) return `The trail is lost to ${name} for good. Another tracker may try.`
  return trail.state === 'missed'
    ? 'After a failed search there is no new attempt until the circumstances change.'
    : null
}
