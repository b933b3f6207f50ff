import type { Procedure } from '../../../model/procedure'
import { attack } from './attack'
import { companionAttack } from './companion-attack'
import { companionCheck } from './companion-check'
import { hardship } from './hardship'
import { initiative } from './initiative'
import { drinkPotion } from './potion'
import { save } from './save'
import { abilityCheck, skillCheck } from './skill'
import { avoidHazard, chooseDirection, getAlong, trailblaze, weather } from './survival'
import { track } from './tracking'
import { turnUndead } from './turning'

// prettier-ignore
export const D20_PROCEDURES: Procedure[] = [
  skillCheck, abilityCheck,
  getAlong, track, weather, avoidHazard, chooseDirection, trailblaze, hardship,
  attack, save, initiative, companionAttack, companionCheck, drinkPotion, turnUndead,
]
