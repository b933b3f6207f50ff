// Reading and changing the stored journey, whose every field is optional.
import { nameFromId } from '../core/text'
import { dayAndTime, dayOf, morningOf } from '../model/party/clock'
import type {
  Attempt,
  Member,
  Party,
  Secrets,
  StoredConditions,
  StoredJourney,
  Trail,
} from '../model/party/party'
import { TERRAINS } from './terrain'

export function conditionsOf(party: Party) {
  const stored = party.journey?.conditions ?? {}
  const { terrain = 'plains', route = 'trackless', weather = 'clear', light = 'daylight' } = stored
  const { surface = TERRAINS[terrain].surface, cover = TERRAINS[terrain].cover, camped = false } = stored
  return { terrain, route, weather, light, surface, cover, camped, region: stored.region ?? 'central-plains' }
}
export type Conditions = ReturnType<typeof conditionsOf>

export function journeyOf({ journey = {} }: Party) {
  const { clock = morningOf(journey.day ?? 1), day = dayOf(clock), attempts = [] } = journey
  const { food = 0, water = 0, miles = 0, milesToday = 0 } = journey
  return { clock, day, food, water, miles, milesToday, attempts }
}

export const isWet = ({ weather }: Conditions): boolean => weather === 'rain' || weather === 'snow'

/** "Day 12, 14:00 · light forest · rain · daylight". */
export function situation(party: Party): string {
  const { terrain, route, weather, light, camped } = conditionsOf(party)
  const words = [terrain, route !== 'trackless' && `on a ${route}`, weather, light, camped && 'in camp']
  const setting = words.flatMap((word) => (word ? nameFromId(word).toLowerCase() : []))
  return [dayAndTime(journeyOf(party).clock), ...setting].join(' · ')
}

/** Today's attempts, as players know them. Pace and supplies go by these alone. */
export function attemptsToday(party: Party): Attempt[] {
  const { attempts, day } = journeyOf(party)
  return attempts.filter((attempt) => attempt.day === day)
}

/** Every remembered attempt with its true result, for the GM. */
export const trueAttempts = (party: Party): Attempt[] =>
  journeyOf(party).attempts.map(
    (attempt) => party.secrets?.attempts?.find(({ entryId }) => entryId === attempt.entryId) ?? attempt,
  )

/** An undefined value removes its field, as a trip through JSON would. */
export const patched = <T extends object>(record: T, change: Partial<NoInfer<T>>): T =>
  Object.fromEntries(Object.entries({ ...record, ...change }).filter(([, value]) => value !== undefined)) as T

export function withJourney(party: Party, change: Partial<StoredJourney>): Party {
  // The day is written down first, or it would follow the clock past midnight.
  const { day, clock } = journeyOf(party)
  return { ...party, journey: patched<StoredJourney>({ ...party.journey, day, clock }, change) }
}

export const withConditions = (party: Party, change: Partial<StoredConditions>): Party =>
  withJourney(party, { conditions: patched(party.journey?.conditions ?? {}, change) })

export const withSecrets = (party: Party, change: Partial<Secrets>): Party => ({
  ...party,
  secrets: patched(party.secrets ?? {}, change),
})

export function withMember(party: Party, characterId: string, change: Partial<Member>): Party {
  const members = party.members ?? []
  return {
    ...party,
    members: members.map((each) => (each.characterId === characterId ? patched(each, change) : each)),
  }
}

/** Adds the trail, or replaces the one with its id. */
export function withTrail(party: Party, trail: Trail): Party {
  const trails = party.trails ?? []
  const known = trails.some(({ id }) => id === trail.id)
  return {
    ...party,
    trails: known ? trails.map((each) => (each.id === trail.id ? trail : each)) : [...trails, trail],
  }
}
