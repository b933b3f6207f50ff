import type { D20Character } from '../../model/d20/character'
import type { Game } from '../../model/game'
import { D20_PROCEDURES } from './procedures'
import { D20_TALENTS } from './procedures/talents'
import { d20Sheet, type D20Sheet } from './sheet'
import { D20_TRAVEL } from './travel'

export const D20: Game<D20Character, D20Sheet> = {
  system: 'd20',
  sheet: d20Sheet,

  procedures: D20_PROCEDURES,
  talents: D20_TALENTS,
  travel: D20_TRAVEL,
}
