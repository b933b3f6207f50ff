import { adjustable, LOADS, type Load } from '../../model/sheet'
import { hundredths, line, lineIfAny, SOURCE, type Explained } from '../../core/explained'
import { capitalised } from '../../core/text'
import { weightLines } from '../../model/gear/carrying'
import { raceById } from './races'
import type { Adnd2eCharacter } from '../../model/adnd2e/character'
import { strengthRow } from './strength'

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

export function encumbranceOf(character: Adnd2eCharacter): Encumbrance {
  const weight = adjustable(
    character,
    'weight',
    ...weightLines(character),
    line('Clothing', 5, SOURCE.handbook),
  )
  const loadLimits = strengthRow(character, 'stamina').limits
  const pounds = hundredths(weight.value)
  const withinLimits = LOADS.find((_, step) => pounds <= loadLimits[step]!)
  const move = raceById(character.race)?.move ?? 12
  const slowed = withinLimits
    ? lineIfAny(`${capitalised(withinLimits)} load`, MOVE_UNDER[withinLimits](move) - move, SOURCE.handbook)
    : line('More than can be carried', -move, SOURCE.handbook)
  const movement = adjustable(
    character,
    'movement',
    line(capitalised(character.race), move, SOURCE.handbook),
    slowed,
  )
  return { weight, load: withinLimits ?? 'severe', loadLimits: [...loadLimits], movement }
}
