import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { adventurer, item, sheetOf, wearing } from '../../../tests/support/adnd2e'
import { sheet } from '../../../tests/support/characters'
import { SUB_ABILITIES } from '../../model/adnd2e/abilities'
import { adnd2eContent } from './content'
import { CLASSES } from './content/classes'
import { RACES } from './content/races'

const valuesOf = (numbers) => Object.values(numbers).map(({ value }) => value)

test.each([
  ['fighter 1', 20, [14, 16, 15, 17, 17]],
  ['ranger 10', 11, [8, 10, 9, 9, 11]],
  ['fighter 20', 1, [3, 5, 4, 4, 6]],
  ['paladin 5', 16, [9, 11, 10, 11, 12]],
  ['cleric 3', 20, [10, 14, 13, 16, 15]],
  ['druid 7', 16, [7, 11, 10, 13, 12]],
  ['cleric 19', 8, [2, 6, 5, 8, 7]],
  ['thief 4', 19, [13, 14, 12, 16, 15]],
  ['bard 13', 14, [10, 8, 9, 13, 9]],
  ['mage 6', 19, [13, 9, 11, 13, 10]],
  ['illusionist 16', 15, [10, 5, 7, 9, 6]],
  ['fighter 5 / mage 5', 16, [11, 11, 12, 13, 12]],
  ['former fighter 5 / mage 5', 19, [14, 11, 13, 15, 12]],
  ['former fighter 5 / mage 6', 16, [11, 9, 11, 13, 10]],
])('%s has THAC0 %i and saves of %j', (classes, thac0, saves) => {
  const result = sheetOf(classes)
  expect([result.thac0.value, valuesOf(result.saves)]).toEqual([thac0, saves])
})

test('a dwarf’s bonus is in the saves against magic, and a note against poison', () => {
  const { saves, saveNotes } = sheetOf('fighter 1', {
    race: 'dwarf',
    abilities: { health: 14, fitness: 14, willpower: 7, balance: 16 },
  })
  expect(valuesOf(saves)).toEqual([14, 12, 15, 17, 13])
  expect(saveNotes).toEqual([
    '+4 against poison',
    '−1 against magic that attacks the mind',
    '+2 against what can be dodged',
  ])
  expect(sheetOf('fighter 1', { race: 'gnome' }).saveNotes).toEqual([])
})

test.each([
  [3, undefined, -3, -1],
  [16, undefined, 0, 1],
  [17, 76, 1, 1],
  [18, undefined, 1, 2],
  [18, 50, 1, 3],
  [18, 51, 2, 3],
  [18, 99, 2, 5],
  [18, 100, 3, 6],
  [19, undefined, 3, 7],
])('Muscle %i/%s gives %i to hit and %i damage', (muscle, exceptionalStrength, hit, damage) => {
  const { abilityBonuses } = sheetOf('fighter 1', { abilities: { muscle }, exceptionalStrength })
  expect(abilityBonuses).toMatchObject({ hit: { value: hit }, damage: { value: damage } })
})

describe('Armour Class', () => {
  test('counts the best armour, a shield and Balance', () => {
    expect(
      sheetOf('fighter 1', { ...wearing('leather', 'chain-mail', 'buckler'), abilities: { balance: 16 } }),
    ).toMatchObject({ ac: { value: 2 }, metalArmor: true })
  })

  test.each([
    [{ worn: false }, 10],
    [{ stowed: true }, 10],
    [{ plus: 2 }, 4],
    [{ quality: 'unusable' }, 10],
    [{ secret: { quality: 'flawed', ac: 8 } }, 8],
  ])('of hide armour with %j is %i', (change, ac) => {
    expect(sheetOf('fighter 1', { gear: [item('hide', { worn: true, ...change })] }).ac.value).toBe(ac)
  })
})

describe('hit points', () => {
  const max = (fitness, ...classes) =>
    sheet({ ...adventurer('fighter 1', { abilities: { fitness } }), classes }).hitPoints.max.value

  test('only a warrior gains more than 2 a die', () => {
    expect(max(18, { id: 'fighter', level: 2, hitDice: [7, 3] })).toBe(18)
    expect(max(18, { id: 'cleric', level: 2, hitDice: [7, 3] })).toBe(14)
  })

  test('a level gives at least 1', () => {
    expect(max(3, { id: 'mage', level: 3, hitDice: [1, 2, 4] })).toBe(1 + 1 + 2)
  })

  test('the Fitness bonus stops with the dice', () => {
    expect(max(15, { id: 'fighter', level: 11, hitDice: Array(9).fill(5) })).toBe(9 * 6 + 2 * 3)
  })

  test('multi-class dice are shared out', () => {
    const classes = [
      { id: 'fighter', level: 2, hitDice: [7, 9] },
      { id: 'mage', level: 2, hitDice: [4, 1] },
    ]
    expect(max(16, ...classes)).toBe(5 + 2 + (4 + 1) + (1 + 1))
  })

  test('a dual class adds nothing until it passes the old one', () => {
    const old = { id: 'fighter', level: 2, hitDice: [10, 8], former: true }
    expect(max(12, old, { id: 'mage', level: 2, hitDice: [4, 4] })).toBe(18)
    expect(max(12, old, { id: 'mage', level: 3, hitDice: [4, 4, 3] })).toBe(21)
  })
})

// Stamina 12 carries 45, 69, 93, 117 and 140 pounds, of which clothing is 5.
test.each([
  [40, 'none', 12],
  [40.1, 'light', 8],
  [88, 'moderate', 6],
  [112, 'heavy', 4],
  [135, 'severe', 1],
  [136, 'severe', 0],
])('%d pounds of gear is a load of %s, at movement %i', (weight, load, movement) => {
  const gear = [
    { name: 'Stones', weight },
    { name: 'Anvil', weight: 200, stowed: true },
  ]
  expect(sheetOf('fighter 1', { gear })).toMatchObject({ load, movement: { value: movement } })
})

test('fifty coins weigh a pound', () => {
  expect(sheetOf('fighter 1', { coins: { gp: 60, cp: 40 } }).weight.value).toBe(7)
})

describe('any character', () => {
  const anyId = (list) => fc.constantFrom(...list.map(({ id }) => id), 'constructor')
  const goods = [...adnd2eContent().item.values()]
  const anyone = fc
    .record({
      race: anyId(RACES),
      classes: fc.array(
        fc.record({ id: anyId(CLASSES), level: fc.integer({ min: 1, max: 30 }), former: fc.boolean() }),
        { minLength: 1, maxLength: 3 },
      ),
      abilities: fc.record(
        Object.fromEntries(SUB_ABILITIES.map((name) => [name, fc.integer({ min: 1, max: 25 })])),
      ),
      gear: fc.array(fc.constantFrom(...goods.map(({ id }) => item(id, { worn: true })))),
      weaponProficiencies: fc.array(fc.record({ id: anyId(goods), specialized: fc.boolean() })),
      spells: fc.array(
        fc.record({
          name: fc.string(),
          class: anyId(CLASSES),
          level: fc.integer({ min: 1, max: 9 }),
          prepared: fc.nat(3),
        }),
      ),
    })
    .map((change) => JSON.parse(JSON.stringify({ ...adventurer('fighter 1'), ...change })))

  const entriesIn = (value) =>
    value && typeof value === 'object'
      ? Object.entries(value).flatMap((entry) => [entry, ...entriesIn(entry[1])])
      : []
  const numbersIn = (value) =>
    entriesIn(value)
      .map(([, each]) => each)
      .filter((each) => each?.lines)

  test('gets a sheet of plain data, whose numbers are the sums of their lines', () => {
    fc.assert(
      fc.property(anyone, (who) => {
        const result = sheet(who)
        expect(JSON.parse(JSON.stringify(result))).toEqual(result)
        for (const { value, lines } of numbersIn(result))
          expect(value).toBe(lines.reduce((total, { amount }) => total + amount, 0))
        const reserved = entriesIn(result).filter(([key]) =>
          ['target', 'total', 'thac0', 'dc', 'bonus'].includes(key),
        )
        expect(reserved.filter(([, each]) => each !== null && !each.lines)).toEqual([])
        expect(
          result.spellcasting.flatMap(({ levels }) => levels.flatMap(({ spells }) => spells)),
        ).toHaveLength(who.spells.length)
        expect(new Set(result.weapons.map(({ key }) => key)).size).toBe(result.weapons.length)
      }),
    )
  })

  test('can adjust any number by hand', () => {
    fc.assert(
      fc.property(anyone, fc.nat(), (who, pick) => {
        // A score is typed, and its check follows from it.
        const { scores, abilityChecks, ...derived } = sheet(who)
        const numbers = numbersIn(derived)
        const { key, value } = numbers[pick % numbers.length]
        const adjusted = sheet({ ...who, adjustments: [{ on: key, amount: 3, reason: 'A ring' }] })
        const after = numbersIn(adjusted).find(
          (each) => each.key === key && Math.abs(each.value - value - 3) < 1e-9,
        )
        expect(after.lines.at(-1)).toMatchObject({ label: 'A ring', amount: 3 })
      }),
    )
  })
})
