import { expect, test } from 'vitest'
import { check, holding } from '../../../../tests/support/fighter'
import { character, sheet } from '../../../../tests/support/characters'
import { withEffects } from '../../../character/effects'
import { bind } from '../../../checks/check'
import { procedureById } from '../../../checks/procedures'

const make = (inputs, face) => check(holding('crude-armoring'), 'crude-armoring.make', inputs, [face])

test('flawed armour looks exactly like sound armour, and its flaw is the secret', () => {
  const { secret, ...seen } = make({}, 11).effects[0].item
  expect(seen).toEqual(make({}, 10).effects[0].item)
  expect(seen).toMatchObject({ kind: 'armor', ac: 6, weight: 30, metal: false })
  expect(secret).toEqual({ quality: 'flawed', ac: 8 })
})

test('so does a flawed shield, which protects nobody', () => {
  const flawed = make({ shield: true }, 14).effects[0].item
  const sound = make({ shield: true }, 10).effects[0].item
  expect({ ...flawed, secret: undefined }).toEqual(sound)
  const acWith = (item) => sheet(character('fighter', { gear: [{ ...item, worn: true }] })).ac.value
  expect([sound, flawed].map(acWith)).toEqual([9, 10])
})

test('ruined work adds nothing to the gear', () => {
  expect(make({ shield: true }, 15)).toMatchObject({
    facts: { quality: 'unusable', shieldBonus: 0 },
    effects: [],
  })
})

test('refusals come in a fixed order', () => {
  const code = (who, inputs) => check(who, 'crude-armoring.make', inputs, [99]).error.code
  expect(code(character('guide'), { ac: 'five' })).toBe('bad-input')
  expect(code(character('guide'), { ac: 5 })).toBe('wrong-system')
  expect(code(holding(), { ac: 5 })).toBe('not-proficient')
  expect(code(holding('crude-armoring'), { ac: 5 })).toBe('not-allowed')
  expect(code(holding('crude-armoring'), { ac: 6 })).toBe('bad-input')
})

test('worn flawed armour fills in its true AC, and breaks on a 20', () => {
  const wearer = character('fighter', { gear: [{ ...make({ ac: 7 }, 11).effects[0].item, worn: true }] })
  expect(bind(procedureById('crude-armoring.struck'), wearer).fields.ac.example).toBe(9)
  const { effects } = check(wearer, 'crude-armoring.struck', { ac: 9 }, [20, 1])
  expect(withEffects(wearer, effects).gear).toMatchObject([{ quality: 'broken', ac: 10 }])
})

test('the attacker’s die is no check, so the modifier does nothing', () => {
  const result = check(holding(), 'crude-armoring.struck', { ac: 5, modifier: 5 }, [19, 4])
  expect(result).toMatchObject({
    target: null,
    overallChance: 0.9,
    facts: { ac: 9, removalRounds: 4 },
    effects: [],
  })
})

test('a garment joins the gear, named or not', () => {
  const made = (inputs) =>
    check(holding('crude-clothesmaking'), 'crude-clothesmaking.make', inputs).effects[0].item
  expect(made({ garment: 'grass skirt' })).toMatchObject({ name: 'Grass skirt', kind: 'clothing' })
  expect(made({}).name).toBe('Crude garment')
})

test('armour that takes no whole week is not said to take 0', () => {
  expect(make({ ac: 10 }, 1)).toMatchObject({
    facts: { weeks: 0 },
    summary: expect.stringContaining('under a week'),
  })
})
