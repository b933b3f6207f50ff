// Time passing, at rest or on the march.
import { hundredths } from '../core/explained'
import { plural } from '../core/text'
import { sentences, type Change } from './change'
import { duration, morningOf } from '../model/party/clock'
import { has, withJob, type Company } from './company'
import { conditionsOf, isWet, journeyOf, withJourney, withTrail } from './journey'
import { MARCH_MINUTES, paceOf } from './pace'
import type { Party } from '../model/party/party'

/** Moves the clock on. Whatever is falling falls on every trail. */
export function afterMinutes(party: Party, minutes: number): Party {
  if (minutes <= 0) return party
  const conditions = conditionsOf(party)
  const later = withJourney(party, { clock: journeyOf(party).clock + minutes })
  if (!isWet(conditions) || conditions.terrain === 'caves' || !party.trails) return later
  // d20 counts fresh snow once, where 2e counts its hours like those of rain.
  const covers = conditions.weather === 'snow' && party.system === 'd20'
  const trails = party.trails.map((trail) =>
    covers ? { ...trail, snowedOn: true } : { ...trail, rainMinutes: (trail.rainMinutes ?? 0) + minutes },
  )
  return { ...later, trails }
}

/** What is left of the day's march. Time spent on anything else comes out of it. */
export function marchLeft({ party, system }: Company): number {
  const { clock, day } = journeyOf(party)
  const left = morningOf(day) + MARCH_MINUTES[system] - clock
  return conditionsOf(party).camped ? 0 : Math.min(MARCH_MINUTES[system], Math.max(0, left))
}

export const milesIn = (company: Company, minutes: number): number =>
  hundredths((paceOf(company).miles.value * minutes) / MARCH_MINUTES[company.system])

/** Adds miles to the day, and to the trail of whoever is marking one. */
export function afterMiles(company: Company, miles: number): Party {
  if (miles <= 0) return company.party
  const { clock, milesToday } = journeyOf(company.party)
  const party = withJourney(company.party, { milesToday: hundredths(milesToday + miles) })
  const marker = withJob(company, 'trail-marker').find((each) => has(each, 'trail-marking'))
  if (!marker) return party
  const unwalked = party.trails?.findLast(({ markedBy, state }) => markedBy === marker.id && !state)
  const trail = unwalked ?? {
    id: `marked-${clock}-${party.trails?.length ?? 0}`,
    name: `${marker.name}’s marks`.slice(-100),
    kind: 'marked' as const,
    markedBy: marker.id,
    madeAt: clock,
    surface: conditionsOf(party).surface,
    signs: true,
  }
  return withTrail(party, { ...trail, miles: hundredths((unwalked?.miles ?? 0) + miles) })
}

export const afterMarching = (company: Company, minutes: number): Party =>
  afterMinutes(afterMiles(company, milesIn(company, minutes)), minutes)

export const march = (company: Company, minutes: number): Change => ({
  party: afterMarching(company, minutes),
  note: {
    title: 'The party marches',
    text: sentences(
      `${plural(milesIn(company, minutes), 'mile')} in ${duration(minutes)}.`,
      minutes > marchLeft(company) && 'This runs past the day’s usual march.',
    ),
  },
})

export const halt = ({ party }: Company, minutes: number): Change => ({
  party: afterMinutes(party, minutes),
  note: { title: 'The party halts', text: `For ${duration(minutes)}.` },
})
