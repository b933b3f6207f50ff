// Harm done to the database's own files, a clock that goes back, and more data than a plain file may hold.
import { randomBytes } from 'node:crypto'
import { readdirSync, readFileSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { FORMAT_VERSION } from '../../shared/model/version'
import { expect, expectAccessible, test } from '../e2e/support'
import { characterNamed, writeJson } from '../e2e/support/files'
import { button, characterRows, confirmImport, expectSaved } from '../e2e/support/steps'
import { stored } from './stored'

const noise = (letters) => randomBytes(letters * 0.75).toString('base64')
const partyFile = (app, id, more) =>
  writeJson(app.folder, `${id}.json`, { format: 'trailmark/party', version: 1, id, name: id, ...more })

async function startCompany(app, entries = 0) {
  const journal = Array.from({ length: entries }, (_, n) => ({
    id: `e${n}`,
    at: n + 1,
    title: 'Note',
    text: noise(400),
  }))
  const journey = { day: 1, food: 1000, water: 1000 }
  const characters = [characterNamed('Brenna'), characterNamed('Osric')]
  await confirmImport(await app.launch(partyFile(app, 'Company', { journey, characters, journal })))
}

const openCompany = ({ page }) =>
  page.getByRole('navigation').getByRole('button', { name: 'Company' }).click()
const expectDay = ({ page }, day) =>
  expect(page.locator('main header')).toContainText(new RegExp(`Day ${day}\\b`))

async function endDays({ page }, days) {
  await page.getByRole('tab', { name: 'Journey' }).click()
  for (let day = 0; day < days; day++) {
    await button(page, 'End the day').click()
    await expectSaved(page)
  }
}

function newestFile(app, ending) {
  const folder = join(app.profile, 'IndexedDB', 'app_trailmark_0.indexeddb.leveldb')
  const paths = readdirSync(folder).flatMap((name) => (name.endsWith(ending) ? join(folder, name) : []))
  return paths.sort().at(-1)
}

const lostWork = ({ page }) => page.getByRole('region', { name: 'Lost work' })

async function acceptOffer(app) {
  await lostWork(app).getByRole('button', { name: 'Restore this backup' }).click({ timeout: 120_000 })
  await expect(lostWork(app)).toBeHidden({ timeout: 120_000 })
  await expect(app.page.getByTestId('save-status')).toHaveText('Saved', { timeout: 120_000 })
}

test('damage met in mid-session is told at once, play goes on, and the backup fills in the rest', async ({
  newApp,
}) => {
  const app = newApp()
  await startCompany(app, 2000)
  await button(app.page, 'Bin').click()
  // The first write of the next launch moves the log into a table file.
  await app.relaunch()
  await app.menu('settings')
  await app.page.getByRole('radio', { name: 'Letter' }).check()
  await app.quit()
  const table = newestFile(app, '.ldb')
  const bytes = readFileSync(table)
  writeFileSync(table, bytes.fill(0, bytes.length >> 1, (bytes.length >> 1) + 4096))

  await app.launch()
  await expect(characterRows(app.page)).toHaveCount(2)
  await expect(lostWork(app)).toBeHidden()
  await openCompany(app)
  await expect(lostWork(app)).toContainText('database was damaged')
  await expect(lostWork(app)).toContainText('2000 journal entries')
  await expect(app.page.getByRole('status', { name: 'Notices' })).toBeEmpty()
  await expectAccessible(app.page)
  await endDays(app, 3)

  await app.relaunch()
  await expectDay(app, 4)
  await acceptOffer(app)
  await expectDay(app, 4)
  const { characters, journal } = await stored(await app.relaunch())
  expect([characters.length, journal.length]).toEqual([2, 2003])
  await expect(lostWork(app)).toBeHidden()
})

test('a log that is cut short is noticed, and the backup that is ahead is offered until it is taken', async ({
  newApp,
}) => {
  const app = newApp()
  await startCompany(app)
  await app.relaunch()
  await endDays(app, 10)
  await app.quit()
  const log = newestFile(app, '.log')
  truncateSync(log, statSync(log).size >> 1)

  await app.launch()
  await expect(lostWork(app)).toContainText('a backup is ahead')
  await expect(app.page.locator('main header')).not.toContainText('Day 11')
  await endDays(app, 1)
  await app.relaunch()
  await acceptOffer(app)
  await expectDay(app, 11)
})

test('a clock set back leaves the journal and the backups in order', async ({ newApp }) => {
  const app = newApp()
  await startCompany(app)
  await endDays(app, 2)
  for (const daysBack of [1, 2]) {
    await app.relaunch()
    const setBack = (ms) => {
      const Real = Date
      globalThis.Date = class extends Real {
        static now = () => Real.now() - ms
        constructor(...given) {
          super(...(given.length ? given : [Real.now() - ms]))
        }
      }
    }
    await app.page.evaluate(setBack, daysBack * 86_400_000)
    await app.electron.evaluate(`(${setBack})(${daysBack * 86_400_000})`)
    await endDays(app, 2)
  }
  await app.quit()
  const times = readdirSync(join(app.profile, 'Backups'))
    .sort()
    .map((name) => /\d{4}-\d\d-\d\dT/.exec(name)[0])
  expect(new Set(times).size, 'the backups do bear three dates').toBeGreaterThanOrEqual(3)

  rmSync(join(app.profile, 'IndexedDB'), { recursive: true })
  await app.launch()
  await acceptOffer(app)
  await openCompany(app)
  await expect(app.page.getByRole('list', { name: 'Journal entries' }).locator('> li')).toContainText(
    [6, 5, 4, 3, 2, 1].map((day) => `Day ${day} ended`),
  )
})

test('more than 200 MB is backed up and restored', async ({ newApp }) => {
  test.setTimeout(600_000)
  const [SITTERS, LETTERS] = [215, 996_000]
  const app = newApp()
  // Past the app, since importing them would take most of the run. The short run's portraits pack well, which is quicker.
  const seed = async ({ sheet, sitters, letters, repeats }) => {
    const db = await new Promise(
      (done) => (indexedDB.open('trailmark').onsuccess = ({ target }) => done(target.result)),
    )
    const noise = () => btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(750))))
    const transaction = db.transaction('characters', 'readwrite')
    for (let n = 0; n < sitters; n++) {
      const picture = repeats
        ? noise().repeat(letters / 1000)
        : Array.from({ length: letters / 1000 }, noise).join('')
      transaction
        .objectStore('characters')
        .put({ ...sheet, id: `c${n}`, portrait: `data:image/png;base64,${picture}` })
    }
    await new Promise((done) => (transaction.oncomplete = done))
    db.close()
  }
  const page = await app.launch()
  const sheet = characterNamed('Sitter', { version: FORMAT_VERSION })
  await page.evaluate(seed, {
    sheet,
    sitters: SITTERS,
    letters: LETTERS,
    repeats: Boolean(process.env.KILLS),
  })
  await app.menu('settings')
  await page.getByRole('radio', { name: 'Letter' }).check()
  await expectSaved(page)
  await app.kill()

  await app.launch()
  const { count } = (await stored(app.page, ['settings'])).settings.find(({ id }) => id === 'ledger').value
  const madeUp = new RegExp(`^trailmark-0*${count}-.*gz$`)
  await expect(() =>
    expect(readdirSync(join(app.profile, 'Backups'))).toContainEqual(expect.stringMatching(madeUp)),
  ).toPass()
  await app.kill()

  rmSync(join(app.profile, 'IndexedDB'), { recursive: true })
  await app.launch()
  await acceptOffer(app)
  const { characters } = await stored(app.page, ['characters'], 'portrait')
  expect(characters.map(({ portrait }) => portrait)).toEqual(Array(SITTERS).fill(LETTERS + 22))
})
