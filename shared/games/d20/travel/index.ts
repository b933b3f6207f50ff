import { SOURCE } from '../../../core/explained'
import { signed } from '../../../core/text'
import type { D20Character } from '../../../model/d20/character'
import { HOUR } from '../../../model/party/clock'
import { guidesOf, saidOf, withJob, type Company, type Traveller } from '../../../model/party/company'
import { surroundingsOf } from '../../../model/party/surroundings'
import { trailInHand } from '../../../model/party/trail'
import type { Spread, Travel } from '../../../model/party/travel'
import type { Procedure, Values } from '../../../model/procedure'
import { basisOf } from '../basis'
import { CREATURES } from '../content/creatures'
import { milesADay } from '../perks'
import { skillCheck } from '../procedures/skill'
import { avoidHazard, getAlong } from '../procedures/survival'
import { groundOf } from './ground'
import { jobsOf } from './jobs'
import { SURVIVAL_RULES } from './survival'
import { TRACKING, TRACKING_RULE } from './tracking'
import { skillBonus } from './traveller'

function gaps({ present }: Company) {
  const trained = ({ character }: Traveller) =>
    (character as D20Character).skills?.some(({ id, ranks }) => id === 'survival' && ranks >= 1)
  // Calm water is DC 10, so any penalty makes even taking 10 fail.
  const sinkers = present.filter((who) => skillBonus(who, 'swim') < 0)
  return [
    !present.some(trained) && 'Nobody is trained in Survival',
    saidOf(sinkers, 'may sink even in calm water'),
  ]
}

/** The parts of travel that turn on how the party forages, which a setting may change. */
export const foragingBy = (
  foraging: Procedure<Values, { fed: number }>,
): Pick<Travel, 'gridCheck' | 'searches'> => ({
  gridCheck: ({ party }, _who, { id, specialty }) => ({
    procedure: (id === 'survival' ? foraging : skillCheck).id,
    with: { id, ...(specialty && { specialty }) },
    trailId: trailInHand(party)?.id,
  }),
  searches(company, preview) {
    const finds = withJob(company, 'forager').flatMap((who): Spread[] => {
      const faces = preview.faces(who, foraging)
      return faces ? [faces.map(({ fed }) => [fed, 1 / faces.length])] : []
    })
    return { food: finds, water: finds, minutes: 0 }
  },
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
  keepsPace: ({ character }, { rules }) =>
    Boolean(basisOf(character as D20Character, rules).grants.giverOf('overland-stride')),
  tracking: TRACKING,
  gaps,

  ...foragingBy(getAlong),
  // The rules ask for no check on a trail or a highway.
  straying: (company, preview) =>
    surroundingsOf(company.party).route === 'trackless'
      ? 1 - (preview.best(guidesOf(company), avoidHazard) ?? 0)
      : 0,
}
