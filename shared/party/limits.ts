// The limits that only a party can remember, since a procedure knows nothing of yesterday.
import { plural } from '../core/text'
import { HOUR } from '../model/party/clock'
import type { Company, Traveller } from './company'
import { attemptsToday } from './journey'
import type { Intent } from './roll'
import { TRAIL_PROCEDURES, trailRefusal } from './trails'

/** Each member has one try a day at each of these groups. */
export const ONCE_A_DAY = [
  ['d20.get-along', 'midnight.forage'],
  ['d20.weather'],
  ['d20.trailblaze'],
  ['midnight.counter-track'],
  ['eating.fill'],
  ['drinking.fill'],
  ['heat-protection.water'],
  ['navigation.plot'],
]

/** Heart Feast's wait is the one limit that can outlast the night. */
export const FEAST_WAIT = 4 * HOUR

export const CRAFTS = ['crude-armoring.make', 'crude-weaponsmithing.make']

/** The rule that forbids the roll just now, or null. */
export function limitOn({ party }: Company, who: Traveller, { procedure, trailId }: Intent): string | null {
  const today = attemptsToday(party)
  const group = ONCE_A_DAY.find((each) => each.includes(procedure))
  if (today.some((each) => each.characterId === who.id && group?.includes(each.procedure)))
    return `${who.name} has made this check today, and it is made once a day.`
  if (procedure === 'travel.keep-course' && today.some((each) => each.procedure === procedure))
    return 'Today’s roll for getting lost has been made, and it is made once a day.'
  const { craftingDays } = who.member
  if (craftingDays && CRAFTS.includes(procedure))
    return `${who.name} makes one thing at a time, and has ${plural(craftingDays, 'day')} of work left.`
  const trail = party.trails?.find(({ id }) => id === trailId)
  return trail && TRAIL_PROCEDURES.includes(procedure) ? trailRefusal(trail, who, procedure) : null
}
