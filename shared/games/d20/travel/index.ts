import { SOURCE } from '../../../core/explained'
import { signed } from '../../../core/text'
import type { D20Character } from '../../../model/d20/character'
import { HOUR } from '../../../model/party/clock'
import { saidOf, type Company } from '../../../model/party/company'
import { trailInHand } from '../../../model/party/trail'
import type { Travel } from '../../../model/party/travel'
import type { Procedure } from '../../../model/procedure'
import { basisOf } from '../basis'
import { CREATURES } from '../content/creatures'
import { milesADay } from '../perks'
import { skillCheck } from '../procedures/skill'
import { getAlong } from '../procedures/survival'
import { FIGHTING } from './fighting'
import { groundOf } from './ground'
import { jobsOf } from './jobs'
import { choresWith, OUTDOORS } from './outdoors'
import { SURVIVAL_RULES } from './survival'
import { TRACKING, TRACKING_RULE } from './tracking'
import { isTrainedIn, skillBonus } from './traveller'

function gaps({ present }: Company) {
  // Calm water is DC 10, so any penalty makes even taking 10 fail.
  const sinkers = present.filter((who) => skillBonus(who, 'swim') < 0)
  return [
    !present.some((who) => isTrainedIn(who, 'survival')) && 'Nobody is trained in Survival',
    saidOf(sinkers, 'may sink even in calm water'),
  ]
}

/** The parts of travel that turn on how the party forages, which a setting may change. */
export const foragingBy = (foraging: Procedure): Pick<Travel, 'gridCheck' | 'outdoors'> => ({
  gridCheck: ({ party }, _who, { id, specialty }) => ({
    procedure: (id === 'survival' ? foraging : skillCheck).id,
    with: { id, ...(specialty && { specialty }) },
    trailId: trailInHand(party)?.id,
  }),
  outdoors: { ...OUTDOORS, chores: choresWith(foraging) },
})

export const D20_TRAVEL: Travel = {
  marchMinutes: 8 * HOUR,
  movementName: 'Speed',
  stride: (speed) => ({ miles: milesADay(speed), words: `speed ${speed} feet`, source: SOURCE.srd }),
  ground: groundOf,
  appetite: { of: ({ sheet }) => (sheet.size === 'small' ? 1 / 2 : 1), source: SOURCE.srd },

  creatures: CREATURES,
  toHit: signed,

  rules: [TRACKING_RULE, ...SURVIVAL_RULES],
  jobs: jobsOf,
  keepsPace: ({ roller }, { rules }) =>
    Boolean(basisOf(roller as D20Character, rules).grants.giverOf('overland-stride')),
  tracking: TRACKING,
  gaps,

  ...foragingBy(getAlong),
  fighting: FIGHTING,
}
