import { gunzipSync, gzipSync } from 'node:zlib'
import { refusalOf } from '@tests/support/files'
import fc from 'fast-check'
import { expect, it, vi } from 'vitest'
import { FORMAT_VERSION } from '../model/version'
import { packBackup, unpackBackup } from './packed-backup'
import { readFile } from './read-file'

// The fault run goes past the real limit.
vi.mock('../core/limits', async (original) => ({
  LIMITS: { ...(await original()).LIMITS, fileBytes: 2 ** 20, characters: 50 },
}))

const EMPTY = { characters: [], parties: [], journal: [], baselines: [], bin: [], settings: [] }
const whole = (tables) => ({ format: 'trailmark/backup', version: FORMAT_VERSION, ...tables })
const OPENING = `{"format":"trailmark/backup","version":${FORMAT_VERSION}\n,"journal":[\n`

it('is a gzipped backup to any program, and reads back whatever text it holds', async () => {
  const text = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.constantFrom('\n]\n}', '\ud83d', '林'.repeat(30_000)),
  )
  const records = fc.array(fc.record({ id: fc.uuid(), text }, { noNullPrototype: true }), { maxLength: 4 })
  const property = fc.asyncProperty(records, records, async (characters, settings) => {
    const tables = { ...EMPTY, characters, settings }
    const bytes = await packBackup(tables, FORMAT_VERSION)
    expect(await unpackBackup(bytes)).toEqual(whole(tables))
    expect(JSON.parse(gunzipSync(bytes))).toEqual(whole(tables))
  })
  await fc.assert(property, { numRuns: 30 })
})

it('holds more than any other file may, however alike its records are', async () => {
  const characters = Array.from({ length: 100 }, (_, n) => ({ id: `c${n}`, portrait: 'A'.repeat(50_000) }))
  const bytes = await packBackup({ ...EMPTY, characters }, FORMAT_VERSION)
  expect(bytes.length).toBeLessThan(500_000)
  expect((await readFile('backup.json.gz', bytes)).backup.characters).toEqual(characters)
  expect(JSON.parse(gunzipSync(bytes)).characters).toEqual(characters)
})

it.each([
  ['one endless line', ' '.repeat(2 ** 24)],
  ['an endless record', `${OPENING}{"id":"${'a'.repeat(2 ** 24)}`],
  ['a swarm of small records', OPENING + ',{}\n'.repeat(10_000)],
])('refuses a zip bomb of %s', async (_, text) => {
  expect(await refusalOf(readFile('bomb.gz', gzipSync(text)))).toMatch(/^bomb\.gz: It unpacks to far more/)
})

it('refuses one that is cut short, altered, nested too deep or not its own', async () => {
  const bytes = await packBackup({ ...EMPTY, characters: [{ id: 'a', name: 'Brenna' }] }, FORMAT_VERSION)
  const refusal = (content) => refusalOf(readFile('a.gz', content))
  expect(await refusal(bytes.subarray(0, -9))).toMatch(/damaged, or has been cut short/)
  expect(await refusal(bytes.with(-6, bytes.at(-6) ^ 1))).toMatch(/damaged/)
  expect(await refusal(gzipSync(`${OPENING}{"id":"a"}\n`))).toMatch(/cut short/)
  expect(await refusal(gzipSync(`${OPENING}${'['.repeat(100)}\n`))).toMatch(/nested more than/)
  expect(await refusal(gzipSync('Name,Class\nPip,Thief\n'))).toMatch(/not by Trailmark/)
})
