import { lookUp } from '../../core/bands'
import {
  explained,
  line,
  lineIfAny,
  partsOf,
  SOURCE,
  sum,
  type Explained,
  type MaybeLine,
} from '../../core/explained'
import type { ClassGroup } from '../../model/adnd2e/definitions'
import type { HouseRules } from '../../model/house-rules'
import { adjustable, type HitPoints, type LifeState } from '../../model/sheet'
import { CONSTITUTION } from './ability-tables'
import type { Basis } from './basis'
import type { HeldClass } from './classes'

/** Dice are rolled through level `through`. Each later level adds `then`, and no Fitness bonus. */
export const HIT_DICE: Record<ClassGroup, { through: number; then: number }> = {
  warrior: { through: 9, then: 3 },
  wizard: { through: 10, then: 1 },
  priest: { through: 9, then: 2 },
  rogue: { through: 10, then: 2 },
}

export const fitnessBonus = (fitness: number, warrior: boolean): number =>
  Math.min(warrior ? Infinity : 2, lookUp(CONSTITUTION.hitPoints, fitness))

/** What one level gives, before Fitness. */
interface Gain {
  label: string
  points: number
  /** Its die was never recorded, and counts as the average, rounded up. */
  assumed: boolean
  /** The dice in it, each of which takes the Fitness bonus. */
  dice: number
  warrior: boolean
}

function gainAt({ name, group, hitDie, hitDice }: HeldClass, level: number): Gain {
  const { through, then } = HIT_DICE[group]
  const [rolled, recorded] = [level <= through, hitDice?.[level - 1]]
  const points = rolled ? (recorded ?? Math.floor(hitDie / 2) + 1) : then
  return {
    label: `${name} levels`,
    points,
    assumed: rolled && !recorded,
    dice: Number(rolled),
    warrior: group === 'warrior',
  }
}

const gainsPast = (held: HeldClass, past: number): Gain[] =>
  Array.from({ length: held.level - past }, (_, index) => gainAt(held, past + index + 1))

/** A later class adds nothing until it passes those before it. */
const inTurn = (classes: HeldClass[]): Gain[] =>
  classes
    .toSorted((a, b) => Number(b.former ?? false) - Number(a.former ?? false))
    .flatMap((held, place, all) =>
      gainsPast(held, Math.max(0, ...all.slice(0, place).map(({ level }) => level))),
    )

/** Each gain is divided among the classes. The dice of first level are pooled before that. */
function together(classes: HeldClass[]): Gain[] {
  const share = classes.length
  const warrior = classes.some(({ group }) => group === 'warrior')
  const first = classes.map((held) => gainAt(held, 1))
  const pooled = Math.floor(sum(first.map(({ points }) => points)) / share)
  const later = classes
    .flatMap((held) => gainsPast(held, 1))
    .map((gain) => ({
      ...gain,
      label: `${gain.label} ÷ ${share}`,
      points: Math.max(1, Math.floor(gain.points / share)),
      warrior,
    }))
  return [
    {
      label: `First dice ÷ ${share}`,
      points: pooled,
      assumed: first.some(({ assumed }) => assumed),
      dice: share,
      warrior,
    },
    ...later,
  ]
}

const withDiceAtLeast = (held: HeldClass, lowest: number): HeldClass => ({
  ...held,
  hitDice: Array.from({ length: held.level }, (_, index) => Math.max(lowest, gainAt(held, index + 1).points)),
})

export function hitPointLines({ classes, abilities }: Basis, fitness = abilities.fitness): MaybeLine[] {
  const share = classes.some(({ former }) => former) ? 1 : Math.max(1, classes.length)
  const gainsOf = share > 1 ? together : inTurn
  const gains = gainsOf(classes)
  const lowest = lookUp(CONSTITUTION.lowestDie, fitness)
  const raised = gainsOf(classes.map((held) => withDiceAtLeast(held, lowest)))
  const totalOf = (label: string, assumed: boolean) =>
    sum(gains.filter((gain) => gain.label === label && gain.assumed === assumed).map(({ points }) => points))
  // A penalty never takes a level below 1 hit point.
  const fromFitness = gains.map(({ points, dice, warrior }) =>
    dice ? Math.max(share * (1 - points), dice * fitnessBonus(fitness, warrior)) : 0,
  )
  return [
    ...[...new Set(gains.map(({ label }) => label))].flatMap((label) => [
      lineIfAny(label, totalOf(label, false), SOURCE.sheet),
      lineIfAny(`${label}, not rolled: average`, totalOf(label, true), SOURCE.ruling),
    ]),
    lineIfAny(
      `Fitness ${fitness}: no die counts under ${lowest}`,
      sum(raised.map(({ points }, place) => points - gains[place]!.points)),
      SOURCE.handbook,
    ),
    lineIfAny(`Fitness ${fitness}`, Math.trunc(sum(fromFitness) / share), SOURCE.handbook),
  ]
}

export function fitnessChange(basis: Basis): MaybeLine {
  const at = (fitness: number) => explained(...hitPointLines(basis, fitness)).value
  const [now, usual] = [basis.abilities.fitness, basis.typed.fitness]
  return now !== usual && lineIfAny(`Fitness ${now}, not ${usual}`, at(now) - at(usual), SOURCE.handbook)
}

export function naturalHealingOf({ character, grants }: Basis): Explained {
  const usual = explained(line('A day’s rest', 1, SOURCE.handbook), ...grants.to(['natural-healing']))
  return adjustable(character, 'natural-healing', ...partsOf(grants.multiplied(usual, 'natural-healing', 1)))
}

const DEATHS_DOOR = -10

export function stateAt(
  { current, nonlethal, temporary }: Omit<HitPoints, 'state'>,
  rules: HouseRules,
): LifeState | null {
  const standing = current + temporary
  if (standing <= (rules.deathAtMinusTen ? DEATHS_DOOR : 0)) return 'dead'
  return standing <= 0 ? 'dying' : nonlethal >= standing ? 'unconscious' : null
}

/** What each full week of bed rest adds. */
export const weekInBed = ({ abilities, classes }: Basis): number =>
  Math.max(
    0,
    fitnessBonus(
      abilities.fitness,
      classes.some(({ group }) => group === 'warrior'),
    ),
  )
