import type { Change } from '@/storage/tables'
import type { Values } from '@shared/model/procedure'
import type { CheckResult } from '@shared/checks/run-procedure'
import type { HouseRules } from '@shared/model/house-rules'
import type { Entry } from '@shared/model/journal'
import { defineStore } from 'pinia'
import { ref, shallowRef, watch } from 'vue'
import { useNavigation } from '../navigation/navigation'

/** What a party adds to a check. */
export interface Circumstances {
  houseRules: HouseRules
  midnight: boolean
  /** Inputs that the procedure lacks are ignored. */
  inputsFor(procedureId: string): Values
  /** Why the journey rules out this attempt now, such as a lost trail. Null if it does not. */
  refusalFor?(procedureId: string): string | null
  /** All the changes of the roll's one command, the entry's own included. */
  record(entry: Entry, result: CheckResult): Change[]
}

export interface CheckTask {
  /** The character must be loaded. */
  characterId: string
  procedure: string
  with?: Values
  circumstances?: Circumstances
  /** A logged roll to open again with its dice. */
  correcting?: Entry
}

export const useCheckPanel = defineStore('check-panel', () => {
  const task = shallowRef<CheckTask | null>(null)
  /** Counts openings, so that each starts with a clean form. */
  const opened = ref(0)
  let opener: Element | null = null

  function open(next: CheckTask) {
    if (!document.activeElement?.closest('aside')) opener = document.activeElement
    task.value = next
    opened.value++
  }

  function close() {
    task.value = null
    // In a narrow window the opener is hidden until the panel has gone.
    requestAnimationFrame(() => opener instanceof HTMLElement && opener.focus())
  }

  const navigation = useNavigation()
  watch(
    () => navigation.screen,
    () => (task.value = null),
    { flush: 'sync' },
  )

  return { task, opened, open, close }
})
