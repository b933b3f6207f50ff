// Each game's twin in the window. The screens ask this, never the game's name.
import type { System } from '@shared/model/character'
import type { GameScreens } from '../sheet/game-screens'
import { ADND2E_SCREENS } from './adnd2e'
import { D20_SCREENS } from './d20'

export const SCREENS: Record<System, GameScreens> = { adnd2e: ADND2E_SCREENS, d20: D20_SCREENS }
