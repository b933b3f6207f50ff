import {
  broughtTo,
  hundredths,
  line,
  lineIfAny,
  partsOf,
  plus,
  SOURCE,
  sum,
  type Explained,
  type Line,
} from '../../core/explained'
import { rememberedFor } from '../../core/remembered'
import { capitalised } from '../../core/text'
import { weightLines, weightOf, worn } from '../../model/gear/carrying'
import { adjustable } from '../../model/sheet'
import type { Basis } from './basis'
import { strengthRow } from './strength'

export const LOADS = ['none', 'light', 'moderate', 'heavy', 'severe'] as const
export type Load = (typeof LOADS)[number]

export interface Encumbrance {
  weight: Explained
  load: Load
  /** The top pounds of each load, in order. */
  loadLimits: number[]
  movement: Explained
}

const MOVE_UNDER: Record<Load, (move: number) => number> = {
  none: (move) => move,
  light: (move) => Math.floor((move * 2) / 3),
  moderate: (move) => Math.floor(move / 2),
  heavy: (move) => Math.floor(move / 3),
  severe: () => 1,
}

/** What each load takes from attacks, and adds to Armour Class. */
const COMBAT_PENALTY: Partial<Record<Load, { attack: number; ac: number }>> = {
  moderate: { attack: -1, ac: 0 },
  heavy: { attack: -2, ac: 1 },
  severe: { attack: -4, ac: 3 },
}

/** Magic armour counts towards the most that can be carried, but not towards the load, so it raises the lower limits. */
const burdenOf = rememberedFor((basis: Basis) => {
  const { character } = basis
  const weight = adjustable(
    character,
    'weight',
    ...weightLines(character),
    line('Clothing', 5, SOURCE.handbook),
  )
  const { limits } = strengthRow(basis, 'stamina')
  const unfelt = sum(worn(character, 'armor').map((suit) => ((suit.plus ?? 0) > 0 ? weightOf(suit) : 0)))
  const loadLimits = limits.map((top) => Math.min(limits.at(-1)!, hundredths(top + unfelt)))
  const within = LOADS.find((_, step) => hundredths(weight.value) <= loadLimits[step]!)
  const [overloaded, load] = [!within, within ?? 'severe']
  const label = `${capitalised(load)} load${unfelt && !overloaded ? ', without the magic armour' : ''}`
  return { weight, loadLimits, overloaded, load, label }
})

export function loadPenalty(basis: Basis, to: 'attack' | 'ac'): Line[] {
  const { load, label } = burdenOf(basis)
  const amount = COMBAT_PENALTY[load]?.[to]
  return amount ? [line(label, amount, SOURCE.handbook)] : []
}

export function encumbranceOf(basis: Basis): Encumbrance {
  const { character, race, grants } = basis
  const { weight, loadLimits, overloaded, load, label } = burdenOf(basis)
  const own = line(
    race?.name ?? capitalised(character.race),
    race?.movement ?? 12,
    race?.source ?? SOURCE.handbook,
  )
  const unhindered = grants.upon(own, ['movement'])
  const move = Math.max(0, unhindered.value)
  const strider = grants.giverOf('ignores-load')
  const byLoad = lineIfAny(label, MOVE_UNDER[load](move) - move, SOURCE.handbook)
  const slowed = overloaded
    ? line('More than can be carried', -move, SOURCE.handbook)
    : byLoad && { ...byLoad, ...(strider && { reason: strider.name.toLowerCase() }) }
  const laden = plus(broughtTo(unhindered, move, 'Never below 0', SOURCE.ruling), slowed)
  const movement = adjustable(character, 'movement', ...partsOf(grants.multiplied(laden, 'movement', 1)))
  return { weight, load, loadLimits, movement }
}
