import { expect, type Page } from '@playwright/test'

/** Runs in the page. It notes where Tab goes from now on, within the open dialog if there is one. */
function followTab() {
  const CONTROLS = 'button, a[href], input, select, textarea, summary, [role="button"], [tabindex="0"]'
  /** Each is one stop, and the arrow keys move within it. */
  const GROUPS = '[role="tablist"], [role="radiogroup"], ul[aria-label="Characters"], [aria-label="The grid"]'
  const HAS_ITS_OWN_KEY = '[tabindex="-1"][aria-keyshortcuts]'

  const start = document.activeElement as HTMLElement
  const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body
  const stopOf = (control: Element) =>
    control.closest(GROUPS) ?? (control.matches('[type="radio"]') ? control.closest('fieldset')! : control)
  const nameOf = (control: Element) =>
    control.ariaLabel ??
    ((control as HTMLInputElement).labels?.[0] ?? control).textContent.trim().slice(0, 60)
  const isUsable = (control: Element) =>
    control.checkVisibility({ visibilityProperty: true }) &&
    !control.matches(':disabled') &&
    !control.matches(HAS_ITS_OWN_KEY)

  function hasRing(control: Element) {
    const around = [control, control.parentElement, control.parentElement?.parentElement]
    return around.some((each) => {
      const style = each && getComputedStyle(each)
      return style && style.outlineStyle !== 'none' && style.opacity !== '0'
    })
  }
  function isInSight(control: Element) {
    const { left, top, width, height } = control.getClientRects()[0]!
    return [0.1, 0.5, 0.9].some((part) => {
      const found = document.elementFromPoint(left + width * part, top + height * part)
      return control.contains(found) || found?.closest('label')?.contains(control)
    })
  }

  const waiting = new Set([...scope.querySelectorAll(CONTROLS)].filter(isUsable).map(stopOf))
  const faults = new Set<string>()
  function note() {
    const control = document.activeElement!
    if (control === document.body) return
    waiting.delete(stopOf(control))
    if (!hasRing(control)) faults.add(`No focus ring on ${nameOf(control)}`)
    if (!isInSight(control)) faults.add(`${nameOf(control)} has the focus out of sight`)
  }
  addEventListener('keyup', note, true)
  // From the top, since past the last control the focus leaves the page.
  const top = Object.assign(document.createElement('span'), { tabIndex: -1, className: 'visually-hidden' })
  scope.prepend(top)
  top.focus()

  const unreached = () => [...waiting].filter(isUsable)
  return {
    left: () => unreached().length,
    finish() {
      removeEventListener('keyup', note, true)
      const all = [...faults, ...unreached().map((control) => `Tab never reaches ${nameOf(control)}`)]
      top.remove()
      start.focus()
      return all
    },
  }
}

/** Tab reaches every control that is shown, and each can be seen to have the focus. */
export async function expectKeyboardReach(page: Page, where: string) {
  const walk = await page.evaluateHandle(followTab)
  const left = () => walk.evaluate(({ left }) => left())
  // A date or a scrolling box takes presses of its own.
  let spare = 2 * (await left()) + 20
  for (let presses; spare > 0 && (presses = await left()); spare -= presses)
    for (let press = 0; press < presses; press++) await page.keyboard.press('Tab')
  expect.soft(await walk.evaluate(({ finish }) => finish()), where).toEqual([])
}
