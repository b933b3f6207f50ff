// What the parts of the house rules editor share.
import type { HouseRules } from '@shared/model/house-rules'

export interface RulesEvents {
  /** `label` names the step for Undo. */
  change: [label: string, rules: HouseRules]
}

/** A copy with one figure set, or back at its default if `value` is undefined. */
export function withFigure<T>(
  figures: Partial<Record<string, T>> | undefined,
  id: string,
  value: T | undefined,
) {
  const { [id]: old, ...others } = figures ?? {}
  return (value === undefined ? others : { ...others, [id]: value }) as Record<string, T>
}
