// Where the party is on its route. All that players see goes by where they believe they are.
import { hundredths, sum } from '../../core/explained'
import { plural } from '../../core/text'
import type { Leg, Party, Route } from './party'

export const lengthOf = ({ legs }: Route): number => hundredths(sum(legs.map(({ miles }) => miles)))

/** Each leg, with the miles at which it starts and ends. */
export function stretchesOf({ legs }: Route): { leg: Leg; from: number; to: number }[] {
  let to = 0
  return legs.map((leg) => ({ leg, from: to, to: (to = hundredths(to + leg.miles)) }))
}

/** Null for a party with no route. At its end there is no `stretch`. */
export function progressOf({ route, journey }: Party) {
  if (!route) return null
  const length = lengthOf(route)
  const along = Math.min(length, journey?.along ?? 0)
  const stretch = stretchesOf(route).find(({ to }) => along < to)
  return { route, length, along, left: hundredths(length - along), stretch }
}
export type Progress = NonNullable<ReturnType<typeof progressOf>>

/** Of today's miles, those that lead nowhere. The GM's alone. */
export function milesLostToday({ secrets, journey = {} }: Party): number {
  const { milesToday = 0, milesSure = 0 } = journey
  // A party that is lost on nothing but a road is so by the GM's word.
  const strayed = milesSure < milesToday ? milesToday - milesSure : milesToday
  return secrets?.lost ? hundredths(strayed * (1 - (secrets.wayFound ?? 0))) : 0
}

/** How far the party is behind where it believes it is. The GM's alone. */
export function milesOffRoute(party: Party): number {
  const progress = progressOf(party)
  if (!progress || !party.journey?.leg) return 0
  const { offRoute = 0 } = party.secrets ?? {}
  return Math.min(progress.along, hundredths(offRoute + milesLostToday(party)))
}

/** "49 miles to Karrow Keep", or "At Karrow Keep". */
export const progressInWords = ({ route, left }: Progress): string =>
  left ? `${plural(left, 'mile')} to ${route.destination}` : `At ${route.destination}`

/** At the end of its route, the party is out of the wild. */
export const hasArrived = (party: Party): boolean => progressOf(party)?.left === 0
