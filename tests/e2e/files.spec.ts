import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, expectAccessible, pdfText, test } from './support'
import { button, expectSaved, openListed, showTab } from './support/steps'

const ROSTER = 'tests/fixtures/imports/roster.csv'
const { ranger, guide } = JSON.parse(readFileSync('tests/fixtures/acceptance/characters.json', 'utf8'))
const BRENNA = {
  ...ranger,
  version: 2,
  id: 'brenna',
  name: 'Brenna Ярослава',
  gmNotes: 'Secretly a spy',
  gear: [{ uid: 'spear-1', name: 'Spear', secret: { note: 'Secretly cursed' } }],
  mule: { name: 'Bess' },
  log: [
    {
      id: 'roll',
      at: 1,
      characterId: 'brenna',
      title: 'Animal Lore',
      text: 'Secretly misread',
      secret: true,
    },
  ],
}

function fileOf(app, name, content) {
  const path = join(app.folder, name)
  writeFileSync(path, typeof content === 'string' ? content : JSON.stringify(content))
  return path
}
/** Less what it says of its descent. */
const jsonIn = (path) => ({ ...JSON.parse(readFileSync(path, 'utf8')), exchange: undefined })
const importDialog = (page) => page.getByRole('dialog', { name: 'Import' })
const importButton = (page) => importDialog(page).getByRole('button', { name: 'Import', exact: true })
const sidebar = (page) => page.getByRole('navigation').first()

test.beforeEach(({ app }) => sidebar(app.page).waitFor())

async function confirmImport(page) {
  await importButton(page).click()
  await expect(importDialog(page)).toBeHidden()
}

async function importFile(app, name, content) {
  await app.open(fileOf(app, name, content))
  await confirmImport(app.page)
}

async function exported(app, kind, name, { gm = false } = {}) {
  await app.menu('export')
  const dialog = app.page.getByRole('dialog', { name: /^Export/ })
  await dialog.getByRole('radio', { name: kind }).check()
  if (gm) await dialog.getByRole('checkbox').check()
  const path = await app.save(name, () => dialog.getByRole('button', { name: 'Save' }).click())
  await expect(dialog).toBeHidden()
  return path
}

test('a full copy comes out as it went in, and a PDF opens on another computer without the secrets', async ({
  app,
  newApp,
}) => {
  await importFile(app, 'brenna.json', BRENNA)
  expect(jsonIn(await exported(app, 'Full copy', 'full.json'))).toEqual(BRENNA)
  expect(readFileSync(await exported(app, 'Copy for players', 'players.json'), 'utf8')).not.toContain(
    'Secretly',
  )
  const pdf = await exported(app, 'PDF', 'gm.pdf', { gm: true })
  expect(await pdfText(pdf)).toContain('Secretly a spy')

  const other = newApp()
  await confirmImport(await other.launch(pdf))
  const { gmNotes, log, ...open } = BRENNA
  expect(jsonIn(await exported(other, 'Full copy', 'again.json'))).toEqual({
    ...open,
    gear: [{ uid: 'spear-1', name: 'Spear' }],
  })
})

test('a bad or newer file is named with its cause, and holds back the rest', async ({ app }) => {
  const { page } = app
  await app.open(
    fileOf(app, 'good.json', BRENNA),
    fileOf(app, 'bad.json', '{\n"a": 1\n"b": 2}'),
    fileOf(app, 'newer.json', { ...guide, version: 99 }),
  )
  await expect(page.getByRole('alert')).toContainText('bad.json: Line 3')
  await expect(page.getByRole('alert')).toContainText('newer.json: It was saved by a newer Trailmark')
  await expect(importDialog(page)).toContainText('1 new')
  await expect(importButton(page)).toBeDisabled()
  await expectAccessible(page)
  for (const name of ['bad.json', 'newer.json'])
    await page.getByRole('button', { name: `Leave out ${name}` }).click()
  await expect(importButton(page)).toBeEnabled()
  await page.keyboard.press('Escape')
  await expect(importDialog(page)).toBeHidden()
  await expect(sidebar(page)).not.toContainText('Brenna')
})

test('a spreadsheet is one undo step, and neither a double click nor a second import copies it', async ({
  app,
}) => {
  const { page } = app
  await app.open(ROSTER)
  await expect(importDialog(page)).toContainText('“Basket juggling”')
  await expectAccessible(page)
  await importButton(page).dblclick()
  await expect(sidebar(page).getByText('Éowa Żmija')).toHaveCount(1)

  await app.open(ROSTER)
  await expect(importDialog(page)).toContainText('3 unchanged')
  await expect(importButton(page)).toBeDisabled()
  await page.keyboard.press('Escape')
  await app.menu('undo')
  await expect(sidebar(page)).not.toContainText(/Brenna|Durgan|Éowa/)
})

test('a file that arrives while an import is being saved gets its own preview', async ({ app }) => {
  const { page } = app
  await app.open(ROSTER)
  await expect(importButton(page)).toBeEnabled()
  // A transaction of the test's own holds the save back until the second file is in.
  await page.evaluate(
    () =>
      new Promise((held) => {
        indexedDB.open('trailmark').onsuccess = ({ target }) => {
          const store = target.result.transaction('characters', 'readwrite').objectStore('characters')
          const hold = () => window.released || (store.count().onsuccess = hold)
          held(void hold())
        }
      }),
  )
  await importButton(page).click()
  await app.open(fileOf(app, 'late.json', BRENNA))
  await expect(importDialog(page)).toContainText('late.json')
  await page.evaluate(() => (window.released = true))
  await expect(importDialog(page)).not.toContainText('roster.csv')
  await expect(importDialog(page)).toContainText(BRENNA.name)
})

test('dropped files and pasted rows join the party on screen, and hostile names stay text', async ({
  app,
}) => {
  const { page } = app
  const hostile = '<img src=x onerror=alert(1)>../__proto__'
  await importFile(app, 'party.json', {
    format: 'trailmark/party',
    version: 1,
    name: 'Company',
    characters: [BRENNA],
  })
  const dataTransfer = await page.evaluateHandle(
    (files) => {
      const transfer = new DataTransfer()
      files.forEach((file, index) => transfer.items.add(new File([JSON.stringify(file)], `${index}.json`)))
      return transfer
    },
    [{ ...ranger, name: hostile }, guide],
  )
  await page.dispatchEvent('body', 'drop', { dataTransfer })
  await expect(importDialog(page)).toContainText('Test Guide is made for d20')
  await page.getByRole('button', { name: 'Paste rows' }).click()
  await page.getByLabel('Rows copied from a spreadsheet').fill('Name\tClass\tLevel\n=1+1\tThief\t5')
  await page.getByRole('button', { name: 'Read the rows' }).click()
  await expect(importDialog(page)).toContainText('3 new')
  await confirmImport(page)
  await expect(sidebar(page)).toContainText(hostile)

  const party = jsonIn(await exported(app, 'Full copy', 'party.json'))
  expect(party.characters.map(({ name }) => name)).toEqual([BRENNA.name, hostile, '=1+1'])
  expect(readFileSync(await exported(app, 'Grid', 'grid.csv'), 'utf8')).toContain("'=1+1")
  expect(readFileSync(await exported(app, 'Journal', 'journal.md'), 'utf8')).toContain('Company')
})

test('an update shows what changed, keeps the secrets, and asks where both sides changed', async ({
  app,
}) => {
  const { page } = app
  await importFile(app, 'first.json', BRENNA)
  await showTab(page, 'Build')
  await page.getByRole('textbox', { name: 'Player' }).fill('Typed by the GM')
  const classes = [{ id: 'ranger', level: 5 }]
  const { gmNotes, log, ...open } = BRENNA
  await app.open(
    fileOf(app, 'second.json', {
      ...open,
      gear: [{ name: 'Spear' }],
      classes,
      player: 'Sent in',
      redacted: true,
    }),
  )
  await expect(importDialog(page)).toContainText('Classes › Ranger › level: 4 → 5')
  await page.getByRole('radio', { name: 'Keep mine: Typed by the GM' }).check()
  await page.emulateMedia({ colorScheme: 'dark' })
  await expectAccessible(page)
  await confirmImport(page)
  expect(jsonIn(await exported(app, 'Full copy', 'merged.json'))).toEqual({
    ...BRENNA,
    classes,
    player: 'Typed by the GM',
  })
})

test('a player and a GM pass a sheet and the rules back and forth, and lose nothing', async ({
  app: player,
  newApp,
}) => {
  const { gmNotes, log, mule, ...open } = BRENNA
  const start = { ...open, name: 'Brenna', gear: [], hitPoints: { max: 40 }, coins: { gp: 14 } }
  const gold = ({ page }) => page.getByLabel('Gold', { exact: true })
  const lines = ({ page }) => importDialog(page).getByRole('listitem').getByRole('listitem')
  async function hitPoints({ page }, action, points) {
    await showTab(page, 'Play')
    await page.getByLabel('Points of damage or healing').fill(String(points))
    await button(page, action).click()
    await showTab(page, 'Gear')
  }

  await importFile(player, 'rules.json', {
    format: 'trailmark/house-rules',
    version: 2,
    houseRules: { figures: { climbBase: 12 } },
  })
  await importFile(player, 'start.json', start)
  const first = await exported(player, 'Copy for players', 'first.json')

  const gm = newApp()
  const company = { format: 'trailmark/party', version: 2, name: 'Company', system: 'adnd2e', characters: [] }
  await confirmImport(
    await gm.launch(fileOf(gm, 'company.json', { ...company, houseRules: { groupSurcharge: true } })),
  )
  await gm.page.getByRole('heading', { level: 1, name: 'Company' }).waitFor()
  await gm.open(first)
  await expect(importDialog(gm.page)).toContainText('Out-of-group surcharge: off there, on here')
  await expectAccessible(gm.page)
  await confirmImport(gm.page)

  await test.step('the sidebar hands out the party’s rules, which reset the player’s figure', async () => {
    await button(sidebar(gm.page), 'House rules').click()
    await button(gm.page, 'Save as a pack').click()
    await expectAccessible(gm.page)
    await player.open(await gm.save('pack.json', () => button(gm.page, 'Save').click()))
    await expect(lines(player)).toHaveText(['Out-of-group surcharge: on (was off)'])
    await expect(player.page.getByRole('radio', { name: /untrained climb: 8 \(was 12\)/ })).toBeChecked()
    await confirmImport(player.page)
  })

  await test.step('a member’s sheet gives and takes its party’s rules', async () => {
    await openListed(gm.page, 'Brenna')
    await gm.page.getByRole('heading', { level: 1, name: 'Brenna' }).waitFor()
    await gm.open(await exported(gm, 'House rules', 'again.json'))
    await expect(importDialog(gm.page).getByRole('listitem').last()).toContainText(/For Company.*No change/)
    await gm.page.keyboard.press('Escape')
  })

  await test.step('the GM wounds and pays, and the player heals and spends', async () => {
    await hitPoints(gm, 'Damage', 9)
    await gold(gm).fill('64')
    await gm.page.getByLabel('Find or name an item').fill('Bitter draught')
    await button(gm.page, 'Add your own: Bitter draught').click()
    const reply = await exported(gm, 'PDF', 'reply.pdf')
    await expectSaved(gm.page)
    await gm.relaunch()

    await player.open(reply)
    await expect(importDialog(player.page)).toContainText('Hit points › damage: none → 9')
    await expect(importDialog(player.page)).not.toContainText('other house rules')
    await confirmImport(player.page)
    await hitPoints(player, 'Heal', 9)
    await gold(player).fill('14')
    await button(player.page, 'Remove Bitter draught').click()

    await gm.open(await exported(player, 'Copy for players', 'second.json'))
    await expect(lines(gm)).toHaveText([
      'Hit points › damage: 9 → 0',
      'Gear › Bitter draught: removed',
      'Coins › gp: 64 → 14',
    ])
    await confirmImport(gm.page)
    await expect(gm.page.getByText('HP 40/40')).toBeVisible()
  })

  await test.step('a cancelled save leaves no trace, and an older file changes nothing', async () => {
    await hitPoints(gm, 'Damage', 5)
    await gm.answerSave(null)
    await gm.menu('export')
    await gm.page.getByRole('radio', { name: 'Copy for players' }).check()
    await button(gm.page, 'Save').click()
    await expect(button(gm.page, 'Save')).toHaveAttribute('aria-disabled', 'false')
    await gm.page.keyboard.press('Escape')
    await gm.menu('undo')
    await hitPoints(player, 'Damage', 2)
    await gm.open(await exported(player, 'Copy for players', 'third.json'))
    await expect(lines(gm)).toHaveText(['Hit points › damage: 0 → 2'])
    await confirmImport(gm.page)

    await gm.open(first)
    await expect(importDialog(gm.page)).toContainText('This copy is older than yours')
    await expect(importButton(gm.page)).toBeDisabled()
    await expectAccessible(gm.page)
    await gm.page.getByText('Go back to it').click()
    await expect(lines(gm).first()).toHaveText('Hit points › damage: 2 → none')
  })
})

test('house rules show what they change, a backup leads to the restore, and a failed export says why', async ({
  app,
}) => {
  const { page } = app
  await app.open(
    fileOf(app, 'rules.json', {
      format: 'trailmark/house-rules',
      version: 1,
      houseRules: { groupSurcharge: true },
    }),
  )
  await expect(importDialog(page)).toContainText('surcharge: on (was off)')
  await confirmImport(page)

  const tables = { parties: [], journal: [], baselines: [], bin: [], settings: [] }
  await app.open(
    fileOf(app, 'backup.json', {
      format: 'trailmark/backup',
      version: 1,
      characters: [{ ...guide, id: 'g' }],
      ...tables,
    }),
  )
  await expect(
    importDialog(page)
      .getByRole('button', { name: /Restore/ })
      .first(),
  ).toBeVisible()
  await page.keyboard.press('Escape')

  await importFile(app, 'brenna.json', BRENNA)
  await app.answerSave(join(app.folder, 'brenna.json', 'in-a-file.json'))
  await page.getByRole('button', { name: 'Export', exact: true }).click()
  await page.getByRole('radio', { name: 'Full copy' }).check()
  await page.getByRole('dialog').getByRole('button', { name: 'Save' }).click()
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('in-a-file.json')
  await expectAccessible(page)
})

test('the template reads cleanly, and a long roster is previewed a page at a time', async ({ app }) => {
  const { page } = app
  await sidebar(page).getByRole('button', { name: 'Import' }).click()
  await expect(importDialog(page)).toBeVisible()
  await expectAccessible(page)
  const template = await app.save('template.csv', () =>
    page.getByRole('button', { name: /template/ }).click(),
  )
  const [header, row] = readFileSync(template, 'utf8').split('\r\n')
  await app.open(fileOf(app, 'long.csv', [header, ...Array(2000).fill(row)].join('\n')))
  await expect(importDialog(page)).toContainText('2,000 new')
  await expect(importDialog(page)).not.toContainText('Worth a look')
  await expect(page.getByRole('list', { name: 'What will be imported' }).getByRole('listitem')).toHaveCount(
    40,
  )
})
