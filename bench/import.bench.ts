import { test } from '../tests/e2e/support'
import { launched, stock } from './library'
import { BUILDS } from './release'
import { compare, median, report, rounds } from './report'

/** A longer pause is felt as a freeze. */
const FREEZE_MS = 200

function watchForPauses() {
  let last = performance.now()
  window.longestPause = 0
  setInterval(() => {
    window.longestPause = Math.max(window.longestPause, performance.now() - last)
    last = performance.now()
  }, 10)
}

test('import', async ({ newApp }) => {
  const subjects = [BUILDS.now, BUILDS.release].map((build) => ({ build, times: [], pauses: [] }))
  for (let round = 0; round < rounds(3); round++) {
    for (const { build, times, pauses } of subjects) {
      const app = await launched(newApp(), build)
      await app.page.evaluate(watchForPauses)
      times.push(await stock(app, 10_000))
      pauses.push(await app.page.evaluate(() => window.longestPause))
      await app.kill()
    }
  }
  const [now, release] = subjects
  compare('Import of 10,000 characters', now.times, ['the release', release.times], 0.5)
  const before = `the release ${median(release.pauses).toFixed(0)} ms`
  report('The window’s longest pause in it', before, median(now.pauses), FREEZE_MS, 'ms')
})
