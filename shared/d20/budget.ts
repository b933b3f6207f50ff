import type { Explained } from '../core/explained'
import { problem, type Problem } from '../core/problems'
import { plural } from '../core/text'

/** Skill points or feats. `left` may be negative. */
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

export function budgetProblems({ total, spent, left }: Budget, subject: string, unit: string): Problem[] {
  const message = `${plural(-left, unit)} too many: ${spent} spent of ${total.value}.`
  return left < 0 ? [problem('over-budget', subject, message, -left)] : []
}
