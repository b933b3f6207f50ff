import { shallowRef } from 'vue'
import { host } from '@/host'
import { NewerDatabase, openDatabase } from '@/storage/database'
import { useRecords } from '@/storage/records'
import { claimDatabase } from '@/storage/tab-lock'
import type { Dump } from '@/storage/tables'
import { settleFields } from '@/ui/drafts'
import { guardBrowserStorage } from '../backups/browser-storage'
import { guardLeaving } from './leaving'

export type Trouble = { kind: 'other-tab' } | { kind: 'newer' | 'unopenable'; cause: string }

/** The rest of start-up waits this long, so that the list is drawn first. */
const AFTER_FIRST_PAINT_MS = 300

const backups = () => import('../backups/start-backups')

async function beforeMigration(old: Dump, version: number) {
  await (await backups()).backUpOld(old, version)
  return (await import('@shared/files/migrations')).migrate
}

export function useStartUp() {
  const records = useRecords()
  const state = shallowRef<{ kind: 'opening' } | { kind: 'open' } | Trouble>({ kind: 'opening' })
  let wasOpen = false

  async function giveUpDatabase() {
    settleFields()
    state.value = { kind: 'other-tab' }
    await records.flush()
    records.database().close()
  }

  async function start({ takeOver = false } = {}) {
    // What this tab remembers is stale by now, so it takes the database over and starts afresh.
    if (wasOpen) return claimDatabase(true, () => {}).then(() => location.reload())
    if (host.edition === 'browser' && !(await claimDatabase(takeOver, giveUpDatabase))) {
      state.value = { kind: 'other-tab' }
      return
    }
    try {
      await records.open(await openDatabase({ beforeMigration }))
    } catch (error) {
      // Dexie's own message repeats that of the error it wraps.
      const { inner, message } = error as Error & { inner?: Error }
      state.value = {
        kind: error instanceof NewerDatabase ? 'newer' : 'unopenable',
        cause: inner?.message ?? message,
      }
      return
    }
    wasOpen = true
    state.value = { kind: 'open' }
    guardLeaving()
    setTimeout(async () => {
      await records.listAll()
      guardBrowserStorage()
      await (await backups()).startBackups()
    }, AFTER_FIRST_PAINT_MS)
  }

  return { state, start }
}
