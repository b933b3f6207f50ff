import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { chromium } from '@playwright/test'
import { test } from '../tests/e2e/support'
import { electronCommand } from '../tests/e2e/support/desktop-app'
import { launched, stock } from './library'
import { megabytesOf } from './memory'
import { BUILDS } from './release'
import { compare, rounds } from './report'

const ROUNDS = rounds(11)
const SETTLE_MS = 4000

/** Nothing is attached until the app has settled. The page then says when its first row was painted. */
async function launchOnce(entry: string, profile: string) {
  const { executablePath, args } = electronCommand(profile, entry)
  const started = Date.now()
  const child = spawn(executablePath, [...args, '--remote-debugging-port=0'], {
    detached: true,
  })
  let log = ''
  child.stderr.on('data', (text) => (log += text))
  try {
    await sleep(SETTLE_MS)
    const memory = await megabytesOf(child.pid)
    const browser = await chromium.connectOverCDP(log.match(/ws:\S+/)[0])
    const painted = await browser
      .contexts()[0]
      .pages()[0]
      .evaluate(
        () =>
          new Promise<number>((done) => {
            const observer = new PerformanceObserver((list) =>
              done(performance.timeOrigin + list.getEntries()[0].startTime),
            )
            observer.observe({ type: 'element', buffered: true })
          }),
      )
    await browser.close()
    return { launch: painted - started, memory }
  } finally {
    child.kill()
    await once(child, 'exit')
  }
}

test('launch and memory', async ({ newApp, folder }) => {
  const subjects = [{ entry: 'bench/bare/main.cjs', profile: join(folder, 'bare'), samples: [] }]
  for (const build of [BUILDS.now, BUILDS.release]) {
    const app = await launched(newApp(), build)
    await stock(app, 1000)
    await app.quit()
    subjects.push({ entry: build, profile: app.profile, samples: [] })
  }
  // They take turns, so that all three meet the same machine. The first round only warms the caches.
  for (let round = 0; round <= ROUNDS; round++) {
    for (const { entry, profile, samples } of subjects) {
      const sample = await launchOnce(entry, profile)
      if (round) samples.push(sample)
    }
  }
  for (const [measure, key, unit, limit] of [
    ['Launch with 1,000 characters', 'launch', 'ms', 1.2],
    ['Memory at rest', 'memory', 'MB', 1.1],
  ]) {
    const [bare, now, release] = subjects.map(({ samples }) => samples.map((sample) => sample[key]))
    compare(measure, now, ['a bare window', bare], limit, unit)
    compare(`${measure}, in the release`, release, ['a bare window', bare], limit, unit)
  }
})
