// Small file systems of their own, because root ignores a folder's permissions.
import { execFileSync } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test as base, expect } from '../e2e/support'
import { addSampleCharacter, expectSaved, openNotes } from '../e2e/support/steps'

const test = base.extend({
  disk: async ({ folder }, use) => {
    const disk = join(folder, 'disk')
    mkdirSync(disk)
    execFileSync('mount', ['-t', 'tmpfs', '-o', 'size=64m', 'tmpfs', disk])
    await use(disk)
    execFileSync('umount', ['--lazy', disk])
  },
})

test.skip(
  !process.env.CI && (process.platform !== 'linux' || process.getuid() !== 0),
  'Mounting needs root on Linux',
)

/** Returns the function that makes room again. */
function fill(disk, spare = 0) {
  const filler = join(disk, 'filler')
  expect(() => writeFileSync(filler, Buffer.alloc(65 * 2 ** 20))).toThrow('ENOSPC')
  truncateSync(filler, statSync(filler).size - spare)
  return () => rmSync(filler)
}

/** Too much for the space left in a file's last block, even compressed. */
const longNote = () => randomBytes(15_000).toString('base64').replaceAll('+', ' ')

async function withSavedNote(app) {
  await addSampleCharacter(await app.launch())
  await (await openNotes(app.page, 'Brenna')).fill('Before the disk filled')
  await expectSaved(app.page)
  return openNotes(await app.relaunch(), 'Brenna')
}

test('on a full disk a failed save stays shown, and succeeds once there is room', async ({
  disk,
  newApp,
}) => {
  const app = newApp(join(disk, 'profile'))
  const notes = await withSavedNote(app)
  const makeRoom = fill(disk)
  const note = longNote()
  await notes.fill(note)
  const failure = app.page.getByRole('alert').filter({ hasText: 'not saved' })
  await expect(failure).toBeVisible()
  await app.menu('backups')
  await expect(failure).toBeVisible()

  makeRoom()
  await failure.getByRole('button', { name: 'Try again' }).click()
  await expectSaved(app.page)
  await app.kill()
  await expect(await openNotes(await app.launch(), 'Brenna')).toHaveValue(note)
})

test('quitting and starting on a full disk loses nothing that was saved', async ({ disk, newApp }) => {
  const app = newApp(join(disk, 'profile'))
  const notes = await withSavedNote(app)
  const backups = readdirSync(join(app.profile, 'Backups'))
  const makeRoom = fill(disk)
  await notes.fill(longNote())
  await expect(app.page.getByText('Not saved', { exact: true })).toBeVisible()

  const asked = await app.answerQuestions('Close anyway')
  await app.quit()
  expect(asked()).toEqual(['Your latest changes may not be saved.'])

  await expect((await app.launch()).getByRole('heading', { level: 1 })).toBeVisible()
  await app.kill()
  expect(readdirSync(join(app.profile, 'Backups'))).toEqual(backups)

  makeRoom()
  // A log left torn by the full disk would show only at the launch after the next write.
  const reopened = await openNotes(await app.launch(), 'Brenna')
  await expect(reopened).toHaveValue('Before the disk filled')
  await reopened.fill('With room again')
  await expectSaved(app.page)
  await app.kill()
  await expect(await openNotes(await app.launch(), 'Brenna')).toHaveValue('With room again')
})

test('an export to a full, nearly full or read-only folder names the cause, and spares the old file', async ({
  disk,
  app,
}) => {
  const { page } = app
  const target = join(disk, 'Brenna.pdf')
  writeFileSync(target, 'last week’s sheet')
  await addSampleCharacter(page)
  await app.answerSave(target)
  await app.menu('export')
  const dialog = page.getByRole('dialog')

  // With a little room, the first write is cut short and reports no error.
  for (const spare of [0, 16_384]) {
    const makeRoom = fill(disk, spare)
    await dialog.getByRole('button', { name: 'Save', exact: true }).click()
    await expect(dialog.getByRole('alert')).toContainText('Could not save Brenna.pdf: the disk is full.')
    makeRoom()
  }

  execFileSync('mount', ['-o', 'remount,ro', disk])
  await dialog.getByRole('button', { name: 'Save', exact: true }).click()
  await expect(dialog.getByRole('alert')).toContainText('the folder is read-only')

  expect(readdirSync(disk)).toEqual(['Brenna.pdf'])
  expect(readFileSync(target, 'utf8')).toBe('last week’s sheet')
})
