// The Player's Handbook's Table 61.
import { plain } from '@tests/support/bonuses'
import { check } from '@tests/support/characters'
import { expect, test } from 'vitest'
import { turningOf } from './turning'

const TABLE = `
  level    1  2  3  4  5  6  7  8  9  10-11 12-13 14+
  skeleton 10 7  4  T  T  D  D  D+ D+ D+    D+    D+
  zombie   13 10 7  4  T  T  D  D  D+ D+    D+    D+
  ghoul    16 13 10 7  4  T  T  D  D  D+    D+    D+
  shadow   19 16 13 10 7  4  T  T  D  D     D+    D+
  wight    20 19 16 13 10 7  4  T  T  D     D     D+
  ghast    -  20 19 16 13 10 7  4  T  T     D     D
  wraith   -  -  20 19 16 13 10 7  4  T     T     D
  mummy    -  -  -  20 19 16 13 10 7  4     T     T
  spectre  -  -  -  -  20 19 16 13 10 7     4     T
  vampire  -  -  -  -  -  20 19 16 13 10    7     4
  ghost    -  -  -  -  -  -  20 19 16 13    10    7
  lich     -  -  -  -  -  -  -  20 19 16    13    10
  special  -  -  -  -  -  -  -  -  20 19    16    13`

test('every cell of the table', () => {
  const [[, ...columns], ...rows] = TABLE.trim()
    .split('\n')
    .map((row) => row.trim().split(/ +/))
  for (const [undead, ...cells] of rows)
    columns.forEach((column, place) => {
      for (const level of column.replace('+', '-30').split('-'))
        expect(String(turningOf(undead, Number(level)) ?? '-'), `${undead} at ${level}`).toBe(cells[place])
    })
})

const turn = (id, level, inputs, dice, alignment = 'Lawful good') =>
  check(plain('adnd2e', { classes: [{ id, level }], alignment }), 'turn-undead', inputs, dice)

test('a cleric of level 1 turns 2d6 skeletons on a 10', () => {
  expect(turn('cleric', 1, {}, [10, 3, 4]).facts).toEqual({ result: 'turned', affected: 7, alsoTurned: 0 })
  expect(turn('cleric', 1, {}, [9]).success).toBe(false)
  expect(turn('cleric', 1, { undead: 'ghast' }, []).success).toBe(false)
})

test('at level 8 they are destroyed with no roll, and 2d4 more are turned', () => {
  expect(turn('cleric', 8, {}, [1, 2, 3, 4]).facts).toEqual({
    result: 'destroyed',
    affected: 3,
    alsoTurned: 7,
  })
})

test('a paladin turns from level 3, as a cleric two levels lower, and a druid never does', () => {
  expect([[9], [10, 1, 1]].map((dice) => turn('paladin', 3, {}, dice).success)).toEqual([false, true])
  expect([turn('paladin', 2, {}, []), turn('druid', 9, {}, [])].map(({ error }) => error.code)).toEqual([
    'not-proficient',
    'not-proficient',
  ])
})

test('an evil priest commands undead, and turns paladins as if three levels lower', () => {
  const evil = (inputs, dice) => turn('cleric', 4, inputs, dice, 'Neutral evil')
  expect(evil({}, [6, 6]).facts).toMatchObject({ result: 'commanded', affected: 12 })
  expect([[9], [10, 1, 1]].map((dice) => evil({ paladin: true }, dice).facts.result)).toEqual([
    'none',
    'turned',
  ])
})
