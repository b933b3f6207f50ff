import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { worn } from '../../../tests/support/bonuses'
import { caster, castingOf, complaints, knowing, rowOf, uidOf } from '../../../tests/support/casters'
import { after } from '../../../tests/support/characters'
import { answer } from '../../core/answer'
import { explained, line, SOURCE } from '../../core/explained'
import { editing, sheetOf } from '../../games'
import { spellProblems } from '../../model/spells/problems'
import { spellcastingOf } from '../../model/spells/spellcasting'
import { planCast } from '../casting'
import { chooseClasses } from '../creation'
import { castSpell, receiveSpell, regainSlot, regainSpell, regainSpells } from './casting'
import { setLevel } from './classes'
import { dropSpell, prepareAs, saveOwnSpell } from './spells'
import { rest } from './time'

const d20 = (classes, change = {}) =>
  caster('d20', classes, { abilities: { intelligence: 16, wisdom: 16, charisma: 16 }, ...change })
const cast = (who, title, request = {}, how = {}) =>
  after(who, castSpell({ uid: uidOf(who, title), ...request }, how))
const plan = (who, title, request = {}) => planCast(editing(who, {}), { uid: uidOf(who, title), ...request })
const feats = (...ids) => ({ feats: ids.map((id) => ({ id: `${id}-spell` })) })

describe('a prepared spell', () => {
  const druid = knowing(d20('druid 6'), 'barkskin 2', 'entangle 1')

  test('is spent once, and comes back with a rest', () => {
    const spent = cast(druid, 'Entangle')
    expect(() => cast(spent, 'Entangle')).toThrow('No Entangle is left')
    for (const command of [rest(), regainSpells('druid'), regainSpell(uidOf(druid, 'Entangle'))])
      expect(rowOf(after(spent, command), 'Entangle').left).toBe(1)
  })

  test('is put on another at its caster’s level', () => {
    const friend = sheetOf(after(d20('fighter 1'), receiveSpell(plan(druid, 'Barkskin'))))
    expect([friend.ac.value, friend.ongoing[0].ending]).toEqual([13, '1 hour'])
  })

  test('that is lost is spent, and does nothing', () => {
    const { ac, spellcasting } = sheetOf(cast(druid, 'Barkskin', {}, { onSelf: true, lost: true }))
    expect([ac.value, spellcasting[0].levels[2].spent]).toEqual([10, 1])
  })

  test('is given up for a summoning of its level or lower', () => {
    const summoned = cast(druid, 'Barkskin', { instead: 'summon-natures-ally-i' })
    expect(rowOf(summoned, 'Barkskin').left).toBe(0)
    expect(() => cast(druid, 'Entangle', { instead: 'summon-natures-ally-ii' })).toThrow('level 2 or more')
    expect(() => cast(druid, 'Entangle', { instead: 'cure-light-wounds' })).toThrow('must prepare')
  })

  test('stays as it is when its slot goes', () => {
    const drained = after(druid, setLevel(0, 2))
    expect([drained.spells, complaints(drained)]).toEqual([
      druid.spells,
      ['1 druid spell of level 2 prepared, with 0 slots.'],
    ])
  })
})

test('a draft that changes class leaves that class’s spells behind', () => {
  const draft = knowing(caster('adnd2e', 'mage 1', { draft: 'Class' }), 'sleep 1')
  expect(after(draft, chooseClasses(['fighter', 'mage'])).spells).toHaveLength(1)
  expect(sheetOf(after(draft, chooseClasses(['fighter']))).spellcasting).toEqual([])
})

test('a good cleric cures in place of any spell but a domain’s, and an evil one inflicts', () => {
  const cleric = (alignment) =>
    knowing(d20('cleric 3', { alignment, domains: ['Fire'] }), 'bless 1', 'burning-hands 1')
  expect(plan(cleric('NG'), 'Bless', { instead: 'cure-light-wounds' }).effect).toBe('1d8+3')
  expect(() => plan(cleric('NG'), 'Burning hands', { instead: 'cure-light-wounds' })).toThrow(
    'not a domain spell',
  )
  expect(() => plan(cleric('NG'), 'Bless', { instead: 'inflict-light-wounds' })).toThrow('must prepare')
  expect(() => plan(cleric('NE'), 'Bless', { instead: 'cure-light-wounds' })).toThrow('must prepare')
})

describe('metamagic', () => {
  const gear = worn('d20', 'leather')
  const wizard = knowing(
    d20('wizard 7', { ...feats('extend', 'heighten', 'still', 'enlarge'), gear }),
    'mage-armor 1',
    'sleep 1',
  )
  const prepared = (title, form) => after(wizard, prepareAs(uidOf(wizard, title), form))

  test.each([
    [
      'Mage armour',
      'extend',
      {},
      { slot: 2, duration: '14 hours', ending: { secondsLeft: 14 * 3600 }, canFail: true },
    ],
    ['Sleep', 'still', {}, { slot: 2, dc: { value: 14 }, canFail: false }],
    ['Sleep', 'enlarge', {}, { slot: 2, range: '340 ft' }],
    ['Sleep', 'heighten', { slot: 3 }, { slot: 3, dc: { value: 16 } }],
  ])('%s with %s', (title, feat, more, figures) => {
    const rows = castingOf(prepared(title, { metamagic: [`${feat}-spell`], ...more })).levels.flatMap(
      ({ spells }) => spells,
    )
    expect(rows.find(({ plain }) => !plain)).toMatchObject(figures)
  })

  test('takes the feat', () => {
    expect(() => prepared('Sleep', { metamagic: ['quicken-spell'] })).toThrow('takes the feat')
  })

  test('prepared twice is one entry, which leaves the book with its spell', () => {
    const again = prepareAs(uidOf(wizard, 'Sleep'), { metamagic: ['still-spell', 'extend-spell'] })
    const twice = after(prepared('Sleep', { metamagic: ['extend-spell', 'still-spell'] }), again)
    expect(castingOf(twice).levels[3].spells).toMatchObject([{ prepared: 2 }])
    expect(castingOf(twice).levels[1].held).toBe(2)
    expect(after(twice, dropSpell(uidOf(wizard, 'Sleep'))).spells).toMatchObject([{ id: 'mage-armor' }])
  })
})

test('a 2e spell is prepared reversed if it can be, and then blesses nobody', () => {
  const priest = knowing(caster('adnd2e', 'cleric 2'), 'bless 1', 'command 1')
  expect(() => after(priest, prepareAs(uidOf(priest, 'Command'), { reversed: true }))).toThrow(
    'has no reverse',
  )
  const cursing = after(priest, prepareAs(uidOf(priest, 'Bless'), { reversed: true }))
  expect(rowOf(cursing, 'Bless (reversed)')).toMatchObject({ prepared: 1, ending: null })
})

test('a spell of one’s own goes with its caster, and to whoever it is put on', () => {
  const ward = {
    name: 'Moss coat',
    levels: { druid: 1 },
    range: '5 ft/level',
    bonuses: [{ to: 'ac', amount: 2 }],
  }
  const druid = after(d20('druid 3'), saveOwnSpell('druid', ward))
  expect(rowOf(druid, 'Moss coat')).toMatchObject({ prepared: 1, range: '15 ft' })
  expect(sheetOf(after(d20('fighter 1'), receiveSpell(plan(druid, 'Moss coat')))).ac.value).toBe(12)
  expect(() => after(druid, saveOwnSpell('druid', { ...ward, name: 'bark skin' }))).toThrow('already')
  const changed = after(
    druid,
    saveOwnSpell('druid', { ...ward, id: 'moss-coat', name: 'Lichen', levels: { druid: 2 } }),
  )
  expect(changed.spells).toMatchObject([{ name: 'Lichen', level: 2, prepared: 1 }])
})

test('a sorcerer spends slots as a plain count would, whatever the order', () => {
  const sorcerer = knowing(d20('sorcerer 4', feats('silent')), 'sleep 1', 'web 2')
  // 6 and 3 by the table, and one more of each for Charisma 16.
  const FULL = { 1: 7, 2: 4 }
  const casts = [
    ['Sleep', {}, 1],
    ['Sleep', { slot: 2 }, 2],
    ['Sleep', { metamagic: ['silent-spell'] }, 2],
    ['Web', {}, 2],
  ]
  const steps = fc.array(fc.constantFrom(...casts, ...casts, ...casts, 'rest', 1, 2), {
    maxLength: 30,
    size: 'max',
  })
  const property = fc.property(steps, (all) => {
    let [who, left] = [sorcerer, { ...FULL }]
    for (const step of all) {
      if (step === 'rest') [who, left] = [after(who, rest()), { ...FULL }]
      else if (typeof step === 'number') {
        who = after(who, regainSlot('sorcerer', step))
        left[step] = Math.min(FULL[step], left[step] + 1)
      } else {
        const tried = answer(() => cast(who, step[0], step[1]))
        expect(tried.ok).toBe(left[step[2]] > 0)
        if (tried.ok) [who, left] = [tried.value, { ...left, [step[2]]: left[step[2]] - 1 }]
      }
      expect({ 1: rowOf(who, 'Sleep').left, 2: rowOf(who, 'Web').left }).toEqual(left)
    }
  })
  fc.assert(property, { numRuns: 15 })
  expect(complaints(knowing(sorcerer, 'blur 2'))).toEqual([
    '2 sorcerer spells of level 2 known, and the most is 1.',
  ])
})

test('a caster with energy pays a point a level, and counts level 0 apart', () => {
  const given = (amount) => line('Given', amount, SOURCE.sheet)
  const mystic = (beyond) => ({
    id: 'mystic',
    name: 'Mystic',
    list: 'wizard',
    style: 'known',
    casterLevel: 4,
    notes: [],
    levels: [
      { level: 0, slots: [given(1)] },
      { level: 1, slots: [] },
      { level: 2, slots: [] },
    ],
    energy: { lines: [given(3)], beyond },
    picks: { total: explained(given(1)), counts: () => true, isLimit: true },
  })
  const now = (character, beyond) => {
    const plain = editing(character, {})
    const spellcasting = spellcastingOf(plain, [mystic(beyond)], 6)
    return {
      ...plain,
      sheet: { ...plain.sheet, spellcasting },
      game: { ...plain.game, casters: () => [mystic(beyond)] },
    }
  }
  const spells = [
    ['Light', 0],
    ['Web', 2],
  ].map(([name, level]) => ({ uid: name, name, class: 'mystic', level }))
  const tired = ['Light', 'Web'].reduce(
    (who, uid) => castSpell({ uid })(now(who)).character,
    d20('fighter 4', { spells }),
  )
  expect(now(tired).sheet.spellcasting[0].energy.spent).toBe(2)
  expect(() => planCast(now(tired), { uid: 'Light' })).toThrow('No slot of level 0')
  expect(() => planCast(now(tired), { uid: 'Web' })).toThrow('1 point short')
  expect(planCast(now(tired, 'It hurts.'), { uid: 'Web' }).warning).toBe(
    'The spell energy is 1 point short. It hurts.',
  )
  expect(spellProblems(now(tired).sheet.spellcasting)).toMatchObject([{ code: 'too-many-spells', extent: 1 }])
})
