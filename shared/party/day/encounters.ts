// The day's checks for an encounter. One that comes stops the day at its hour.
import { answer } from '../../core/answer'
import { underCheck, type Rolling } from '../../core/dice'
import { plural } from '../../core/text'
import { HOUR, MORNING, morningOf, timeOf } from '../../model/party/clock'
import type { Traveller } from '../../model/party/company'
import type { EncounterTable, Fight } from '../../model/party/encounter'
import { journeyOf } from '../../model/party/journey'
import { meet, meetingInWords, reactionTo } from '../encounters/meeting'
import { readTable, rollOn } from '../encounters/table'
import { checksForEncounters, patrolTable, tableFor } from '../encounters/tables'
import { watchersOf } from '../journey/camp'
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
  head: RowHead,
  table: EncounterTable,
  awake?: Traveller[],
  hidden = false,
): Fight | null {
  day.tally.encounters++
  if (day.draft.unfought) return null
  const { company } = day
  const lines = answer(() => readTable(company, table.text))
  if (!lines.ok)
    return (day.tell({ ...head, detail: `${table.name}. ${lines.error.message}` }, 'skipped'), null)
  const rolling = function* (): Rolling<Fight | string> {
    const line = yield* rollOn(lines.value)
    // Camouflage does not fool a nose.
    const scents = company.travel.creatures.find(({ id }) => id === line.foe.creature)?.animal
    return hidden && !scents ? line.foe.name : yield* meet(company, line, awake)
  }
  const made = day.roll(head, rolling())
  if (!made) return null
  const { row, value } = made
  if (typeof value === 'string') {
    row.marks = [{ text: `${value}: passes the hidden camp by`, tone: 'good' }]
    day.note({ title: 'Something passes by', text: `${value}.`, secret: true, unseen: true })
    return null
  }
  row.detail = `${meetingInWords(company, value)} Left alone, they are ${reactionTo('indifferent', value.reaction!)}.`
  row.marks = [{ text: value.name, tone: 'bad' }]
  return value
}

function patrolIn(day: Sitting): Interruption | null {
  const table = day.party.secrets?.noticed && patrolTable(day.company)
  if (!table) return null
  day.tally.noticed = true
  const head = {
    key: 'patrol',
    kind: 'encounter',
    title: 'A patrol comes',
    detail: table.name,
    secret: true,
  } as const
  const fight = meeting(day, head, table)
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

  const { hours, sides, chance } = company.travel.fighting.checks(company)
  const since = party.secrets?.checkedUntil ?? -Infinity
  let due = hours.filter((hour) => hour >= DUSK === night && clockAt(day, hour) > since)
  const hidden = night && due.length > 0 && isHidden(day)
  const table = tableFor(company, night)
  // After one that is struck out or passes by, the later hours are still checked.
  while (due.length) {
    const rolling = function* (): Rolling<number | undefined> {
      for (const hour of due)
        if ((yield* underCheck(sides, chance, `At ${timeOf(hour * HOUR)}`)).success) return hour
    }
    const detail = `${table.name} · ${plural(due.length, 'check')}`
    const made = day.roll(
      { key: `encounters ${due[0]}`, kind: 'encounter', title, detail, secret: true },
      rolling(),
    )
    if (!made) return null
    const hour = made.value
    made.row.marks = [verdict(hour === undefined, 'Nothing', `Something, at ${timeOf((hour ?? 0) * HOUR)}`)]
    if (hour === undefined) return null
    const watchers = watchersOf(company)
    const onWatch = watchers.slice(Math.floor(((hour - DUSK) / (DAWN - DUSK)) * watchers.length)).slice(0, 1)
    const head = {
      key: `met ${hour}`,
      kind: 'encounter',
      title: 'What they meet',
      detail: table.name,
      secret: true,
    } as const
    const fight = meeting(day, head, table, night ? onWatch : undefined, hidden)
    if (fight) return { clock: Math.max(journeyOf(party).clock, clockAt(day, hour)), fight, patrol: false }
    due = due.filter((each) => each > hour)
  }
  return null
}
