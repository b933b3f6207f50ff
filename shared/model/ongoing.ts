// What is on a character for a while: conditions, and spells and features in effect.
import { z } from 'zod'
import { identifier, whole } from '../core/parse'
import { withoutUndefined } from '../core/plain-data'
import { plural } from '../core/text'
import type { CharacterBase } from './character-base'

const ending = {
  /** The party's clock counts it down, and so does a rest. */
  secondsLeft: whole(1, 10_000_000_000).optional(),
  untilRest: z.boolean().optional(),
}

export const MOST_TIMES = 60

export const heldConditionSchema = z.looseObject({
  id: identifier,
  /** How often it counts, if it is one that adds up. */
  times: whole(1, MOST_TIMES).optional(),
  ...ending,
})

export const inEffectSchema = z.looseObject({
  kind: z.enum(['spell', 'feature']),
  id: identifier,
  /** The caster's. */
  level: whole(1, 60).optional(),
  /** The id of the creature whose shape it gives. */
  shape: identifier.optional(),
  ...ending,
})

/** With neither field, it lasts until it is removed. */
export interface Ending {
  secondsLeft?: number
  untilRest?: boolean
}

/** A character never has the same one twice, so its kind and id are its identity. */
export interface Ongoing extends Ending {
  kind: 'condition' | 'spell' | 'feature'
  id: string
  level?: number
  shape?: string
  times?: number
}

export const isSameOngoing = (a: Ongoing, b: Ongoing): boolean => a.kind === b.kind && a.id === b.id

export function ongoingOf({ conditions = [], inEffect = [] }: CharacterBase): Ongoing[] {
  const all: Ongoing[] = [...conditions.map((each) => ({ ...each, kind: 'condition' as const })), ...inEffect]
  return all.filter((each, place) => all.findIndex((other) => isSameOngoing(each, other)) === place)
}

export function withOngoing<C extends CharacterBase>(character: C, all: Ongoing[]): C {
  const conditions = all.flatMap(({ kind, ...held }) => (kind === 'condition' ? held : []))
  const inEffect = all.filter(({ kind }) => kind !== 'condition')
  return withoutUndefined({
    ...character,
    conditions: conditions.length ? conditions : undefined,
    inEffect: inEffect.length ? inEffect : undefined,
  })
}

export const TIME_UNITS = ['round', 'minute', 'hour', 'day'] as const
export type TimeUnit = (typeof TIME_UNITS)[number]

/** How long it usually lasts: `amount` units, and `perLevel` more for each level. */
export const durationSchema = z.looseObject({
  unit: z.enum(TIME_UNITS),
  amount: whole(0, 10_000),
  perLevel: z.number().min(0).max(1000).optional(),
})
export type Duration = z.infer<typeof durationSchema>

export const secondsIn = (unit: TimeUnit, roundSeconds: number): number =>
  ({ round: roundSeconds, minute: 60, hour: 3600, day: 86_400 })[unit]

export function usualEnding(
  { duration, untilRest }: { duration?: Duration; untilRest?: boolean },
  level: number,
  roundSeconds: number,
): Ending {
  if (!duration) return untilRest ? { untilRest } : {}
  const exact = duration.amount + (duration.perLevel ?? 0) * level
  const units = duration.unit === 'round' ? Math.max(1, Math.floor(exact)) : exact
  return { secondsLeft: Math.max(1, Math.round(units * secondsIn(duration.unit, roundSeconds))) }
}

/** "4 minutes", "2 hours 5 minutes", "until rest". Empty for what lasts until it is removed. */
export function endingInWords({ secondsLeft, untilRest }: Ending, roundSeconds: number): string {
  if (!secondsLeft) return untilRest ? 'until rest' : ''
  const inRounds = secondsLeft < 20 * roundSeconds && (roundSeconds === 60 || secondsLeft % 60 > 0)
  if (inRounds) return plural(Math.ceil(secondsLeft / roundSeconds), 'round')
  const minutes = Math.ceil(secondsLeft / 60)
  const parts = { day: Math.floor(minutes / 1440), hour: Math.floor(minutes / 60) % 24, minute: minutes % 60 }
  return Object.entries(parts)
    .filter(([, count]) => count > 0)
    .slice(0, 2)
    .map(([unit, count]) => plural(count, unit))
    .join(' ')
}
