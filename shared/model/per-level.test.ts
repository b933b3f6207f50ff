import fc from 'fast-check'
import { expect, test } from 'vitest'
import { atLevel } from './per-level'

test.each([
  ['10 yds. + 5 yds./level', 4, '30 yards'],
  ['10 yards + 5/level', 4, '30 yards'],
  ['2 gallons/level', 6, '12 gallons'],
  ['1 creature/level', 1, '1 creature'],
  ['1 ally/level', 2, '2 allies'],
  ['1 touch/level', 2, '2 touches'],
  ['1 animal/2 levels', 1, '1 animal'],
  ['1d6/level (max 10d6) fire', 14, '10d6 fire'],
  ['1d8 + 1/level (max +5)', 9, '1d8+5'],
  ['1d8+1/level', 3, '1d8+3'],
  ['1d8 + 1/2 levels', 1, '1d8'],
  ['2d8 + 1d8/level', 4, '6d8'],
  ['2d6 rounds + 2 rounds/level', 4, '2d6+8 rounds'],
  ['1 hour + 1 turn/level', 3, '1 hour + 3 turns'],
  ['4 hours + 0.5 hours/level', 3, '5.5 hours'],
  ['70% + 1%/level (max 90%)', 25, '90%'],
  ['1 missile + 1/2 levels after 1 (max 5)', 6, '3 missiles'],
  ['1,000 lb + 100 lb/level', 5, '1,500 lb'],
  ['4 ft/level wide, 2 ft/level high', 3, '12 ft wide, 6 ft high'],
  ['1/0 levels', 3, '1/0 levels'],
])('“%s” at level %i is “%s”', (text, level, expected) => expect(atLevel(text, level)).toBe(expected))

test('whatever is typed, it gives no NaN and leaves other words alone', () => {
  const piece = fc.constantFrom(
    '1',
    '0',
    '2.5',
    'd6',
    ' + ',
    '+',
    ' ft',
    '/',
    'level',
    '3 levels',
    ' (max ',
    ')',
    '%',
    ',',
    ' after ',
  )
  const typed = fc.array(piece, { maxLength: 12 }).map((pieces) => pieces.join(''))
  fc.assert(
    fc.property(typed, fc.integer({ min: 1, max: 60 }), (text, level) => {
      expect(atLevel(text, level)).not.toMatch(/NaN|undefined|Infinity/)
      if (!text.includes('level')) expect(atLevel(text, level)).toBe(text)
    }),
    { seed: 1, numRuns: 1000 },
  )
})
