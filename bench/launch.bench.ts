import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { join, resolve } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { chromium } from '@playwright/test'
import { test } from '../tests/e2e/support'
import { electronCommand } from '../tests/e2e/support/desktop-app'
import { stock } from './library'
import { median, report } from './report'

const ROUNDS = Number(process.env.ROUNDS ?? 11)
const SETTLE_MS = 4000

function megabytesOf(group: number) {
  const rows = execFileSync('ps', ['-A', '-o', 'pgid=,rss='], { encoding: 'utf8' })
    .trim()
    .split('\n')
    .map((row) => row.trim().split(/\s+/).map(Number))
  return rows.reduce((total, [pgid, kilobytes]) => total + (pgid === group ? kilobytes / 1024 : 0), 0)
}

/** Nothing is attached until the app has settled. The page then says when its first row was painted. */
async function launchOnce(entry: string, profile: string) {
  const { executablePath, args } = electronCommand(profile)
  const started = Date.now()
  const child = spawn(executablePath, [resolve(entry), ...args.slice(1), '--remote-debugging-port=0'], {
    detached: true,
  })
  let log = ''
  child.stderr.on('data', (text) => (log += text))
  try {
    await sleep(SETTLE_MS)
    const memory = megabytesOf(child.pid)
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
  for (const count of [1000, 10_000]) {
    const app = newApp()
    await app.launch()
    await stock(app, count)
    await app.quit()
    subjects.push({ entry: '.', profile: app.profile, samples: [] })
  }
  // They take turns, so that all three meet the same machine. The first round only warms the caches.
  for (let round = 0; round <= ROUNDS; round++) {
    for (const { entry, profile, samples } of subjects) {
      const sample = await launchOnce(entry, profile)
      if (round) samples.push(sample)
    }
  }
  const [bare, thousand, tenThousand] = subjects.map(({ samples }) => ({
    launch: median(samples.map(({ launch }) => launch)),
    memory: median(samples.map(({ memory }) => memory)),
  }))
  const compare = (measure, own, key, unit, limit) =>
    report(
      measure,
      `${own[key].toFixed(0)} ${unit}, bare ${bare[key].toFixed(0)} ${unit}`,
      own[key] / bare[key],
      limit,
      '×',
    )
  compare('Launch with 1,000 characters', thousand, 'launch', 'ms', 1.25)
  compare('Launch with 10,000 characters', tenThousand, 'launch', 'ms', 1.5)
  compare('Memory at rest with 1,000', thousand, 'memory', 'MB', 1.2)
})
