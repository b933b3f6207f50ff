import { expect, it } from 'vitest'
import { isValidRequest } from './request-checks'

const job = { content: { format: 'trailmark/character' }, paper: 'A4', attachment: '{}' }

it.each([
  ['rollDice', [[6, 20]]],
  ['savePdf', ['Brenna.pdf', job, 1]],
  ['handOut', ['Sheets', [{ name: 'Brenna', job }], 1]],
  ['listBackups', []],
])('takes a well-formed %s', (name, args) => expect(isValidRequest(name, args)).toBe(true))

it.each([
  ['constructor', []],
  [['listBackups'], []],
  ['listBackups', ['one too many']],
  ['rollDice', [[0]]],
  ['rollDice', [[2.5]]],
  ['rollDice', [Array(3)]],
  ['rollDice', [Array(1001).fill(6)]],
  ['saveFile', ['Brenna.json', { text: '' }]],
  ['savePdf', ['Brenna.pdf', { ...job, paper: 'A0' }, 1]],
  ['handOut', ['Sheets', [], 1]],
  ['handOut', ['Sheets', [{ name: 'Brenna' }], 1]],
  ['setTheme', ['sepia']],
  ['writeBackup', [new Uint8Array(1), '../quit', 1]],
  ['writeBackup', [new Uint8Array(1), 'quit', '../1']],
])('refuses a malformed %j', (name, args) => expect(isValidRequest(name, args)).toBe(false))
