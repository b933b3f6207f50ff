// One gesture acts once, and only on what is shown. This stands before every control, so none needs code of its own.
//   data-repeats    Every click and key repeat counts: a stepper's plus, Undo.
//   data-backs-out  Works beside a field that is in error, since it uses none. Cancel, Close, Remove and Reset do so by name.
import { settleFields } from './drafts'

const PRESSED = 'button, summary, [role="button"], [role="option"]'
const USES_NO_FIELD = '[data-backs-out], [role="tab"], [aria-expanded]'
const BACKS_OUT = /^\s*(Cancel|Close|Remove|Reset)\b/

const within = ({ target }: Event, selector: string) =>
  target instanceof Element ? target.closest(selector) : null

function swallow(event: Event) {
  event.preventDefault()
  event.stopImmediatePropagation()
}

function listen<Kind extends keyof WindowEventMap>(kind: Kind, guard: (event: WindowEventMap[Kind]) => void) {
  addEventListener(kind, guard, true)
}

/** The second click may land on whatever has taken the first one's place, so it is the pointer that is followed. */
function guardDoubleClicks() {
  let first: { pressed: Element | null; repeater: Element | null } | undefined
  const isStray = (event: MouseEvent) =>
    event.detail > 1 && !(first?.repeater && first.repeater === within(event, '[data-repeats]'))

  listen('mousedown', (event) => {
    if (event.detail <= 1)
      first = { pressed: within(event, PRESSED), repeater: within(event, '[data-repeats]') }
    // It would take the focus from what the first click opened. On text, it selects a word as usual.
    else if (first?.pressed && isStray(event)) swallow(event)
  })
  listen('click', (event) => isStray(event) && swallow(event))
}

function guardHeldKeys() {
  let pressedOn: EventTarget | null = null
  listen('keydown', (event) => {
    if (event.key !== 'Enter' && !(event.key === ' ' && within(event, PRESSED))) return
    if (!event.repeat) pressedOn = event.target
    else {
      const repeats = within(event, '[data-repeats], textarea') && !event.ctrlKey && !event.metaKey
      if (!repeats || event.target !== pressedOn) swallow(event)
    }
  })
}

/** The part of the window whose buttons may act on this field. */
const reachOf = (field: Element) =>
  field.closest('dialog, aside') ?? field.closest('form, tr, section, [role="tabpanel"], main')

/** A field that is refused still has its earlier value behind it, so the buttons beside it lead back to it. */
function guardRefusedFields() {
  function hold(event: Event, concerns: (field: HTMLElement) => boolean) {
    const refused = settleFields(concerns)
    if (!refused) return
    swallow(event)
    refused.focus()
  }
  const beside = (control: Element) => (field: Element) =>
    field.closest('dialog') === control.closest('dialog') && Boolean(reachOf(field)?.contains(control))

  listen('click', (event) => {
    const button = within(event, 'button')
    if (!button || button.matches(USES_NO_FIELD)) return
    if (!BACKS_OUT.test(button.getAttribute('aria-label') ?? button.textContent)) hold(event, beside(button))
  })
  listen('submit', (event) => hold(event, beside(event.target as Element)))
  listen('keydown', (event) => {
    const startsLine = within(event, 'textarea') && !event.ctrlKey && !event.metaKey
    if (event.key === 'Enter' && !event.isComposing && !startsLine)
      hold(event, (field) => field === event.target)
  })
}

export function guardGestures(): void {
  guardDoubleClicks()
  guardHeldKeys()
  guardRefusedFields()
}
