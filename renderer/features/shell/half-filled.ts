// Notices typing that only a form holds, in any form. One that keeps its own draft says so with `data-kept`.
import { useRecords } from '@/storage/records'

const NEVER_WORK = '[type="search"], [role="combobox"], [data-kept] *'

const typedIn = new Set<HTMLInputElement>()
const formOf = (field: Element) => field.closest('dialog, aside') ?? field.closest('form')

export const isHalfFilled = (within = 'body'): boolean =>
  [...typedIn].some((field) => field.isConnected && field.value !== '' && field.closest(within))

export function watchForms(): void {
  const records = useRecords()

  function noteTyping(event: Event) {
    const field = event.target as HTMLInputElement
    if (!(event instanceof InputEvent) || !formOf(field) || field.matches(NEVER_WORK)) return
    for (const each of typedIn) if (!each.isConnected) typedIn.delete(each)
    typedIn.add(field)
    const { revision } = records
    setTimeout(() => records.revision !== revision && typedIn.delete(field))
  }

  /** A dialog holds its text until it closes. Any other form has used it once one of its buttons is pressed. */
  function noteUse({ target }: Event) {
    for (const field of typedIn)
      if (!field.closest('dialog') && formOf(field)?.contains(target as Node)) typedIn.delete(field)
  }

  addEventListener('input', noteTyping, true)
  addEventListener('submit', noteUse, true)
  addEventListener('click', (event) => (event.target as Element).closest?.('button') && noteUse(event), true)
}
