import { SOURCE } from '../../../core/explained'
import { plural } from '../../../core/text'
import { headCount, type Company, type Traveller } from '../../../model/party/company'
import { knownDeeds } from '../../../model/party/journey'
import { onJourney, triedOnce, type JourneyRule, type Scene } from '../../../model/party/journey-rule'
import { isWet } from '../../../model/party/surroundings'
import { save } from '../procedures/save'
import { avoidHazard, chooseDirection, getAlong, trailblaze, weather } from '../procedures/survival'
import { groundOf } from './ground'
import { halfPace } from './traveller'

/** For any roll that feeds the guide and some more. */
export const FORAGING = {
  once: 'member',
  gains: ({ facts }) => ({ food: facts.fed, water: facts.fed }),
  pace: () => halfPace('Foraging'),
  words: (deed, name) => triedOnce(deed, name, 'foraging', `found food and water for ${deed.food}`),
} satisfies Omit<JourneyRule<object, { fed: number }>, 'procedure'>

/** A weather check shelters its guide, and then those who need it, in the roster's order. */
export function shelterFor({ party }: Company, who: Traveller, needy: Traveller[]): number {
  const bonuses = knownDeeds(party).map(({ procedure, characterId, figure = 0, others = 0 }) => {
    const place = needy.filter(({ id }) => id !== characterId).findIndex(({ id }) => id === who.id)
    return procedure === weather.id && place < others ? figure : 0
  })
  return Math.max(0, ...bonuses)
}

function shelterOf({ company, who }: Scene) {
  const bonus = shelterFor(company, who, company.present)
  return bonus === 4 ? 'stationary' : bonus ? 'moving' : 'none'
}

export const SURVIVAL_RULES = [
  onJourney(getAlong, FORAGING),

  onJourney(weather, {
    fills: ({ surroundings }) => ({ stationary: surroundings.camped }),
    once: 'member',
    gains: ({ success, input, facts }) =>
      success
        ? { figure: facts.saveBonus, others: facts.others, ...(!input.stationary && { pace: 1 / 2 }) }
        : {},
    pace: (deeds) => deeds.some(({ pace }) => pace) && halfPace('Sheltering from the weather'),
    words: (deed, name) =>
      triedOnce(
        deed,
        name,
        'facing the weather',
        `gives +${deed.figure} on saves against the weather, shared with ${plural(deed.others ?? 0, 'other')}`,
      ),
  }),

  onJourney(save, {
    fills: (scene) =>
      isWet(scene.surroundings) || scene.surroundings.weather === 'great-heat'
        ? { shelter: shelterOf(scene) }
        : {},
  }),

  onJourney(trailblaze, {
    fills: ({ company, surroundings }) => ({
      people: headCount(company).people,
      pace: groundOf(surroundings).share,
    }),
    once: 'member',
    eases: { label: 'Trailblazing', share: 1 / 4, source: SOURCE.d20Survival },
    words: (deed, name) => triedOnce(deed, name, 'trailblazing', 'has blazed a trail'),
  }),

  onJourney(avoidHazard, {
    // Against quicksand and the like, it is rolled for each hazard.
    applies: ({ guiding }) => Boolean(guiding),
    once: 'party',
    risks: 'lost',
    words: () => 'Today’s roll for getting lost has been made.',
  }),

  onJourney(chooseDirection, {
    risks: 'lost',
    nextMorning: ({ success }) => !success && 'They chose the wrong direction, and realise it this morning.',
  }),
]
