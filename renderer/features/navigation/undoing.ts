import { useRecords } from '@/storage/records'
import { notify } from '@/ui/notices'

export function undo(): void {
  const label = useRecords().undo()
  notify(label ? `Undone: ${label}` : 'There is nothing to undo.')
}

export function redo(): void {
  const label = useRecords().redo()
  notify(label ? `Redone: ${label}` : 'There is nothing to redo.')
}

/** Says what was just done, with a button to take it back. */
export function notifyWithUndo(text: string, tone?: 'warn'): void {
  const records = useRecords()
  const { revision } = records
  const run = () =>
    records.revision === revision
      ? undo()
      : notify('Other edits have followed. Use Undo to step back through them.')
  notify(text, { tone, action: { label: 'Undo that', run } })
}
