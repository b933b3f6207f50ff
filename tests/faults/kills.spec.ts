import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test } from '../e2e/support'
import { characterRows } from '../e2e/support/steps'
import { COMMANDS, setUp } from './commands'
import { stored } from './stored'

const KILLS = Number(process.env.KILLS ?? 200)
const KINDS = Object.keys(COMMANDS)

/** Types into the control or clicks it, and resolves the moment the window says "Saved". */
const act = (control, text) =>
  control.evaluate((element, text) => {
    const saved = new Promise((resolve) => {
      let sawSaving = false
      new MutationObserver((_, observer) => {
        const status = document.querySelector('[data-testid=save-status]')?.textContent.trim()
        sawSaving ||= status === 'Saving'
        if (sawSaving && status === 'Saved') resolve(observer.disconnect())
      }).observe(document.body, { subtree: true, childList: true, characterData: true })
    })
    if (text === undefined) element.click()
    else Object.assign(element, { value: text }).dispatchEvent(new InputEvent('input', { bubbles: true }))
    return saved
  }, text)

test(`${KILLS} kills lose nothing that showed as saved, and leave no command half done`, async ({
  newApp,
}) => {
  test.setTimeout(120_000 + KILLS * 40_000)
  const app = newApp()
  await setUp(app)
  const saved = Object.fromEntries(KINDS.map((kind) => [kind, 0]))
  const tally = Object.fromEntries(
    KINDS.map((kind) => [kind, { 'shown as saved': 0, 'cut off, whole': 0, 'cut off, absent': 0 }]),
  )
  let cutOff

  for (let round = 0; ; round++) {
    const page = await app.launch()
    await expect(characterRows(page).first(), `the list opens after ${round} kills`).toBeVisible()
    const tables = await stored(page)
    for (const kind of KINDS) {
      const steps = COMMANDS[kind].stepsIn(tables)
      const allowed = kind === cutOff ? [saved[kind], saved[kind] + 1] : [saved[kind]]
      expect(allowed, `${kind} steps after ${round} kills`).toContain(steps)
      if (kind === cutOff) tally[kind][steps > saved[kind] ? 'cut off, whole' : 'cut off, absent']++
      saved[kind] = steps
    }
    if (round === KILLS) break
    if (round % 20 === 0) console.log(`${round} of ${KILLS}`)

    const kind = KINDS[round % KINDS.length]
    const { open, ready } = COMMANDS[kind]
    async function nextStep() {
      const [control, text] = await ready(app, saved[kind] + 1)
      const element = await control.elementHandle()
      return () => act(element, text).then(() => saved[kind]++)
    }
    await open(app)

    // One whole step, timed, so that the kill falls within the next one or just after it.
    const timed = await nextStep()
    const started = performance.now()
    await timed()
    const lasts = performance.now() - started

    const before = saved[kind]
    const interrupted = (await nextStep())().catch(() => {})
    // Most often early, since a second step is quicker than the first.
    await sleep(1.5 * lasts * Math.random() ** 2)
    await app.kill()
    await interrupted
    cutOff = saved[kind] === before ? kind : undefined
    if (!cutOff) tally[kind]['shown as saved']++
  }
  console.table(tally)
})
