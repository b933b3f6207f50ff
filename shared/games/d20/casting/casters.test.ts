// The figures are read from the SRD's class tables, and from its table of bonus spells.
import { describe, expect, test } from 'vitest'
import { charm, worn } from '../../../../tests/support/bonuses'
import { caster, castingOf, complaints, knowing, rowOf, uidOf } from '../../../../tests/support/casters'
import { after } from '../../../../tests/support/characters'
import { pickFeature, unpickFeature } from '../../../character/commands/choices'
import { prepareSpell } from '../../../character/commands/spells'
import { unspent } from '../../../character/sheet-changes'
import { sheetOf } from '../..'

const gifted = (classes, score, change = {}) =>
  caster('d20', classes, { abilities: { intelligence: score, wisdom: score, charisma: score }, ...change })
const totals = (who) => castingOf(who).levels.map(({ total }) => total.value)

test.each([
  ['bard 1', 1, [2]],
  ['bard 7', 7, [3, 3, 2, 0]],
  ['bard 16', 16, [4, 4, 4, 3, 3, 2, 0]],
  ['cleric 1', 1, [3, 1]],
  ['cleric 11', 11, [6, 5, 4, 4, 3, 2, 1]],
  ['cleric 20', 20, [6, 5, 5, 5, 5, 5, 4, 4, 4, 4]],
  ['druid 6', 6, [5, 3, 3, 2]],
  ['paladin 4', 2, [0]],
  ['paladin 19', 9, [3, 3, 3, 2]],
  ['ranger 14', 7, [2, 1, 1, 0]],
  ['sorcerer 6', 6, [6, 6, 5, 3]],
  ['sorcerer 18', 18, [6, 6, 6, 6, 6, 6, 6, 6, 5, 3]],
  ['wizard 5', 5, [4, 3, 2, 1]],
  ['wizard 25', 25, [4, 4, 4, 4, 4, 4, 4, 4, 4, 4]],
  ['adept 12', 12, [3, 3, 3, 2, 0]],
])('%s casts at level %i, and the table gives %j', (classes, casterLevel, slots) => {
  const casting = castingOf(gifted(classes, 19))
  expect([casting.casterLevel, casting.levels.map(({ total }) => total.lines[0].amount)]).toEqual([
    casterLevel,
    slots,
  ])
})

test.each(['fighter 20', 'paladin 3', 'ranger 3'])('%s has no spells', (classes) => {
  expect(sheetOf(gifted(classes, 18)).spellcasting).toEqual([])
})

test.each([
  [19, [0, 1, 1, 1, 1, 0, 0, 0, 0, 0]],
  [20, [0, 2, 1, 1, 1, 1, 0, 0, 0, 0]],
  [29, [0, 3, 2, 2, 2, 2, 1, 1, 1, 1]],
  [44, [0, 5, 4, 4, 4, 4, 3, 3, 3, 3]],
])('a score of %i gives the bonus spells %j', (score, more) => {
  expect(totals(gifted('wizard 20', score)).map((total) => total - 4)).toEqual(more)
})

test('a level takes a score of 10 more, and the score is the derived one', () => {
  expect(totals(gifted('wizard 5', 12))).toEqual([4, 4, 2, 0])
  const gear = [charm('Headband', { to: 'ability.intelligence', amount: 4 })]
  expect(totals(gifted('wizard 5', 12, { gear }))).toEqual([4, 4, 3, 2])
})

test.each([
  ['sorcerer 9', 14, [8, 5, 4, 3, 2]],
  ['bard 4', 14, [6, 3, 2]],
  ['bard 4', 13, [6, 3, 0]],
])('%s with Charisma %i knows %j', (classes, score, known) => {
  expect(castingOf(gifted(classes, score)).levels.map((each) => each.known)).toEqual(known)
})

test('Spell Focus raises the DC of its school alone', () => {
  const feats = ['spell-focus', 'greater-spell-focus'].map((id) => ({ id, specialty: 'Evocation' }))
  const wizard = knowing(gifted('wizard 5', 16, { feats }), 'fireball 3', 'slow 3')
  expect([
    castingOf(wizard).levels[3].dc,
    rowOf(wizard, 'Slow').dc,
    rowOf(wizard, 'Fireball').dc,
  ]).toMatchObject([16, 16, 18].map((value) => ({ value })))
  expect(rowOf(wizard, 'Fireball')).toMatchObject({ range: '600 ft', effect: expect.stringContaining('5d6') })
})

test.each([
  ['wizard 1', ['chain-shirt', 'heavy-steel-shield'], 35],
  ['bard 1', ['chain-shirt', 'buckler'], 5],
  ['bard 1', ['breastplate'], 25],
  ['cleric 1', ['full-plate'], undefined],
])('%s in %j fails %s in 100', (classes, ids, chance) => {
  expect(castingOf(gifted(classes, 14, { gear: worn('d20', ...ids) })).failure?.chance.value).toBe(chance)
})

describe('domains', () => {
  const cleric = (...domains) => gifted('cleric 3', 14, { domains })
  const isClassSkill = (who, id) => sheetOf(who).skills.find((each) => each.id === id).classSkill

  test('named in the released field, they are picks that can be taken back', () => {
    const traveller = cleric(' Travel', 'Moon')
    expect([isClassSkill(traveller, 'survival'), sheetOf(traveller).problems]).toEqual([true, []])
    expect(() => after(traveller, pickFeature('domains', 'travel-domain'))).toThrow('picked already')
    const settled = after(traveller, unpickFeature({ of: 'domains', id: 'travel-domain' }))
    expect([isClassSkill(settled, 'survival'), settled.domains]).toEqual([false, ['Moon']])
  })

  test('each has a spell of every level, for one slot on top of the total', () => {
    const names =
      'Air Animal Chaos Death Destruction Earth Evil Fire Good Healing Knowledge Law Luck Magic Plant Protection Strength Sun Travel Trickery War Water'
    for (const name of names.split(' ')) {
      const { features, problems } = sheetOf(cleric(name))
      expect([features.some((each) => each.name === `${name} domain`), problems], name).toEqual([true, []])
    }
    const fiery = knowing(cleric('Fire'), 'burning-hands 1', 'bless 1')
    expect(castingOf(fiery).levels[1]).toMatchObject({ total: { value: 3 }, room: 4, prepared: 2 })
    expect(complaints(after(fiery, prepareSpell(uidOf(fiery, 'Burning hands'), 1)))).toEqual([
      '2 cleric spells of level 1 can go only in the one slot for a domain spell.',
    ])
    expect(complaints(knowing(cleric('Water'), 'burning-hands 1'))).toEqual([
      'Burning hands: It is no level 1 spell on the cleric’s list.',
    ])
  })

  test('other spells cannot take that slot', () => {
    const full = knowing(cleric('Fire'), 'bless 1', 'bane 1', 'command 1', 'doom 1')
    expect([rowOf(full, 'Doom').prepared, complaints(full)]).toEqual([0, []])
    expect(complaints(after(full, prepareSpell(uidOf(full, 'Doom'), 1)))).toEqual([
      'One slot for cleric spells of level 1 is kept for a domain spell.',
    ])
  })

  test('Healing casts its spells a level higher', () => {
    const healer = knowing(cleric('Healing'), 'cure-light-wounds 1', 'lesser-restoration 2', 'bless 1')
    expect(rowOf(healer, 'Cure light wounds').effect).toBe('1d8+4')
    expect(['Lesser restoration', 'Bless'].map((name) => rowOf(healer, name).casterLevel)).toEqual([4, 3])
  })
})

test('a good cleric casts no evil spell', () => {
  expect(complaints(knowing(gifted('cleric 1', 14, { alignment: 'LG' }), 'protection-from-good 1'))).toEqual([
    'Protection from good: A cleric who is good casts no evil spells.',
  ])
})

test('a specialist has one more slot, and gives up two schools', () => {
  const evoker = after(gifted('wizard 1', 14), [
    pickFeature('arcane-school', 'evocation-specialist'),
    pickFeature('evocation-specialist', 'enchantment-prohibited'),
  ])
  expect(castingOf(evoker).levels[1]).toMatchObject({ total: { value: 2 }, room: 3 })
  // The SRD's specialist has the slot at every spell level, 0 included.
  expect(castingOf(evoker).levels[0].room).toBe(4)
  expect(unspent(evoker, sheetOf(evoker))).toContainEqual({ pool: 'choices', left: 1, what: 'choice' })
  expect(complaints(knowing(evoker, 'sleep 1'))).toEqual(['Sleep: Enchantment is a prohibited school.'])
})

test('a wizard is asked for 3 spells and the Intelligence bonus, then 2 a level, and may copy more', () => {
  const left = (who) => unspent(who, sheetOf(who)).find(({ pool }) => pool === 'spells')?.left
  expect([left(gifted('wizard 1', 16)), left(gifted('wizard 3', 16))]).toEqual([6, 10])
  const copyist = knowing(gifted('wizard 1', 11), 'light 0', 'sleep 1', 'shield 1', 'alarm 1', 'grease 1')
  expect([left(copyist), complaints(copyist)]).toEqual([undefined, []])
})

test('a table’s own class casts', () => {
  const witch = {
    system: 'd20',
    id: 'witch',
    name: 'Witch',
    hitDie: 4,
    attack: 'poor',
    goodSaves: [],
    skillPoints: 2,
    classSkills: [],
  }
  const casting = { list: 'druid', table: 'sorcerer', style: 'known', ability: 'charisma' }
  const who = knowing(
    gifted('witch 4', 14, { definitions: { classes: [{ ...witch, casting }] } }),
    'barkskin 2',
  )
  expect([totals(who), rowOf(who, 'Barkskin').duration, complaints(who)]).toEqual([
    [6, 7, 4],
    '40 minutes',
    [],
  ])
})
