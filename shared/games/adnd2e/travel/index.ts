import { SOURCE } from '../../../core/explained'
import { HOUR } from '../../../model/party/clock'
import type { Travel } from '../../../model/party/travel'
import { CREATURES } from '../content/creatures'
import { CAMP_RULES } from './camp'
import { FIGHTING } from './fighting'
import { HUNT_RULES } from './hunt'
import { jobsOf } from './jobs'
import { OUTDOORS } from './outdoors'
import { PROVISION_RULES } from './provisions'
import { gapsOf, gridCheck, groupCheck } from './roster'
import { ASHWOOD } from './sample'
import { groundOf } from './terrain'
import { TRACKING, TRACKING_RULES } from './tracking'
import { WAYFINDING_RULES } from './wayfinding'

export const ADND2E_TRAVEL: Travel = {
  marchMinutes: 10 * HOUR,
  movementName: 'Movement',
  stride: (movement) => ({ miles: movement * 2, words: `movement ${movement}`, source: SOURCE.handbook }),
  ground: groundOf,
  appetite: { of: () => 1, source: SOURCE.ruling },

  creatures: CREATURES,
  toHit: (thac0) => `THAC0 ${thac0}`,

  rules: [...TRACKING_RULES, ...PROVISION_RULES, ...HUNT_RULES, ...WAYFINDING_RULES, ...CAMP_RULES],
  jobs: jobsOf,
  tracking: TRACKING,
  gaps: gapsOf,
  gridCheck,
  groupCheck,

  outdoors: OUTDOORS,
  fighting: FIGHTING,
  sample: ASHWOOD,
}
