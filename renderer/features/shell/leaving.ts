// What happens when the window is closed or reloaded.
import { host } from '@/host'
import { useRecords } from '@/storage/records'
import { settleFields } from '@/ui/drafts'
import { noteCover } from './cover'
import { isHalfFilled, watchForms } from './half-filled'

/** Returns whether any text is left that its field refused. A refused number is no work to type again. */
function settleTyping(): boolean {
  settleFields()
  return settleFields((field) => !field.matches('[type="number"]')) !== null
}

export function guardLeaving(): void {
  const records = useRecords()
  watchForms()

  host.onClosing(async () => {
    noteCover()
    const refused = settleTyping()
    const saved = await records.flush()
    const { backUp } = await import('../backups/start-backups')
    const backedUp = await backUp('quit').then(
      () => true,
      () => false,
    )
    if (refused || !saved) return 'unsaved'
    if (isHalfFilled('dialog')) return 'half-filled'
    return backedUp ? null : 'no-backup'
  })

  addEventListener('beforeunload', (event) => {
    if (settleTyping() || records.saving || records.saveFailure || isHalfFilled()) event.preventDefault()
  })
  addEventListener('pagehide', noteCover)
}
