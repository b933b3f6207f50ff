import { expect, test } from 'vitest'
import { item, sheetOf } from '../../../tests/support/adnd2e'
import { damageDice, damageText } from '../../model/gear/damage'

const trained = (id, specialized) => ({ weaponProficiencies: [{ id, specialized }] })
const rows = (classes, gear, change) =>
  sheetOf(classes, { gear, ...change }).weapons.map(({ key, thac0, damage, rate }) => [
    key,
    thac0.value,
    damage,
    rate,
  ])

const ATHLETE = { abilities: { muscle: 18, aim: 17 }, exceptionalStrength: 76 }

test('Muscle counts in melee, and Aim as well in a throw', () => {
  expect(rows('fighter 7', [item('spear', { plus: 1 })], { ...ATHLETE, ...trained('spear') })).toEqual([
    ['spear', 14 - 2 - 1, '1d6+5 / 1d8+5', '3/2'],
    ['spear.thrown', 14 - 2 - 2 - 1, '1d6+5 / 1d8+5', '1'],
  ])
})

test('a bow has a row for each kind of arrow, and no Muscle bonus', () => {
  const gear = [
    item('long-bow'),
    item('flight-arrow'),
    item('sheaf-arrow', { plus: 1 }),
    item('flight-arrow'),
  ]
  expect(rows('fighter 1', gear, { ...ATHLETE, ...trained('long-bow') })).toEqual([
    ['long-bow', 18, '1d6 / 1d6', '2'],
    ['long-bow.sheaf-arrow', 17, '1d8+1 / 1d8+1', '2'],
  ])
  expect(sheetOf('fighter 1', { gear }).weapons.map(({ ammunition }) => ammunition)).toEqual([24, 6])
})

test('weak arms hinder a bow and not a crossbow', () => {
  expect(
    rows('fighter 1', [item('short-bow'), item('heavy-crossbow')], { abilities: { muscle: 5 } }),
  ).toEqual([
    ['short-bow', 20 + 2 + 2, '1d6−1 / 1d6−1', '2'],
    ['heavy-crossbow', 20 + 2, '1d4+1 / 1d6+1', '1/2'],
  ])
})

test.each([
  ['fighter 1', 22, 21],
  ['cleric 1', 23, 22],
  ['thief 1', 23, 22],
  ['mage 1', 25, 23],
  ['mage 1 / fighter 1', 22, 21],
])('%s needs %i with a strange weapon and %i with a related one', (classes, strange, related) => {
  const thac0 = (known) => rows(classes, [item('scimitar')], trained(known))[0][1]
  expect([thac0('dagger'), thac0('long-sword')]).toEqual([strange, related])
})

test('a specialist hits harder, and a bastard sword takes one hand or two', () => {
  expect(rows('fighter 1', [item('bastard-sword')], trained('bastard-sword', true))).toEqual([
    ['bastard-sword', 19, '1d8+2 / 1d12+2', '3/2'],
    ['bastard-sword.two-hands', 19, '2d4+2 / 2d8+2', '3/2'],
  ])
})

test.each([
  ['long-sword', ['3/2', '2', '5/2']],
  ['light-crossbow', ['1', '3/2', '2']],
  ['heavy-crossbow', ['1/2', '1', '3/2']],
  ['dagger', ['3', '4', '5']],
  ['dart', ['4', '5', '6']],
  ['sling', ['3/2', '2', '5/2']],
  ['long-bow', ['2', '2', '2']],
])('a specialist in the %s attacks %j times at levels 6, 7 and 13', (id, rates) => {
  expect(
    [6, 7, 13].map((level) => rows(`fighter ${level}`, [item(id)], trained(id, true)).at(-1)[3]),
  ).toEqual(rates)
})

test('Rope Use helps a lasso, which does no damage', () => {
  expect(
    rows('fighter 1', [item('lasso')], { ...trained('lasso'), proficiencies: [{ id: 'rope-use' }] }),
  ).toEqual([['lasso', 18, 'None', '1']])
})

test('elves and halflings have their weapons', () => {
  expect(rows('fighter 1', [item('long-sword')], { race: 'elf', ...trained('long-sword') })[0][1]).toBe(19)
  expect(
    rows('fighter 1', [item('dagger')], { race: 'halfling', ...trained('dagger') }).map((row) => row[1]),
  ).toEqual([20, 19])
})

test('what is stowed, spent or useless has no row', () => {
  expect(
    rows(
      'fighter 1',
      [{ stowed: true }, { quantity: 0 }, { quality: 'useless' }].map((change) => item('club', change)),
    ),
  ).toEqual([])
})

test('a hidden flaw is in no note', () => {
  const [row] = sheetOf('fighter 1', {
    gear: [item('quarterstaff', { secret: { quality: 'breaks-on-use' } })],
  }).weapons
  expect(row).toMatchObject({ wear: { breaks: 'Quarterstaff' }, notes: [] })
})

test('a weapon in free text uses its own damage and proficiency', () => {
  const khopesh = { name: 'Khopesh', kind: 'weapon', damage: '2d4/1d6' }
  expect(rows('fighter 1', [khopesh, khopesh], trained('khopesh'))).toEqual([
    ['khopesh', 20, '2d4 / 1d6', '1'],
    ['khopesh-2', 20, '2d4 / 1d6', '1'],
  ])
})

test('damage is read as players write it', () => {
  expect(['D6 + 1', '2d4−1', '1'].map(damageDice)).toEqual([
    { count: 1, sides: 6, add: 1 },
    { count: 2, sides: 4, add: -1 },
    { count: 0, sides: 0, add: 1 },
  ])
  expect(['999d6', '1d0', 'lots'].map(damageDice)).toEqual([null, null, null])
  expect([damageText('1d6+1', -1), damageText('lots', 2)]).toEqual(['1d6', 'lots +2'])
})

test('a typed name finds the catalogue’s weapon, however it is spaced', () => {
  expect(rows('fighter 1', [{ name: 'Longsword', kind: 'weapon' }], trained('long-sword'))).toEqual([
    ['longsword', 20, '1d8 / 1d12', '1'],
  ])
})

test('Muscle adds to a sling’s damage, but not to its aim', () => {
  const [sling] = sheetOf('fighter 1', {
    abilities: { muscle: 18, aim: 10 },
    gear: [item('sling')],
    weaponProficiencies: [{ id: 'sling' }],
  }).weapons
  expect([sling.thac0.value, sling.damageBonus.value]).toEqual([20, 2])
})

test('the hand axe and the throwing axe may both be listed', () => {
  const weaponProficiencies = [{ id: 'hand-axe' }, { id: 'throwing-axe' }]
  expect(sheetOf('fighter 1', { weaponProficiencies }).problems).toEqual([])
})

test('a giant’s Strength has its own row of Table 1', () => {
  const giant = sheetOf('fighter 1', { abilities: { muscle: 19, stamina: 19 } })
  expect([giant.abilityBonuses.damage.value, giant.loadLimits[0], giant.loadLimits[4]]).toEqual([7, 485, 640])
})

test('ranges follow the ammunition, and melee has none', () => {
  const gear = ['long-bow', 'flight-arrow', 'sheaf-arrow', 'dagger'].map((id) => item(id))
  expect(sheetOf('fighter 1', { gear }).weapons.map(({ ranges }) => ranges?.join('/'))).toEqual([
    '70/140/210',
    '50/100/170',
    undefined,
    '10/20/30',
  ])
})

test('each magic plus takes 1 from a weapon’s speed, down to 0', () => {
  const gear = [item('long-sword', { plus: 2 }), item('short-sword', { plus: 4 }), item('club', { plus: -1 })]
  expect(sheetOf('fighter 1', { gear }).weapons[0]).toMatchObject({ speed: 3 })
  expect(sheetOf('fighter 1', { gear }).weapons.slice(1, 3)).toMatchObject([{ speed: 0 }, { speed: 4 }])
})
