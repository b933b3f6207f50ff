import { SOURCE, type Source } from '../core/explained'
import type { HouseRules } from './house-rules'

/** The rulings that are a number, which a table may set otherwise. */
export const FIGURES = {
  climbBase: { label: 'Target of an untrained climb', value: 8, min: 0, max: 20 },
  buildingMinutes: { label: 'Minutes to camouflage a building', value: 300, min: 1, max: 1440 },
  dartsADay: { label: 'Darts made in a day', value: 3, min: 1, max: 100 },
  survivalFeeds: { label: 'People that a 2e Survival check sustains', value: 1, min: 1, max: 20 },
  trailblazeGroup: { label: 'Trailblazing: people past five for each penalty', value: 3, min: 1, max: 20 },
  trailblazePenalty: { label: 'Trailblazing: that penalty', value: 2, min: 0, max: 10 },
  forageStep: {
    label: 'MIDNIGHT foraging: points over the DC for each extra mouth',
    value: 2,
    min: 1,
    max: 10,
  },
  layerWarmth: {
    label: '°F that a shelter, a fire, bedding or winter clothes each add',
    value: 20,
    min: 0,
    max: 100,
  },
  rainChill: { label: '°F that rain takes from one with no rain clothes', value: 10, min: 0, max: 40 },
  halfRationWant: { label: 'Half rations count as this % of a day without', value: 50, min: 0, max: 100 },
  wayFound: { label: '% of a lost day’s miles won back by finding the way', value: 50, min: 0, max: 100 },
  exposureDie: { label: 'Sides of the die for 2e cold or heat (0: no damage)', value: 6, min: 0, max: 20 },
  severePenalty: { label: 'Penalty to the 2e check in severe cold or heat', value: 4, min: 0, max: 10 },
  hungerDie: {
    label: 'Sides of the die for starvation, in 2e and for followers (0: no damage)',
    value: 6,
    min: 0,
    max: 20,
  },
  thirstDie: {
    label: 'Sides of the die for thirst, in 2e and for followers (0: no damage)',
    value: 8,
    min: 0,
    max: 20,
  },
  snareFeeds: { label: 'Rations from a snare that catches', value: 2, min: 0, max: 20 },
  fishingFeeds: { label: 'Rations from an evening’s Fishing', value: 2, min: 0, max: 20 },
  foragingFeeds: { label: 'Rations from an evening’s Foraging', value: 1, min: 0, max: 20 },
  clothesMade: { label: 'People that a clothesmaker keeps in furs', value: 3, min: 0, max: 20 },
  careAdds: {
    label: 'A 2e healer’s care adds to natural healing (0: the higher counts)',
    value: 1,
    min: 0,
    max: 1,
  },
  encounterStep: {
    label: 'd20 encounters: % for each step of a terrain’s danger',
    value: 5,
    min: 0,
    max: 25,
  },
} as const
export type FigureId = keyof typeof FIGURES

export function figure(rules: HouseRules, id: FigureId): { value: number; source: Source } {
  const { value, min, max } = FIGURES[id]
  const own = rules.figures?.[id]
  if (own === undefined) return { value, source: SOURCE.ruling }
  return { value: Math.min(max, Math.max(min, Math.round(own))), source: SOURCE.houseRule }
}
