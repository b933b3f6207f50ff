// Time passing, at rest or on the march.
import { hundredths } from '../../core/explained'
import { withFields } from '../../core/plain-data'
import { plural } from '../../core/text'
import { dayAndTime, dayOf, duration, HOUR, morningOf, timeOf } from '../../model/party/clock'
import { withJob, withParty, type Company } from '../../model/party/company'
import { journeyOf, withJourney } from '../../model/party/journey'
import type { Party, Trail } from '../../model/party/party'
import { progressOf } from '../../model/party/route'
import { isWet, surroundingsOf } from '../../model/party/surroundings'
import { withTrail } from '../../model/party/trail'
import { between, noted, sentences, type Note, type PartyEvent } from '../event'
import { withWaterRefilled } from '../packs/stores'
import { jobOf } from '../roster/jobs'
import { closeDay } from './evening'
import { paceOf } from './pace'
import { onReaching } from './route'

/** Whatever is falling falls on the trail. Minutes below zero take their rain back. */
export function weathered({ party, travel }: Company, trail: Trail, minutes: number): Trail {
  const surroundings = surroundingsOf(party)
  if (!minutes || !isWet(surroundings) || surroundings.terrain === 'caves') return trail
  if (surroundings.weather === 'snow' && travel.tracking.facts.includes('snowedOn'))
    return minutes > 0 ? { ...trail, snowedOn: true } : trail
  return { ...trail, rainMinutes: Math.max(0, (trail.rainMinutes ?? 0) + minutes) }
}

function withClockMoved(company: Company, minutes: number): Party {
  const { party } = company
  const trails = party.trails?.map((trail) => weathered(company, trail, minutes))
  return withFields(withJourney(party, { clock: journeyOf(party).clock + minutes }), { trails })
}

/** Nobody is driven on whom a forced march has winded. */
function forcedMinutes({ party, present, travel }: Company): number {
  const hours = Math.min(party.journey?.forcedHours ?? 0, travel.outdoors.mostForcedHours)
  return party.hardship && !present.some(({ member }) => member.winded) ? Math.round(hours * HOUR) : 0
}

/** What is left of the day's march. Time spent on anything else comes out of it. */
export function marchLeft(company: Company): number {
  const { clock, day } = journeyOf(company.party)
  const whole = company.travel.marchMinutes + forcedMinutes(company)
  const left = morningOf(day) + whole - clock
  return surroundingsOf(company.party).camped ? 0 : Math.min(whole, Math.max(0, left))
}

export const milesIn = (company: Company, minutes: number): number =>
  hundredths((paceOf(company).miles.value * minutes) / company.travel.marchMinutes)

/** Adds miles to the day, to the route, and to the trail of whoever is marking one. */
export function afterMiles(company: Company, miles: number): Party {
  if (miles <= 0) return company.party
  const { clock, milesToday } = journeyOf(company.party)
  const progress = progressOf(company.party)
  const isSure = company.travel.outdoors.sureWays.includes(surroundingsOf(company.party).route)
  const party = withJourney(company.party, {
    milesToday: hundredths(milesToday + miles),
    ...(isSure && { milesSure: hundredths((company.party.journey?.milesSure ?? 0) + miles) }),
    ...(progress && { along: Math.min(progress.length, hundredths(progress.along + miles)) }),
  })
  const marking = jobOf(company, 'trail-marker')
  const marker = marking && withJob(company, marking.id).find((who) => marking.merit(who) !== null)
  if (!marker) return party
  const unwalked = party.trails?.findLast(({ markedBy, state }) => markedBy === marker.id && !state)
  const trail = unwalked ?? {
    id: `marked-${clock}-${party.trails?.length ?? 0}`,
    name: `${marker.name}’s marks`.slice(-100),
    kind: 'marked' as const,
    markedBy: marker.id,
    madeAt: clock,
    surface: surroundingsOf(party).surface,
    signs: true,
  }
  return withTrail(party, { ...trail, miles: hundredths((unwalked?.miles ?? 0) + miles) })
}

/** As much of a march as lies on the present leg, since the next may have another pace. */
function stepOnLeg(company: Company, minutes: number) {
  const miles = milesIn(company, minutes)
  const { stretch, along = 0 } = progressOf(company.party) ?? {}
  const left = stretch ? hundredths(stretch.to - along) : Infinity
  return miles > left ? { minutes: Math.ceil((minutes * left) / miles), miles: left } : { minutes, miles }
}

/** A stored clock may have run ahead of its day. No more days than these are made up for. */
const MOST_DAYS_BEHIND = 30

/** The one way that time passes. Each morning that it reaches ends a day, with its meal. */
export function afterMinutes(start: Company, minutes: number, { marching = false, close = closeDay } = {}) {
  const { clock: from, day: first } = journeyOf(start.party)
  const until = from + minutes
  let company = withParty(
    start,
    withJourney(start.party, { day: Math.max(first, dayOf(from) - MOST_DAYS_BEHIND) }),
  )
  const notes: Note[] = []
  let miles = 0
  for (;;) {
    const { clock, day } = journeyOf(company.party)
    const morning = morningOf(day + 1)
    const span = Math.max(0, Math.min(until, morning) - clock)
    const step = marching ? stepOnLeg(company, span) : { minutes: span, miles: 0 }
    miles = hundredths(miles + step.miles)
    company = withParty(company, afterMiles(company, step.miles))
    if (step.miles) {
      const minutesMarched = (company.party.journey?.minutesMarched ?? 0) + step.minutes
      company = withParty(company, withJourney(company.party, { minutesMarched }))
    }
    const reached = onReaching(withClockMoved(company, step.minutes))
    notes.push(...reached.notes.map((note) => ({ ...note, clock: clock + step.minutes })))
    const leavesWater = surroundingsOf(company.party).watered && !surroundingsOf(reached.party).watered
    company = withParty(company, reached.party)
    if (leavesWater) company = withWaterRefilled(company)
    // A march ends where the route does.
    if (marching && reached.notes.length && !progressOf(reached.party)!.stretch)
      return { company, notes, miles }
    if (step.minutes < span) continue
    if (until < morning) return { company, notes, miles }
    const closed = close(company)
    notes.push({ ...closed.note, clock })
    company = closed.company
  }
}

export function march(company: Company, minutes: number): PartyEvent {
  const { company: after, notes, miles } = afterMinutes(company, minutes, { marching: true })
  const taken = journeyOf(after.party).clock - journeyOf(company.party).clock
  const text = sentences(
    `${plural(miles, 'mile')} in ${duration(taken)}.`,
    taken > marchLeft(company) && 'This runs past the day’s usual march.',
  )
  return between(company, after, [{ title: 'The party marches', text }, ...notes])
}

export function halt(company: Company, minutes: number): PartyEvent {
  const { company: after, notes } = afterMinutes(company, minutes)
  return between(company, after, [{ title: 'The party halts', text: `For ${duration(minutes)}.` }, ...notes])
}

export const minutesToMorning = ({ party }: Company): number =>
  Math.max(0, morningOf(journeyOf(party).day + 1) - journeyOf(party).clock)

/** The time that a roll takes. With hardship it stops short of the morning, since the night has its checks to make. */
export function afterWork(start: Company, minutes: number) {
  const allowed = start.party.hardship ? Math.min(minutes, Math.max(0, minutesToMorning(start) - 1)) : minutes
  const { company, notes } = allowed ? afterMinutes(start, allowed) : { company: start, notes: [] }
  const title = `The clock waits at ${timeOf(journeyOf(company.party).clock)} until you roll the day`
  return { company, notes, waiting: allowed < minutes ? [{ title, text: '' }] : [] }
}

/** Marches what is left of the day, and lets the night pass, with no die rolled. */
export function endDay(company: Company): PartyEvent {
  const left = marchLeft(company)
  const marched = left ? afterMinutes(company, left, { marching: true }) : { company, notes: [] }
  const night = afterMinutes(marched.company, minutesToMorning(marched.company))
  const label = `Day ${journeyOf(marched.company.party).day} ended`
  return { ...between(company, night.company, [...marched.notes, ...night.notes]), label }
}

/** A later hour passes as a halt does. Another date is a leap: it brings its rain, but no meal and no mile. */
export function setClock(company: Company, clock: number): PartyEvent {
  const title = `The clock is set to ${dayAndTime(clock).toLowerCase()}`
  const now = journeyOf(company.party).clock
  const sameDate = dayOf(clock) === dayOf(now)
  if (sameDate && clock > now) {
    const { company: after, notes } = afterMinutes(company, clock - now)
    return between(company, after, [{ title, text: '' }, ...notes])
  }
  const moved = withClockMoved(company, clock - now)
  if (sameDate) return noted(moved, title)
  return noted(
    withJourney(moved, { day: dayOf(clock) }),
    title,
    clock > now ? 'Nothing is eaten on the days between.' : '',
  )
}
