import { expect, test } from 'vitest'
import { messages, sheetOf, wearing } from '../../../tests/support/adnd2e'
import { character, sheet } from '../../../tests/support/characters'

const STRONG_AND_CLEVER = { stamina: 15, muscle: 15, reason: 17, knowledge: 17 }
const specialist = (...ids) => ({ weaponProficiencies: ids.map((id) => ({ id, specialized: true })) })

test.each(['fighter', 'ranger'])('the plain %s has no problems', (which) => {
  expect(sheet(character(which)).problems).toEqual([])
})

// prettier-ignore
test.each([
  ['dwarf fighter at the limit', 'fighter 15', { race: 'dwarf', abilities: { health: 19, fitness: 19 } }],
  ['classes in any order', 'thief 1 / mage 1 / fighter 1', { race: 'elf' }],
  ['a dual class', 'former fighter 2 / mage 1', { abilities: STRONG_AND_CLEVER, ...specialist('spear') }],
  ['an alignment of the table’s own', 'thief 1', { alignment: 'Hungry' }],
  ['a percentile with no 18', 'thief 1', { exceptionalStrength: 40 }],
  ['a thief in studded leather', 'thief 1', wearing('studded-leather')],
])('is legal: %s', (_, classes, change) => {
  expect(sheetOf(classes, change).problems).toEqual([])
})

// prettier-ignore
test.each([
  ['class-minimum', 'illusionist 1', {}, 'Illusionist needs Dexterity 16, and has 12.'],
  ['race-limit', 'fighter 1', { race: 'dwarf', abilities: { health: 11, fitness: 11 } }, 'A dwarf needs Constitution 11 to 18 before the race’s +1, and has 10.'],
  ['race-limit', 'fighter 1', { race: 'halfling', abilities: { intuition: 18, willpower: 17 } }, 'A halfling needs Wisdom 3 to 17, and has 18.'],
  ['race-class', 'illusionist 1', { race: 'elf' }, 'An elf cannot be an illusionist.'],
  ['level-limit', 'cleric 9', { race: 'halfling' }, 'A halfling cleric stops at level 8.'],
  ['multi-class', 'cleric 1 / thief 1', { race: 'dwarf' }, 'only fighter/thief or fighter/cleric'],
  ['multi-class', 'fighter 1 / thief 1', {}, 'A human cannot follow two classes at once'],
  ['duplicate-class', 'thief 1 / thief 2', {}, 'Thief is listed twice.'],
  ['dual-class', 'former fighter 2 / mage 1', { race: 'elf', abilities: STRONG_AND_CLEVER }, 'Only a human'],
  ['dual-class', 'former fighter 1 / mage 1', { abilities: STRONG_AND_CLEVER }, 'takes level 2'],
  ['dual-class', 'former fighter 2 / thief 1', { abilities: STRONG_AND_CLEVER }, 'takes Dexterity 17'],
  ['dual-class', 'former thief 2 / mage 1', { abilities: STRONG_AND_CLEVER }, 'takes Dexterity 15'],
  ['alignment', 'thief 1', { alignment: 'lawful-good' }, 'must not be lawful good'],
  ['alignment', 'ranger 1', { alignment: 'N' }, 'must be good'],
  ['alignment', 'bard 1', { alignment: 'CG' }, 'partly neutral'],
  ['alignment', 'druid 1', { alignment: 'Neutral Good' }, 'must be true neutral'],
  ['exceptional-strength', 'fighter 1', { race: 'halfling', abilities: { muscle: 18 }, exceptionalStrength: 5 }, 'not a halfling'],
  ['specialization', 'ranger 1', specialist('spear'), 'single-class fighter'],
  ['specialization', 'fighter 1 / thief 1', specialist('spear'), 'single-class fighter'],
  ['specialization', 'fighter 1', specialist('spear', 'dart'), 'not in spear and dart'],
  ['duplicate', 'fighter 1', { weaponProficiencies: [{ id: 'dart' }, { id: 'dart' }] }, 'Dart is taken twice.'],
  ['class-armor', 'thief 1', wearing('chain-mail'), 'Worn now: Chain mail.'],
  ['class-armor', 'bard 1', wearing('chain-mail', 'buckler'), 'cannot use a shield'],
  ['class-armor', 'mage 1', wearing('padded'), 'cannot cast spells in armour'],
  ['hit-die', 'mage 1', { classes: [{ id: 'mage', level: 1, hitDice: [6] }] }, 'a d4'],
])('%s: %s with %j', (code, classes, change, why) => {
  expect(messages(sheetOf(classes, change), code)).toEqual([expect.stringContaining(why)])
})

test('a waived level limit is flagged again at the next level', () => {
  const change = {
    race: 'halfling',
    waivers: [{ problem: 'level-limit:halfling.fighter', extent: 1, note: 'A wish' }],
  }
  expect(sheetOf('fighter 10', change)).toMatchObject({ problems: [], waived: [{ note: 'A wish' }] })
  expect(sheetOf('fighter 11', change).problems).toMatchObject([{ code: 'level-limit' }])
})
