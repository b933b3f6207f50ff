import { after, sheet } from '@tests/support/characters'
import { hero, pick } from '@tests/support/midnight'
import { expect, test } from 'vitest'
import { castSpell } from '../../character/commands/casting'
import { rest } from '../../character/commands/time'
import { marksOf } from '../../character/standing'
import { idFromName } from '../../core/text'

const SPIRITUAL = { features: [pick('tradition', 'spiritual-tradition')], abilities: { wisdom: 16 } }
const MAGECRAFT = { feats: [{ id: 'magecraft', specialty: 'Spiritual' }], abilities: { wisdom: 16 } }
const spell = (name, level) => ({ uid: name, id: idFromName(name), name, level, class: 'channeler' })
const casting = (who) => sheet(who).spellcasting[0]

test.each([
  ['channeler 1', 'dorn', 4],
  ['channeler 6', 'dorn', 9],
  ['channeler 6', 'snow-elf', 11],
  ['channeler 6', 'wood-elf', 12],
  ['channeler 6', 'orc', 7],
])('a %s %s with Wisdom 16 has %i spell energy', (classes, race, energy) => {
  expect(casting(hero(classes, { ...SPIRITUAL, race })).energy.total.value).toBe(energy)
})

test('energy is never below 0, and takes Magecraft', () => {
  const dull = hero('fighter 1', { ...MAGECRAFT, race: 'orc', abilities: { wisdom: 10 } })
  expect(casting(dull).energy.total.value).toBe(0)
  expect(sheet(hero('fighter 1', { race: 'wood-elf' })).spellcasting).toEqual([])
})

test.each([
  ['channeler 5', SPIRITUAL, 3],
  ['channeler 3, fighter 2', SPIRITUAL, 3],
  ['channeler 2, fighter 3', SPIRITUAL, 2],
  ['fighter 5', MAGECRAFT, 2],
  ['fighter 1', MAGECRAFT, 1],
  ['channeler 20', SPIRITUAL, 9],
])('%s casts up to its highest level', (classes, how, highest) => {
  const { level, dc } = casting(hero(classes, how)).levels.at(-1)
  expect([level, dc.value]).toEqual([highest, 13 + highest])
})

test('spells known come from Magecraft, levels and feats', () => {
  const feats = [{ id: 'spellcasting', specialty: 'Abjuration' }, { id: 'spell-knowledge' }]
  expect(casting(hero('channeler 4', { ...SPIRITUAL, feats })).picks.total.value).toBe(4 + 3 * 2 + 1 + 2)
})

test('a spell past Magecraft’s picks takes the feat of its school', () => {
  const spells = [spell('Entangle', 1), spell('Goodberry', 1)]
  const problems = (feats) => sheet(hero('channeler 2', { ...SPIRITUAL, spells, feats })).problems
  expect(problems([])).toMatchObject([{ message: expect.stringContaining('Transmutation') }])
  expect(problems([{ id: 'spellcasting', specialty: 'Transmutation' }])).toEqual([])
})

test('what is cast past the energy costs Constitution, until a rest', () => {
  const feats = [{ id: 'spellcasting', specialty: 'Transmutation' }]
  const who = hero('channeler 4', {
    ...SPIRITUAL,
    feats,
    spells: [spell('Wood shape', 2), spell('Guidance', 0)],
  })
  const cast = (name, times) => Array.from({ length: times }, () => castSpell({ uid: name }))
  const state = (commands) => {
    const { spellcasting, abilities, hitPoints } = sheet(after(who, commands))
    return [spellcasting[0].energy.spent, abilities.constitution, hitPoints.max.value]
  }
  const full = sheet(who).hitPoints.max.value
  expect(state(cast('Guidance', 6))).toEqual([0, 10, full])
  expect(state(cast('Wood shape', 3))).toEqual([6, 10, full])
  expect(state(cast('Wood shape', 5))).toEqual([7, 7, full - 2 * 4])
  const drained = after(who, cast('Wood shape', 5))
  expect(marksOf(drained, sheet(drained))).toEqual([{ text: 'Constitution −3 from spells', tone: 'warn' }])
  expect(state([...cast('Wood shape', 5), rest()])).toEqual([0, 10, full])
})
