import { readFileSync } from 'node:fs'
import { expect, expectAccessible, test } from './support'
import { button, characterRows, expectSaved, openListed, addSampleCharacter, showTab } from './support/steps'

test('characters are duplicated, filtered, binned and restored', async ({ app }) => {
  let { page } = app
  await addSampleCharacter(page)
  await button(page, 'Duplicate').click()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Brenna Ashgrove (copy)')
  await showTab(page, 'Build')
  await page.getByLabel('Name', { exact: true }).fill('Ærin Öst')
  await page.getByLabel('Filter characters').fill('ost ranger')
  await expect(characterRows(page)).toHaveText([/Ærin Öst/])
  await page.getByLabel('Filter characters').clear()
  await button(page, 'Delete').click()
  await expect(characterRows(page)).toHaveText([/Brenna/])

  page = await app.relaunch()
  await button(page, 'Bin').click()
  await expectAccessible(page)
  await button(page, 'Restore Ærin Öst').click()
  await expect(characterRows(page)).toHaveCount(2)
})

test('typing is one undo step, and closing in the middle of it keeps the text', async ({ app }) => {
  let { page } = app
  await addSampleCharacter(page)
  await showTab(page, 'Build')
  await page.getByLabel('Player').pressSequentially('Table two')
  await page.keyboard.press('Control+z')
  await expect(page.getByLabel('Player')).toHaveValue('')
  await page.keyboard.press('Control+Shift+z')
  await page.getByLabel('Languages').fill('Common, Elv')

  page = await app.relaunch()
  await openListed(page, 'Brenna')
  await showTab(page, 'Build')
  await expect(page.getByLabel('Player')).toHaveValue('Table two')
  await expect(page.getByLabel('Languages')).toHaveValue('Common, Elv')
})

test('a half-written journal note outlives a quit, and stays secret', async ({ app }) => {
  await button(app.page, /^Sample 2e party/).click()
  await showTab(app.page, 'Journal')
  await app.page.getByLabel('Hide it from players').check()
  await app.page.getByLabel('Write a note').fill('The reeve is ly')
  const page = await app.relaunch()
  await expect(page.getByLabel('Write a note')).toHaveValue('The reeve is ly')
  await expect(page.getByLabel('Hide it from players')).toBeChecked()
})

test('a failed save stays shown until it succeeds, and nothing is lost', async ({ app }) => {
  let { page } = app
  await addSampleCharacter(page)
  await expectSaved(page)
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype
    window.mendDisk = () => (IDBObjectStore.prototype.put = put)
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('No room', 'QuotaExceededError')
    }
  })
  await showTab(page, 'Build')
  await page.getByLabel('Player').fill('Kept all the same')
  await button(page, 'Bin').click()
  await expect(page.getByRole('alert')).toContainText('not saved. The disk is full.')
  await page.evaluate(() => window.mendDisk())
  await button(page, 'Try again').click()
  await expectSaved(page)

  await app.kill()
  page = await app.relaunch()
  await openListed(page, 'Brenna')
  await showTab(page, 'Build')
  await expect(page.getByLabel('Player')).toHaveValue('Kept all the same')
})

test('saving and reading go on when the page’s IndexedDB stops answering', async ({ app }) => {
  await addSampleCharacter(app.page)
  await button(app.page, 'Bin').click()
  let page = await app.relaunch()
  // As Chromium sometimes leaves it after a full disk: the connection dropped, and no request answered.
  await page.addInitScript(() => {
    if (window !== top) return
    const { open } = IDBFactory.prototype
    IDBFactory.prototype.open = function (...args) {
      const request = open.apply(this, args)
      request.addEventListener('success', () => (window.connection ??= request.result))
      return request
    }
    window.silence = () => {
      IDBFactory.prototype.open = () => ({})
      IDBFactory.prototype.databases = () => new Promise(() => {})
      window.connection.dispatchEvent(new Event('close'))
    }
  })
  await page.reload()
  await characterRows(page).waitFor()
  await page.evaluate(() => window.silence())
  await openListed(page, 'Brenna')
  await showTab(page, 'Build')
  await page.getByLabel('Player').fill('Kept all the same')
  await expectSaved(page)

  await app.kill()
  page = await app.launch()
  await openListed(page, 'Brenna')
  await showTab(page, 'Build')
  await expect(page.getByLabel('Player')).toHaveValue('Kept all the same')
})

/** Runs on the app's database behind its back. */
const tamper = (page, work) =>
  page.evaluate(
    `new Promise((done) => { indexedDB.open('trailmark').onsuccess = ({ target }) => (${work})(target.result, done) })`,
  )

test('a damaged character is set aside and exported raw, and the rest open', async ({ app }) => {
  let { page } = app
  await addSampleCharacter(page)
  await button(page, 'Duplicate').click()
  await expect(page.getByRole('heading', { level: 1 })).toContainText('(copy)')
  await expectSaved(page)
  await tamper(page, (db, done) => {
    const store = db.transaction('characters', 'readwrite').objectStore('characters')
    store.transaction.oncomplete = () => done(db.close())
    store.getAll().onsuccess = ({ target }) =>
      store.put({ ...target.result.find(({ name }) => name.includes('copy')), classes: 7 })
  })

  page = await app.relaunch()
  await openListed(page, '(copy)')
  await expect(page.getByRole('main')).toContainText('classes must be a list, not 7')
  const raw = await app.save('raw.json', () => button(page, 'Export the raw record').click())
  expect(JSON.parse(readFileSync(raw, 'utf8'))).toMatchObject({ classes: 7, race: 'human' })
  await characterRows(page).first().click()
  await expect(page.getByRole('main')).toContainText('Human ranger 4')
})

test('a newer version’s database is left untouched, with a message', async ({ app }) => {
  await addSampleCharacter(app.page)
  await expectSaved(app.page)
  await app.page.evaluate(
    () =>
      new Promise(
        (done) => (indexedDB.open('trailmark', 990).onsuccess = ({ target }) => done(target.result.close())),
      ),
  )
  await app.kill()
  const page = await app.launch()
  await expect(page.getByRole('main')).toContainText('saved by a newer version')
  expect(await page.evaluate(() => indexedDB.databases())).toEqual([{ name: 'trailmark', version: 990 }])
})

test('a number out of range leaves none of its digits behind, and holds a dialog open', async ({
  app: { page },
}) => {
  await addSampleCharacter(page)
  await showTab(page, 'Build')
  await page.getByLabel('Ranger level', { exact: true }).focus()
  await page.keyboard.type('95\n')
  await expect(page.getByRole('alert')).toHaveText('Enter a whole number from 1 to 30.')
  await expect(page.getByRole('main')).toContainText('Human ranger 4')

  await button(page, 'Level up').click()
  await page.getByLabel('Hit die (d10)').pressSequentially('12\n')
  await expect(page.getByRole('dialog').getByRole('alert')).toHaveText('Enter a whole number from 1 to 10.')
  await expect(page.getByRole('main')).toContainText('Human ranger 4')
})

test('the theme is remembered', async ({ app }) => {
  await button(app.page, 'Settings').click()
  await app.page.getByRole('radio', { name: 'Dark' }).check()
  await expectAccessible(app.page)
  const page = await app.relaunch()
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(23, 29, 25)')
})

test('a later edit that breaks a rule is flagged, and a number takes a manual adjustment', async ({
  app,
}) => {
  const { page } = app
  await addSampleCharacter(page)
  await showTab(page, 'Build')
  await page.getByLabel('Intuition', { exact: true }).fill('8')
  await expect(page.getByRole('list', { name: 'Rule problems' })).toContainText(
    'Ranger needs Wisdom 14, and has 11',
  )
  await expect(characterRows(page).getByRole('img', { name: 'Needs attention' })).toBeVisible()

  await showTab(page, 'Proficiencies')
  await button(page, 'Tracking: 9').click()
  await button(page, 'Adjust by hand…').click()
  await page.getByLabel('Amount').fill('2')
  await page.getByLabel('Reason').fill('Hound’s tooth')
  await page.keyboard.press('Enter')
  await button(page, 'Tracking: 11').hover()
  await expect(page.getByRole('listitem').filter({ hasText: 'Hound’s tooth' })).toContainText('+2')
})
