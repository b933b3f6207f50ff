import type { Adnd2eCharacter } from '../../model/adnd2e/character'
import type { Game } from '../../model/game'
import { ADND2E_PROCEDURES } from './procedures'
import { ADND2E_TALENTS } from './procedures/talents'
import { adnd2eSheet, type Adnd2eSheet } from './sheet'
import { ADND2E_TRAVEL } from './travel'

export const ADND2E: Game<Adnd2eCharacter, Adnd2eSheet> = {
  system: 'adnd2e',
  sheet: adnd2eSheet,

  procedures: ADND2E_PROCEDURES,
  talents: ADND2E_TALENTS,
  travel: ADND2E_TRAVEL,
}
