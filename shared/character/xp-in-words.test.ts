import { expect, test } from 'vitest'
import { sheetOf } from '../games'
import { SAMPLE_CHARACTER } from '../games/adnd2e/sample'
import { xpInWords } from './xp-in-words'

// Player's Handbook: a fighter's second level is at 2,000, a mage's at 2,500, and a thief's third at 2,500.
test('two classes that stand alike are both told', () => {
  const classes = [
    { id: 'fighter', level: 1, xp: 1334 },
    { id: 'mage', level: 1, xp: 1466 },
    { id: 'thief', level: 2, xp: 1466 },
  ]
  const elf = { ...SAMPLE_CHARACTER, race: 'elf', classes }
  expect(xpInWords(elf, sheetOf(elf))).toBe('1,334 of 2,000 / 1,466 of 2,500 / 1,466 of 2,500 XP')
})
