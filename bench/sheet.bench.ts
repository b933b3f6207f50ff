import { setTimeout as sleep } from 'node:timers/promises'
import { test } from '../tests/e2e/support'
import { caster } from './caster'
import { frameWork, timeToShow } from './frame-work'
import { characters, launched, timeImport } from './library'
import { BUILDS } from './release'
import { compare, rounds } from './report'

const EACH_ROUND = 30
const WARM_UP = 20
/** About how long a person takes to choose from the list. */
const CHOOSING_MS = 1500

const button = (page, name) => page.getByRole('button', { name, exact: true })
const showTab = (page, name) => page.getByRole('tab', { name }).click()
const work = async (control, texts?) => (await frameWork(control, WARM_UP + EACH_ROUND, texts)).slice(WARM_UP)

test('the caster’s sheet', async ({ newApp }) => {
  const subjects = [
    { build: BUILDS.now, who: caster(), scores: 'Build' },
    { build: BUILDS.release, who: characters(1)[0], scores: 'Overview' },
  ].map((each) => ({ ...each, app: newApp(), opening: [], edits: [], rolls: [], wounds: [] }))
  for (const { app, build, who } of subjects) {
    await timeImport(await launched(app, build), who)
    await app.quit()
  }
  for (let round = 0; round < rounds(5); round++) {
    for (const { app, build, who, scores, opening, edits, rolls, wounds } of subjects) {
      const page = await app.launch()
      await page.getByRole('navigation').getByRole('button', { name: 'Trailmark' }).click()
      await sleep(CHOOSING_MS)
      opening.push(
        await timeToShow(
          page.getByRole('navigation').getByRole('button', { name: who.name }),
          '[role="tab"]',
        ),
      )
      if (build === BUILDS.now) wounds.push(...(await work(button(page, 'Nonlethal'))))
      await showTab(page, scores)
      edits.push(...(await work(page.getByLabel('Balance', { exact: true }), ['15', '16', '17'])))
      await showTab(page, 'Proficiencies')
      await button(page, 'Roll Tracking').click()
      rolls.push(...(await work(button(page, 'Roll d20'))))
      await showTab(page, build === BUILDS.now ? 'Play' : scores)
      await app.quit()
    }
  }
  const [now, release] = subjects
  const ranger = (samples) => ['the release’s ranger', samples]
  compare('An edit of the caster’s score', now.edits, ranger(release.edits), 0.8)
  compare('A wound on the caster’s Play tab', now.wounds, ranger(release.edits), 0.8)
  compare('A roll by the caster', now.rolls, ranger(release.rolls), 0.8)
  compare('Opening the caster for the first time', now.opening, ranger(release.opening), 1.2)
})
