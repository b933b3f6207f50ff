// Finding food and water, and making them last.
import { HOUR, timeOf } from '../../../model/party/clock'
import { deedsToday, journeyOf, trueDeeds } from '../../../model/party/journey'
import { onJourney, triedOnce, type Scene } from '../../../model/party/journey-rule'
import { amountOf } from '../../../model/party/supplies'
import { drinkDeep, eatWell, heartFeast, HOURS_BETWEEN_FEASTS } from '../procedures/body'
import { assess, findWater, provision } from '../procedures/camp'
import { saveWater } from '../procedures/heat'
import { TERRAINS } from './terrain'
import { survivalFor } from './traveller'

const SEARCH_MINUTES = HOUR
const FEAST_WAIT = HOURS_BETWEEN_FEASTS * HOUR

const terrainOf = ({ who, surroundings: { terrain } }: Scene) =>
  survivalFor(who, terrain)?.specialty ?? TERRAINS[terrain].survival[0]

const feastsOf = ({ party, who }: Scene) =>
  trueDeeds(party).filter(
    ({ procedure, characterId }) => procedure === heartFeast.id && characterId === who.id,
  )

export const PROVISION_RULES = [
  onJourney(provision, {
    fills: (scene) => ({
      terrain: terrainOf(scene),
      failedToday: deedsToday(scene.party, provision, scene.who).some(({ success }) => !success),
    }),
    buildsOn: ({ party, who }) => deedsToday(party, provision, who),
    minutes: () => SEARCH_MINUTES,
    gains: ({ success, input, facts }) => (success ? { [input.seek ?? 'food']: facts.sustains } : {}),
    words: (deed, name) =>
      triedOnce(
        deed,
        name,
        'Survival',
        `found ${deed.food ? amountOf('food', deed.food) : amountOf('water', deed.water ?? 0)}`,
      ),
  }),

  onJourney(assess, { fills: (scene) => ({ terrain: terrainOf(scene) }) }),

  onJourney(findWater, {
    fills: ({ party, who }) => ({ usedToday: deedsToday(party, findWater, who).length > 0 }),
    minutes: ({ facts }) => facts.hours * HOUR,
    // The party goes on at half pace meanwhile.
    covers: ({ facts }) => ({ minutes: (facts.hours * HOUR) / 2 }),
    gains: ({ facts }) => ({ figure: facts.waterDays }),
    meal: ({ figure }) => (figure ? { water: 'own' } : {}),
    words: ({ figure }, name) =>
      `${name} has used Water Finding, and ${figure ? 'needs no water today' : 'gained nothing'}.`,
  }),

  onJourney(eatWell, {
    once: 'member',
    meal: ({ success }) => (success ? { food: 'double' } : {}),
    words: (deed, name) => triedOnce(deed, name, 'Eating', 'can eat for two days tonight'),
  }),

  onJourney(drinkDeep, {
    once: 'member',
    meal: ({ success }) => (success ? { water: 'double' } : {}),
    words: (deed, name) => triedOnce(deed, name, 'Drinking', 'can drink for two days tonight'),
  }),

  onJourney(saveWater, {
    once: 'member',
    meal: ({ success }) => (success ? { water: 'half' } : {}),
    words: (deed, name) => triedOnce(deed, name, 'Heat Protection', 'needs half the water today'),
  }),

  onJourney(heartFeast, {
    fills(scene) {
      const last = feastsOf(scene).findLast(({ success }) => success)
      return { hoursSinceLast: last && Math.floor((journeyOf(scene.party).clock - last.clock) / HOUR) }
    },
    buildsOn: feastsOf,
    minutes: () => 10,
    gains: () => ({}),
    lasts: FEAST_WAIT,
    words: ({ success, clock }, name, now) =>
      success &&
      now < clock + FEAST_WAIT &&
      `${name} can gain from no Heart Feast until ${timeOf(clock + FEAST_WAIT)}.`,
  }),
]
