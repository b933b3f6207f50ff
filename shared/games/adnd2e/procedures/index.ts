import type { Procedure } from '../../../model/procedure'
import { ABILITY_FEAT_PROCEDURES } from './ability-feats'
import { ANIMAL_PROCEDURES } from './animals'
import { ARMORING_PROCEDURES } from './armoring'
import { BODY_PROCEDURES } from './body'
import { CAMP_PROCEDURES } from './camp'
import { chance } from './chance'
import { COMBAT_PROCEDURES } from './combat'
import { HEAT_PROCEDURES } from './heat'
import { HUNTING_PROCEDURES } from './hunting'
import { companionAttack } from './companion-attack'
import { initiative } from './initiative'
import { keepCourse } from './keep-course'
import { plainCheck } from './plain-check'
import { drinkPotion } from './potion'
import { ROPE_PROCEDURES } from './ropes'
import { SENSE_PROCEDURES } from './senses'
import { TRACKING_PROCEDURES } from './tracking'
import { TRAIL_PROCEDURES } from './trails'
import { turnUndead } from './turn-undead'
import { WATER_PROCEDURES } from './water'
import { WAYFINDING_PROCEDURES } from './wayfinding'
import { makeWeapon } from './weaponsmithing'

export const ADND2E_PROCEDURES: Procedure[] = [
  plainCheck,
  ...TRACKING_PROCEDURES,
  ...TRAIL_PROCEDURES,
  ...HUNTING_PROCEDURES,
  ...CAMP_PROCEDURES,
  ...WAYFINDING_PROCEDURES,
  ...ANIMAL_PROCEDURES,
  ...SENSE_PROCEDURES,
  ...WATER_PROCEDURES,
  ...ROPE_PROCEDURES,
  ...BODY_PROCEDURES,
  ...HEAT_PROCEDURES,
  ...ARMORING_PROCEDURES,
  makeWeapon,
  ...COMBAT_PROCEDURES,
  initiative,
  companionAttack,
  ...ABILITY_FEAT_PROCEDURES,
  turnUndead,
  chance,
  drinkPotion,
  keepCourse,
]
