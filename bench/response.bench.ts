import { test } from '../tests/e2e/support'
import { frameWork } from './frame-work'
import { characters, journal, party, timeImport } from './library'
import { median, percentile, report, rounds } from './report'

const FRAME_MS = 16
const ROUNDS = rounds(4)
const EACH_ROUND = 50
const WARM_UP = 20

const button = (page, name) => page.getByRole('button', { name, exact: true })
const openListed = (page, name) => page.getByRole('navigation').getByRole('button', { name }).click()
const showTab = (page, name) => page.getByRole('tab', { name }).click()

/** Each opens its screen, and gives the control to work with any texts to type into it. */
const ACTIONS = {
  async 'An edit on the sheet'(page) {
    await openListed(page, 'Alda Ashgrove 0')
    await showTab(page, 'Build')
    return [page.getByLabel('Balance', { exact: true }), ['15', '16', '17']]
  },
  async 'A roll on the sheet'(page) {
    await showTab(page, 'Proficiencies')
    await button(page, 'Roll Tracking').click()
    return [button(page, 'Roll d20')]
  },
  async 'An edit in the party'(page) {
    await openListed(page, 'Company')
    await showTab(page, 'Journey')
    return [button(page, 'Halt')]
  },
  async 'A roll in the party'(page) {
    await showTab(page, 'Roster')
    await button(page, /^Alda.*Animal Lore: /).click()
    return [button(page, 'Roll d20')]
  },
}

test('edits and rolls beside a long journal', async ({ newApp }) => {
  const subjects = []
  for (const entries of [0, 10_000]) {
    const app = newApp()
    await app.launch()
    await timeImport(app, party('Company', characters(6), { journal: journal(entries, 'Company') }))
    await app.quit()
    subjects.push({ app, samples: Object.fromEntries(Object.keys(ACTIONS).map((name) => [name, []])) })
  }
  for (let round = 0; round < ROUNDS; round++) {
    for (const { app, samples } of subjects) {
      const page = await app.launch()
      for (const [name, open] of Object.entries(ACTIONS)) {
        const [control, texts] = await open(page)
        samples[name].push(...(await frameWork(control, WARM_UP + EACH_ROUND, texts)).slice(WARM_UP))
      }
      await app.quit()
    }
  }
  for (const name of Object.keys(ACTIONS)) {
    const [short, long] = subjects.map(({ samples }) => percentile(samples[name], 0.95))
    report(
      `${name}, 95th percentile`,
      `median ${median(subjects[1].samples[name]).toFixed(1)} ms`,
      long,
      FRAME_MS,
      'ms',
    )
    report(`${name}, against a new journal`, `${short.toFixed(1)} ms with that`, long / short, 1.2, '×')
  }
})
