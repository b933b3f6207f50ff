// The rolls of the day's jobs, and those that members have made on their own sheets.
import { withEffects } from '../../character/effects'
import { entryOf } from '../../checks/entry'
import { procedureById } from '../../checks/procedures'
import { fitted } from '../../checks/request'
import { rollOf, type CheckResult } from '../../checks/run-procedure'
import { answer } from '../../core/answer'
import { withoutUndefined } from '../../core/plain-data'
import { plural } from '../../core/text'
import { isDown } from '../../model/downed'
import { figure } from '../../model/figures'
import type { Entry } from '../../model/journal'
import type { Company, Traveller } from '../../model/party/company'
import { deedsToday, trueDeeds, withJourney, withSecrets } from '../../model/party/journey'
import { attempting, type Chore } from '../../model/party/outdoors'
import type { Deed } from '../../model/party/party'
import { SUPPLIES, UNITS } from '../../model/party/supplies'
import { surroundingsOf } from '../../model/party/surroundings'
import type { DayMark } from '../event'
import { onLeg } from '../journey/route'
import { circumstancesOf, ruledScene } from '../rolls/circumstances'
import { withRolls, type PartyRoll } from '../rolls/consequences'
import { withCharacter } from '../roster/refresh'
import { leavesDeed, ruleOf } from '../rules'
import { legsAhead } from './ahead'
import { verdict, type DayRow, type RowHead, type Sitting } from './sitting'

function marksOf(deed: Deed | undefined, procedure: string, success: boolean): DayMark[] {
  const finds = SUPPLIES.flatMap((supply): DayMark[] =>
    deed?.[supply] ? [{ text: plural(deed[supply], UNITS[supply]), tone: 'good' }] : [],
  )
  const { risks } = ruleOf({ procedure }) ?? {}
  if (risks === 'lost') return [verdict(success, 'On course', 'Lost')]
  return finds.length ? finds : [risks ? verdict(success, 'Unnoticed', 'Noticed') : verdict(success)]
}

/** Rolls that are made together take their time together. */
function record(day: Sitting, made: (PartyRoll & { row: DayRow })[]): void {
  if (!made.length) return
  const { company, notes } = withRolls(
    day.company,
    made.map(({ row, ...roll }) => roll),
  )
  const { clock } = day.party.journey ?? {}
  day.company = company
  day.notes.push(
    ...notes.map(({ at, ...note }, place) => (place < made.length ? { clock, ...note, inCard: true } : note)),
  )
  const deeds = trueDeeds(day.party)
  for (const { row, entry } of made)
    row.marks = marksOf(
      deeds.find(({ entryId }) => entryId === entry.id),
      entry.check!.procedure,
      entry.check!.success,
    )
}

function attempt(day: Sitting, chore: Chore, who: Traveller): (PartyRoll & { row: DayRow }) | null {
  const { title, trailId, guiding } = chore
  const procedure = procedureById(chore.procedure)!
  const rule = ruleOf(chore)
  const secret = Boolean(procedure.secret)
  const head: RowHead = {
    key: day.keyOf(title, who),
    kind: rule?.risks ? 'way' : 'work',
    title,
    who: who.name,
    detail: '',
    secret,
  }

  const deed = deedsToday(day.party, procedure, rule?.once === 'party' ? undefined : who).find(
    (each) => chore.was?.(each) ?? true,
  )
  if (deed) {
    const { name } = day.now({ id: deed.characterId }) ?? who
    day.tell(
      { ...head, who: name, detail: 'Rolled already' },
      'done',
      marksOf(deed, procedure.id, deed.success === true),
    )
    return null
  }
  if (chore.isDue && !chore.isDue(day.company, who)) return null
  const { filled, refusal } = circumstancesOf(day.company, { ...chore, characterId: who.id })
  const given = { ...filled, ...fitted(procedure, chore.with ?? {}) }
  const tried = answer(() => {
    if (refusal) return null
    const { values, rolling } = attempting(day.company, who, procedure, given)
    return { values, made: day.roll(head, rolling) }
  })
  if (!tried.ok || !tried.value) {
    day.tell({ ...head, detail: tried.ok ? refusal! : tried.error.message }, 'skipped')
    return null
  }
  const { values, made } = tried.value
  if (!made) return null

  const { row, value } = made
  const { target = null, bonus = null, dc = null } = row.thrown.find(({ step }) => step.test)?.step.test ?? {}
  const rolls = row.thrown.map(({ step, face }) => rollOf(step, face))
  const result = { ...value, effects: value.effects ?? [], target, bonus, dc, rolls } as CheckResult
  const request = {
    character: who.character,
    procedure: procedure.id,
    with: withoutUndefined(values),
    houseRules: day.company.rules,
  }
  const entry = entryOf(request, result, { id: day.entryId(head.key), at: 0 }, secret)
  row.detail = value.summary
  if (entry.effects)
    day.company = withCharacter(day.company, who.id, withEffects(who.character, entry.effects))
  return { row, trailId, guiding, entry: entry.effects ? { ...entry, applied: [] } : entry }
}

export function doChores(day: Sitting, chores: Chore[]): void {
  for (const chore of chores) {
    const able = chore.who.map((who) => day.now(who)).filter(({ sheet }) => !isDown(sheet))
    record(
      day,
      able.flatMap((who) => attempt(day, chore, who) ?? []),
    )
  }
}

/** A day that starts on a road and leaves it is checked for getting lost, by the country that it enters. */
export function keepTheCourseAhead(day: Sitting): void {
  const { outdoors } = day.company.travel
  if (!outdoors.sureWays.includes(surroundingsOf(day.party).route)) return
  const rough = legsAhead(day.company).find(({ way = 'trackless' }) => !outdoors.sureWays.includes(way))
  if (!rough) return
  const { conditions } = day.party.journey!
  day.party = withJourney(day.party, { conditions: onLeg(day.party, rough).journey!.conditions })
  doChores(
    day,
    outdoors.chores(day.company, false, []).filter((chore) => ruleOf(chore)?.risks === 'lost'),
  )
  day.party = withJourney(day.party, { conditions })
}

/** Of the members' logs: the rolls made on a sheet since the last day ended, where a journey has a use for them. */
export function ownRollsOf(
  { present, party }: Company,
  journal: readonly Entry[],
  logOf: (id: string) => readonly Entry[],
): Entry[] {
  const since =
    journal.findLast(({ card, title }) => card || /^Day \d+ ended$/.test(title))?.at ?? party.formedAt ?? 0
  return present
    .flatMap(({ id }) =>
      logOf(id).filter(({ at, partyId, check }) => at > since && !partyId && check && ruleOf(check)),
    )
    .sort((a, b) => a.at - b.at)
}

export function countOwnRolls(day: Sitting): void {
  for (const { id, characterId = '', title, text, check, seeming, secret } of day.draft.ownRolls ?? []) {
    const intent = { characterId, procedure: check!.procedure }
    const { rule, scene } = ruledScene(day.company, intent) ?? {}
    if (!rule || !leavesDeed(rule) || rule.trail) continue
    const key = `own ${id.slice(-60)}`
    const head: RowHead = {
      key,
      kind: 'work',
      title: rule.procedure.name,
      who: scene!.who.name,
      detail: `On the sheet: ${text}`,
      secret,
    }
    const { refusal, filled } = circumstancesOf(day.company, intent)
    const usedUp =
      filled.failedToday || filled.usedToday ? 'It was rolled on the sheet, with no try left today.' : refusal
    if (usedUp) day.tell({ ...head, detail: usedUp }, 'skipped')
    else if (day.draft.struck?.includes(key)) day.tell(head, 'struck')
    else {
      const entry = {
        id: day.entryId(key),
        at: 0,
        characterId,
        title,
        text,
        check,
        ...(seeming && { seeming }),
        ...(secret && { secret }),
      }
      record(day, [{ row: day.tell(head, 'rolled'), entry }])
    }
  }
}

/** Players see no line for it, since that it was rolled would tell them that they are lost. */
export function findTheWayAgain(day: Sitting): void {
  const { lost, wayFound } = day.party.secrets ?? {}
  const errand = lost && !wayFound && day.company.travel.outdoors.findingTheWay(day.company)
  if (!errand) return
  const { title, who, detail, rolling } = errand
  const made = day.roll(
    { key: 'way again', kind: 'way', title, who: who.name, detail, secret: true },
    rolling,
  )
  if (!made) return
  const { success } = made.value
  const share = figure(day.company.rules, 'wayFound').value
  made.row.marks = [verdict(success, `${share}% of the miles count`, 'Still lost')]
  if (success) day.party = withSecrets(day.party, { wayFound: share / 100 })
  day.note({
    title: `${who.name}: ${title}`,
    text: `${made.row.marks[0]!.text}.`,
    secret: true,
    unseen: true,
  })
}
