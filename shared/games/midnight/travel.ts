import { guidesOf, headCount, withJob } from '../../model/party/company'
import { onJourney } from '../../model/party/journey-rule'
import type { Outdoors } from '../../model/party/outdoors'
import { hasArrived } from '../../model/party/route'
import { surroundingsOf } from '../../model/party/surroundings'
import { SURFACES } from '../../model/party/terms'
import type { Job, Travel } from '../../model/party/travel'
import { getAlong } from '../d20/procedures/survival'
import type { D20Sheet } from '../d20/sheet'
import { D20_TRAVEL, foragingBy } from '../d20/travel'
import { HIDING } from '../d20/travel/jobs'
import { bestAtSurvival } from '../d20/travel/outdoors'
import { FORAGING } from '../d20/travel/survival'
import { visibilityIn } from '../d20/travel/tracking'
import { counterTrack, evade, forage } from './procedures'
import { favouredIn } from './regions'
import { VERADEEN } from './sample'
import { MIDNIGHT_TABLES } from './tables'

const USUAL_REGION = 'central-plains'

const RULES = [
  onJourney(forage, {
    ...FORAGING,
    sharesLimitWith: getAlong,
    fills: ({ surroundings }) => ({ region: surroundings.region ?? USUAL_REGION }),
  }),

  onJourney(evade, {
    fills({ company, surroundings }) {
      const { creatures, largest } = headCount(company)
      const hidden = withJob(company, 'trail-hider').length > 0
      return {
        terrain: surroundings.cover,
        creatures,
        size: largest,
        hidden,
        visibility: visibilityIn(surroundings),
      }
    },
    risks: 'noticed',
  }),

  onJourney(counterTrack, {
    fills: ({ surroundings }) => ({ surface: surroundings.surface }),
    once: 'member',
    pace: () => HIDING,
    leaves: ({ input, facts }) => ({
      hidden: true,
      counterTracking: facts.trackingDcBonus,
      surface: SURFACES.find((surface) => surface === input.surface),
    }),
    words: (_deed, name) => `${name} has counter-tracked today.`,
  }),
]

function inMidnight(job: Job): Job {
  switch (job.id) {
    case 'guide':
      return {
        ...job,
        effect: 'Keeps the way, and keeps clear of patrols.',
        rolls: job.rolls.toSpliced(1, 0, { label: 'Evade patrols', procedure: evade.id }),
      }
    case 'forager':
      return { ...job, rolls: [{ label: 'Forage', procedure: forage.id }] }
    case 'trail-hider':
      return {
        ...job,
        effect: 'Raises the pursuers’ DC, at half pace.',
        rolls: [{ label: 'Counter-track', procedure: counterTrack.id }],
      }
    default:
      return job
  }
}

const { gridCheck, outdoors } = foragingBy(forage)

const chores: Outdoors['chores'] = (company, evening, exposed) => {
  const usual = outdoors.chores(company, evening, exposed)
  if (evening || hasArrived(company.party)) return usual
  const hiders = surroundingsOf(company.party).camped ? [] : withJob(company, 'trail-hider')
  return [
    ...usual,
    { title: 'Counter-track', procedure: counterTrack.id, who: bestAtSurvival(hiders) },
    { title: 'Evade patrols', procedure: evade.id, who: bestAtSurvival(guidesOf(company)) },
  ]
}

/** The SRD's orc and goblin. */
const PATROLS = `1-3 1d4+1 Orc, AC 13, hp 5, attack +4, damage 2d4+4, morale 12
4-5 2d4 Goblin, AC 15, hp 5, attack +2, damage 1d6, morale 10
6 2d4+2 Orc, AC 13, hp 5, attack +4, damage 2d4+4, morale 14`

export const MIDNIGHT_TRAVEL: Travel = {
  ...D20_TRAVEL,
  gridCheck,
  outdoors: { ...outdoors, chores },
  fighting: { ...D20_TRAVEL.fighting, patrols: PATROLS },
  rules: [...D20_TRAVEL.rules, ...RULES],
  jobs: (company) => D20_TRAVEL.jobs(company).map(inMidnight),
  tracking: { ...D20_TRAVEL.tracking, facts: [...D20_TRAVEL.tracking.facts, 'counterTracking'] },
  ticks: ({ who, surroundings }, { alsoFrom }) =>
    alsoFrom?.includes('survival')
      ? favouredIn(who.sheet as D20Sheet, surroundings.region ?? USUAL_REGION)
      : [],
  patrols: evade,
  regions: {
    usual: USUAL_REGION,
    options: MIDNIGHT_TABLES.forage.rows.map(({ id, name }) => ({ value: id, label: name })),
  },
  doubts({ party, rules }) {
    const { cover, region = USUAL_REGION } = surroundingsOf(party)
    return [
      rules.midnight?.evade?.[cover] === undefined && 'The patrols’ DC is Trailmark’s guess, not the book’s.',
      rules.midnight?.forage?.[region] === undefined &&
        'The region’s foraging DC has not been checked in the book.',
    ]
  },
  sample: VERADEEN,
}
