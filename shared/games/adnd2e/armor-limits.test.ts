import { expect, test } from 'vitest'
import { sheetOf, wearing } from '../../../tests/support/adnd2e'

const inChain = (classes) => sheetOf(classes, { race: 'half-elf', ...wearing('chain-mail') })
const isBarred = (classes) => inChain(classes).problems.some(({ code }) => code === 'class-armor')

test.each([
  ['ranger 3', false],
  ['fighter 3 / thief 3', false],
  ['fighter 3 / mage 3', false],
  ['bard 3', false],
  ['thief 3', true],
  ['mage 3 / thief 3', true],
  ['fighter 3 / druid 3', true],
])('chain mail on a %s is a problem: %s', (classes, barred) => expect(isBarred(classes)).toBe(barred))

test('legal armour still warns of the skills and spells that it stops', () => {
  expect(inChain('ranger 3').classSkills[0].notes.join()).toContain('studded leather or lighter')
  expect(inChain('fighter 3 / mage 3').spellcasting[0].notes.join()).toContain('cannot cast')
})
