// The browser edition's data and its automatic backups can go together, so only a download is safe.
import { ref, watch } from 'vue'
import { host } from '@/host'
import { useRecords } from '@/storage/records'
import { notify } from '@/ui/notices'
import { useNavigation } from '../navigation/navigation'

const REMIND_AFTER_MS = 7 * 24 * 60 * 60_000
/** The time of the last download, or of the first character, and the database's count of writes by then. */
const SINCE = { time: 'download-time', count: 'download-count' }

/** There is something to lose, and the browser has not agreed to keep it. */
export const mayBeErased = ref(false)

function startCounting(count: number): void {
  localStorage.setItem(SINCE.time, String(Date.now()))
  localStorage.setItem(SINCE.count, String(count))
}

export function noteDownload(count: number): void {
  if (host.storage) startCounting(count)
}

function remindIfDue(): void {
  const time = localStorage.getItem(SINCE.time)
  if (!time) return startCounting(0)
  const changed = useRecords().countAtOpening() > Number(localStorage.getItem(SINCE.count))
  if (!changed || Date.now() - Number(time) < REMIND_AFTER_MS) return
  notify('You have not downloaded a backup for over a week.', {
    tone: 'warn',
    action: { label: 'Go to Backups', run: () => useNavigation().go({ kind: 'backups' }) },
  })
}

/** It waits for the first character or party, so that nobody is asked about an empty app. */
export function guardBrowserStorage(): void {
  const { storage } = host
  if (!storage) return
  const records = useRecords()
  const hasData = () => records.listings.length + records.parties.length > 0
  const guard = async () => {
    remindIfDue()
    mayBeErased.value = !(await storage.isKept())
    if (mayBeErased.value) mayBeErased.value = !(await storage.askToKeep())
  }
  if (hasData()) void guard()
  else watch(hasData, guard, { once: true })
}
