import { character } from '@tests/support/characters'
import { fixture, refusalOf } from '@tests/support/files'
import { expect, it } from 'vitest'
import { readFile } from './read-file'

const JSON_FILE = Buffer.from(JSON.stringify(character('ranger', { name: 'Ярослава' })))
const ZEROS = Buffer.alloc(512)

it.each([
  ['a.trailmark', ZEROS],
  ['a.trailmark', Buffer.concat([JSON_FILE.subarray(0, 20), ZEROS])],
  ['a.csv', Buffer.concat([Buffer.from(fixture('imports/roster.csv')), ZEROS])],
  ['a.xlsx', ZEROS],
])('%s is called damaged where a crash left zeros in it', async (name, bytes) => {
  expect(await refusalOf(readFile(name, bytes))).toMatch(/It is damaged: part of it was never written/)
})

it('a file that ends inside a letter is called cut short', async () => {
  const cut = JSON_FILE.subarray(0, JSON_FILE.indexOf('Я') + 1)
  expect(await refusalOf(readFile('a.trailmark', cut))).toMatch(/^a\.trailmark: It is damaged or cut short/)
})

it.each(['a.xlsx', 'a.PDF'])('%s is called damaged when its start is spoiled', async (name) => {
  expect(await refusalOf(readFile(name, Uint8Array.of(0x80, 0x81)))).toMatch(/does not begin as a/)
})

it('a CSV that was only renamed still opens', async () => {
  const { characters } = await readFile('a.xlsx', Buffer.from(fixture('imports/roster.csv')))
  expect(characters).toHaveLength(3)
})

it('Excel’s lock file points to its workbook', async () => {
  expect(await refusalOf(readFile('~$roster.xlsx', Buffer.from('\x03Sam    ')))).toMatch(
    /lock file.*Open roster\.xlsx instead/,
  )
})
