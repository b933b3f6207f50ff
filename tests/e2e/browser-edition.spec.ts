import { join } from 'node:path'
import { expect, expectAccessible, test } from './support'
import { addSampleCharacter, button, characterRows, expectSaved, openNotes, showTab } from './support/steps'

test('two tabs never overwrite each other', async ({ openTab }) => {
  const first = await openTab()
  await expect(first.getByText('This is the browser edition')).toContainText('separate')
  await addSampleCharacter(first)
  await (await openNotes(first, 'Brenna')).fill('From the first tab')
  await expectSaved(first)

  const second = await openTab()
  await second.getByRole('button', { name: 'Use it here instead' }).click()
  await expect(first.getByRole('heading', { level: 1 })).toContainText('another tab')
  const notes = await openNotes(second, 'Brenna')
  await expect(notes).toHaveValue('From the first tab')
  await notes.fill('From the second tab')
  await expectSaved(second)

  await first.getByRole('button', { name: 'Use it here instead' }).click()
  await expect(await openNotes(first, 'Brenna')).toHaveValue('From the second tab')
})

test('a downloaded backup restores in the browser and on the desktop', async ({ openTab, app }) => {
  const page = await openTab()
  await addSampleCharacter(page)
  await page.keyboard.press('ControlOrMeta+Shift+B')
  const downloading = page.waitForEvent('download')
  await page.getByRole('button', { name: 'Download a backup' }).click()
  const download = await downloading
  expect(download.suggestedFilename()).toMatch(/^Trailmark backup \d{4}-\d\d-\d\d\.json\.gz$/)
  const backup = join(app.folder, 'backup.json.gz')
  await download.saveAs(backup)

  await page.getByRole('button', { name: 'Undo', exact: true }).click()
  await expect(characterRows(page)).toHaveCount(0)
  const choosing = page.waitForEvent('filechooser')
  await page.getByRole('button', { name: 'Restore from a file' }).click()
  await (await choosing).setFiles(backup)
  await app.open(backup)
  for (const edition of [page, app.page]) {
    await edition.getByRole('button', { name: 'Restore everything' }).click()
    await expect(characterRows(edition)).toHaveText([/Brenna/])
  }
})

test('a restore names what it takes back, and the state before it outlives a reload', async ({
  openTab,
  folder,
}) => {
  const page = await openTab()
  const row = (name) =>
    page
      .getByRole('dialog')
      .getByRole('row')
      .filter({ has: page.getByRole('rowheader', { name }) })
  const openParty = () =>
    page.getByRole('navigation').getByRole('button', { name: 'Ashwood Company' }).click()
  await button(page, /^Sample 2e party/).click()
  await page.getByRole('tab', { name: 'Roster' }).waitFor()
  await button(page, 'Backups').click()
  const downloading = page.waitForEvent('download')
  await button(page, 'Download a backup').click()
  const backup = join(folder, 'backup.json.gz')
  await (await downloading).saveAs(backup)
  async function preview() {
    const choosing = page.waitForEvent('filechooser')
    await button(page, 'Restore from a file…').click()
    await (await choosing).setFiles(backup)
  }
  await preview()
  await expect(row(/^Journal of/)).toContainText('The same')
  await expect(page.getByRole('dialog')).not.toContainText(/Changed since|Missing now/)
  await page.keyboard.press('Escape')

  await button(page, 'House rules').click()
  await page.getByLabel('Warrior nonweapon slots at first level').fill('7')
  await openParty()
  await button(page, 'End the day').click()
  const evening = await page.locator('main header p').textContent()
  await button(page, 'Backups').click()
  await preview()
  await expect(row(/^The Ashwood Company/)).toContainText('Changed since')
  await expect(row(/^Journal of/)).toContainText('1 later entry is dropped')
  await expect(row('House rules')).toContainText('Changed since')
  await expectAccessible(page)
  await button(page, 'Restore everything').click()
  await expect(page.getByRole('dialog')).toBeHidden()

  await page.reload()
  await page.getByRole('row', { name: 'Before a restore' }).getByRole('button').click()
  await button(page, 'Restore everything').click()
  await expect(page.getByRole('dialog')).toBeHidden()
  await openParty()
  await expect(page.locator('main header p')).toHaveText(evening)
  await button(page, 'House rules').click()
  await expect(page.getByLabel('Warrior nonweapon slots at first level')).toHaveValue('7')
})

test('each screen and tab has an address, and none leads behind the player view', async ({ openTab }) => {
  const page = await openTab()
  async function expectOn(title, tab) {
    await expect(page.getByRole('heading', { level: 1 })).toContainText(title)
    if (tab) await expect(page.getByRole('tab', { selected: true })).toHaveText(tab)
  }
  await addSampleCharacter(page)
  await showTab(page, 'Gear')
  await button(page, 'Rules').click()
  await showTab(page, 'Rulings')
  await expectSaved(page)
  await page.reload()
  const visited = [
    ['Trailmark'],
    ['Brenna', 'Play'],
    ['Brenna', 'Gear'],
    ['Rules', 'Everything'],
    ['Rules', 'Rulings'],
  ]
  for (const [index, place] of visited.toReversed().entries()) {
    if (index) await page.goBack()
    await expectOn(...place)
  }
  for (const place of visited.slice(1)) {
    await page.goForward()
    await expectOn(...place)
  }

  await button(page, 'Trailmark').click()
  await button(page, /^Sample 2e party/).click()
  await showTab(page, 'Trails')
  await button(page, 'Player view').click()
  await page.evaluate(
    () => new Promise((done) => (addEventListener('popstate', () => done()), history.back())),
  )
  await expect(page.getByRole('dialog', { name: 'Player view' })).toBeVisible()
  await page.reload()
  await expectOn('Trailmark')
})

test('a PDF goes to the browser’s print dialog', async ({ openTab }) => {
  const page = await openTab()
  await page.addInitScript(() => (window.print = () => (top.printed = document.body.innerText)))
  await addSampleCharacter(page)
  await page.keyboard.press('ControlOrMeta+p')
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^Print/ })
    .click()
  await expect.poll(() => page.evaluate(() => window.printed)).toContain('Brenna')
})

test('the browser is asked to keep the data, a refusal is shown, and a week brings a reminder', async ({
  openTab,
}) => {
  const page = await openTab()
  const warning = page.getByText('This browser may erase it')
  const notices = page.getByRole('status', { name: 'Notices' })
  await page.addInitScript(() => {
    navigator.storage.persist = async () => {
      window.asked = true
      return localStorage.getItem('browser agrees') !== null
    }
  })
  async function comeBackAfter(days) {
    await page.clock.setFixedTime(Date.now() + days * 24 * 60 * 60_000)
    await page.reload()
    await expect.poll(() => page.evaluate(() => window.asked)).toBe(true)
  }
  await page.reload()
  await addSampleCharacter(page)
  await expect(warning).toBeVisible()
  await expectSaved(page)

  await comeBackAfter(8)
  await expect(notices).toContainText('not downloaded a backup for over a week')
  await button(page, 'Go to Backups').click()
  await expect(page.getByRole('main')).toContainText('has not agreed to keep the data')
  await button(page, 'Download a backup').click()
  await expect(notices).toContainText('Saved Trailmark backup')

  // Nothing has changed since that download.
  await page.evaluate(() => localStorage.setItem('browser agrees', 'yes'))
  await comeBackAfter(30)
  await expect(warning).toBeHidden()
  await expect(notices).not.toContainText('backup')
})
