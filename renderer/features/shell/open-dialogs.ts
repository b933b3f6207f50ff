// Shortcuts, Back and dropped files still arrive while a dialog is open. This keeps them from acting behind it.
import { useRecords } from '@/storage/records'
import { isHalfFilled } from './half-filled'

const openDialogs = () => [...document.querySelectorAll('dialog[open]')]

/** Closes them as Escape would, unless the user wants to keep what is typed in one. */
export function leaveDialogs(): boolean {
  if (isHalfFilled('dialog') && !confirm('Leave this form? What you have typed in it is not kept.'))
    return false
  for (const dialog of openDialogs().reverse())
    dialog.dispatchEvent(new Event('cancel', { cancelable: true }))
  return true
}

/** Gives the test of whether the next Undo or Redo is of something done before the open dialog, out of sight. */
export function watchHistoryBehindDialogs(): (step: 'toUndo' | 'toRedo') => boolean {
  const records = useRecords()
  const atOpening = new WeakMap<Element, Record<'toUndo' | 'toRedo', unknown>>()
  addEventListener('focusin', ({ target }) => {
    const dialog = (target as Element).closest?.('dialog')
    if (dialog && !atOpening.has(dialog))
      atOpening.set(dialog, { toUndo: records.toUndo, toRedo: records.toRedo })
  })
  return (step) => openDialogs().some((dialog) => atOpening.get(dialog)?.[step] === records[step])
}
