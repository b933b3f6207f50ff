import { onScopeDispose, shallowRef } from 'vue'
import type { CheckChoice } from '@shared/model/procedure'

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

/** A roll that was chosen away from its character's sheet, until that sheet has opened it. */
export const askedRoll = shallowRef<(CheckChoice & { characterId: string }) | null>(null)
