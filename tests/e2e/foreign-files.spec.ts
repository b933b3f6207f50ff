import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { workbook } from '../support/workbooks'
import { expect, expectAccessible, test } from './support'
import { trailmark } from './support/command'

const RANGER = 'tests/fixtures/imports/ranger.pcg'
const importDialog = (page) => page.getByRole('dialog', { name: 'Import' })
const importButton = (page) => importDialog(page).getByRole('button', { name: 'Import', exact: true })
const sidebar = (page) => page.getByRole('navigation').first()

test('a PCGen character lists what Trailmark lacks, is not copied by a second import, and is undone', async ({
  app,
}) => {
  const { page } = app
  await sidebar(page).waitFor()
  const path = join(app.folder, 'ranger.pcg')
  writeFileSync(
    path,
    `${readFileSync(RANGER, 'utf8')}EQUIPNAME:Cloak of Moths|WT:1\nTEMPLATESAPPLIED:[NAME:Moonstruck]`,
  )
  await app.open(path)
  await expect(importDialog(page)).toContainText('Elf ranger 4 / wizard 1')
  await expect(page.getByRole('region', { name: 'Worth a look' })).toContainText(/Moonstruck.*Cloak of Moths/)
  await importButton(page).click()
  await expect(page.getByRole('main')).toContainText('Thorn')

  await app.open(path)
  await expect(importDialog(page)).toContainText('1 unchanged')
  await page.keyboard.press('Escape')
  await app.menu('undo')
  await expect(sidebar(page)).not.toContainText('Sélanne')
})

test('a dropped workbook is read as the game that the user says, without the rows that are unticked', async ({
  app,
}) => {
  const { page } = app
  await sidebar(page).waitFor()
  const rows = [
    ['Name', 'Race', 'Class', 'Level', 'Str', 'Dex', 'Con', 'Int', 'Wis', 'Cha', 'HP'],
    ['Pip', 'Halfling', 'Rogue', 5, 8, 18, 12, 11, 10, 13, 22],
    ['Ann', 'Half-orc', 'Barbarian', 4, 18, 12, 14, 8, 10, 6, 41],
    ['Party total', null, null, 9, null, null, null, null, null, null, 63],
  ]
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer()
      transfer.items.add(new File([new Uint8Array(bytes)], 'Company.xlsx'))
      return transfer
    },
    [...workbook({ Party: rows })],
  )
  await page.dispatchEvent('body', 'drop', { dataTransfer })
  await expect(importDialog(page)).toContainText('Halfling thief 5')
  await page.getByLabel('Game of these characters').selectOption('d20')
  await expect(importDialog(page)).toContainText('Halfling rogue 5')
  await expect(page.getByRole('checkbox', { name: 'Import Party total' })).not.toBeChecked()
  await page.getByRole('checkbox', { name: 'Import Ann' }).uncheck()
  await expect(importDialog(page)).toContainText('1 new, 2 left out')
  await expectAccessible(page)
  await importButton(page).click()
  await expect(sidebar(page)).toContainText('Pip')
  await expect(sidebar(page)).not.toContainText(/Ann|Party total/)
})

test('the browser edition names a damaged file, and imports the PCGen character and workbook beside it', async ({
  openTab,
  folder,
}) => {
  const page = await openTab()
  const damaged = join(folder, 'crash.trailmark')
  writeFileSync(damaged, Buffer.alloc(4096))
  await page.getByRole('button', { name: 'Import', exact: true }).click()
  const choosing = page.waitForEvent('filechooser')
  await page.getByRole('button', { name: 'Choose files' }).click()
  await (await choosing).setFiles([RANGER, damaged, 'tests/fixtures/imports/roster.xlsx'])
  await expect(page.getByRole('alert')).toContainText('crash.trailmark: It is damaged')
  await expect(importDialog(page)).toContainText('4 new')
  await expect(importButton(page)).toBeDisabled()
  await page.getByRole('button', { name: 'Leave out crash.trailmark' }).click()
  await importButton(page).click()
  await expect(sidebar(page)).toContainText(/Durgan Flint.*Sélanne d’Arc/)
})

test('convert reads a PCGen character and a workbook', async () => {
  const namesIn = async (path) =>
    JSON.parse((await trailmark(['convert', path])).stdout).characters.map(({ name }) => name)
  expect(await namesIn(RANGER)).toEqual(['Sélanne d’Arc'])
  expect(await namesIn('tests/fixtures/imports/roster.xlsx')).toEqual([
    'Brenna Ashgrove',
    'Durgan Flint',
    'Éowa Müller',
  ])
})
