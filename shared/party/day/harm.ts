// The rows that can hurt: forced marches, the weather, hunger and thirst.
import { withBleedingStopped, withDamage, withWounds } from '../../character/commands/health'
import { wearied } from '../../character/effects'
import { die } from '../../core/dice'
import { capitalised, numeral, plural } from '../../core/text'
import { figure } from '../../model/figures'
import { onTheirFeet, type Company, type Traveller } from '../../model/party/company'
import { withMember } from '../../model/party/journey'
import type { Harm, Trial } from '../../model/party/outdoors'
import { SUPPLIES, WANT } from '../../model/party/supplies'
import { sentences } from '../event'
import type { Exposed } from '../journey/exposure'
import { overtimeOf } from '../journey/rest'
import { followerName } from '../roster/followers'
import { withCharacter } from '../roster/refresh'
import { changeFollowersHitPoints, healthOf } from '../roster/wounds'
import { facesInWords, withNoDice, type RowHead, type Sitting } from './sitting'

/** Nonlethal damage past what knocks the member out is lethal. */
function split({ sheet: { hitPoints } }: Traveller, points: number, isNonlethal?: boolean) {
  const room = Math.max(0, hitPoints.current + hitPoints.temporary + 1 - hitPoints.nonlethal)
  const nonlethal = isNonlethal ? Math.min(points, room) : 0
  return { nonlethal, lethal: points - nonlethal }
}

function suffer(
  day: Sitting,
  { id }: Traveller,
  head: Pick<RowHead, 'kind' | 'title'> & { cause: string; name: string },
  trial: Trial<Harm> | null,
): void {
  if (!trial) return
  const who = day.now({ id })
  const key = day.keyOf(head.name, who)
  const made = day.roll(
    { key, kind: head.kind, title: head.title, who: who.name, detail: trial.detail, harms: true },
    trial.rolling,
  )
  if (!made) return
  const { row, value: harm } = made
  const points = day.draft.points?.[key] ?? harm.points
  // With its damage struck off, a failure leaves no mark either.
  const condition =
    harm.points && !points
      ? undefined
      : (harm.condition ?? (points && harm.nonlethal ? 'fatigued' : undefined))
  const { nonlethal, lethal } = split(who, points, harm.nonlethal)
  let { character } = who
  if (nonlethal) character = withWounds(character, { nonlethal: who.sheet.hitPoints.nonlethal + nonlethal })
  if (lethal) character = withDamage(character, lethal)
  const hurt = character
  if (condition) character = wearied(character, condition)
  day.company = withCharacter(day.company, id, character)
  if (harm.member) day.party = withMember(day.party, id, harm.member)

  const { state } = day.now(who).sheet.hitPoints
  const words = [
    nonlethal > 0 && `${nonlethal} nonlethal`,
    lethal > 0 && `${lethal} damage`,
    character !== hurt && condition,
    harm.member?.winded && 'can be driven no more',
    state !== who.sheet.hitPoints.state && state,
  ]
    .filter(Boolean)
    .join(', ')
  const unharmed = harm.member?.reserves ? 'Lasts twice as long' : 'No harm'
  row.points = points
  row.marks = [words ? { text: capitalised(words), tone: 'bad' } : { text: unharmed, tone: 'good' }]
  day.tally.harm += points
  day.note({
    title: `${who.name}: ${head.title}`,
    text: `${row.marks[0]!.text}.`,
    gmText: sentences(`${trial.detail}.`, facesInWords(row)),
    characterId: id,
  })
  if (!words) return
  day.marks.push({ text: `${who.name}: ${words}, from ${head.cause}`, tone: 'bad' })
  day.alerts.push(`${who.name} suffers from ${head.cause}`)
}

/** Dying is settled in minutes, so a day begins with it. Whoever is up binds the wounds. */
export function bindWounds(day: Sitting): void {
  const [helper] = onTheirFeet(day.company)
  for (const who of helper
    ? day.company.present.filter(({ sheet }) => sheet.hitPoints.state === 'dying')
    : []) {
    const head = {
      key: day.keyOf('bind', who),
      kind: 'care',
      title: 'Bind the wounds',
      who: who.name,
      detail: 'Strike this out if help comes too late',
    } as const
    const made = day.roll(head, withNoDice())
    if (!made) continue
    made.row.marks = [{ text: 'Stable', tone: 'good' }]
    day.marks.push({ text: `${who.name} is stable`, tone: 'good' })
    day.company = withCharacter(day.company, who.id, withBleedingStopped(who.character, day.company.rules))
  }
}

export function sufferTheMarch(day: Sitting): void {
  const minutes = overtimeOf(day.company)
  for (const who of minutes ? onTheirFeet(day.company) : []) {
    const trial = day.company.travel.outdoors.forcedMarch(day.company, who, minutes)
    suffer(
      day,
      who,
      { kind: 'march', name: 'forced', title: 'Forced march', cause: 'the forced march' },
      trial,
    )
  }
}

/** Gives the ids of those whom it reached: all but those whose row is struck out. */
export function sufferTheWeather(day: Sitting, exposed: Exposed[]): string[] {
  const those = exposed.map(({ who }) => who)
  return exposed.flatMap((each) => {
    const { who, kind, night, feels } = each
    if (day.now(who).sheet.hitPoints.state === 'dead') return []
    const { detail, rolling } = day.company.travel.outdoors.exposure(day.company, day.now(who), each, those)
    const cause = `the ${kind} by ${night ? 'night' : 'day'}`
    const title = capitalised(cause)
    suffer(
      day,
      who,
      { kind, name: title, title, cause },
      { detail: `Feels ${numeral(feels)} °F. ${detail}`, rolling },
    )
    return day.draft.struck?.includes(day.keyOf(title, who)) ? [] : who.id
  })
}

const CAUSES = { food: 'hunger', water: 'thirst' } as const

/** `evening` is the company before its meal. */
export function sufferWant(day: Sitting, evening: Company): void {
  for (const was of day.party.hardship ? evening.present : [])
    for (const supply of SUPPLIES) {
      const who = day.now(was)
      const [before = 0, after = 0] = [was, who].map(({ member }) => member[WANT[supply]])
      if (after <= before || who.sheet.hitPoints.state === 'dead') continue
      const cause = CAUSES[supply]
      const trial = day.company.travel.outdoors.want(day.company, who, supply, before, after)
      const detail = `${plural(after, 'day')} without. ${trial?.detail}`
      suffer(
        day,
        who,
        { kind: 'want', name: cause, title: capitalised(cause), cause },
        trial && { ...trial, detail },
      )
    }
}

/** Hirelings and animals have no ability scores to check, so they last a set number of days. */
const FOLLOWERS_LAST = { food: 7, water: 3 }
const WANT_DIE = { food: 'hungerDie', water: 'thirstDie' } as const

export function sufferFollowersWant(day: Sitting, evening: Company): void {
  for (const was of day.party.hardship ? evening.followers : [])
    for (const supply of SUPPLIES) {
      const follower = day.company.followers.find(({ id }) => id === was.id)
      const [before = 0, after = 0] = [was[WANT[supply]], follower?.[WANT[supply]]]
      // Half shares add less than a day, so it is each whole day that tells.
      if (!follower || Math.floor(after) <= Math.max(Math.floor(before), FOLLOWERS_LAST[supply])) continue
      const sides = figure(day.company.rules, WANT_DIE[supply]).value
      const { current = 0 } = healthOf(day.company, follower) ?? {}
      if (!sides || current <= 0) continue
      const [cause, who] = [CAUSES[supply], followerName(follower)]
      const [key, title] = [day.keyOf(cause, follower), capitalised(cause)]
      const detail = `${plural(after, 'day')} without`
      const made = day.roll({ key, kind: 'want', title, who, detail, harms: true }, die(sides, 'Damage'))
      if (!made) continue
      const points = (made.row.points = day.draft.points?.[key] ?? made.value)
      const falls = (follower.count ?? 1) > 1 ? 'one falls' : 'down'
      const words = `${points} damage${points >= current ? `, ${falls}` : ''}`
      made.row.marks = [points ? { text: words, tone: 'bad' } : { text: 'No harm', tone: 'good' }]
      if (!points) continue
      const { party, characters = [] } = changeFollowersHitPoints(day.company, follower, -points)
      day.party = party
      for (const owner of characters) day.company = withCharacter(day.company, follower.owner!.id, owner)
      day.tally.harm += points
      day.marks.push({ text: `${who}: ${words}, from ${cause}`, tone: 'bad' })
      day.alerts.push(`${who} suffers from ${cause}`)
    }
}
