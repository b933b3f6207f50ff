import { readFileSync, truncateSync } from 'node:fs'
import { basename, join } from 'node:path'
import { deskOf } from './party-desk'
import { expect, pdfText, test } from './support'
import { trailmark } from './support/command'
import { characterNamed, writeJson } from './support/files'
import { addSampleCharacter, button, characterRows, confirmImport, openNotes } from './support/steps'

test('a file named at launch opens, and a second launch hands its own to the first', async ({ newApp }) => {
  const app = newApp()
  const page = await app.launch(writeJson(app.folder, 'osric.json', characterNamed('Osric')))
  await confirmImport(page)

  const second = await trailmark([
    writeJson(app.folder, 'tam.json', characterNamed('Tam')),
    '--profile',
    app.profile,
  ])
  expect(second).toMatchObject({ code: 0, stdout: '' })
  await confirmImport(page)
  await expect(characterRows(page)).toHaveText([/Osric/, /Tam/])
  expect(app.electron.windows()).toHaveLength(1)
})

/** Drags a file over the middle of the window, and lets go of it after `meanwhile`. */
async function drop(page, path, meanwhile = async () => {}) {
  const devTools = await page.context().newCDPSession(page)
  const data = { items: [], files: [path], dragOperationsMask: 1 }
  const send = (type) => devTools.send('Input.dispatchDragEvent', { type, x: 600, y: 400, data })
  await send('dragEnter')
  await send('dragOver')
  await meanwhile()
  await send('drop')
}

test('dropped files open, and one past the limit is refused unread', async ({ app }) => {
  const { page } = app
  await drop(page, writeJson(app.folder, 'osric.json', characterNamed('Osric')))
  await confirmImport(page)
  await expect(characterRows(page)).toHaveText([/Osric/])

  const huge = writeJson(app.folder, 'huge.json', {})
  truncateSync(huge, 2 ** 31)
  await drop(page, huge)
  await expect(page.getByRole('dialog')).toContainText('huge.json is too large: 2048 MB')
})

test('a drop counts even if the screen under it has just changed', async ({ app }) => {
  const { page } = app
  await drop(page, writeJson(app.folder, 'osric.json', characterNamed('Osric')), async () => {
    await app.menu('rules')
    await expect(page.getByRole('heading', { level: 1 })).toContainText('Rules')
  })
  await expect(page.getByRole('dialog')).toContainText('Osric')
})

test('files that arrive under the player view wait until the GM is back', async ({ app }) => {
  const { page } = app
  const desk = deskOf(app)
  await desk.startSample('AD&D 2e')
  const waysBack = {
    Wystan: () => page.keyboard.press('Escape'),
    Ysolde: () => desk.button('Back to the GM’s view').click(),
  }
  for (const [name, goBack] of Object.entries(waysBack)) {
    await desk.button('Player view').click()
    await drop(page, writeJson(app.folder, 'dropped.json', characterNamed(name)))
    const sent = writeJson(app.folder, 'sent.json', characterNamed(`${name}’s twin`))
    await trailmark([sent, '--profile', app.profile])
    await expect(page.getByRole('dialog')).toHaveAccessibleName('Player view')
    await expect(page.locator('body')).not.toContainText(name)

    await goBack()
    await expect(page.getByRole('dialog')).toContainText('dropped.json')
    await expect(page.getByRole('dialog')).toContainText(`${name}’s twin`)
    await confirmImport(page)
  }
})

test('a shortcut and its menu item each act once', async ({ app }) => {
  const { page } = app
  await addSampleCharacter(page)
  for (const count of [2, 3]) {
    await page.getByRole('button', { name: 'Duplicate' }).click()
    await expect(characterRows(page)).toHaveCount(count)
    await expect(page.getByRole('heading', { level: 1 })).toContainText(' (copy)'.repeat(count - 1))
  }
  await page.keyboard.press('ControlOrMeta+z')
  await expect(characterRows(page)).toHaveCount(2)
  await app.menu('undo')
  await expect(characterRows(page)).toHaveCount(1)
  await page.keyboard.press('ControlOrMeta+y')
  await expect(characterRows(page)).toHaveCount(2)
})

test('the screen, size, zoom, theme and half-typed text outlive a quit', async ({ app }) => {
  await addSampleCharacter(app.page)
  await app.resize(1100, 720)
  await app.menu('zoom-in')
  await app.menu('settings')
  await app.page.getByRole('dialog').getByText('Dark').click()
  await app.page.getByRole('button', { name: 'Done' }).click()
  await (await openNotes(app.page, 'Brenna')).fill('Owes the ferry')
  const shell = () =>
    app.electron.evaluate(({ BrowserWindow }) => {
      const [window] = BrowserWindow.getAllWindows()
      const zoom = window.webContents.getZoomFactor().toFixed(1)
      return { width: window.getSize()[0], zoom, background: window.getBackgroundColor() }
    })
  const before = await shell()
  expect(before).toMatchObject({ zoom: '1.1', background: '#171D19' })
  await app.page.keyboard.type('man')

  const page = await app.relaunch()
  const notes = page.getByRole('textbox', { name: 'Notes', exact: true })
  await expect(notes).toHaveValue('Owes the ferryman')
  expect(await shell()).toEqual(before)
  await app.menu('rules')
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Rules')
  await app.menu('back')
  await expect(notes).toBeVisible()
})

test('saving suggests a plain name, and a PDF can be cancelled', async ({ app }) => {
  await app.electron.evaluate(
    ({ dialog }, filePath) => {
      dialog.showSaveDialog = async (_, { defaultPath }) => {
        globalThis.suggested = defaultPath
        return { canceled: false, filePath }
      }
    },
    writeJson(app.folder, 'kept.pdf', 'as it was'),
  )

  const job = { content: characterNamed('Osric'), paper: 'A4', attachment: '{}' }
  const [printed] = await app.page.evaluate(
    ([name, job]) =>
      Promise.all([window.trailmark.ask('savePdf', name, job, 1), window.trailmark.ask('cancelPdf', 1)]),
    ['../../Osric: the "Bold".pdf', job],
  )
  expect(printed).toEqual({ ok: true, value: null })
  expect(basename(await app.electron.evaluate(() => globalThis.suggested))).toBe('Osric the Bold.pdf')
  expect(readFileSync(`${app.folder}/kept.pdf`, 'utf8')).toBe('"as it was"')
  await expect.poll(() => app.electron.windows()).toHaveLength(1)
})

test('quitting during a PDF asks, and the PDF is finished', async ({ app }) => {
  const path = join(app.folder, 'Brenna.pdf')
  await addSampleCharacter(app.page)
  const asked = await app.answerQuestions('Keep open')
  await app.answerSave(path)
  await app.electron.evaluate(
    ({ app }) => void app.once('browser-window-created', () => setImmediate(() => app.quit())),
  )
  await app.menu('export')
  await button(app.page, 'Save').click()
  await expect(app.page.getByRole('status', { name: 'Notices' })).toContainText('Saved Brenna.pdf')
  expect(asked()).toEqual(['A file is still being saved.'])
  expect(pdfText(path)).toContain('Brenna')
})
