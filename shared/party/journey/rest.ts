// The night's rest: wounds mend, and spells and daily uses return.
import { afterRest } from '../../character/commands/time'
import { same, withFields } from '../../core/plain-data'
import { gameOf } from '../../games'
import type { Character } from '../../model/character'
import { MOST_TIMES, ongoingOf, withOngoing } from '../../model/ongoing'
import { hasFallen, namesOf, withParty, type Company, type Traveller } from '../../model/party/company'
import { journeyOf, withJourney, withMember } from '../../model/party/journey'
import type { Follower } from '../../model/party/party'
import { hasArrived } from '../../model/party/route'
import { SUPPLIES, WANT } from '../../model/party/supplies'
import { surroundingsOf } from '../../model/party/surroundings'
import type { DayMark } from '../event'
import { withCharacter } from '../roster/refresh'
import { watchersOf } from './camp'

export interface Sleep {
  /** The ids of those whom the weather keeps awake. */
  sleepless?: string[]
  healer?: Traveller
  /** The ids of those whom the healer has tended. */
  tended?: string[]
}

/** Minutes that today's march has run over. */
export const overtimeOf = ({ party, travel }: Company): number =>
  party.hardship ? Math.max(0, (party.journey?.minutesMarched ?? 0) - travel.marchMinutes) : 0

const hasSpent = ({ usesSpent, spells }: Character) =>
  Object.values(usesSpent ?? {}).some(Boolean) || Boolean(spells?.some(({ cast }) => cast))

const needsRest = (character: Character) =>
  hasSpent(character) ||
  Object.entries(character.hitPoints ?? {}).some(([what, points]) => what !== 'max' && points) ||
  Boolean(character.abilityDamage || character.conditions || character.inEffect) ||
  character.companions?.some(({ damage }) => damage)

/** A day in camp undoes two of forced marching. */
function withFeetCounted(company: Company, id: string, camped: boolean): Company {
  const { footsore } = company.travel.outdoors
  const find = () => company.everyone.find((each) => each.id === id)!
  const { forcedDays, winded } = find().member
  if (!footsore || !forcedDays) return company
  const left = camped ? Math.max(0, forcedDays - 2) : forcedDays
  company = withParty(
    company,
    withMember(company.party, id, { forcedDays: left || undefined, winded: (left && winded) || undefined }),
  )
  const { character } = find()
  const { id: condition, times } = footsore(find())
  const others = ongoingOf(character).filter((each) => each.id !== condition)
  const sore = withOngoing(
    character,
    times ? [...others, { kind: 'condition', id: condition, times: Math.min(MOST_TIMES, times) }] : others,
  )
  return same(sore, character) ? company : withCharacter(company, id, sore)
}

function rested(company: Company, follower: Follower, camped: boolean): Follower {
  const { damage = 0, hungry, thirsty } = follower
  if (!damage || hungry || thirsty || hasFallen(company, follower)) return follower
  return withFields(follower, { damage: Math.max(0, damage - (camped ? 2 : 1)) || undefined })
}

export function afterSleep(start: Company, { sleepless = [], healer, tended = [] }: Sleep = {}) {
  const { party, travel, rules } = start
  const camped = surroundingsOf(party).camped && !journeyOf(party).milesToday
  const restDays = camped ? (party.journey?.restDays ?? 0) + 1 : 0
  const followers = party.followers?.some(({ damage }) => damage)
    ? party.followers.map((each) => rested(start, each, camped))
    : party.followers
  let company = withParty(
    start,
    withFields(withJourney(party, { restDays: restDays || undefined }), { followers }),
  )
  const watchers = party.hardship && !hasArrived(party) ? watchersOf(start) : []
  const marks: DayMark[] = []
  const [renewed, unrested]: [Traveller[], Traveller[]] = [[], []]

  for (const who of start.present) {
    const { id, name, character, sheet, content, member } = who
    const awake = sleepless.includes(id) || (watchers.length === 1 && watchers[0] === who)
    if (sheet.hitPoints.state === 'dying') marks.push({ text: `${name} is dying`, tone: 'bad' })
    else if (awake) unrested.push(who)
    else if (needsRest(character)) {
      const lacks = party.hardship ? SUPPLIES.filter((supply) => member[WANT[supply]]) : []
      const healing = travel.outdoors.healing(start, who, {
        camped,
        restDays,
        forced: overtimeOf(start) > 0,
        wanting: lacks.length > 0,
        tendedBy: tended.includes(id) ? healer : undefined,
      })
      const unrelieved = lacks.some((supply) => member[WANT[supply]]! > travel.outdoors.grace(who, supply))
      const now = { character, sheet, content, rules, game: gameOf(character) }
      const after = afterRest(now, { healing, unrelieved, seconds: 0 })
      if (after.healed) marks.push({ text: `${name} healed ${after.healed}`, tone: 'good' })
      if (hasSpent(character) && !hasSpent(after.character)) renewed.push(who)
      if (!same(after.character, character)) company = withCharacter(company, id, after.character)
    }
    company = withFeetCounted(company, id, camped)
  }
  if (unrested.length) marks.push({ text: `No rest for ${namesOf(unrested)}`, tone: 'warn' })
  if (renewed.length) marks.push({ text: 'Spells and daily uses return', tone: 'good' })
  return { company, marks }
}
