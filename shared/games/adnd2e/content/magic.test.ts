// The figures are the Player's Handbook's and the Dungeon Master Guide's.
import { lost, moved, plain, waiting, worn } from '@tests/support/bonuses'
import { after, itemFrom, sheet } from '@tests/support/characters'
import { expect, test } from 'vitest'
import { putOn } from '../../../character/commands/ongoing'
import { MAGIC_ITEMS } from './magic-items'
import { adnd2eContent } from '.'

const wearing = (...ids) => plain('adnd2e', { gear: [itemFrom('club', 'adnd2e'), ...worn('adnd2e', ...ids)] })

function figures(who) {
  const { ac, weapons, saves, movement, initiative } = sheet(who)
  const [{ thac0, damageBonus, attacks }] = weapons
  const numbers = { ac, thac0, damage: damageBonus, attacks, save: saves.breath, move: movement, initiative }
  return Object.fromEntries(Object.entries(numbers).map(([name, { value }]) => [name, value]))
}
const effect = (who, before = wearing()) => moved(figures(before), figures(who))
const graded = (id, pluses, effectOf) => pluses.map((plus) => [`${id}-${plus}`, effectOf(plus)])

test('each magic item has the book’s effect', () => {
  const protecting = (by) => ({ ac: -by, save: -by })
  // The weight of a bag of holding is a load like any other.
  const effects = MAGIC_ITEMS.filter(({ id }) => !id.startsWith('bag-of-holding')).map(({ id }) => [
    id,
    effect(wearing(id)),
  ])
  expect(Object.fromEntries(effects.filter(([, moves]) => Object.keys(moves).length))).toEqual(
    Object.fromEntries([
      ...graded('ring-of-protection', [1, 2, 3], protecting),
      ...graded('cloak-of-protection', [1, 2, 3, 4, 5], protecting),
      ...graded('bracers-of-defense-ac', [8, 7, 6, 5, 4, 3, 2], (ac) => ({ ac: ac - 10 })),
      ...Object.entries({
        hill: [3, 7],
        stone: [3, 8],
        frost: [4, 9],
        fire: [4, 10],
        cloud: [5, 11],
        storm: [6, 12],
      }).map(([giant, [hit, damage]]) => [`girdle-of-${giant}-giant-strength`, { thac0: -hit, damage }]),
      ['gauntlets-of-ogre-power', { thac0: -3, damage: 6 }],
      ['boots-of-speed', { move: 12, ac: -2 }],
      ['stone-of-good-luck', { save: -1 }],
      ['ring-of-protection-4', { ac: -4, save: -2 }],
      ['ring-of-protection-6', { ac: -6, save: -1 }],
      ['cloak-of-displacement', { ac: -2 }],
      ['cloak-of-the-bat', { ac: -2 }],
      ['robe-of-stars', { save: -1 }],
      ['boots-of-striding-and-springing', { ac: -1 }],
      ['stone-of-weight', { move: -6, attacks: -0.5 }],
      ['ioun-stone-of-protection', protecting(1)],
      ['staff-of-power', protecting(2)],
      ['luck-blade', { save: -1 }],
    ]),
  )
  const { saves } = sheet(wearing('periapt-of-proof-against-poison-3', 'ring-of-warmth'))
  expect([waiting(saves.paralysis), waiting(saves.breath)]).toEqual([
    ['-3 poison', '-2 against cold'],
    ['-2 against cold'],
  ])
})

test('a girdle lifts a load, and gauntlets do not', () => {
  const free = (...ids) => sheet(wearing(...ids)).loadLimits[0]
  expect([free(), free('gauntlets-of-ogre-power'), free('girdle-of-hill-giant-strength')]).toEqual([
    40, 40, 485,
  ])
})

test('protection has its limits', () => {
  const [ring, cloak, bracers] = ['ring-of-protection-1', 'cloak-of-protection-2', 'bracers-of-defense-ac-6']
  const adds = (id, ...ids) => effect(wearing(id, ...ids), wearing(...ids))
  expect(effect(wearing(ring, cloak, bracers))).toEqual({ ac: -7, save: -3 })
  expect(effect(wearing(ring, 'ring-of-protection-2'))).toEqual({ ac: -2, save: -2 })
  expect([adds(cloak, 'leather'), adds(cloak, 'chain-mail'), adds(cloak, 'buckler')]).toEqual([
    { ac: -2, save: -2 },
    {},
    {},
  ])
  expect([adds(bracers, 'padded'), adds(bracers, 'buckler')]).toEqual([{}, { ac: -4 }])

  const { ac, saves } = sheet(
    plain('adnd2e', { gear: [{ ...worn('adnd2e', 'leather')[0], plus: 1 }, ...worn('adnd2e', ring)] }),
  )
  expect([ac.value, lost(ac), saves.spell.value]).toEqual([
    7,
    ['Ring of protection +1: not in magic armour'],
    16,
  ])
})

const cast = (id, level, who = wearing()) => after(who, putOn('spell', id, { level }))

test('each spell has the book’s level, duration in rounds and effect, at caster level 8', () => {
  const changing = [...adnd2eContent().spell.values()].filter(({ bonuses }) => bonuses)
  const found = changing
    .toSorted((a, b) => a.id.localeCompare(b.id))
    .map(({ id, levels }) => {
      const { secondsLeft } = cast(id, 8).inEffect[0]
      return [
        id,
        Object.entries(levels).flat().join(' '),
        secondsLeft && secondsLeft / 60,
        effect(cast(id, 8)),
      ]
    })
  expect(found).toEqual([
    ['aid', 'priest 2', 9, { thac0: -1, save: -1 }],
    ['armor', 'wizard 1', undefined, { ac: -4 }],
    ['barkskin', 'priest 2', 12, { ac: -6 }],
    ['bless', 'priest 1', 6, { thac0: -1 }],
    ['blindness', 'wizard 2', undefined, { thac0: 4, ac: 4 }],
    ['blur', 'wizard 2', 11, { ac: -2 }],
    ['chant', 'priest 2', undefined, { thac0: -1, damage: 1, save: -1 }],
    ['enchanted-weapon', 'wizard 4', 40, {}],
    ['haste', 'wizard 3', 11, { move: 12, attacks: 1, initiative: -2 }],
    ['improved-invisibility', 'wizard 4', 12, { ac: -4, save: -4 }],
    ['magical-vestment', 'priest 3', 40, { ac: -6 }],
    ['prayer', 'priest 3', 8, { thac0: -1, damage: 1, save: -1 }],
    ['protection-from-evil', 'wizard 1 priest 1', 16, {}],
    ['protection-from-evil-10-radius', 'wizard 3 priest 4', 16, {}],
    ['ray-of-enfeeblement', 'wizard 2', 8, { thac0: 2, damage: -1 }],
    ['remove-fear', 'priest 1', 10, {}],
    ['resist-fire-resist-cold', 'priest 2', 8, {}],
    ['shield', 'wizard 1', 40, { ac: -6 }],
    ['shillelagh', 'priest 1', 12, { thac0: -1 }],
    ['slow', 'wizard 3', 11, { move: -6, attacks: -0.5, ac: 4, thac0: 4, initiative: 2 }],
    ['tensers-transformation', 'wizard 6', 8, { ac: -4 }],
  ])
  expect(waiting(sheet(cast('remove-fear', 1)).saves.spell)).toEqual(['-4 fear'])
  expect([5, 7, 11, 17, 20].map((level) => sheet(cast('magical-vestment', level)).ac.value)).toEqual([
    5, 5, 3, 1, 1,
  ])
})

test('Armor does nothing in armour, Chant adds to Prayer, and a girdle outlasts Ray of Enfeeblement', () => {
  const adds = (id, who) => effect(cast(id, 5, who), who)
  expect(adds('armor', wearing('padded'))).toEqual({})
  expect(adds('chant', cast('prayer', 5))).toEqual({ thac0: -1, damage: 1, save: -1 })
  expect(adds('ray-of-enfeeblement', wearing('girdle-of-hill-giant-strength'))).toEqual({})
})

test('Haste and Slow cancel, and Shield does not add to Armor', () => {
  expect(effect(cast('slow', 5, cast('haste', 5)))).toEqual({})
  expect(sheet(cast('shield', 5, cast('armor', 5))).ac.value).toBe(4)
})

test.each([
  ['barkskin', ['ring-of-protection-1'], 5],
  ['barkskin', ['buckler'], 4],
  ['barkskin', ['bracers-of-defense-ac-6', 'ring-of-protection-2'], 4],
  ['magical-vestment', ['leather', 'buckler', 'ring-of-protection-1'], 5],
  ['magical-vestment', ['chain-mail', 'buckler'], 4],
])('%s at level 5 with %s gives the better of the two: AC %i', (id, gear, ac) => {
  expect(sheet(cast(id, 5, wearing(...gear))).ac.value).toBe(ac)
})

test('Tenser’s Transformation gives a mage of level 12 a fighter’s THAC0', () => {
  const mage = plain('adnd2e', { classes: [{ id: 'mage', level: 12 }] })
  expect([mage, cast('tensers-transformation', 12, mage)].map((who) => sheet(who).thac0.value)).toEqual([
    17, 9,
  ])
})
