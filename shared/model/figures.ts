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
} as const
export type FigureId = keyof typeof FIGURES

export function figure(rules: HouseRules, id: FigureId): { value: number; source: Source } {
  const { value, min, max } = FIGURES[id]
  const own = rules.figures?.[id]
  if (own === undefined) return { value, source: SOURCE.ruling }
  return { value: Math.min(max, Math.max(min, Math.round(own))), source: SOURCE.houseRule }
}
