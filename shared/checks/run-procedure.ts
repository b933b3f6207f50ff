import { refuse } from '../core/answer'
import { facesOf, type Rolling, type Step } from '../core/dice'
import type { Explained } from '../core/explained'
import { numeral, plural } from '../core/text'
import { throwing } from '../core/throwing'
import type { Effect } from '../model/effect'
import type { BoundProcedure, Facts, Outcome, Values } from '../model/procedure'

/** A die that is asked for. A check carries its numbers; a plain die has nulls. */
export interface DieWanted {
  sides: number
  label: string
  target: Explained | null
  bonus: Explained | null
  dc: Explained | null
  chance: number | null
}

export interface Roll {
  sides: number
  label: string
  face: number
  /** What the face had to be: "at most 12", "at least 7". Null for a plain die, as is `success`. */
  against: string | null
  success: boolean | null
}

export interface CheckResult {
  /** The first check's numbers and chance. */
  target: Explained | null
  bonus: Explained | null
  dc: Explained | null
  chance: number | null
  /** The chance that the whole procedure succeeds, before any die. */
  overallChance: number
  needs: DieWanted | null
  rolls: Roll[]
  success: boolean | null
  facts: Facts
  summary: string
  reminders: string[]
  effects: Effect[]
}

const passingFaces = ({ sides, test }: Step): number[] => facesOf(sides).filter((face) => test?.passes(face))

export function wanted(step: Step): DieWanted {
  const { sides, label, test } = step
  const chance = test ? passingFaces(step).length / sides : null
  return {
    sides,
    label,
    target: test?.target ?? null,
    bonus: test?.bonus ?? null,
    dc: test?.dc ?? null,
    chance,
  }
}

/**
 * Follows the one path on which every check passes, forking only at dice that steer.
 * That is exact, because a chain ends at its first failure.
 */
function chanceOfWhole(start: () => Rolling<Outcome>, steering: number[] = []): number {
  const rolling = start()
  let chance = 1
  let steered = 0
  let next = rolling.next(0)
  while (!next.done) {
    const step = next.value
    let face = 1
    if (step.test) {
      const passing = passingFaces(step)
      if (passing.length === 0) return 0
      chance *= passing.length / step.sides
      face = passing[0]!
    } else if (step.steers) {
      if (steered === steering.length) {
        const forks = facesOf(step.sides).map((each) => chanceOfWhole(start, [...steering, each]))
        return forks.reduce((total, fork) => total + fork) / step.sides
      }
      face = steering[steered++]!
    }
    next = rolling.next(face)
  }
  return next.value.success ? chance : 0
}

export const overallChance = (bound: BoundProcedure, values: Values): number =>
  chanceOfWhole(() => bound.resolve(values))

/** The first check is known before the dice that come ahead of it, such as the hours of a search. */
function firstCheck(rolling: Rolling<Outcome>): DieWanted | null {
  let next = rolling.next(0)
  while (!next.done && !next.value.test) next = rolling.next(1)
  return next.done ? null : wanted(next.value)
}

/** The face that a d20 must reach, read from the chance so that natural 1s and 20s count. 21 cannot be rolled. */
export const leastFace = (chance: number): number => 21 - Math.round(chance * 20)

export function rollOf(step: Step, face: number): Roll {
  const { sides, label, target, chance } = wanted(step)
  const against = target
    ? `at most ${numeral(target.value)}`
    : chance === null
      ? null
      : `at least ${leastFace(chance)}`
  return { sides, label, face, against, success: step.test?.passes(face) ?? null }
}

/** Plays the faces given, then those from `more` for as long as it gives any. */
export function runProcedure(
  bound: BoundProcedure,
  values: Values,
  faces: readonly number[],
  more?: (sides: number) => number | undefined,
): CheckResult {
  const { thrown, needs, fault, value } = throwing(bound.resolve(values), faces, more)
  if (fault) refuse('bad-input', fault)
  const rolls = thrown.map(({ step, face }) => rollOf(step, face))
  if (faces.length > rolls.length) {
    refuse(
      'bad-input',
      `This takes ${plural(rolls.length, 'die', 'dice')}, but ${faces.length} came with it.`,
    )
  }

  const { target = null, bonus = null, dc = null, chance = null } = firstCheck(bound.resolve(values)) ?? {}
  const before = {
    target,
    bonus,
    dc,
    chance,
    overallChance: overallChance(bound, values),
    rolls,
    reminders: bound.reminders(values),
  }
  if (!needs) {
    const { success, facts, summary, effects = [] } = value
    return { ...before, needs: null, success, facts, summary, effects }
  }
  const { sides, label } = needs
  return {
    ...before,
    needs: wanted(needs),
    success: null,
    facts: {},
    summary: `${label}: roll a d${sides}.`,
    effects: [],
  }
}
