// The party's clock counts minutes from the start of day 1.
import { plural } from '../../core/text'

export const HOUR = 60
export const DAY = 24 * HOUR
/** When the march begins. */
export const MORNING = 8 * HOUR

export const dayOf = (clock: number): number => Math.floor(clock / DAY) + 1

export const morningOf = (day: number): number => (day - 1) * DAY + MORNING

const twoDigits = (figure: number) => String(figure).padStart(2, '0')

export const timeOf = (clock: number): string =>
  `${twoDigits(Math.floor((clock % DAY) / HOUR))}:${twoDigits(Math.floor(clock % HOUR))}`

export const dayAndTime = (clock: number): string => `Day ${dayOf(clock)}, ${timeOf(clock)}`

/** "2 hours 30 minutes". */
export function duration(minutes: number): string {
  const [hours, rest] = [Math.floor(minutes / HOUR), minutes % HOUR]
  return [hours > 0 && plural(hours, 'hour'), (rest > 0 || !hours) && plural(rest, 'minute')]
    .filter(Boolean)
    .join(' ')
}
