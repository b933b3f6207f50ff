import { onScopeDispose, shallowRef } from 'vue'

export interface OfferedRoll {
  title: string
  detail: string
  run(): void
}

/** Lists what can be rolled on the screen that is open. */
export const offeredRolls = shallowRef<(() => OfferedRoll[]) | null>(null)

/** Puts a screen's rolls in the palette for as long as it is open. */
export function offerRolls(list: () => OfferedRoll[]): void {
  offeredRolls.value = list
  onScopeDispose(() => offeredRolls.value === list && (offeredRolls.value = null))
}
