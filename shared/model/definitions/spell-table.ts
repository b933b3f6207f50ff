// The built-in spells are written as tables of text, a line each, and read when a spell is first asked for.
import { idFromName } from '../../core/text'
import { secondsIn, type Duration, type TimeUnit } from '../ongoing'
import type { SpellDefinition } from './common'

/** What a spell does to the sheet. */
export type SpellPowers = Pick<SpellDefinition, 'bonuses' | 'traits' | 'yieldsTo' | 'duration'>

export const rowsOf = (table: string): string[][] =>
  table
    .trim()
    .split('\n')
    .map((row) => row.split('|').map((cell) => cell.trim()))

export const listIn = (cell = ''): string[] => (cell ? cell.split(', ') : [])

/** "Mage armour = mage-armor": an id follows only where the name does not give it. */
export function namedIn(cell = ''): Pick<SpellDefinition, 'id' | 'name'> {
  const [name = '', id = idFromName(name)] = cell.split(' = ')
  return { id, name }
}

/** A table's empty cells, and what follows from them, are not fields. */
export function withoutEmpty<T extends object>(fields: T): T {
  const kept = {} as T
  for (const name in fields) {
    const value = fields[name]
    if (Array.isArray(value) ? value.length : value) kept[name] = value
  }
  return kept
}

const UNITS: Record<string, [TimeUnit, number]> = {
  round: ['round', 1],
  minute: ['minute', 1],
  turn: ['minute', 10],
  hour: ['hour', 1],
  day: ['day', 1],
  week: ['day', 7],
}
const SPAN = String.raw`([\d.]+) (${Object.keys(UNITS).join('|')})s?`
const TIMED = new RegExp(
  String.raw`^(?:Concentration, up to |Up to )?(?:${SPAN})?(?: \+ )?(?:${SPAN}/(?:(\d) )?levels?)?(?: or until .*)?$`,
)

/** The longest that it can last, for the clock. There is none where that depends on dice or on events. */
function durationIn(lasts: string, roundSeconds: number): Duration | undefined {
  const [, amount = 0, first, rate = 0, second, every = 1] = TIMED.exec(lasts) ?? []
  const [base, growth] = [UNITS[first ?? second ?? ''], UNITS[second ?? first ?? '']]
  if (!base || !growth) return undefined
  const [unit] = growth
  return {
    unit,
    amount: (Number(amount) * base[1] * secondsIn(base[0], roundSeconds)) / secondsIn(unit, roundSeconds),
    ...(second && { perLevel: (Number(rate) * growth[1]) / Number(every) }),
  }
}

/** The words are kept only where they say more than the figures do. */
function lastingFrom(lasts: string, roundSeconds: number): Pick<SpellDefinition, 'lasts' | 'duration'> {
  const duration = durationIn(lasts, roundSeconds)
  const isPlain =
    duration && !lasts.replaceAll(new RegExp(`[\\d.]+ ${duration.unit}s?|/level| \\+ `, 'g'), '')
  return { duration, lasts: isPlain ? undefined : lasts }
}

/** A game's reader of durations. A few dozen wordings serve all of its spells, so each is read once. */
export function lastingReader(roundSeconds: number) {
  const read = new Map<string, ReturnType<typeof lastingFrom>>()
  return (lasts = '') => read.get(lasts) ?? read.set(lasts, lastingFrom(lasts, roundSeconds)).get(lasts)!
}
