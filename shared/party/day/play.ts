// Playing a day: every roll that is due, in order. The window, Travel on and the forecast all come through here.
import { refuse } from '../../core/answer'
import { hundredths } from '../../core/explained'
import { LIMITS } from '../../core/limits'
import { plural } from '../../core/text'
import { duration, HOUR, morningOf, timeOf } from '../../model/party/clock'
import { onTheirFeet, type Company } from '../../model/party/company'
import { journeyOf, withSecrets } from '../../model/party/journey'
import { hasArrived } from '../../model/party/route'
import { surroundingsOf } from '../../model/party/surroundings'
import { meetingInWords, withFight } from '../encounters/meeting'
import { afterClock, between, sentences, type PartyEvent } from '../event'
import { headlineOf } from '../journey/evening'
import { exposedIn } from '../journey/exposure'
import { afterMinutes, marchLeft, minutesToMorning } from '../journey/time'
import { withCharacter } from '../roster/refresh'
import { checkForEncounters, type Interruption } from './encounters'
import { bindWounds, sufferTheMarch, sufferTheWeather } from './harm'
import { countOwnRolls, doChores, findTheWayAgain, keepTheCourseAhead } from './jobs'
import { closeTheDay, hasFire, tellCamp } from './night'
import { Sitting, type DayDraft } from './sitting'
import { wardOff } from './spells'

function marchUntil(day: Sitting, until: number): void {
  const minutes = Math.min(marchLeft(day.company), until - journeyOf(day.party).clock)
  if (minutes <= 0) return
  const from = journeyOf(day.party).clock
  const marched = afterMinutes(day.company, minutes, { marching: true })
  day.pass(marched)
  const detail = sentences(
    `${duration(journeyOf(day.party).clock - from)}.`,
    ...marched.notes.map(({ title }) => `${title}.`),
  )
  day.tell({ key: 'march', kind: 'march', title: 'The march', detail }, 'told', [
    { text: plural(hundredths(marched.miles), 'mile'), tone: 'plain' },
  ])
  if (marched.notes.length && hasArrived(day.party)) day.alerts.push('The party arrives')
}

/** What is settled stays so, and the rest of the day is rolled after the encounter. */
function stopFor(day: Sitting, { clock, fight, patrol }: Interruption): void {
  marchUntil(day, clock)
  const wait = Math.min(clock - journeyOf(day.party).clock, minutesToMorning(day.company) - 1)
  if (wait > 0) day.pass(afterMinutes(day.company, wait))
  const { settled } = day
  const checkedUntil = patrol ? day.party.secrets?.checkedUntil : clock
  day.party = withSecrets(withFight(day.party, fight, patrol), { settled, checkedUntil })
  const marks = [...day.marks, { text: 'An encounter', tone: 'bad' as const }].slice(-LIMITS.listLength)
  const now = journeyOf(day.party).clock
  day.notes.push({
    clock: now,
    title: `Day ${day.day}, until ${timeOf(now)}`,
    text: sentences(
      `${plural(journeyOf(day.party).milesToday, 'mile')}.`,
      ...marks.map(({ text }) => `${text}.`),
    ),
    gmText: meetingInWords(day.company, fight),
    card: { headline: headlineOf(day.party), marks },
  })
  day.alerts.push(`An encounter: ${fight.name}`)
}

/** Those whom the weather reaches, once spells and Survival have done what they can. */
function faceTheWeather(day: Sitting, night: boolean) {
  const inCamp = night || surroundingsOf(day.party).camped
  const fire = inCamp && hasFire(day, night)
  const exposed = wardOff(day, exposedIn(day.company, { night, fire }), night)
  if (night && !hasArrived(day.party)) tellCamp(day, fire, exposed)
  doChores(
    day,
    day.company.travel.outdoors.chores(
      day.company,
      night,
      exposed.map(({ who }) => who),
    ),
  )
  return exposed
}

function playOut(day: Sitting): void {
  bindWounds(day)
  countOwnRolls(day)
  const exposedByDay = faceTheWeather(day, false)
  keepTheCourseAhead(day)
  findTheWayAgain(day)
  if ((day.tally.lost = Boolean(day.party.secrets?.lost))) day.alerts.push('The party gets lost')
  // Without hardship, a roll may have lasted into the next morning.
  if (journeyOf(day.party).day !== day.day) return

  const byDay = checkForEncounters(day, false)
  if (byDay) return stopFor(day, byDay)
  marchUntil(day, Infinity)
  const { milesToday, clock } = journeyOf(day.party)
  if (!milesToday && !surroundingsOf(day.party).camped) day.alerts.push('The party makes no headway')
  sufferTheMarch(day)
  const hours = hasArrived(day.party) ? Math.floor((clock - morningOf(day.day)) / HOUR) : Infinity
  sufferTheWeather(day, hours ? exposedByDay.map((each) => ({ ...each, hours })) : [])

  const exposedByNight = faceTheWeather(day, true)
  const byNight = checkForEncounters(day, true)
  if (byNight) return stopFor(day, byNight)
  const sleepless = sufferTheWeather(day, exposedByNight)
  const close = (morning: Company) => closeTheDay(day, morning, sleepless)
  day.pass(afterMinutes(day.company, minutesToMorning(day.company), { close }))
}

export type PlayedDay = Pick<Sitting, 'company' | 'rows' | 'notes' | 'marks' | 'alerts' | 'tally'> & {
  /** No die is still to be rolled, so it can be accepted. */
  whole: boolean
  /** It runs to the next morning. */
  ended: boolean
}

export function playDay(start: Company, draft: DayDraft): PlayedDay {
  const day = new Sitting(start, draft)
  playOut(day)
  const { clock } = journeyOf(day.party)
  const { characters, ended } = afterClock(day.company, [], clock - journeyOf(start.party).clock)
  const company = characters.reduce((now, each) => withCharacter(now, each.id!, each), day.company)
  if (ended) day.notes.push({ title: 'Time runs out', text: ended, clock })
  if (start.present.length && !onTheirFeet(company).length) day.alerts.push('Nobody is left standing')
  if (company.present.some(({ sheet }) => sheet.hitPoints.state === 'dying'))
    day.alerts.push('Someone is dying')
  const { rows, notes, marks, alerts, tally } = day
  const whole = rows.every(({ state }) => state !== 'due')
  return { company, rows, notes, marks, alerts, tally, whole, ended: journeyOf(day.party).day !== day.day }
}

export function acceptDay(start: Company, { company, notes, whole, ended }: PlayedDay): PartyEvent {
  if (!whole) refuse('not-allowed', 'Some of the day’s dice are still to be rolled.')
  const { day } = journeyOf(start.party)
  return {
    ...between(start, company, notes),
    timed: true,
    label: `Day ${day}${ended ? ' ended' : ', until an encounter'}`,
  }
}

const MOST_DAYS_ON = 30

/** Plays days until one needs the GM. That one is not accepted: it is played again, with the same draft, to be seen. */
export function travelOn(start: Company, draft: DayDraft) {
  const notes: PartyEvent['notes'] = []
  let [company, days, why] = [
    start,
    0,
    start.party.encounters?.fight
      ? 'An encounter is still open'
      : start.present.length
        ? ''
        : 'Nobody is present',
  ]
  for (; !why && days < MOST_DAYS_ON; days++) {
    const played = playDay(company, days ? { id: draft.id, seed: draft.seed, rolled: 'all' } : draft)
    why = played.alerts[0] ?? (played.whole ? '' : 'A die needs mending')
    if (why) break
    company = played.company
    notes.push(...played.notes)
    // A party in camp stays only for as long as anyone has wounds to mend.
    const isMended = company.present.every(
      ({ sheet: { hitPoints } }) => hitPoints.current >= hitPoints.max.value && !hitPoints.nonlethal,
    )
    if (surroundingsOf(company.party).camped && isMended) return ended(days + 1, 'Everyone is rested', false)
  }
  return ended(
    days,
    why || `${MOST_DAYS_ON} days have passed`,
    Boolean(why && start.present.length) && !company.party.encounters?.fight,
  )

  function ended(count: number, reason: string, pending: boolean) {
    const event = count
      ? { ...between(start, company, notes), timed: true, label: `Travel on for ${plural(count, 'day')}` }
      : null
    return { event, days: count, why: reason, pending }
  }
}

/** Time may reach the morning with no dice only if the day has no harm to check for. */
export function refuseIfHarmIsDue(start: Company, event: PartyEvent): PartyEvent {
  if (journeyOf(event.party).day === journeyOf(start.party).day || !event.notes.some(({ card }) => card))
    return event
  const due = playDay(start, { id: 'preview' }).rows.find(({ harms, state }) => harms && state === 'due')
  if (due)
    refuse(
      'not-allowed',
      `That ends the day, which has checks to make (${due.title.toLowerCase()}). Use Roll the day, where you can strike them out.`,
    )
  return event
}
