// Fields that show text which their owner does not have yet: it is still being typed, or it was refused.
import { computed, onScopeDispose, ref, shallowReactive, watch } from 'vue'

interface Draft {
  control(): HTMLElement | null
  /** Hands the text over, or shows why it is refused. */
  settle(): void
}

/** Longer than the gap between two digits, and short enough to be saved before anyone walks away. */
const PAUSE_MS = 1200

const drafts = shallowReactive(new Set<Draft>())

export const isEditing = computed(() => drafts.size > 0)

/** Settles these fields, or all. Returns the first that was refused. */
export function settleFields(isWanted: (control: HTMLElement) => boolean = () => true): HTMLElement | null {
  const wanted = [...drafts].filter(({ control }) => control() && isWanted(control()!))
  for (const draft of wanted) draft.settle()
  return wanted.find((draft) => drafts.has(draft))?.control() ?? null
}

/** For a field. It keeps `unreported` true for as long as it shows what its owner lacks. */
export function useDraft(draft: Draft) {
  const unreported = ref(false)
  let timer: ReturnType<typeof setTimeout> | undefined

  watch(unreported, (held) => (held ? drafts.add(draft) : drafts.delete(draft)), { flush: 'sync' })
  onScopeDispose(() => {
    clearTimeout(timer)
    drafts.delete(draft)
  })

  function afterPause(report: () => void) {
    clearTimeout(timer)
    timer = setTimeout(report, PAUSE_MS)
  }
  return { unreported, afterPause }
}
