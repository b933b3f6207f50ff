// The odds of a journey, from playing it many times through the day's own code.
import { refuse } from '../../core/answer'
import { sum } from '../../core/explained'
import type { Character } from '../../model/character'
import { onTheirFeet, withParty, type Company } from '../../model/party/company'
import { journeyOf } from '../../model/party/journey'
import type { Party } from '../../model/party/party'
import { milesOffRoute, progressOf } from '../../model/party/route'
import { surroundingsOf, withSurroundings } from '../../model/party/surroundings'
import { playDay } from '../day/play'
import { setRoute } from '../journey/route'
import { companyOf } from '../roster/company'

/** The first answer comes after so many journeys, and each later one sharpens it. */
const BATCHES = [16, 50, 100, 200, 400]
export const MOST_DAYS = 120

export const RISKS = ['hungry', 'thirsty', 'lost', 'noticed', 'falls'] as const
export type Risk = (typeof RISKS)[number]

/** Plain data, for a worker. `miles` is for a party with no route ahead of it. */
export interface ForecastRequest {
  party: Party
  characters: Character[]
  miles?: number
}

/** One playing. Days are counted from today, which is 1. Each is absent if it never happened. */
export type Journey = Partial<Record<Risk | 'arrived', number>> & {
  days: number
  /** Miles along the route on the day that the food ran out. */
  hungryAt?: number
  harm: number
  encounters: number
}

/** The party sets out now, whether or not it is in camp. */
export function startOf({ party, characters, miles }: ForecastRequest): Company {
  const company = companyOf(party, characters)
  const { terrain, route: way, watered, region } = surroundingsOf(party)
  const leg = { id: 'ahead', name: '', miles: miles ?? 0, terrain, way, watered, region }
  if (!progressOf(party)?.left && !miles) refuse('bad-input', 'Plan a route, or give the miles to go.')
  const routed = progressOf(party)?.left ? party : setRoute(party, { destination: '', legs: [leg] }, 0).party
  return withParty(company, withSurroundings(routed, { camped: undefined }))
}

export function playJourney(start: Company, seed: number): Journey {
  const journey: Journey = { days: 0, harm: 0, encounters: 0 }
  let company = start
  while (journey.days < MOST_DAYS && onTheirFeet(company).length) {
    const { company: after, tally } = playDay(company, {
      id: 'forecast',
      seed,
      rolled: 'all',
      unfought: true,
    })
    const day = ++journey.days
    const falls =
      after.present.length < start.present.length ||
      after.present.some(({ sheet }) => sheet.hitPoints.state === 'dying')
    const { along, stretch } = progressOf(after.party)!
    if (tally.hungry) journey.hungryAt ??= along - milesOffRoute(after.party)
    for (const risk of RISKS) if (risk === 'falls' ? falls : tally[risk]) journey[risk] ??= day
    journey.harm += tally.harm
    journey.encounters += tally.encounters
    if (!stretch) return { ...journey, arrived: day }
    company = after
  }
  return journey
}

export type Outlook = Record<Risk | 'arrived', number>

export interface Forecast {
  journeys: number
  /** 19 times in 20, a chance is within this much of the true one. */
  margin: number
  /** Days of the party's calendar by which a tenth, a half and nine tenths of the journeys have arrived. */
  arrival: Record<'early' | 'likely' | 'late', number | null>
  /** The chance that each has happened by the end of each day, and over the whole journey. */
  days: Outlook[]
  whole: Outlook
  /** Where and when the food runs out, if it does in half the journeys or more. */
  foodGone: { day: number; along: number } | null
  /** On average: the damage that hardship deals the whole party, and the encounters. */
  harm: number
  encounters: number
}

export function forecastOf({ party }: Company, journeys: Journey[]): Forecast {
  const count = journeys.length
  const today = journeyOf(party).day
  const by = (day: number) =>
    Object.fromEntries(
      [...RISKS, 'arrived' as const].map((key) => [
        key,
        journeys.filter((each) => (each[key] ?? Infinity) <= day).length / count,
      ]),
    ) as Outlook
  const days = Array.from({ length: Math.max(1, ...journeys.map(({ days }) => days)) }, (_, past) =>
    by(past + 1),
  )
  const dayAt = (key: keyof Outlook, chance: number) => {
    const past = days.findIndex((day) => day[key] >= chance)
    return past < 0 ? null : today + past
  }
  const hungryOn = dayAt('hungry', 0.5)
  const places = journeys.map(({ hungryAt = Infinity }) => hungryAt).sort((a, b) => a - b)
  return {
    journeys: count,
    margin: 0.98 / Math.sqrt(count),
    arrival: { early: dayAt('arrived', 0.1), likely: dayAt('arrived', 0.5), late: dayAt('arrived', 0.9) },
    days,
    whole: days.at(-1)!,
    foodGone: hungryOn === null ? null : { day: hungryOn, along: places[Math.ceil(count / 2) - 1]! },
    harm: sum(journeys.map(({ harm }) => harm)) / count,
    encounters: sum(journeys.map(({ encounters }) => encounters)) / count,
  }
}

/** Each journey's seed is its number, so the same party always gets the same answer, and two plans meet the same luck. */
export function* forecasts(request: ForecastRequest): Generator<Forecast | null> {
  const start = startOf(request)
  const journeys: Journey[] = []
  for (const size of BATCHES) {
    while (journeys.length < size) {
      journeys.push(playJourney(start, journeys.length))
      yield null
    }
    yield forecastOf(start, journeys)
  }
}
