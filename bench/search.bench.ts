import { setTimeout as sleep } from 'node:timers/promises'
import { test } from '../tests/e2e/support'
import { frameWork, timeToShow } from './frame-work'
import { launched, stock } from './library'
import { BUILDS } from './release'
import { compare, rounds } from './report'

const EACH_ROUND = 36
const SETTLE_MS = 3000
/** Each changes what is found. */
const TYPED = ['thorn', 'jory', 'jory reed 9', 'e', 'eowa', 'flint 77', 'ranger', 'kesta', 'h']

test('search', async ({ newApp }) => {
  const subjects = []
  for (const build of [BUILDS.now, BUILDS.release]) {
    const app = await launched(newApp(), build)
    await stock(app, 10_000)
    await app.quit()
    subjects.push({ app, list: [], palette: [], opening: [], rules: [] })
  }
  for (let round = 0; round < rounds(3); round++) {
    for (const { app, list, palette, opening, rules } of subjects) {
      const page = await app.launch()
      await page.locator('[aria-setsize="10000"]').first().waitFor()
      await sleep(SETTLE_MS)
      opening.push(
        await timeToShow(page.getByRole('button', { name: 'Search or roll' }), 'dialog [role="option"]'),
      )
      palette.push(...(await frameWork(page.getByRole('combobox', { name: /A check/ }), EACH_ROUND, TYPED)))
      await page.keyboard.press('Escape')
      list.push(...(await frameWork(page.getByLabel('Filter characters'), EACH_ROUND, TYPED)))
      // Ctrl+K has gathered the same entries, so this takes a launch of its own.
      await app.relaunch()
      await sleep(SETTLE_MS)
      rules.push(
        await timeToShow(app.page.getByRole('button', { name: 'Rules', exact: true }), '[role="tab"]'),
      )
      // The next launch opens where this one ends.
      await app.page.getByRole('navigation').getByRole('button', { name: 'Trailmark' }).click()
      await app.quit()
    }
  }
  const [now, release] = subjects
  compare('A keystroke in Ctrl+K, with 10,000 characters', now.palette, ['the release', release.palette], 1)
  compare('A keystroke in the list’s filter', now.list, ['the release', release.list], 1)
  compare('Opening Ctrl+K for the first time', now.opening, ['the release', release.opening], 1.2)
  compare('Opening Rules for the first time', now.rules, ['the release', release.rules], 1.2)
})
