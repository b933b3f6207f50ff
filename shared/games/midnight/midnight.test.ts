import { after, check, sheet } from '@tests/support/characters'
import { hero, pick } from '@tests/support/midnight'
import { describe, expect, test } from 'vitest'
import { sheetOf } from '..'
import { setLanguage } from '../../character/commands/identity'
import { matching } from '../../core/search'
import { sampleParty } from '../../party/samples'
import { referenceEntries, referenceFinder } from '../../reference/entries'
import { favouredIn } from './regions'

test.each([
  ['dorn', 'northlands', 2],
  ['dorn', 'caraheen', 0],
  ['wood-elf', 'caraheen', 4],
  ['wood-elf', 'veradeen', 2],
  ['jungle-elf', 'aruun', 6],
  ['gnome', 'central-plains', 2],
])('a %s forages in %s at +%i', (race, region, bonus) => {
  const who = hero('fighter 1', { race })
  const situations = favouredIn(sheet(who), region)
  expect(check(who, 'midnight.forage', { region, situations }, [10]).facts.result).toBe(10 + bonus)
})

test('skill mastery reaches foraging', () => {
  const who = hero('wildlander 1', { features: [pick('wildlander-trait', 'wild-mastery', 'Survival')] })
  expect(check(who, 'midnight.forage', { dc: 15 }, [12])).toMatchObject({
    success: true,
    facts: { result: 15 },
  })
})

describe('languages', () => {
  const spoken = (who) => sheet(who).languages.rows.map(({ name, level }) => `${name} ${level}`)
  const clever = hero('fighter 1', { abilities: { intelligence: 14 } })
  const learn = (name, level, literate = false) => setLanguage({ name, level, literate })

  test('come from upbringing, and from their kin', () => {
    expect(spoken(hero())).toEqual(['Erenlander 3', 'Norther 3', 'Trader’s Tongue 1'])
    expect(
      spoken(hero('fighter 1', { race: 'agrarian-halfling', languages: ['Norther (basic)'] })),
    ).toContain('Erenlander 2')
  })

  test('cost a point a step and two for letters, from two for each point of Intelligence', () => {
    const left = (...commands) => sheet(after(clever, commands)).languages.points.left
    expect([left(), left(learn('Orcish', 2)), left(learn('Trader’s Tongue', 3, true))]).toEqual([4, 2, 0])
    expect(left(learn('Orcish', 2), learn('Orcish', 0))).toBe(4)
  })

  test('of another people take ranks', () => {
    const problems = (skills) => sheet(after({ ...clever, skills }, learn('Old Dwarven', 1))).problems
    expect(problems([])).toMatchObject([{ code: 'language-limit' }])
    expect(problems([{ id: 'speak-language', ranks: 1 }])).toEqual([])
  })
})

test('a character of a setting that the build lacks opens, flagged', () => {
  const { problems } = sheetOf(hero('fighter 1', { setting: 'dusk', heroicPath: 'beast' }))
  expect(problems.map(({ code }) => code)).toContain('unknown-setting')
})

test('the sample party is of the setting, with nothing wrong and nothing left to choose', () => {
  let ids = 0
  const { characters } = sampleParty('d20', () => `id-${ids++}`, 'midnight')
  expect(characters).toHaveLength(4)
  for (const character of characters) {
    const { problems, skillPoints, featSlots, languages, features, spellcasting } = sheetOf(character)
    const budgets = [
      skillPoints,
      featSlots,
      languages.points,
      ...[...features, ...spellcasting].flatMap(({ picks }) => picks ?? []),
    ]
    expect([problems, budgets.filter(({ left }) => left)], character.name).toEqual([[], []])
    expect(character.heroicPath).toBeDefined()
  }
})

test.each([
  ['ironborn', 'path:midnight/ironborn'],
  ['dwarf kurgun', 'race:midnight/kurgun-dwarf'],
  ['wildlnder', 'class:midnight/wildlander'],
  ['stone soup', 'spell:midnight/stone-soup'],
  ['vardatch', 'item:midnight/vardatch'],
])('the reference finds “%s”, and says that it is unverified', (query, id) => {
  expect(matching(referenceFinder(referenceEntries()), query)).toContainEqual(
    expect.objectContaining({ id, setting: 'MIDNIGHT', caution: 'Unverified' }),
  )
})
