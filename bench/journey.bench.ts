import { sampleParty } from '../shared/party/samples'
import { test } from '../tests/e2e/support'
import { frameWork } from './frame-work'
import { timeImport } from './library'
import { median, percentile, report } from './report'

const LAUNCHES = Number(process.env.ROUNDS ?? 5)

/** The sample party with a sixth member, on a route that takes about 30 days. */
function thirtyDays(system, miles) {
  let ids = 0
  const { party, characters } = sampleParty(system, () => `id-${++ids}`)
  const more = characters
    .slice(0, 6 - characters.length)
    .map((each, n) => ({ ...each, id: `more-${n}`, name: `Sixth ${n}` }))
  const last = { ...party.route.legs.at(-1), miles }
  return {
    ...party,
    name: 'Company',
    members: [...party.members, ...more.map(({ id }) => ({ characterId: id }))],
    route: { ...party.route, legs: party.route.legs.with(-1, last) },
    journey: { ...party.journey, food: 100 },
    characters: [...characters, ...more],
  }
}

for (const [game, system, miles] of [
  ['2e', 'adnd2e', 215],
  ['MIDNIGHT', 'd20', 205],
]) {
  test(`the journey in ${game}`, async ({ app }) => {
    await timeImport(app, thirtyDays(system, miles))
    const [answers, days] = [[], []]
    let arrival
    for (let launch = 0; launch < LAUNCHES; launch++) {
      const page = await app.relaunch()
      await page.getByRole('navigation').getByRole('button', { name: 'Company' }).click()
      const forecast = page.getByRole('status', { name: 'Forecast: As they are' })
      await forecast.waitFor()
      const started = performance.now()
      await page.waitForFunction(() => document.querySelector('[aria-label^="Forecast"][aria-busy="false"]'))
      answers.push(performance.now() - started)
      arrival = /Day \d+/.exec(await forecast.textContent())?.[0]

      await page.getByText('From 400 journeys').waitFor({ timeout: 300_000 })
      for (let rolled = 0; rolled < 10; rolled++) {
        days.push(...(await frameWork(page.getByRole('button', { name: 'Roll the day' }), 1)))
        await page.getByRole('button', { name: 'Start again' }).click({ delay: 400 })
      }
    }
    report(
      `The forecast's first answer for six in ${game}, the median of ${LAUNCHES} launches`,
      `arriving on ${arrival}`,
      median(answers),
      2000,
      'ms',
    )
    report(
      `Roll the day for six in ${game}, 95th percentile`,
      `median ${median(days).toFixed(1)} ms`,
      percentile(days, 0.95),
      100,
      'ms',
    )
  })
}
