import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { expect, expectAccessible, test } from './support'
import { addSampleCharacter, characterRows, expectSaved, openNotes } from './support/steps'

const folderOf = (app) => join(app.profile, 'Backups')
const backupsOf = (app) => (existsSync(folderOf(app)) ? readdirSync(folderOf(app)).sort() : [])

async function quitWithNotes(app, notes) {
  await addSampleCharacter(app.page)
  await (await openNotes(app.page, 'Brenna')).fill(notes)
  await app.quit()
}

test('changes are backed up while the app is open', async ({ app }) => {
  await app.page.clock.install()
  await addSampleCharacter(app.page)
  await expect(async () => {
    await app.page.clock.fastForward(31_000)
    expect(backupsOf(app)).toEqual([expect.stringMatching(/automatic\.json\.gz$/)])
  }).toPass()
  expect(String(gunzipSync(readFileSync(join(folderOf(app), backupsOf(app)[0]))))).toContain('Brenna')

  await app.quit()
  expect(backupsOf(app), 'nothing has changed since').toHaveLength(1)
})

test('a quit that can make no backup says so, and the next launch makes it', async ({ app }) => {
  await addSampleCharacter(app.page)
  writeFileSync(folderOf(app), 'A file in the folder’s place')
  const asked = await app.answerQuestions('Close anyway')
  await app.quit()
  expect(asked()).toEqual(['No backup could be made.'])

  rmSync(folderOf(app))
  const page = await app.launch()
  await app.menu('backups')
  await expect(page.getByRole('row', { name: 'After changes' })).toBeVisible()
})

test('one character or everything is restored, and that can be undone', async ({ app }) => {
  await quitWithNotes(app, 'As it was')
  expect(backupsOf(app)).toEqual([expect.stringMatching(/quit\.json\.gz$/)])
  const page = await app.launch()
  await (await openNotes(page, 'Brenna')).fill('Spoiled')
  await page.getByRole('button', { name: 'Duplicate' }).click()
  const dialog = page.getByRole('dialog')
  async function preview() {
    await app.menu('backups')
    await page.getByRole('row', { name: 'On quitting' }).getByRole('button', { name: 'Preview' }).click()
    await expect(dialog).toContainText('It holds 1 character')
  }

  await preview()
  await expect(dialog).toContainText('Changed since')
  await expectAccessible(page)
  await dialog.getByRole('button', { name: 'Restore everything' }).click()
  await expect(characterRows(page)).toHaveCount(1)
  await expect(page.getByRole('row', { name: 'Before a restore' })).toBeVisible()
  await expectAccessible(page)
  await expect(await openNotes(page, 'Brenna')).toHaveValue('As it was')

  await app.menu('undo')
  await expect(characterRows(page)).toHaveCount(2)
  await expect(page.getByRole('textbox', { name: 'Notes', exact: true })).toHaveValue('Spoiled')

  await preview()
  await dialog.getByRole('button', { name: 'Restore Brenna' }).click()
  await expect(dialog.getByRole('row', { name: 'Brenna' })).toContainText('The same')
  await page.keyboard.press('Escape')
  await expect(await openNotes(page, 'Ashgrove (copy)')).toHaveValue('Spoiled')
  await characterRows(page).filter({ hasNotText: '(copy)' }).click()
  await page.getByRole('tab', { name: 'Notes' }).click()
  await expect(page.getByRole('textbox', { name: 'Notes', exact: true })).toHaveValue('As it was')
})

test('a lost database rotates nothing out, and the newest readable backup is offered', async ({ app }) => {
  await quitWithNotes(app, 'Survives')
  rmSync(join(app.profile, 'IndexedDB'), { recursive: true })
  writeFileSync(
    join(folderOf(app), 'trailmark-00000999-2026-01-01T00-00-00.000Z-quit.json.gz'),
    '{ "format": ',
  )
  const before = backupsOf(app)

  await app.launch()
  await app.page.getByRole('button', { name: 'Settings' }).click()
  await app.page.getByRole('dialog').getByText('Letter').click()
  const page = await app.relaunch()
  expect(backupsOf(app)).toEqual(before)

  await expect(page.getByText('newest that can be read')).toBeVisible()
  await expectAccessible(page)
  await page.getByRole('button', { name: 'Restore this backup' }).click()
  await expect(await openNotes(page, 'Brenna')).toHaveValue('Survives')
  await expectSaved(page)
})

test('a database that cannot be opened is replaced by a backup', async ({ app }) => {
  await quitWithNotes(app, 'Survives')
  const page = await app.launch()
  await expect(characterRows(page)).toHaveCount(1)
  // Fails the next opening, as a damaged database does, until the database is deleted.
  await page.addInitScript(() => {
    const { open, deleteDatabase } = IDBFactory.prototype
    IDBFactory.prototype.deleteDatabase = function (name) {
      sessionStorage.deleted = true
      return deleteDatabase.call(this, name)
    }
    IDBFactory.prototype.open = function (...args) {
      if (!sessionStorage.deleted) throw new DOMException('The backing store is damaged.', 'UnknownError')
      return open.apply(this, args)
    }
  })
  await page.reload()
  await expect(page.getByRole('heading', { level: 1 })).toContainText('could not be opened')
  await expect(page.getByText('The backing store is damaged.', { exact: true })).toBeVisible()
  await page.getByRole('button', { name: 'Restore this backup' }).click()
  await expect(await openNotes(page, 'Brenna')).toHaveValue('Survives')
})
