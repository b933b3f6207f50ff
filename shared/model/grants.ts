// Everything that a character has been given, gathered once and then asked by each number of the sheet.
import { explained, line, plus, type Explained, type Line, type Source } from '../core/explained'
import { withoutUndefined } from '../core/plain-data'
import { problem, type Problem } from '../core/problems'
import { idFromName, nameFromId } from '../core/text'
import { faultInBonus, type Amount, type Bonus, type Vocabulary } from './bonus'
import type { Bestowing } from './definitions/common'
import type { Content, Listed } from './definitions/content'

/** A race, class, feat, feature, item, spell or condition, as one character has it. */
export interface Giver {
  name: string
  source: Source
  /** What its bonuses grow with: the level in its class, the caster's, or the character's. */
  level: number
  bonuses?: Bonus[]
  traits?: string[]
  /** The weapon or skill that a feat was taken for. */
  choice?: string
  /** It is part of the build, as a race or a feat is, and does not come and go. */
  lasting?: boolean
  /** It is an item. */
  worn?: boolean
  /** Why nothing of it counts just now. */
  barred?: string
}

export const giverFrom = (
  { name, source, bonuses, traits }: Listed<Bestowing>,
  level: number,
  more: Partial<Giver> = {},
): Giver => ({ name, source, bonuses, traits, level, ...more })

export const missingEntry = (kind: string, id: string, whose = ''): Problem =>
  problem(`unknown-${kind}`, id, `${whose}${nameFromId(id)} is on no list of ${kind}s, so it does nothing.`)

/** What a bonus can depend on. */
export interface Dependencies {
  scores: Record<string, number>
  /** What an ability adds to a bonus that names it and has no steps. */
  abilityBonus(ability: string): number
  /** The armour and loads that hinder the character now, each with its words. */
  hindrances: Map<string, string>
}

/** The value of the last row that has been reached. */
export const rowAt = <T>(rows: [from: number, value: T][] | undefined, reached: number): T | undefined =>
  rows?.toSorted(([a], [b]) => a - b).findLast(([from]) => reached >= from)?.[1]

function amountOf(
  { amount, growth, byLevel, ability, steps, most }: Amount,
  level: number,
  on: Dependencies,
): number {
  const grown = growth
    ? (growth.amount ?? 1) * Math.floor(Math.max(0, level - (growth.after ?? 0)) / growth.every)
    : 0
  const fromAbility = !ability
    ? 0
    : steps
      ? (rowAt(steps, on.scores[ability]!) ?? 0)
      : Math.max(0, on.abilityBonus(ability))
  const whole = amount + grown + (rowAt(byLevel, level) ?? 0) + fromAbility
  return most ? Math.max(-most, Math.min(most, whole)) : whole
}

export type Grants = ReturnType<typeof grantsOf>

/** Each giver's bonuses must be sound: see `soundGivers`. */
export function grantsOf(givers: Giver[], on: Dependencies) {
  function lineOf(giver: Giver, given: Bonus): Line {
    const hindrance = given.unless?.map((each) => on.hindrances.get(each)).find(Boolean)
    return withoutUndefined({
      ...line(given.label || giver.name, amountOf(given, giver.level, on), giver.source),
      type: idFromName(given.type ?? '').replace('armour', 'armor') || undefined,
      situation: given.when?.trim() || undefined,
      reason: giver.barred ?? (hindrance && `not ${hindrance}`),
    })
  }

  const byTarget = new Map<string, { giver: Giver; given: Bonus; line?: Line }[]>()
  for (const giver of givers)
    for (const given of giver.bonuses ?? [])
      byTarget.set(given.to, [...(byTarget.get(given.to) ?? []), { giver, given }])

  /** Every number of a sheet asks this, and each weapon several times, so it is a plain loop. */
  function reaching(targets: string[], form: Bonus['form'], names: readonly string[]) {
    const found: { giver: Giver; given: Bonus; line: Line }[] = []
    for (const target of new Set(targets)) {
      for (const each of byTarget.get(target) ?? []) {
        const { giver, given } = each
        if (given.form !== form || (given.chosen && !names.includes(giver.choice ?? ''))) continue
        if (given.weapons?.length && !given.weapons.some((name) => names.includes(name))) continue
        found.push({ giver, given, line: (each.line ??= lineOf(giver, given)) })
      }
    }
    return found
  }

  /** The lines that add to these targets. `names` are the ids and tags of the weapon or skill in question. */
  const to = (
    targets: string[],
    names: readonly string[] = [],
    only: (giver: Giver, given: Bonus) => boolean = () => true,
  ): Line[] =>
    reaching(targets, undefined, names)
      .filter(({ line, giver, given }) => line.amount && only(giver, given))
      .map(({ line }) => line)

  /** Of several that set a number, one that lowers it wins, and otherwise the highest. */
  function setter(targets: string[], base: number) {
    const all = reaching(targets, 'set', [])
    const height = ({ line, given }: (typeof all)[number]) => line.amount + (given.percentile ?? 0) / 101
    const rivals = all.filter(({ line }) => !line.reason).sort((a, b) => height(a) - height(b))
    return { all, winner: rivals[0] && rivals[0].line.amount < base ? rivals[0] : rivals.at(-1) }
  }

  return {
    to,

    /** `base` with what sets it and what adds to it. A number that is set keeps its penalties alone. */
    upon(base: Line, targets: string[]): Explained {
      const { all, winner } = setter(targets, base.amount)
      const replaced = (each: Line): Line =>
        winner && !each.reason ? { ...each, reason: `${winner.line.label} sets it` } : each
      const setting = all.map((each) => {
        const { label, amount, source, reason } = each.line
        const change = {
          ...line(`${label}: set to ${amount}`, amount - base.amount, source),
          ...(reason && { reason }),
        }
        return each === winner ? change : replaced(change)
      })
      return explained(
        base,
        ...setting,
        ...to(targets).map((each) => (each.amount > 0 ? replaced(each) : each)),
      )
    },

    /** The bonus that sets these targets, if any does. */
    setting: (targets: string[], base: number): Bonus | undefined => setter(targets, base).winner?.given,

    /** The line of the highest that sets these targets, if any does. */
    setTo: (targets: string[]): Line | undefined => setter(targets, -Infinity).winner?.line,

    /** The number after what multiplies it, rounded down to a multiple of `step`. */
    multiplied: (number: Explained, target: string, step: number): Explained =>
      reaching([target], 'times', []).reduce((sofar, { line: { label, amount, source, reason } }) => {
        const change = Math.floor((sofar.value * amount) / step) * step - sofar.value
        return plus(sofar, {
          ...line(`${label}: × ${amount === 0.5 ? '½' : amount}`, change, source),
          ...(reason && { reason }),
        })
      }, number),

    /** What gives this trait, if anything does. */
    giverOf: (trait: string): Giver | undefined =>
      givers.find(({ traits, barred }) => !barred && traits?.includes(trait)),

    /** Unlike a bonus, a number of uses also feels a poor score. */
    usesOf({ ability, steps, ...uses }: Amount, level: number): number {
      const penalty = ability && !steps ? Math.min(0, on.abilityBonus(ability) || 0) : 0
      return Math.max(0, amountOf({ ...uses, ability, steps }, level, on) + penalty)
    },
  }
}

/** The givers without the bonuses that can reach nothing, and a problem for each of those. */
export function soundGivers(all: Giver[], vocabulary: Vocabulary, content: Content) {
  const problems: Problem[] = []
  const givers = all.map((giver) => {
    const bonuses = giver.bonuses?.filter((given) => {
      const fault = faultInBonus(given, vocabulary, content)
      if (fault)
        problems.push(
          problem(
            'unknown-bonus',
            `${idFromName(giver.name)}.${given.to}`,
            `${giver.name}: its bonus ${fault}.`,
          ),
        )
      return !fault
    })
    return { ...giver, bonuses }
  })
  return { givers, problems }
}
