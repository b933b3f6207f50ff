import {
  broughtTo,
  hundredths,
  line,
  lineIfAny,
  partsOf,
  plus,
  SOURCE,
  type Explained,
} from '../../core/explained'
import { capitalised } from '../../core/text'
import { weightLines } from '../../model/gear/carrying'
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

export function encumbranceOf(basis: Basis): Encumbrance {
  const { character, race, grants } = basis
  const weight = adjustable(
    character,
    'weight',
    ...weightLines(character),
    line('Clothing', 5, SOURCE.handbook),
  )
  const loadLimits = strengthRow(basis, 'stamina').limits
  const pounds = hundredths(weight.value)
  const withinLimits = LOADS.find((_, step) => pounds <= loadLimits[step]!)
  const own = line(
    race?.name ?? capitalised(character.race),
    race?.movement ?? 12,
    race?.source ?? SOURCE.handbook,
  )
  const unhindered = grants.upon(own, ['movement'])
  const move = Math.max(0, unhindered.value)
  const slowed = withinLimits
    ? lineIfAny(`${capitalised(withinLimits)} load`, MOVE_UNDER[withinLimits](move) - move, SOURCE.handbook)
    : line('More than can be carried', -move, SOURCE.handbook)
  const laden = plus(broughtTo(unhindered, move, 'Never below 0', SOURCE.ruling), slowed)
  const movement = adjustable(character, 'movement', ...partsOf(grants.multiplied(laden, 'movement', 1)))
  return { weight, load: withinLimits ?? 'severe', loadLimits: [...loadLimits], movement }
}
