import type { Explained } from './explained'

/** Slots, points or feats to spend. `left` may be negative. */
export interface Budget {
  total: Explained
  spent: number
  left: number
}

export const budget = (total: Explained, spent: number): Budget => ({
  total,
  spent,
  left: total.value - spent,
})
