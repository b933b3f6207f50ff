// The day's checks for an encounter. One that comes stops the day at its hour.
import { answer } from '../../core/answer'
import { underCheck, type Rolling } from '../../core/dice'
import { listed, plural } from '../../core/text'
import { HOUR, MORNING, morningOf, timeOf } from '../../model/party/clock'
import type { Company, Traveller } from '../../model/party/company'
import type { EncounterTable, Fight } from '../../model/party/encounter'
import { journeyOf } from '../../model/party/journey'
import { hasArrived } from '../../model/party/route'
import { meet, meetingInWords, reactionTo } from '../encounters/meeting'
import { readTable, rollOn } from '../encounters/table'
import { checksForEncounters, patrolTable, tableFor } from '../encounters/tables'
import { watchersOf } from '../journey/camp'
import { companyAt } from './ahead'
import { verdict, type RowHead, type Sitting } from './sitting'

/** Hours from midnight. */
const [NOON, DUSK, DAWN] = [12, 18, 30]

export interface Interruption {
  clock: number
  fight: Fight
  patrol: boolean
}

const clockAt = ({ day }: Sitting, hour: number) => morningOf(day) - MORNING + hour * HOUR

function meeting(
  day: Sitting,
  company: Company,
  head: RowHead,
  table: EncounterTable,
  awake?: Traveller[],
  hidden = false,
): Fight | null {
  day.tally.encounters++
  if (day.draft.unfought) return null
  const lines = answer(() => readTable(company, table.text))
  if (!lines.ok)
    return (day.tell({ ...head, detail: `${table.name}. ${lines.error.message}` }, 'skipped'), null)
  const rolling = function* (): Rolling<Fight | string> {
    const line = yield* rollOn(lines.value)
    if (!line) return 'Nothing after all'
    // Camouflage does not fool a nose.
    const scents = company.travel.creatures.find(({ id }) => id === line.foe.creature)?.animal
    return hidden && !scents
      ? `${line.foe.name}: passes the hidden camp by`
      : yield* meet(company, line, awake)
  }
  const made = day.roll(head, rolling())
  if (!made) return null
  const { row, value } = made
  if (typeof value === 'string') {
    row.marks = [{ text: value, tone: 'good' }]
    day.note({ title: 'No encounter', text: `${value}.`, secret: true, unseen: true })
    return null
  }
  row.detail = `${meetingInWords(company, value)} Left alone, they are ${reactionTo('indifferent', value.reaction!)}.`
  row.marks = [{ text: value.name, tone: 'bad' }]
  return value
}

function patrolIn(day: Sitting): Interruption | null {
  const table = day.party.secrets?.noticed && patrolTable(day.company)
  const there = table && companyAt(day.company, clockAt(day, NOON))
  if (!table || !there || hasArrived(there.party)) return null
  day.tally.noticed = true
  const head = {
    key: 'patrol',
    kind: 'encounter',
    title: 'A patrol comes',
    detail: table.name,
    secret: true,
  } as const
  const fight = meeting(day, there, head, table)
  return fight && { clock: clockAt(day, NOON), fight, patrol: true }
}

function isHidden(day: Sitting): boolean {
  const errand = day.company.travel.outdoors.hidingTheCamp?.(day.company)
  if (!errand) return false
  const { title, who, detail, rolling } = errand
  const made = day.roll({ key: 'hide', kind: 'camp', title, who: who.name, detail, secret: true }, rolling)
  if (made) made.row.marks = [verdict((day.settled.hide = made.value.success), 'Hidden', 'In plain sight')]
  return day.settled.hide!
}

/** Each check that is still to come, with the company as it will be at that hour. */
function checksDue(day: Sitting, night: boolean) {
  const { company, party } = day
  const { checks } = company.travel.fighting
  const since = party.secrets?.checkedUntil ?? -Infinity
  const evening = night ? company : companyAt(company, Infinity)
  const hours = [
    ...new Set([...checks(company).hours, ...(evening === company ? [] : checks(evening).hours)]),
  ]
  return hours
    .filter((hour) => hour >= DUSK === night && clockAt(day, hour) > since)
    .sort((a, b) => a - b)
    .flatMap((hour) => {
      const there = evening === company ? company : companyAt(company, clockAt(day, hour))
      const { hours, ...odds } = checks(there)
      return hours.includes(hour) && !hasArrived(there.party) ? { hour, there, ...odds } : []
    })
}

export function checkForEncounters(day: Sitting, night: boolean): Interruption | null {
  const { company, party, draft } = day
  const part = night ? 'night' : 'day'
  const title = `Encounters by ${part}`
  if (!company.present.length) return null
  if (party.encounters?.fight && !draft.unfought) {
    day.tell({ key: title, kind: 'encounter', title, detail: 'An encounter is still open.' }, 'skipped')
    return null
  }
  const patrol = !night && patrolIn(day)
  if (patrol || !checksForEncounters(party)) return patrol || null

  let due = checksDue(day, night)
  const hidden = night && due.length > 0 && isHidden(day)
  // After one that is struck out or passes by, the later hours are still checked.
  while (due.length) {
    const rolling = function* (): Rolling<number | undefined> {
      for (const { hour, sides, chance } of due)
        if ((yield* underCheck(sides, chance, `At ${timeOf(hour * HOUR)}`)).success) return hour
    }
    const detail = `${listed([...new Set(due.map(({ there }) => tableFor(there, night).name))])} · ${plural(due.length, 'check')}`
    const made = day.roll(
      { key: `encounters ${due[0]!.hour}`, kind: 'encounter', title, detail, secret: true },
      rolling(),
    )
    if (!made) return null
    const hour = made.value
    made.row.marks = [verdict(hour === undefined, 'Nothing', `Something, at ${timeOf((hour ?? 0) * HOUR)}`)]
    if (hour === undefined) return null
    const { there } = due.find((each) => each.hour === hour)!
    const table = tableFor(there, night)
    const watchers = watchersOf(company)
    const onWatch = watchers.slice(Math.floor(((hour - DUSK) / (DAWN - DUSK)) * watchers.length)).slice(0, 1)
    const head = {
      key: `met ${hour}`,
      kind: 'encounter',
      title: 'What they meet',
      detail: table.name,
      secret: true,
    } as const
    const fight = meeting(day, there, head, table, night ? onWatch : undefined, hidden)
    if (fight) return { clock: Math.max(journeyOf(party).clock, clockAt(day, hour)), fight, patrol: false }
    due = due.filter((each) => each.hour > hour)
  }
  return null
}
