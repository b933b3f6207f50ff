import { refuse } from '../../core/answer'
import { describeCycle, prerequisiteCycle } from '../../house-rules/cycles'
import type { Definitions } from '../../model/house-rules'

export function refuseCycle(definitions: Definitions | undefined, what: string): void {
  const cycle = definitions && prerequisiteCycle(definitions)
  if (cycle) refuse('bad-input', `${what}: ${describeCycle(cycle)}`)
}
