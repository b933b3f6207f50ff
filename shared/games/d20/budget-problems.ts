import type { Budget } from '../../core/budget'
import { problem, type Problem } from '../../core/problems'
import { plural } from '../../core/text'

export function budgetProblems({ total, spent, left }: Budget, subject: string, unit: string): Problem[] {
  const message = `${plural(-left, unit)} too many: ${spent} spent of ${total.value}.`
  return left < 0 ? [problem('over-budget', subject, message, -left)] : []
}
