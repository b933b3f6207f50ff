// The fixtures are the figures of the SRD's tables of weapons, armour and goods.
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { EQUIPMENT } from './equipment'

const rowsOf = (name) =>
  readFileSync(`tests/fixtures/srd/${name}.tsv`, 'utf8')
    .trim()
    .split('\n')
    .slice(1)
    .map((line) => line.split('\t'))

const figure = (text) => Number(/\d+/.exec(text.replace(',', ''))?.[0] ?? NaN)
const copper = (text) => (figure(text) || 0) * (text.endsWith('gp') ? 100 : text.endsWith('sp') ? 10 : 1)
function pounds(text) {
  const [, whole = 0, over = 0, under = 1] = /^(?:(\d+)(?!\/)-?)?(?:(\d)\/(\d+))?/.exec(text)
  return Number(whole) + over / under
}

const RENAMED = {
  'Shield, light': 'Light shield bash',
  'Shield, heavy': 'Heavy shield bash',
  'Spiked armor': 'Armour spikes',
  'Spiked shield, light': 'Light shield spikes',
  'Spiked shield, heavy': 'Heavy shield spikes',
  'Shuriken (5)': 'Shuriken',
  Padded: 'Padded armour',
  Leather: 'Leather armour',
  Hide: 'Hide armour',
}
const wordsOf = (name) => name.toLowerCase().match(/[a-z]+/g)
const sorted = (name) => wordsOf(name).sort().join(' ')
const entry = (name) => EQUIPMENT.find((each) => sorted(each.name) === sorted(RENAMED[name] ?? name))

test('the weapons are those of the SRD’s table, and no more', () => {
  expect(EQUIPMENT.filter(({ kind }) => kind === 'weapon')).toHaveLength(rowsOf('weapons').length)
})

test.each(rowsOf('weapons'))(
  '%s, %s: %s',
  (category, group, name, cost, small, medium, critical, range, lb) => {
    const { weapon, tags, price = 0, weight, quantity = 1 } = entry(name)
    const ends = (field) => [weapon[field], weapon.otherEnd?.[field]].filter(Boolean).join('/') || '—'
    expect([ends('smallDamage'), ends('damage'), ends('critical')]).toEqual([
      small,
      medium,
      critical.replaceAll('x', '×'),
    ])
    expect(weapon.range).toBe(figure(range) || undefined)
    expect(weapon.category).toBe(name === 'Unarmed strike' ? undefined : category)
    expect([tags.includes('light'), Boolean(weapon.twoHanded), Boolean(weapon.ranged)]).toEqual(
      ['light', 'two-handed', 'ranged'].map((each) => each === group),
    )
    if (cost !== 'special') expect([price, weight * quantity]).toEqual([copper(cost), pounds(lb)])
  },
)

test.each(rowsOf('armor'))('%s: %s', (bulk, name, cost, bonus, dexterity, check, failure, lb) => {
  const held = entry(name)
  expect([held.bulk ?? 'shields', held.price, held.weight]).toEqual([bulk, copper(cost), pounds(lb)])
  expect([held.armorBonus, held.maxDexterity ?? NaN, held.checkPenalty, held.arcaneFailure]).toEqual(
    [bonus, dexterity, check, failure].map(figure),
  )
})

test('every one of the SRD’s goods is sold, at its price and weight', () => {
  const missing = rowsOf('goods').filter(
    ([name, cost, lb]) =>
      !EQUIPMENT.some(
        (each) =>
          each.price === copper(cost) &&
          each.weight === pounds(lb) &&
          wordsOf(each.name).some((word) => word.startsWith(wordsOf(name)[0].slice(0, 5))),
      ),
  )
  expect(missing).toEqual([])
})
