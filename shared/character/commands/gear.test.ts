import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { after, character, itemFrom } from '@tests/support/characters'
import { GAMES } from '../../games'
import { afterPaying, priceText, worthOf } from '../../model/gear/coins'
import { itemSchema } from '../../model/gear/item'
import { addItem, addNamedItem, buyItem } from './gear'

const entryFor = (id, system) => GAMES[system].content().item.get(id)

describe.each(['adnd2e', 'd20'])('the %s catalogue', (system) => {
  const entries = [...GAMES[system].content().item.values()]
  const { coins: values } = GAMES[system].gear

  test('holds valid items under distinct hyphenated ids', () => {
    expect(new Set(entries.map(({ id }) => id)).size).toBe(entries.length)
    for (const { id } of entries) {
      const item = itemFrom(id, system)
      expect(id).toMatch(/^[a-z]+(-[a-z\d]+)*$/)
      expect(itemSchema.parse(item)).toEqual(item)
    }
  })

  test('sells what its launchers shoot', () => {
    const shot = entries.flatMap(({ weapon }) => weapon?.ammunition ?? [])
    expect(new Set(shot.map((id) => entryFor(id, system)?.kind))).toEqual(new Set(['ammunition']))
  })

  test('paying takes exactly the price, or nothing', () => {
    const count = fc.nat(30)
    const purse = fc.record({ pp: count, gp: count, ep: count, sp: count, cp: count }, { requiredKeys: [] })
    const worth = ({ pp = 0, gp = 0, ep = 0, sp = 0, cp = 0 }) =>
      pp * (system === 'd20' ? 1000 : 500) + gp * 100 + ep * 50 + sp * 10 + cp
    fc.assert(
      fc.property(purse, fc.nat(12_000), (coins, price) => {
        const after = afterPaying(Object.freeze(coins), price, values)
        expect(worthOf(coins, values)).toBe(worth(coins))
        if (price > worth(coins)) return after === null
        expect(worth(after)).toBe(worth(coins) - price)
        expect(Object.values(after).every((each) => Number.isInteger(each) && each >= 0)).toBe(true)
      }),
    )
  })
})

test('each game has its own figures', () => {
  expect(entryFor('chain-mail', 'adnd2e')).toMatchObject({
    price: 7500,
    ac: 5,
    weight: 40,
    metal: true,
  })
  expect(entryFor('chain-mail', 'd20')).toMatchObject({
    price: 15_000,
    armorBonus: 5,
    maxDexterity: 2,
    checkPenalty: 5,
    bulk: 'medium',
  })
  const uses = ({ weapon: { thrown = false, ranged = false } }) => ({ thrown, ranged })
  expect(uses(entryFor('dagger', 'd20'))).toEqual({ thrown: true, ranged: false })
  expect(uses(entryFor('long-bow', 'd20'))).toEqual({ thrown: false, ranged: true })
  expect(itemFrom('flight-arrow', 'adnd2e')).toMatchObject({ kind: 'ammunition', quantity: 12 })
  expect(entryFor('constructor', 'adnd2e')).toBeUndefined()
})

test('a Small d20 character gets Small things', () => {
  const halfling = character('guide', { race: 'halfling' })
  const made = (id) => after(halfling, addItem(id)).gear[0]
  expect(made('long-sword')).toMatchObject({ weight: 2, damage: '1d6' })
  expect([made('tent').weight, made('torch').weight]).toEqual([5, 1])
})

test('a purchase gives change, and stacks with what is alike', () => {
  const arrows = buyItem('flight-arrow')
  const twice = after(character('fighter', { coins: { gp: 1 } }), [arrows, arrows])
  expect(twice).toMatchObject({ coins: { gp: 0, sp: 4 }, gear: [{ quantity: 24 }] })
  expect(() => after(twice, buyItem('dagger'))).toThrow(
    'Dagger costs 2 gp, and the purse is 1 gp 6 sp short.',
  )
  expect(after(twice, addNamedItem('Flight arrow +1')).gear).toHaveLength(2)
})

test('only the first suit of armour is put on', () => {
  const suits = ['leather', 'hide'].map(addItem)
  expect(after(character(), suits).gear.map(({ worn }) => worn)).toEqual([true, undefined])
})

test('prices read in coins', () => {
  expect([0, 3, 150, 400_000].map(priceText)).toEqual(['Free', '3 cp', '1 gp 5 sp', '4,000 gp'])
})
