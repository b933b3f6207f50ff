// The app's own executable, which is the packaged one if TRAILMARK_PACKAGED is set. These need no other program.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './support'
import { NO_DISPLAY, startTrailmark, trailmark } from './support/command'
import { electronCommand } from './support/desktop-app'
import { characterNamed, writeJson } from './support/files'
import { characterRows, confirmImport } from './support/steps'

const brenna = characterNamed('Brenna', { gmNotes: 'Serves the Shadow' })

function executable(profile: string) {
  const { executablePath, args } = electronCommand(profile)
  return [executablePath, ...args]
}

test('it exports while its window is open, and opens what it exported', async ({ app }) => {
  const pdf = join(app.folder, 'brenna.pdf')
  const file = writeJson(app.folder, 'brenna.trailmark', brenna)
  expect(await trailmark(['export', file, '--pdf', pdf], NO_DISPLAY, executable(app.profile))).toMatchObject({
    code: 0,
  })
  expect(await trailmark([pdf], {}, executable(app.profile))).toMatchObject({ code: 0 })
  await confirmImport(app.page)
  await expect(characterRows(app.page)).toHaveText([/Brenna/])

  const sandboxIsOff = await app.electron.evaluate(({ app }) => app.commandLine.hasSwitch('no-sandbox'))
  expect(sandboxIsOff, 'only root goes without the sandbox').toBe(process.getuid?.() === 0)
})

test('it converts as the command does, however long the output, and has its exit codes', async ({
  folder,
}) => {
  const run = (...args) => trailmark(args, NO_DISPLAY, executable(folder))
  const long = writeJson(folder, 'long.json', { ...brenna, notes: 'Ольга '.repeat(30_000) })
  const converted = await run('convert', long)
  expect(converted.code).toBe(0)
  expect(JSON.parse(converted.stdout)).toEqual(JSON.parse((await trailmark(['convert', long])).stdout))

  expect((await run('--version')).stdout.trim()).toBe(
    JSON.parse(readFileSync('package.json', 'utf8')).version,
  )
  expect(await run('convert', 'gone.json')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('gone.json'),
  })
  expect(await run('export', long)).toMatchObject({ code: 2, stderr: expect.stringContaining('--pdf') })
})

test('it converts a PCGen character and a workbook', async ({ folder }) => {
  for (const [file, name] of [
    ['ranger.pcg', 'Sélanne d’Arc'],
    ['roster.xlsx', 'Brenna Ashgrove'],
  ]) {
    const { stdout } = await trailmark(
      ['convert', `tests/fixtures/imports/${file}`],
      NO_DISPLAY,
      executable(folder),
    )
    expect(JSON.parse(stdout).characters[0].name).toBe(name)
  }
})

test('it answers a rules request before the next is sent', async ({ folder }) => {
  const { child, printed, ended } = startTrailmark(['rules'], NO_DISPLAY, executable(folder))
  child.stdin.write(`${JSON.stringify({ op: 'sheet', input: { character: brenna } })}\n`)
  await expect.poll(() => printed.stdout).toMatch(/^\s*\{"ok":true,.*\n$/)
  child.stdin.end()
  expect((await ended).code).toBe(0)
})
