import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { test } from '../tests/e2e/support'
import { characters, party, stock, timeImport } from './library'
import { median, report } from './report'

const ROUNDS = 3

/** Compares the work at two sizes, each time on a new profile. */
async function compare(measure, newApp, sizes, work) {
  const samples = sizes.map(() => [])
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, size] of sizes.entries()) {
      const app = newApp()
      await app.launch()
      samples[index].push(await work(app, size))
      await app.kill()
    }
  }
  const [small, large] = samples.map((each) => median(each) / 1000)
  report(measure, `${large.toFixed(1)} s, a tenth as many ${small.toFixed(1)} s`, large / small, 12, '×')
}

test('import', ({ newApp }) => compare('Import of 10,000 characters', newApp, [1000, 10_000], stock))

test('PDF', ({ newApp }) =>
  compare('PDF of a party of 60', newApp, [6, 60], async (app, size) => {
    const { page } = app
    await timeImport(app, party('Company', characters(size)))
    await page.getByRole('navigation').getByRole('button', { name: 'Company' }).click()
    await page.getByRole('button', { name: 'Export', exact: true }).click()
    const path = join(app.folder, 'party.pdf')
    await app.answerSave(path)
    await page.getByRole('button', { name: 'Save', exact: true }).click()
    const started = performance.now()
    while (!existsSync(path)) await sleep(20)
    return performance.now() - started
  }))
