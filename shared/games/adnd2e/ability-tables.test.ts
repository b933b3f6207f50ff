// The Player's Handbook's Tables 1 to 6, against the sheet.
import { plain } from '@tests/support/bonuses'
import { check, sheet } from '@tests/support/characters'
import { expect, test } from 'vitest'
import { SUB_ABILITIES } from '../../model/adnd2e/abilities'

const STRENGTH_FEATS = `
  score    maxPress openDoors forceDoors bendBars
  1        3        1         -          0
  2        5        1         -          0
  3        10       2         -          0
  4-5      25       3         -          0
  6-7      55       4         -          0
  8-9      90       5         -          1
  10-11    115      6         -          2
  12-13    140      7         -          4
  14-15    170      8         -          7
  16       195      9         -          10
  17       220      10        -          13
  18       255      11        -          16
  18/01-50 280      12        -          20
  18/51-75 305      13        -          25
  18/76-90 330      14        -          30
  18/91-99 380      15        3          35
  18/00    480      16        6          40`

const STRENGTH_AT_THE_ENDS = `
  score hit damage allowance maxPress openDoors forceDoors bendBars
  1     -5  -4     1         3        1         -          0
  2     -3  -2     1         5        1         -          0
  19    +3  +7     485       640      16        8          50
  20    +3  +8     535       700      17        10         60
  21    +4  +9     635       810      17        12         70
  22    +4  +10    785       970      18        14         80
  23    +5  +11    935       1130     18        16         90
  24    +6  +12    1235      1440     19        17         95
  25    +7  +14    1535      1750     19        18         99`

const DEXTERITY_AND_WISDOM = `
  score reaction missile defence magicDefence spellFailure
  1     -6       -6      +5      -6           80
  2     -4       -4      +5      -4           60
  19-20 +3       +3      -4      +4           0
  21-23 +4       +4      -5      +4           0
  24-25 +5       +5      -6      +4           0`

const THE_OTHER_THREE = `
  score systemShock resurrection poisonSave regeneration highestSpell learnSpell mostSpells illusionImmunity henchmen loyalty firstImpression
  1     25          30           -2         -            0            0          0          -                0        -8      -7
  2     30          35           -1         -            0            0          0          -                1        -7      -6
  3     35          40           0          -            0            0          0          -                1        -6      -5
  4     40          45           0          -            0            0          0          -                1        -5      -4
  5     45          50           0          -            0            0          0          -                2        -4      -3
  6     50          55           0          -            0            0          0          -                2        -3      -2
  7     55          60           0          -            0            0          0          -                3        -2      -1
  8     60          65           0          -            0            0          0          -                3        -1      0
  9     65          70           0          -            4            35         6          -                4        0       0
  10    70          75           0          -            5            40         7          -                4        0       0
  11    75          80           0          -            5            45         7          -                4        0       0
  12    80          85           0          -            6            50         7          -                5        0       0
  13    85          90           0          -            6            55         9          -                5        0       +1
  14    88          92           0          -            7            60         9          -                6        +1      +2
  15    90          94           0          -            7            65         11         -                7        +3      +3
  16    95          96           0          -            8            70         11         -                8        +4      +5
  17    97          98           0          -            8            75         14         -                10       +6      +6
  18    99          100          0          -            9            85         18         -                15       +8      +7
  19    99          100          +1         -            9            95         -          1                20       +10     +8
  20    99          100          +1         6            9            96         -          2                25       +12     +9
  21    99          100          +2         5            9            97         -          3                30       +14     +10
  22    99          100          +2         4            9            98         -          4                35       +16     +11
  23    99          100          +3         3            9            99         -          5                40       +18     +12
  24    99          100          +3         2            9            100        -          6                45       +20     +13
  25    100         100          +4         1            9            100        -          7                50       +20     +14`

const scoring = (score, change = {}) =>
  plain('adnd2e', { abilities: Object.fromEntries(SUB_ABILITIES.map((half) => [half, score])), ...change })

/** A character at each end of a row such as "4-5" or "18/51-75". */
function endsOf(row) {
  const [, exceptional, span] = /^(18\/)?(.*)$/.exec(row)
  return span
    .split('-')
    .map((end) =>
      exceptional ? scoring(18, { exceptionalStrength: Number(end) || 100 }) : scoring(Number(end)),
    )
}

test.each(Object.entries({ STRENGTH_FEATS, STRENGTH_AT_THE_ENDS, DEXTERITY_AND_WISDOM, THE_OTHER_THREE }))(
  'every cell of %s is on the sheet',
  (_, table) => {
    const [[, ...columns], ...rows] = table
      .trim()
      .split('\n')
      .map((row) => row.trim().split(/ +/))
    for (const [row, ...cells] of rows)
      for (const who of endsOf(row)) {
        const { abilityBonuses, loadLimits, ac } = sheet(who)
        // At a score of 1, clothing alone is a load that costs Armour Class.
        const defence = ac.lines.find(({ label }) => label.startsWith('Balance'))?.amount
        const others = { allowance: loadLimits[0], defence }
        expect(
          columns.map((column) => others[column] ?? abilityBonuses[column]?.value ?? '-'),
          `score ${row}`,
        ).toEqual(cells.map((cell) => (cell === '-' ? cell : Number(cell))))
      }
  },
)

test('each column goes by its own half of the ability', () => {
  const high = { muscle: 18, health: 18, reason: 18, intuition: 18, leadership: 18 }
  const { abilityBonuses: has, loadLimits } = sheet(plain('adnd2e', { abilities: high }))
  const values = (...columns) => columns.map((column) => has[column].value)
  expect(values('maxPress', 'systemShock', 'mostSpells', 'spellFailure', 'henchmen')).toEqual([
    255, 99, 18, 0, 15,
  ])
  expect([loadLimits[0], ...values('resurrection', 'learnSpell', 'magicDefence', 'firstImpression')]).toEqual(
    [40, 75, 40, 0, 0],
  )
})

test.each([
  [1, 1, 1],
  [20, 1, 2 + 5],
  [21, 1, 3 + 6],
  [24, 1, 4 + 7],
  [25, 9, 9 + 7],
])('a fighter of Fitness %i who rolled %i has %i hit points', (fitness, die, max) => {
  const who = plain('adnd2e', {
    abilities: { fitness },
    classes: [{ id: 'fighter', level: 1, hitDice: [die] }],
  })
  expect(sheet(who).hitPoints.max.value).toBe(max)
})

test.each([
  ['open-doors', 11],
  ['bend-bars', 16],
  ['system-shock', 99],
])('with scores of 18, %s succeeds on %i and no higher', (procedure, top) => {
  expect([top, top + 1].map((face) => check(scoring(18), procedure, {}, [face]).success)).toEqual([
    true,
    false,
  ])
})
