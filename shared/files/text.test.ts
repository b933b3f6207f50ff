import { readFileSync } from 'node:fs'
import { character } from '@tests/support/characters'
import { fixture, read, refusalOf } from '@tests/support/files'
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { readFile } from './read-file'
import { textOf } from './text'

const saved = (name) => readFile(name, readFileSync(`tests/fixtures/imports/${name}`))
const utf16 = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')

it('reads any text in UTF-8, and in UTF-16 of either order', () =>
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), (text) => {
      for (const bytes of [Buffer.from(`\uFEFF${text}`), utf16(text), utf16(text).swap16()])
        expect(textOf(bytes)).toBe(text)
    }),
  ))

it('reads Excel’s Unicode text like the clean file', async () => {
  expect((await saved('unicode-text.txt')).characters).toEqual(
    (await read(fixture('imports/roster.csv').replace('Żmija', 'Müller'))).characters,
  )
})

it('reads JSON as PowerShell writes it', async () => {
  const json = JSON.stringify(character('ranger', { name: 'Ярослава' }))
  expect((await readFile('a.json', utf16(`${json}\r\n`))).characters).toEqual((await read(json)).characters)
})

it('offers the workbook itself for Excel’s older CSV', async () => {
  expect(await refusalOf(saved('windows-1252.csv'))).toMatch(/open the workbook \(\.xlsx\) itself/)
})
