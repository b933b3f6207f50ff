import { expect, it } from 'vitest'
import { commandFrom, UsageError } from './arguments'

const read = (line) => commandFrom(line.split(' ').filter(Boolean))

it.each([
  ['', { name: 'open', files: [] }],
  ['a.json b.csv --profile p', { name: 'open', files: ['a.json', 'b.csv'], profile: 'p' }],
  ['--browser', { name: 'browser' }],
  ['export --help', { name: 'help' }],
  ['convert a.csv', { name: 'convert', file: 'a.csv' }],
  ['export a.json --pdf a.pdf', { name: 'export', file: 'a.json', pdf: 'a.pdf', gm: false, paper: 'A4' }],
  [
    'export --gm --paper Letter --pdf=b a',
    { name: 'export', file: 'a', pdf: 'b', gm: true, paper: 'Letter' },
  ],
])('reads "%s"', (line, command) => expect(read(line)).toEqual(command))

it.each([
  ['export a.json', 'needs --pdf'],
  ['export --pdf a.pdf', 'takes one file'],
  ['export a --pdf b --paper a3', 'not a3'],
  ['convert a b', 'takes one file'],
  ['rules --gm', '--gm does not go with rules'],
  ['a.json --pdf a.pdf', '--pdf does not go with'],
  ['--browser a.json', 'takes no file'],
  ['--colour', "'--colour'"],
])('refuses "%s"', (line, cause) => {
  expect(() => read(line)).toThrow(UsageError)
  expect(() => read(line)).toThrow(cause)
})
