import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { unzipSync } from 'fflate'
import { expect, expectAccessible, pdfText, test } from './support'
import { trailmark } from './support/command'
import { characterNamed, writeJson } from './support/files'
import { button, characterRows, confirmImport, expectSaved, exportAs, openNotes } from './support/steps'

const PARTY = {
  format: 'trailmark/party',
  version: 1,
  name: 'Fen/Folk',
  gmNotes: 'Secretly doomed',
  characters: [
    characterNamed('Brenna', {
      player: 'Ольга',
      gmNotes: 'Secretly a spy',
      gear: [{ uid: 'spear-1', name: 'Spear', secret: { note: 'Secretly cursed' } }],
    }),
    characterNamed('../Tam', { id: 'tam' }),
    characterNamed('../TAM', { id: 'twin' }),
    characterNamed('Guide'),
  ],
}

const openParty = (page) => page.getByRole('navigation').getByRole('button', { name: 'Fen/Folk' }).click()

async function gmWithParty(newApp, party = PARTY) {
  const gm = newApp()
  await confirmImport(await gm.launch(writeJson(gm.folder, 'party.trailmark', party)))
  await openParty(gm.page)
  const parent = join(gm.folder, 'out')
  mkdirSync(parent)
  await gm.answerOpen(parent)
  return { gm, parent }
}

test('each player gets their own sheet and no secret, and a second hand-out replaces nothing', async ({
  newApp,
}) => {
  const { gm, parent } = await gmWithParty(newApp)
  async function handOut() {
    await openParty(gm.page)
    await button(gm.page, 'Hand out sheets').click()
    await gm.page.getByRole('checkbox', { name: 'Guide', exact: true }).uncheck()
    await expectAccessible(gm.page)
    await button(gm.page, 'Save 3 sheets').click()
    await expect(gm.page.getByRole('dialog')).toBeHidden({ timeout: 60_000 })
    const folder = join(parent, readdirSync(parent).sort().at(-1))
    await expect(gm.page.getByRole('status', { name: 'Notices' })).toContainText(
      `Saved 3 sheets in ${folder}`,
    )
    return folder
  }
  const first = await handOut()
  expect(first).toMatch(/Fen Folk sheets \d{4}-\d\d-\d\d$/)
  expect(readdirSync(first).sort()).toEqual(['TAM (2).pdf', 'Tam.pdf', 'Ольга - Brenna.pdf'])
  const sheet = join(first, 'Ольга - Brenna.pdf')
  for (const text of [pdfText(sheet), (await trailmark(['convert', sheet])).stdout]) {
    expect(text).toContain('Spear')
    expect(text).not.toMatch(/Secretly|Tam\b|Guide/)
  }

  const player = newApp()
  await confirmImport(await player.launch(sheet))
  await expect(characterRows(player.page)).toHaveText([/Brenna/])
  await (await openNotes(player.page, 'Brenna')).fill('Owes the ferryman')
  await gm.open(await exportAs(player, 'PDF', 'back.pdf'))
  await confirmImport(gm.page)
  await expect(await openNotes(gm.page, 'Brenna')).toHaveValue('Owes the ferryman')
  await expect(gm.page.getByLabel('GM’s notes')).toHaveValue('Secretly a spy')

  const before = readFileSync(sheet)
  await gm.answerOpen(parent)
  expect(pdfText(join(await handOut(), 'Ольга - Brenna.pdf'))).toContain('Owes the ferryman')
  expect(readFileSync(sheet).equals(before)).toBe(true)
})

test('a player with two characters finds their sheets together, and opens both at once', async ({
  newApp,
}) => {
  const characters = [
    characterNamed('Zed', { player: 'Kim' }),
    characterNamed('Mira', { player: 'Sam' }),
    characterNamed('Ash', { player: 'Kim' }),
  ]
  const { gm, parent } = await gmWithParty(newApp, { ...PARTY, characters })
  await gm.menu('hand-out')
  await button(gm.page, 'Save 3 sheets').click()
  await expect(gm.page.getByRole('dialog')).toBeHidden({ timeout: 60_000 })
  const folder = join(parent, readdirSync(parent)[0])
  const names = readdirSync(folder).sort()
  expect(names).toEqual(['Kim - Ash.pdf', 'Kim - Zed.pdf', 'Sam - Mira.pdf'])

  const kim = newApp()
  const page = await kim.launch(join(folder, names[0]), join(folder, names[1]))
  await confirmImport(page)
  await expect(characterRows(page)).toHaveText([/Ash/, /Zed/])
})

test('a hand-out that is cancelled halfway or cannot be saved leaves nothing', async ({ newApp }) => {
  const { gm, parent } = await gmWithParty(newApp)
  // The second sheet never finishes.
  await gm.electron.evaluate(({ app }) => {
    app.once('browser-window-created', () =>
      app.once(
        'browser-window-created',
        (_, { webContents }) => (webContents.printToPDF = () => new Promise(() => {})),
      ),
    )
  })
  await gm.menu('hand-out')
  await button(gm.page, 'Save 4 sheets').click()
  await expect(gm.page.getByRole('progressbar')).toHaveAttribute('aria-valuenow', '25')
  await button(gm.page, 'Cancel').click()
  await expect.poll(() => gm.electron.windows()).toHaveLength(1)

  await gm.answerOpen(join(parent, 'gone'))
  await gm.menu('hand-out')
  await button(gm.page, 'Save 4 sheets').click()
  await expect(gm.page.getByRole('alert')).toContainText(/Nothing was saved.*no such file or folder/, {
    timeout: 60_000,
  })
  expect(readdirSync(parent)).toEqual([])
})

test('the browser edition hands out a zip, whose files open on the desktop', async ({ openTab, app }) => {
  const page = await openTab()
  await button(page, 'Import').click()
  const choosing = page.waitForEvent('filechooser')
  await button(page, /^Choose/).click()
  await (await choosing).setFiles(writeJson(app.folder, 'party.trailmark', PARTY))
  await confirmImport(page)
  await expectSaved(page)
  await openParty(page)
  await button(page, 'Hand out sheets').click()
  const downloading = page.waitForEvent('download')
  await button(page, 'Save 4 sheets').click()
  const download = await downloading
  expect(download.suggestedFilename()).toMatch(/^Fen Folk sheets [\d-]+\.zip$/)
  const files = unzipSync(readFileSync(await download.path()))
  expect(Object.keys(files)).toEqual([
    'Ольга - Brenna.trailmark',
    'Tam.trailmark',
    'TAM (2).trailmark',
    'Guide.trailmark',
  ])
  const path = join(app.folder, 'sheet.trailmark')
  writeFileSync(path, files['Ольга - Brenna.trailmark'])
  expect(readFileSync(path, 'utf8')).not.toMatch(/Secretly|Tam\b|Guide/)
  await app.open(path)
  await confirmImport(app.page)
  await expect(characterRows(app.page)).toHaveText([/Brenna/])
})

test('Print sends the pages for players, and stays open if the printer fails or is cancelled', async ({
  newApp,
}) => {
  const { gm } = await gmWithParty(newApp)
  await gm.electron.evaluate(({ app }) => {
    const reasons = ['Invalid printer settings', 'Print job canceled', '']
    globalThis.printed = []
    app.on('browser-window-created', (_, { webContents }) => {
      webContents.print = async ({ pageSize }, done) => {
        globalThis.printed.push({
          pageSize,
          text: await webContents.executeJavaScript('document.body.innerText'),
        })
        const reason = reasons.shift()
        done(!reason, reason)
      }
    })
  })
  const printed = () => gm.electron.evaluate(() => globalThis.printed)
  await gm.menu('print')
  const dialog = gm.page.getByRole('dialog', { name: 'Print Fen/Folk' })
  await dialog.getByText('Letter').click()
  await button(gm.page, 'Print').click()
  await expect(dialog.getByRole('alert')).toContainText(/Nothing was printed.*Invalid printer settings/)

  await button(gm.page, 'Print').click()
  await expect.poll(printed).toHaveLength(2)
  await expect(dialog.getByRole('progressbar')).toBeHidden()
  await expect(dialog.getByRole('alert')).toBeHidden()
  await dialog.getByRole('checkbox').check()
  await button(gm.page, 'Print').click()
  await expect(dialog).toBeHidden()

  const [forPlayers, , forGm] = await printed()
  expect(forPlayers).toEqual({ pageSize: 'Letter', text: expect.stringContaining('Brenna') })
  expect(forPlayers.text).not.toContain('Secretly')
  expect(forGm.text).toContain('Secretly a spy')
})
