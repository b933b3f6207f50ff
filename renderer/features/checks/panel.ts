import { defineStore } from 'pinia'
import { ref, shallowRef, watch } from 'vue'
import type { Logbook } from '@shared/checks/logbook'
import type { OpenCheck } from '@shared/checks/open-check'
import type { CheckChoice } from '@shared/model/procedure'
import { notify } from '@/ui/notices'
import { useNavigation } from '../navigation/navigation'
import type { Entry } from '@shared/model/journal'

export interface CheckTask extends CheckChoice {
  /** The character must be loaded. */
  characterId: string
  /** A party's journal, in place of the character's own log. */
  logbook?: Logbook
  /** Tells apart rolls that only look alike, such as those of two days or two trails. */
  occasion?: string
  /** A logged roll to open again with its dice. */
  correcting?: Entry
}

const keyOf = ({ characterId, procedure, with: inputs, occasion }: CheckTask) =>
  JSON.stringify([characterId, procedure, inputs, occasion])

export const useCheckPanel = defineStore('check-panel', () => {
  const task = shallowRef<CheckTask | null>(null)
  /** Counts openings, so that each starts with a clean form. */
  const opened = ref(0)
  let opener: Element | null = null
  /** Chains that were closed part-way. Opening the same check again goes on with its dice. */
  const unfinished = new Map<string, OpenCheck>()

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

  function keepUnfinished(closed: CheckTask, check: OpenCheck) {
    unfinished.set(keyOf(closed), check)
    if (!task.value)
      notify(`${check.procedure.family} is not finished. Open it again to go on with its dice.`)
  }

  function takeUnfinished(opening: CheckTask): OpenCheck | undefined {
    const check = unfinished.get(keyOf(opening))
    unfinished.delete(keyOf(opening))
    return check
  }

  const navigation = useNavigation()
  watch(
    () => navigation.screen,
    () => (task.value = null),
    { flush: 'sync' },
  )

  return { task, opened, open, close, keepUnfinished, takeUnfinished }
})
