import { plain, worn } from '@tests/support/bonuses'
import { check, itemFrom, sheet } from '@tests/support/characters'
import { expect, test } from 'vitest'

const one = (id, level, more = {}) => plain('d20', { classes: [{ id, level }], ...more })

test.each([
  [6, 8, 5, { strongest: 5, turned: 14 }],
  [6, 8, 6, { strongest: 0, turned: 0 }],
  [6, 1, 2, { strongest: 3, turned: 14 }],
  [1, 20, 6, { strongest: 0, turned: 0 }],
])('a cleric %i with Charisma 12 who rolls %i against %i HD', (level, face, hitDice, facts) => {
  const dice = hitDice > level + 4 ? [] : facts.turned ? [face, 3, 4] : [face]
  const cleric = one('cleric', level, { abilities: { charisma: 12 } })
  expect(check(cleric, 'd20.turn-undead', { hitDice }, dice)).toMatchObject({
    success: facts.turned > 0,
    facts,
  })
})

test('an alignment’s domain is for a cleric of that alignment', () => {
  const codes = (alignment) =>
    sheet(one('cleric', 1, { alignment, domains: ['Evil', 'Law'] })).problems.map(({ key }) => key)
  expect([codes('lawful-evil'), codes('lawful-good')]).toEqual([[], ['alignment:evil-domain']])
})

test('Two-Weapon Fighting pairs the weapons at hand, unless a shield takes the hand', () => {
  const swords = ['long-sword', 'short-sword'].map((id) => itemFrom(id, 'd20'))
  const bonuses = (...shields) =>
    sheet(
      one('fighter', 4, {
        feats: [{ id: 'two-weapon-fighting' }],
        gear: [...swords, ...worn('d20', ...shields)],
      }),
    ).weapons.map(({ bonus }) => bonus.value)
  expect(bonuses()).toEqual([4, 4, 2, 2])
  expect(bonuses('heavy-steel-shield')).toEqual([4, 4])
  expect(bonuses('buckler')).toHaveLength(4)
})

test('a Small monk’s feature has the die of the attack', () => {
  const { features, weapons } = sheet(one('monk', 6, { race: 'halfling' }))
  expect([features.find(({ id }) => id === 'unarmed-strike').figure, weapons[0].dice]).toEqual(['1d6', '1d6'])
})

test('a spell that foes resist says how, and is not meant for its caster', () => {
  const names = ['Hold person', 'Fireball', 'Slow', 'Haste', 'Bull’s strength']
  const spells = names.map((name) => ({ name, class: 'wizard', level: 3 }))
  const rows = sheet(one('wizard', 6, { abilities: { intelligence: 16 }, spells })).spellcasting[0].levels[3]
    .spells
  const named = (name) => rows.find((row) => row.name === name)
  expect(names.map((name) => named(name).hostile)).toEqual([true, true, true, false, false])
  expect(named('Fireball').gist).toBe('6d6 fire · Reflex half')
})
