import { expect, test } from 'vitest'
import { adventurer, messages, sheetOf } from '../../../tests/support/adnd2e'
import { complaints, knowing, rowOf, uidOf } from '../../../tests/support/casters'
import { after } from '../../../tests/support/characters'
import { prepareSpell, tryToLearn } from '../../character/commands/spells'
import { levelUp } from '../../character/levelling'
import { PAIRS } from '../../model/adnd2e/abilities'

test.each([
  ['mage 5', 18, 5, [4, 2, 1]],
  ['mage 20', 12, 20, [5, 5, 5, 5, 5, 4, 3, 3, 2]],
  ['illusionist 3', 12, 3, [3, 2]],
  ['cleric 1', 18, 1, [3]],
  ['druid 5', 17, 5, [5, 5, 2]],
  ['cleric 11', 16, 11, [7, 6, 4, 3, 2, 0]],
  ['cleric 14', 17, 14, [8, 8, 7, 5, 3, 2, 0]],
  ['cleric 14', 18, 14, [8, 8, 7, 6, 3, 2, 1]],
  ['bard 7', 18, 7, [3, 2, 1]],
  ['paladin 15', 18, 7, [3, 2, 1, 1]],
  ['ranger 8', 18, 1, [1]],
  ['ranger 20', 18, 9, [3, 3, 3]],
])('%s with Wisdom %i casts as level %i, with slots %j', (classes, wisdom, casterLevel, slots) => {
  const [casting] = sheetOf(classes, { abilities: { intuition: wisdom, willpower: wisdom } }).spellcasting
  expect([casting.casterLevel, casting.levels.map(({ total }) => total.value)]).toEqual([casterLevel, slots])
})

test.each(['fighter 20', 'bard 1', 'paladin 8', 'ranger 7'])('%s has no spells', (classes) => {
  expect(sheetOf(classes).spellcasting).toEqual([])
})

test('a priest of low Intuition is told how many spells fail', () => {
  expect(sheetOf('cleric 1', { abilities: { intuition: 9 } }).spellcasting[0].notes).toContain(
    'With Intuition 9, 20% of spells fail.',
  )
})

const sleep = { name: 'Sleep', class: 'mage', level: 1, prepared: 2, cast: 1 }

test('preparing past the slots is a problem, and knowing is not', () => {
  const spells = [sleep, { name: 'Web', class: 'mage', level: 2 }]
  expect(sheetOf('mage 2', { spells }).problems).toEqual([])
  expect(messages(sheetOf('mage 1', { spells }), 'over-budget')).toEqual([
    '2 mage spells of level 1 prepared, with 1 slot.',
  ])
})

const wise = { intuition: 14, willpower: 14 }

test.each([
  ['cleric 7', 'entangle 1', 'Entangle: The cleric has no access to the plant sphere.'],
  ['cleric 7', 'stone-shape 3', undefined],
  ['cleric 7', 'lower-water 4', 'Lower Water: The cleric has the elemental sphere only to level 3.'],
  ['druid 7', 'lower-water 4', undefined],
  ['druid 7', 'divination 4', 'Divination: The druid has the divination sphere only to level 3.'],
  ['ranger 8', 'cure-light-wounds 1', 'Cure Light Wounds: The ranger has no access to the healing sphere.'],
  ['invoker 1', 'sleep 1', 'Sleep: Enchantment is opposed to the invoker’s school.'],
  ['conjurer 9', 'detect-magic 1', undefined],
  [
    'conjurer 9',
    'contact-other-plane 5',
    'Contact Other Plane: Divination is opposed to the conjurer’s school.',
  ],
  ['illusionist 1', 'cantrip 1', undefined],
  ['mage 14', 'limited-wish 7', 'Limited Wish: Reason 12 cannot learn spells above level 6.'],
])('%s with %s: %s', (classes, spell, message) => {
  expect(complaints(knowing(adventurer(classes, { abilities: wise }), spell))[0]).toBe(message)
})

test('a spell that is only a name finds its entry, and is never a problem for its list', () => {
  const spells = [{ name: 'MAGIC missile ', class: 'illusionist', level: 1, prepared: 2 }]
  const { spellcasting, problems } = sheetOf('illusionist 1', { spells, abilities: { aim: 16, balance: 16 } })
  expect(problems).toEqual([])
  expect(spellcasting[0].levels[0].spells).toMatchObject([
    {
      index: 0,
      name: 'MAGIC missile ',
      id: 'magic-missile',
      range: '70 yards',
      objection: expect.stringContaining('opposed'),
    },
  ])
})

test.each([
  ['abjurer', 'wisdom', 15, []],
  ['conjurer', 'constitution', 15, ['half-elf']],
  ['diviner', 'wisdom', 16, ['elf', 'half-elf']],
  ['enchanter', 'charisma', 16, ['elf', 'half-elf']],
  ['illusionist', 'dexterity', 16, ['gnome']],
  ['invoker', 'constitution', 16, []],
  ['necromancer', 'wisdom', 16, []],
  ['transmuter', 'dexterity', 15, ['half-elf']],
])('the %s needs %s %i, and is open to humans and %j', (id, ability, least, races) => {
  const problemsAt = (score, race = 'human') =>
    sheetOf(`${id} 3`, { race, abilities: Object.fromEntries(PAIRS[ability].map((half) => [half, score])) })
      .problems
  expect([problemsAt(least), problemsAt(least - 1).map(({ code }) => code)]).toEqual([[], ['class-minimum']])
  const open = ['dwarf', 'elf', 'gnome', 'half-elf', 'halfling'].filter(
    (race) => !problemsAt(least, race).length,
  )
  expect(open).toEqual(races)
  expect(sheetOf(`${id} 3`).spellcasting[0].levels.map(({ total }) => total.value)).toEqual([3, 2])
})

test('a specialist’s extra slot is for the school', () => {
  const invoker = knowing(adventurer('invoker 1'), 'light 1')
  expect(complaints(after(invoker, prepareSpell(uidOf(invoker, 'Light'), 1)))).toEqual([
    'One slot for invoker spells of level 1 is kept for a spell of invocation.',
  ])
  expect(rowOf(knowing(invoker, 'shield 1'), 'Shield').prepared).toBe(1)
})

test('Knowledge 12 learns half of all spells, and a specialist 15 in 100 more or fewer', () => {
  const learns = (classes, id, face) =>
    Boolean(after(adventurer(classes), tryToLearn(classes.split(' ')[0], 1, id, face)).spells)
  expect([50, 51].map((face) => learns('mage 1', 'shield', face))).toEqual([true, false])
  expect([65, 66].map((face) => learns('invoker 1', 'shield', face))).toEqual([true, false])
  expect([35, 36].map((face) => learns('invoker 1', 'light', face))).toEqual([true, false])
})

test('a spell that was missed waits for the next level', () => {
  const missed = after(adventurer('mage 1'), tryToLearn('mage', 1, 'sleep', 99))
  expect(() => after(missed, tryToLearn('mage', 1, 'sleep', 1))).toThrow('Try again at the next')
  const learnt = after(missed, [levelUp({ classId: 'mage' }), tryToLearn('mage', 1, 'sleep', 1)])
  expect([learnt.spells.map(({ id }) => id), learnt.spellsMissed]).toEqual([['sleep'], undefined])
})

test('Reason 12 has room for seven spells of a level', () => {
  const seven = ['alarm', 'armor', 'grease', 'jump', 'light', 'shield', 'sleep'].map((id) => `${id} 1`)
  expect(complaints(knowing(adventurer('mage 1'), ...seven))).toEqual([])
  expect(complaints(knowing(adventurer('mage 1'), ...seven, 'taunt 1'))).toEqual([
    '8 mage spells of level 1 in the book, and the most is 7.',
  ])
})
