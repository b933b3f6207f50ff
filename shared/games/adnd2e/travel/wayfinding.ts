import { deedsToday } from '../../../model/party/journey'
import { onJourney, type Scene } from '../../../model/party/journey-rule'
import type { Surroundings } from '../../../model/party/surroundings'
import type { TerrainId } from '../../../model/party/terms'
import type { Procedure, Values } from '../../../model/procedure'
import { keepCourse } from '../procedures/keep-course'
import { keepBearing, keepTheWay, plotCourse } from '../procedures/wayfinding'
import { LOST_CHANCES, TERRAINS } from './terrain'
import { has, hasCompass } from './traveller'

const lostChanceIn = ({ terrain }: Surroundings) => LOST_CHANCES[TERRAINS[terrain].country]

/** The roll that lowers the chance of getting lost in this terrain, where there is one. */
export const plottingIn = (terrain: TerrainId): Procedure<Values, { lostChance: number }> | undefined =>
  terrain === 'open-sea' ? plotCourse : terrain === 'caves' ? keepTheWay : undefined

/** The proficiency that keeps a party on its way there. */
export const guidingIn = (terrain: TerrainId): string => plottingIn(terrain)?.proficiency ?? 'orienteering'

const plottedToday = ({ party }: Scene) => [
  ...deedsToday(party, plotCourse),
  ...deedsToday(party, keepTheWay),
]

export const WAYFINDING_RULES = [
  onJourney(keepBearing, {
    fills: ({ company, surroundings: { terrain, weather, light } }) => ({
      sky: light !== 'darkness' && terrain !== 'caves' && (weather === 'clear' || weather === 'great-heat'),
      compass: company.present.some(hasCompass),
    }),
  }),

  onJourney(plotCourse, {
    fills: ({ surroundings }) => ({
      atSea: surroundings.terrain === 'open-sea',
      lostChance: lostChanceIn(surroundings),
    }),
    once: 'member',
    gains: ({ facts }) => ({ figure: facts.lostChance }),
  }),

  onJourney(keepTheWay, {
    fills: ({ surroundings }) => ({
      goodLight: surroundings.light === 'daylight',
      lostChance: lostChanceIn(surroundings),
    }),
    gains: ({ facts }) => ({ figure: facts.lostChance }),
  }),

  onJourney(keepCourse, {
    fills(scene) {
      const { terrain, weather, light, route } = scene.surroundings
      const underground = terrain === 'caves'
      return {
        country: TERRAINS[terrain].country,
        weather: weather === 'great-heat' || underground ? 'clear' : weather,
        dark: light === 'darkness',
        trail: route !== 'trackless',
        compass: scene.company.present.some(hasCompass),
        directionSense: scene.company.present.some((who) => has(who, 'direction-sense')),
        lostChance:
          plottedToday(scene).at(-1)?.figure ?? (underground ? lostChanceIn(scene.surroundings) : undefined),
      }
    },
    buildsOn: plottedToday,
    once: 'party',
    risks: 'lost',
    words: () => 'Today’s roll for getting lost has been made.',
  }),
]
