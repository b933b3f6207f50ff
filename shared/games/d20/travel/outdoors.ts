import { reach } from '../../../core/dice'
import { explained, line, SOURCE } from '../../../core/explained'
import { bestBy, guidesOf, withJob, type Company, type Traveller } from '../../../model/party/company'
import { attempting, type CampSpell, type Chore, type Outdoors } from '../../../model/party/outdoors'
import { surroundingsOf } from '../../../model/party/surroundings'
import { trailInHand } from '../../../model/party/trail'
import { weatherName } from '../../../model/party/weather'
import type { Procedure } from '../../../model/procedure'
import { createFoodAndWater, createWater, GOODBERRY } from '../../common/camp-spells'
import { avoidHazard, chooseDirection, trailblaze, weather } from '../procedures/survival'
import { track } from '../procedures/tracking'
import { groundOf } from './ground'
import { exposure, forcedMarch, grace, want } from './hardship'
import { isTrainedIn, ownSheet, skillBonus, survivalOf } from './traveller'

const SURE_WAYS: Outdoors['sureWays'] = ['trail', 'highway']

export const bestAtSurvival = (among: Traveller[]): Traveller[] => {
  const best = bestBy(among, survivalOf)
  return best ? [best] : []
}

export function choresWith(foraging: Procedure): Outdoors['chores'] {
  return (company: Company, evening, exposed): Chore[] => {
    const around = surroundingsOf(company.party)
    const guide = bestAtSurvival(guidesOf(company))
    const facing = {
      title: 'Face the weather',
      procedure: weather.id,
      who: exposed.length ? guide : [],
      ...(evening && { with: { stationary: true } }),
    }
    if (evening) return [facing]
    const trail = trailInHand(company.party)
    const best = (job: Parameters<typeof withJob>[1], isDue: boolean) =>
      isDue && !around.camped ? bestAtSurvival(withJob(company, job)) : []
    return [
      {
        title: 'Keep the course',
        procedure: avoidHazard.id,
        guiding: true,
        who: SURE_WAYS.includes(around.route) || around.camped ? [] : guide,
      },
      facing,
      {
        title: 'Blaze a trail',
        procedure: trailblaze.id,
        who: best('trailblazer', groundOf(around).share < 1),
      },
      { title: 'Track', procedure: track.id, trailId: trail?.id, who: best('tracker', Boolean(trail)) },
      { title: 'Forage', procedure: foraging.id, who: withJob(company, 'forager') },
    ]
  }
}

const SPELLS: CampSpell[] = [
  createFoodAndWater('create-food-and-water'),
  GOODBERRY,
  createWater(2),
  { id: 'endure-elements', wards: 'whole' },
  { id: 'tiny-hut', houses: 10 },
  { id: 'secure-shelter', houses: 8 },
]

const LONG_TERM_CARE = explained(line('Long-term care', 15, SOURCE.srd))

export const OUTDOORS: Omit<Outdoors, 'chores'> = {
  weatherPace(around, _share, snowshod) {
    const { weather, storm } = around
    const snow = weather === 'snow' && !snowshod ? 1 / 2 : 1
    const sight = storm === 'powerful' || weather === 'fog' || (storm === 'storm' && snow === 1) ? 1 / 2 : 1
    return snow * sight < 1 && { label: weatherName(around), share: snow * sight, source: SOURCE.srd }
  },
  mostForcedHours: 8,
  coolNights: true,
  sureWays: SURE_WAYS,
  // prettier-ignore
  carries: {
    mule: 230, donkey: 50, 'light-horse': 150, 'heavy-horse': 200, pony: 75, camel: 300, dog: 0,
    'riding-dog': 100, 'light-warhorse': 230, 'heavy-warhorse': 300, warpony: 100,
  },
  provisions: { food: 'trail-rations', water: 'water' },
  spells: SPELLS,

  errands: () => [],
  findingTheWay(company) {
    const [who] = bestAtSurvival(guidesOf(company))
    if (!who) return null
    const { rolling } = attempting(company, who, chooseDirection)
    return { title: 'Find the way again', who, detail: 'Survival, at DC 20', rolling }
  },

  knows: (who) => ({ fire: isTrainedIn(who, 'survival') }),
  *kindling(who) {
    const { bonus } = ownSheet(who).skills.find(({ id }) => id === 'survival')!
    return (yield* reach(bonus!, explained(line('A fire in the wet', 15, SOURCE.ruling)))).success
  },

  exposure,
  want,
  forcedMarch,
  grace,

  healerSkill: (who) => (isTrainedIn(who, 'heal') ? skillBonus(who, 'heal') : null),
  *tending(healer) {
    const { bonus } = ownSheet(healer).skills.find(({ id }) => id === 'heal')!
    return (yield* reach(bonus!, LONG_TERM_CARE)).success
  },
  healing: (_company, { sheet }, { camped, tendedBy }) => sheet.level * (camped ? 2 : 1) * (tendedBy ? 2 : 1),
}
