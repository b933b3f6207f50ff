import { join } from 'node:path'
import { expect, test } from './support'
import { addSampleCharacter, characterRows, expectSaved, openNotes } from './support/steps'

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
  expect(download.suggestedFilename()).toMatch(/^Trailmark backup \d{4}-\d\d-\d\d\.json$/)
  const backup = join(app.folder, 'backup.json')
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
