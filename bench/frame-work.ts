import type { Locator } from '@playwright/test'

/**
 * Milliseconds of work for each of `count` actions: from the event until the page has changed, which for a roll
 * includes the trip to the main process, plus the next frame's style, layout and paint. The wait for that frame is left out.
 * A control is clicked, or is given each of `texts` in turn.
 */
export const frameWork = (control: Locator, count: number, texts?: string[]) =>
  control.evaluate(
    async (element: HTMLInputElement, { count, texts }) => {
      const nextFrame = () =>
        new Promise<number>((done) =>
          requestAnimationFrame(() => {
            const [started, { port1, port2 }] = [performance.now(), new MessageChannel()]
            port1.onmessage = () => done(performance.now() - started)
            port2.postMessage(null)
          }),
        )
      const samples = []
      for (let n = 0; n < count; n++) {
        await new Promise((done) => setTimeout(done, 80))
        const changed = new Promise<number>((done, fail) => {
          setTimeout(fail, 5000, new Error(`Action ${n + 1} changed nothing on the page.`))
          const observer = new MutationObserver(() => {
            observer.disconnect()
            done(performance.now())
          })
          observer.observe(document.body, {
            subtree: true,
            childList: true,
            characterData: true,
            attributes: true,
          })
        })
        const started = performance.now()
        if (texts) {
          element.value = texts[(texts.indexOf(element.value) + 1) % texts.length]
          element.dispatchEvent(new InputEvent('input', { bubbles: true }))
        } else element.click()
        samples.push((await changed) - started + (await nextFrame()))
      }
      return samples
    },
    { count, texts },
  )

/** Milliseconds from a click until what `selector` finds has been painted. */
export const timeToShow = (control: Locator, selector: string) =>
  control.evaluate(async (element: HTMLElement, selector) => {
    const started = performance.now()
    element.click()
    do await new Promise(requestAnimationFrame)
    while (!document.querySelector(selector))
    await new Promise((painted) => setTimeout(painted))
    return performance.now() - started
  }, selector)
