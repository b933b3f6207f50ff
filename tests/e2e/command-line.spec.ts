import { execFileSync } from 'node:child_process'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, pdfText, test } from './support'
import { NO_DISPLAY, startTrailmark, trailmark } from './support/command'
import { characterNamed, writeJson } from './support/files'

const SECRET = 'Serves the Shadow'
const brenna = characterNamed('Brenna', { gmNotes: SECRET })
const paperOf = (pdf) => /Page size:.*\((\w+)\)/.exec(execFileSync('pdfinfo', [pdf], { encoding: 'utf8' }))[1]

test('help, version and wrong usage', async () => {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'))
  expect(await trailmark(['--version'])).toEqual({ code: 0, stdout: `${version}\n`, stderr: '' })
  expect((await trailmark(['--help'])).stdout).toContain('trailmark export FILE --pdf OUT')
  expect(await trailmark(['export', 'a.json'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('--pdf'),
  })
  expect(await trailmark(['exprot'])).toMatchObject({ code: 1, stderr: expect.stringContaining('exprot') })
})

test('rules answers a line before the next is sent', async () => {
  const { child, printed, ended } = startTrailmark(['rules'], NO_DISPLAY)
  child.stdin.write(`${JSON.stringify({ op: 'sheet', input: { character: brenna } })}\n`)
  await expect.poll(() => printed.stdout).toMatch(/^\{"ok":true,.*\n$/)
  child.stdin.end()
  expect((await ended).code).toBe(0)
})

test('convert prints the same party each time, and names a bad file', async ({ folder }) => {
  const first = await trailmark(['convert', 'tests/fixtures/imports/roster.csv'])
  expect(JSON.parse(first.stdout).characters).toHaveLength(3)
  expect(first.stderr).toContain('Basket juggling')
  expect(await trailmark(['convert', 'tests/fixtures/imports/roster.csv'])).toEqual(first)

  writeFileSync(join(folder, 'cut.json'), '{ "format": ')
  const refused = await trailmark(['convert', join(folder, 'cut.json')])
  expect(refused).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringMatching(/cut\.json.*cut short/),
  })
})

test('export prints for players while the app is open, and the PDF reads back', async ({ app }) => {
  const pdf = join(app.folder, 'brenna.pdf')
  const file = writeJson(app.folder, 'brenna.json', brenna)
  expect(await trailmark(['export', file, '--pdf', pdf])).toMatchObject({ code: 0, stderr: '' })
  expect(pdfText(pdf)).toContain('Brenna')
  expect(pdfText(pdf)).not.toContain(SECRET)
  expect(paperOf(pdf)).toBe('A4')

  const { stdout } = await trailmark(['convert', pdf])
  expect(JSON.parse(stdout).characters).toMatchObject([{ name: 'Brenna', abilities: brenna.abilities }])
  expect(stdout).not.toContain(SECRET)
})

test('export prints a party for the GM with no display, and names a missing folder', async ({ folder }) => {
  const characters = [brenna, characterNamed('Ольга')]
  const file = writeJson(folder, 'party.json', {
    format: 'trailmark/party',
    version: 1,
    name: 'Company',
    characters,
  })
  const pdf = join(folder, 'party.pdf')
  expect(
    (await trailmark(['export', file, '--pdf', pdf, '--gm', '--paper', 'letter'], NO_DISPLAY)).code,
  ).toBe(0)
  for (const text of ['Company', 'Ольга', SECRET]) expect(pdfText(pdf)).toContain(text)
  expect(paperOf(pdf)).toBe('letter')

  const failed = await trailmark(['export', file, '--pdf', join(folder, 'gone/party.pdf')])
  expect(failed).toMatchObject({ code: 1, stderr: expect.stringContaining('no such file or folder') })
  expect(existsSync(join(folder, 'gone'))).toBe(false)
})

test('with no display, it says so and serves the browser edition on its fixed port', async () => {
  const { child, printed, ended } = startTrailmark([], NO_DISPLAY)
  try {
    await expect.poll(() => printed.stdout).toMatch(/no display[^]*http:\/\/127\.0\.0\.1:41873\/[^]*separate/)
    const response = await fetch('http://127.0.0.1:41873/')
    expect(response.headers.get('content-security-policy')).toContain("default-src 'none'")
    expect(await response.text()).toContain('<title>Trailmark')
    const second = await trailmark(['--browser'], NO_DISPLAY)
    expect(second).toMatchObject({ code: 1, stderr: expect.stringContaining('41873 is in use') })
  } finally {
    child.kill()
    await ended
  }
})
