import type { Paper, Theme } from '@shared/host/types'
import type { HouseRules } from '@shared/model/house-rules'
import { computed, type WritableComputedRef } from 'vue'
import { useRecords } from './records'
import { put } from './tables'

interface Settings {
  theme: Theme
  paper: Paper
  /** The table's own, for characters in no party. */
  houseRules: HouseRules
}

const DEFAULTS: Settings = { theme: 'system', paper: 'A4', houseRules: {} }

/** Setting it saves at once, with no undo step. For one, commit `put('settings', { id, value })`. */
export function useSetting<K extends keyof Settings>(id: K): WritableComputedRef<Settings[K]> {
  const records = useRecords()
  return computed({
    get: () => (records.get('settings', id)?.value as Settings[K] | undefined) ?? DEFAULTS[id],
    set: (value) => records.commitQuietly([put('settings', { id, value })]),
  })
}
