import {
  broughtTo,
  line,
  lineIfAny,
  partsOf,
  plus,
  SOURCE,
  sum,
  type Explained,
  type MaybeLine,
} from '../../core/explained'
import { capitalised } from '../../core/text'
import type { D20Character } from '../../model/d20/character'
import { weightLines, worn } from '../../model/gear/carrying'
import { checkPenaltyOf, type Item } from '../../model/gear/item'
import type { Giver } from '../../model/grants'
import { adjustable } from '../../model/sheet'
import type { Size } from '../../model/size'
import type { Basis } from './basis'

export const D20_LOADS = ['light', 'medium', 'heavy'] as const
export type D20Load = (typeof D20_LOADS)[number] | 'overloaded'

export interface Burden {
  weight: Explained
  load: D20Load
  /** The top pounds of a light, a medium and a heavy load. */
  loadLimits: number[]
}

export interface Encumbrance extends Burden {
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

export function burdenOf(character: D20Character, strength: number, size: Size): Burden {
  const weight = adjustable(character, 'weight', ...weightLines(character, SOURCE.srd))
  const loadLimits = loadLimitsOf(strength, size === 'small')
  return {
    weight,
    loadLimits,
    load: D20_LOADS.find((_, step) => weight.value <= loadLimits[step]!) ?? 'overloaded',
  }
}

function hasteLine({ lines }: Explained, haste: Giver | undefined): MaybeLine {
  const normal = sum(lines.filter(({ type }) => type !== 'enhancement').map(({ amount }) => amount))
  return (
    haste && normal > 0 && { ...line(haste.name, Math.min(30, normal), haste.source), type: 'enhancement' }
  )
}

function speedOf({ character, race, shape, grants, burden: { load, weight, loadLimits } }: Basis): Explained {
  const { name, movement } = shape ?? race
  const usual = grants.upon(line(name, movement, race.source), ['movement'])
  const granted = plus(usual, hasteLine(usual, grants.giverOf('hasted')))
  const free = broughtTo(granted, Math.max(0, granted.value), 'Never below 0', SOURCE.ruling)
  if (load === 'overloaded') {
    const beyondLifting = weight.value > 2 * loadLimits[2]!
    return broughtTo(
      free,
      beyondLifting ? 0 : 5,
      beyondLifting ? 'More than can be lifted' : 'Overloaded: can only stagger',
      SOURCE.srd,
    )
  }
  const armor = protectionWorn(character).find(
    ({ kind, bulk = 'light' }) => kind === 'armor' && bulk !== 'light',
  )
  const cause = grants.giverOf('steady-pace') ? undefined : load === 'light' ? armor?.name : loadName(load)
  const twoThirdsInSquares = 5 * Math.ceil((free.value * 2) / 15)
  return grants.multiplied(
    cause === undefined ? free : broughtTo(free, twoThirdsInSquares, cause, SOURCE.srd),
    'movement',
    5,
  )
}

/** Armour and load do not add up: the worse of each figure counts. */
export function encumbranceOf(basis: Basis): Encumbrance {
  const { character, burden } = basis
  const { load } = burden
  const protection = protectionWorn(character)
  const fromArmor = protection.flatMap((item) => {
    const { name, checkPenalty = 0 } = item
    return [
      lineIfAny(name, -checkPenalty, SOURCE.sheet),
      lineIfAny(`${name}: masterwork`, checkPenalty - checkPenaltyOf(item), SOURCE.srd),
    ]
  })
  const fromLoad = UNDER_LOAD[load].checkPenalty
  const maxDexterity = Math.min(
    UNDER_LOAD[load].maxDexterity,
    ...protection.map((item) => item.maxDexterity ?? Infinity),
  )
  return {
    ...burden,
    movement: adjustable(character, 'movement', ...partsOf(speedOf(basis))),
    checkPenalty: adjustable(
      character,
      'check-penalty',
      ...(fromLoad > sum(protection.map(checkPenaltyOf))
        ? [line(loadName(load), -fromLoad, SOURCE.srd)]
        : fromArmor),
    ),
    maxDexterity: Number.isFinite(maxDexterity) ? maxDexterity : null,
  }
}
