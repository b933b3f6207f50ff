import type { Incoming } from '@shared/files/incoming'
import type { Library } from '@shared/files/merging/library'
import { planImport, type ImportOptions, type ImportPlan } from '@shared/files/merging/plan'
import type { PreviewRow } from '@shared/files/merging/preview'
import { computed, shallowRef, watch, type Ref } from 'vue'
import { useRecords } from '@/storage/records'
import { newId } from '@/storage/tables'
import { libraryFor } from './importing'
import { causeOf } from './in-worker'

const URGENCY = { update: 1, unbinned: 2, new: 2, older: 3, same: 4, skipped: 5 }
const urgencyOf = (row: PreviewRow) => (row.differences.some(({ ask }) => ask) ? 0 : URGENCY[row.outcome])

/** The plan for the files read so far. It follows the user's choices, and the database until `frozen`. */
export function usePlanning(
  files: Ref<Incoming[]>,
  targets: Ref<Pick<ImportOptions, 'joinParty' | 'rulesParty'>>,
  frozen: Ref<boolean>,
) {
  const records = useRecords()
  const loaded = shallowRef<{ files: Incoming[]; library: Library } | { failure: string }>()
  const choices = shallowRef(new Map<string, string>())

  watch(
    [files, () => records.revision],
    async ([now], [before], onCleanup) => {
      if (frozen.value) return
      let current = true
      onCleanup(() => (current = false))
      loaded.value = undefined
      // A choice is keyed by its file's place in the list.
      if (before?.some((file, index) => file !== now[index])) choices.value = new Map()
      if (!now.length) return
      const result = await libraryFor(now).then(
        (library) => ({ files: now, library }),
        (error) => ({ failure: causeOf(error) }),
      )
      if (current) loaded.value = result
    },
    { immediate: true },
  )

  function planWith(answers: Map<string, string>): {
    plan?: ImportPlan
    library?: Library
    failure?: string
  } {
    if (!loaded.value || 'failure' in loaded.value) return { ...loaded.value }
    const { files, library } = loaded.value
    try {
      return { library, plan: planImport(files, library, { ...targets.value, choices: answers, newId }) }
    } catch (error) {
      return { failure: causeOf(error) }
    }
  }
  const proposed = computed(() => planWith(new Map()))
  const planned = computed(() => (choices.value.size ? planWith(choices.value) : proposed.value))

  /** What needs a decision comes first. A row keeps its place whatever is chosen. */
  const rows = computed(() => {
    const usual = proposed.value.plan?.rows ?? []
    const now = planned.value.plan?.rows ?? usual
    const urgency = usual.map(urgencyOf)
    return [...usual.keys()].sort((a, b) => urgency[a]! - urgency[b]!).map((index) => now[index]!)
  })

  const choose = (key: string, answer: string) => (choices.value = new Map(choices.value).set(key, answer))
  return { planned, rows, choose }
}
