import type { Directive } from 'vue'

const CONTROLS = 'button, input, select, textarea, summary'

/** When the control in use goes, as with a removed row, the focus passes to the one that takes its place. */
export const vKeepFocus: Directive<HTMLElement> = {
  mounted(region) {
    const controls = () =>
      [...region.querySelectorAll<HTMLElement>(CONTROLS)].filter((control) => control.checkVisibility())
    let used: { control: HTMLElement; place: number } | null = null

    region.addEventListener('focusin', ({ target }) => {
      const control = target as HTMLElement
      used = { control, place: controls().indexOf(control) }
    })
    new MutationObserver(() => {
      if (!used || used.control.isConnected) return
      const { place } = used
      used = null
      if (document.activeElement !== document.body) return
      const left = controls()
      const heir = left[place] ?? left.at(-1) ?? Object.assign(region, { tabIndex: -1 })
      heir.focus()
    }).observe(region, { childList: true, subtree: true })
  },
}
