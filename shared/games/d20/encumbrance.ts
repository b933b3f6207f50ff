import { adjustable } from '../../model/sheet'
import { line, lineIfAny, SOURCE, sum, type Explained, type Line } from '../../core/explained'
import { capitalised, listed } from '../../core/text'
import { weightLines, worn } from '../../model/gear/carrying'
import type { Item } from '../../model/gear/item'
import { levelIn } from './classes'
import { raceOf } from './races'
import type { D20Character } from '../../model/d20/character'

export const D20_LOADS = ['light', 'medium', 'heavy'] as const
export type D20Load = (typeof D20_LOADS)[number] | 'overloaded'

export interface Encumbrance {
  weight: Explained
  load: D20Load
  /** The top pounds of a light, a medium and a heavy load. */
  loadLimits: number[]
  movement: Explained
  /** Zero or less. */
  checkPenalty: Explained
  /** The most that Dexterity adds to AC. Null where nothing limits it. */
  maxDexterity: number | null
}

const HEAVY_FROM_11 = [115, 130, 150, 175, 200, 230, 260, 300, 350, 400]

/** Every ten points of Strength carry four times as much. A light load is a third of a heavy one. */
export function loadLimitsOf(strength: number, small: boolean): number[] {
  const heavyAt = (score: number): number =>
    score <= 10 ? 10 * score : (HEAVY_FROM_11[score - 11] ?? 4 * heavyAt(score - 10))
  const limitsAt = (score: number): number[] =>
    score >= 30
      ? limitsAt(score - 10).map((limit) => 4 * limit)
      : [1, 2, 3].map((thirds) => Math.floor((heavyAt(score) * thirds) / 3))
  return limitsAt(strength).map((limit) => (small ? limit * 0.75 : limit))
}

const UNDER_LOAD = {
  light: { maxDexterity: Infinity, checkPenalty: 0 },
  medium: { maxDexterity: 3, checkPenalty: 3 },
  heavy: { maxDexterity: 1, checkPenalty: 6 },
  overloaded: { maxDexterity: 0, checkPenalty: 6 },
}

export const protectionOf = ({ kind, armorBonus = kind === 'shield' ? 1 : 0, plus = 0 }: Item): number =>
  armorBonus + plus

/** Only the best armour and the best shield count. */
export const protectionWorn = (character: D20Character): Item[] =>
  (['armor', 'shield'] as const).flatMap((kind) =>
    worn(character, kind)
      .sort((a, b) => protectionOf(b) - protectionOf(a))
      .slice(0, 1),
  )

const loadName = (load: D20Load) => (load === 'overloaded' ? 'Overloaded' : `${capitalised(load)} load`)

function speedLines(character: D20Character, load: D20Load, beyondLifting: boolean): (Line | null)[] {
  const race = raceOf(character)
  const armor = protectionWorn(character).find(({ kind }) => kind === 'armor')
  const fastBarbarian =
    levelIn(character, 'barbarian') > 0 && armor?.bulk !== 'heavy' && (load === 'light' || load === 'medium')
  const monkLevel = !armor && load === 'light' ? levelIn(character, 'monk') : 0
  const unhindered = [
    line(capitalised(race.id), race.speed, SOURCE.srd),
    lineIfAny('Barbarian', fastBarbarian ? 10 : 0, SOURCE.srd),
    lineIfAny('Monk', 10 * Math.floor(monkLevel / 3), SOURCE.srd),
  ]
  const speed = sum(unhindered.map((each) => each?.amount ?? 0))
  if (load === 'overloaded') {
    const label = beyondLifting ? 'More than can be lifted' : 'Overloaded: can only stagger'
    return [...unhindered, line(label, (beyondLifting ? 0 : 5) - speed, SOURCE.srd)]
  }
  const cause = load !== 'light' ? loadName(load) : armor?.bulk && armor.bulk !== 'light' ? armor.name : null
  if (cause === null || race.id === 'dwarf') return unhindered
  const twoThirdsInSquares = 5 * Math.ceil((speed * 2) / 15)
  return [...unhindered, line(cause, twoThirdsInSquares - speed, SOURCE.srd)]
}

/** Armour and load do not add up: the worse of each figure counts. */
export function encumbranceOf(character: D20Character): Encumbrance {
  const weight = adjustable(character, 'weight', ...weightLines(character, SOURCE.srd))
  const loadLimits = loadLimitsOf(character.abilities.strength, raceOf(character).small)
  const load = D20_LOADS.find((_, step) => weight.value <= loadLimits[step]!) ?? 'overloaded'
  const protection = protectionWorn(character)
  const hindering = protection.filter(({ checkPenalty }) => checkPenalty)
  const fromArmor = sum(hindering.map(({ checkPenalty = 0 }) => checkPenalty))
  const fromLoad = UNDER_LOAD[load].checkPenalty
  const maxDexterity = Math.min(
    UNDER_LOAD[load].maxDexterity,
    ...protection.map((item) => item.maxDexterity ?? Infinity),
  )
  return {
    weight,
    load,
    loadLimits,
    movement: adjustable(
      character,
      'movement',
      ...speedLines(character, load, weight.value > 2 * loadLimits[2]!),
    ),
    checkPenalty: adjustable(
      character,
      'check-penalty',
      fromLoad > fromArmor
        ? line(loadName(load), -fromLoad, SOURCE.srd)
        : lineIfAny(listed(hindering.map(({ name }) => name)), -fromArmor, SOURCE.sheet),
    ),
    maxDexterity: Number.isFinite(maxDexterity) ? maxDexterity : null,
  }
}
