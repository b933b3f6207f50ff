// The setting's content against its sources' tables.
import { moved, waiting } from '@tests/support/bonuses'
import { sheet } from '@tests/support/characters'
import { hero, nameKey, pick, skillOf, tableRows } from '@tests/support/midnight'
import { describe, expect, test } from 'vitest'
import { contentFor } from '../..'
import { idFromName } from '../../../core/text'
import { PATHS } from './paths'

const content = contentFor(hero(), {})

test('the channeler’s list has each spell at its level, in its school, and no other', () => {
  const listed = [...content.spell.values()].flatMap(({ id, levels, schools }) =>
    levels.channeler === undefined ? [] : `${nameKey(id)} ${levels.channeler} ${schools[0]}`,
  )
  const table = tableRows('spells').map(
    ([level, name, school]) => `${nameKey(name)} ${level} ${idFromName(school)}`,
  )
  expect(listed.sort()).toEqual(table.sort())
})

describe('the heroic paths', () => {
  const rows = tableRows('paths').map(([path, level, name, figure]) => ({ path, level, name, figure }))
  const on = (path, level) => sheet(hero(`fighter ${level}`, { heroicPath: idFromName(path) }))

  test('are the table’s 28', () => {
    expect(PATHS.map(({ name }) => name)).toEqual([...new Set(rows.map(({ path }) => path))])
    expect(PATHS).toHaveLength(28)
  })

  test('give each use a day at its level, and not before', () => {
    const daily = rows.filter(
      ({ name, figure }) => /^\d+\/day$/.test(figure) && !/^(Aquatic ally|Enhanced|Metamagic)/.test(name),
    )
    expect(daily.length).toBeGreaterThan(150)
    for (const { path, level, name, figure } of daily) {
      const usesAt = (its) =>
        on(path, its).features.find((each) => nameKey(each.name) === nameKey(name))?.uses.value ?? 0
      expect(usesAt(level), `${path} ${level} ${name}`).toBe(parseInt(figure))
      if (level > 1) expect(usesAt(level - 1), `${path} ${level} ${name}`).toBeLessThan(parseInt(figure))
    }
  })

  const NUMBERS = {
    'Str bonus': (of) => of.abilities.strength,
    'Dex bonus': (of) => of.abilities.dexterity,
    'Con bonus': (of) => of.abilities.constitution,
    'Wis bonus': (of) => of.abilities.wisdom,
    'Cha bonus': (of) => of.abilities.charisma,
    'Fast movement': (of) => of.movement.value,
    'Natural armour': (of) => of.ac.value,
    'Shadow veil': (of) => skillOf(of, 'hide').bonus.value,
    Mountaineer: (of) => skillOf(of, 'climb').bonus.value,
  }

  test.each(Object.entries(NUMBERS))('put %s on the sheet', (feature, numberOf) => {
    const found = rows.filter(({ name }) => name === feature)
    expect(found).not.toEqual([])
    for (const { path, level, figure } of found)
      expect(numberOf(on(path, level)) - numberOf(on('', level)), `${path} ${level}`).toBe(parseInt(figure))
  })

  test('an Ironborn’s dice are a size larger', () => {
    const first = (classes) => sheet(hero(classes, { heroicPath: 'ironborn' })).hitPoints.max.value
    expect(['rogue 1', 'fighter 1', 'barbarian 1'].map(first)).toEqual([8, 12, 13])
  })

  test.each([
    ['giantblooded', 'wood-elf', 'dworg'],
    ['pureblood', 'dorn', 'erenlander'],
  ])('%s is not for a %s, but is for a %s', (heroicPath, barred, allowed) => {
    const codes = (race) => sheet(hero('fighter 1', { race, heroicPath })).problems.map(({ code }) => code)
    expect([codes(barred), codes(allowed)]).toEqual([['path-limit'], []])
  })
})

describe('the races', () => {
  const [DWARF, ELF, HALFLING] = [
    { con: 2, cha: -2 },
    { dex: 2, con: -2 },
    { dex: 2, str: -2 },
  ]
  const [SARCOSAN, ELFLING] = [
    { int: 2, cha: 2, wis: -2 },
    { dex: 4, str: -2, con: -2 },
  ]

  /** Adjustments, size, speed, what it adds to the three saves, and the extra skill points at level 1. */
  // prettier-ignore
  const RACES = {
    dorn: [{ str: 2, int: -2 }, 'medium', 30, [1, 0, 0], 4],
    'plains-sarcosan': [SARCOSAN, 'medium', 30, [0, 1, 0], 4],
    'urban-sarcosan': [SARCOSAN, 'medium', 30, [0, 1, 0], 4],
    erenlander: [{}, 'medium', 30, [0, 0, 0], 8],
    'clan-dwarf': [DWARF, 'medium', 20, [0, 0, 0], 0],
    'kurgun-dwarf': [DWARF, 'medium', 20, [0, 0, 0], 0],
    'wood-elf': [ELF, 'medium', 30, [0, 0, 0], 1],
    'jungle-elf': [ELF, 'medium', 30, [0, 0, 0], 0],
    'snow-elf': [ELF, 'medium', 30, [1, 0, 0], 0],
    'sea-elf': [ELF, 'medium', 30, [0, 0, 0], 0],
    gnome: [{ cha: 4, str: -2 }, 'small', 20, [1, 0, 0], 0],
    'agrarian-halfling': [HALFLING, 'small', 20, [1, 1, 1], 0],
    'nomadic-halfling': [HALFLING, 'small', 20, [1, 1, 1], 0],
    orc: [{ str: 4, int: -2, cha: -2 }, 'medium', 30, [0, 0, 0], 0],
    'dwarf-raised-dwarrow': [{ cha: 2 }, 'small', 20, [0, 0, 0], 0],
    'gnome-raised-dwarrow': [{ cha: 2 }, 'small', 20, [0, 0, 0], 0],
    dworg: [{ str: 2, con: 2, int: -2, cha: -2 }, 'medium', 30, [2, 2, 2], 0],
    'elf-raised-elfling': [ELFLING, 'small', 30, [1, 1, 1], 0],
    'halfling-raised-elfling': [ELFLING, 'small', 30, [1, 1, 1], 0],
  }

  test('are these 19, with these figures', () => {
    const found = [...content.race.values()].map(({ id, adjustments = {} }) => {
      const { size, movement, saves, skillPoints } = sheet(hero('fighter 1', { race: id }))
      const scores = Object.fromEntries(
        Object.entries(adjustments).map(([name, by]) => [name.slice(0, 3), by]),
      )
      const added = [saves.fortitude.value - 2, saves.reflex.value, saves.will.value]
      return [id, [scores, size, movement.value, added, skillPoints.total.value - 4 * 4]]
    })
    expect(Object.fromEntries(found)).toEqual(RACES)
  })

  test.each([
    ['wood-elf', { listen: 2, search: 2, spot: 2 }],
    ['jungle-elf', { listen: 4, search: 4, spot: 4 }],
    ['urban-sarcosan', { bluff: 2, diplomacy: 2, 'sense-motive': 2 }],
    // Small gives 4 to Hide, and a speed of 20 takes 6 from Jump.
    [
      'nomadic-halfling',
      { climb: 2, jump: 2 - 6, listen: 2, 'move-silently': 2, spot: 2, tumble: 2, hide: 4 },
    ],
    ['elf-raised-elfling', { climb: 2, heal: 2, hide: 6, listen: 2, search: 2, spot: 2 }],
  ])('a %s has its skills', (race, more) => {
    const skills = (its) =>
      Object.fromEntries(
        sheet(hero('fighter 1', { race: its })).skills.map(({ id, bonus }) => [id, bonus?.value]),
      )
    expect(moved(skills('dorn'), skills(race))).toEqual(more)
  })

  test('the SRD’s dwarf is not changed by the setting’s', () => {
    const ac = (more) => sheet(hero('fighter 1', more)).ac.value
    expect([ac({ race: 'clan-dwarf' }), ac({ race: 'dwarf', setting: undefined })]).toEqual([12, 10])
  })
})

describe('the classes', () => {
  test('have their dice, attack, saves and skill points', () => {
    const found = [...content.class.keys()].map((id) => {
      const at = (level) => sheet(hero(`${id} ${level}`, { race: 'clan-dwarf' }))
      const { baseAttack, saves } = at(12)
      const figures = [at(1).hitPoints.max, baseAttack, ...Object.values(saves)].map(({ value }) => value)
      return [id, [...figures, at(1).skillPoints.total.value / 4]]
    })
    expect(Object.fromEntries(found)).toEqual({
      barbarian: [12, 12, 8, 4, 4, 4],
      channeler: [6, 9, 4, 4, 8, 4],
      defender: [8, 12, 4, 8, 4, 4],
      fighter: [10, 12, 8, 4, 4, 4],
      legate: [8, 9, 8, 4, 8, 4],
      rogue: [6, 9, 4, 8, 4, 8],
      wildlander: [8, 12, 8, 4, 4, 6],
    })
  })

  test.each([
    [1, 11, '1d6'],
    [6, 13, '1d6'],
    [7, 14, '2d6'],
    [19, 20, '4d6'],
  ])('a defender %i has AC %i and strikes for %s', (level, ac, damage) => {
    const of = sheet(hero(`defender ${level}`))
    expect([of.ac.value, of.weapons[0].damage]).toEqual([ac, damage])
  })

  test('a wildlander’s traits come by level, add up, and keep their order', () => {
    const traits = (level, ...picks) =>
      sheet(hero(`wildlander ${level}`, { features: picks.map((each) => pick('wildlander-trait', ...each)) }))
    const allowed = (level) =>
      traits(level).features.find(({ id }) => id === 'wildlander-trait').picks.allowed
    expect([1, 2, 4, 5, 20].map(allowed)).toEqual([1, 2, 2, 3, 8])

    const hunter = traits(5, ['master-hunter', 'orcs'], ['quick-stride'], ['wild-mastery', 'Survival'])
    const survival = skillOf(hunter, 'survival')
    expect([hunter.movement.value, hunter.initiative.value, survival.bonus.value]).toEqual([40, 1, 3])
    expect(waiting(survival).sort()).toEqual(['2 against orcs', '2 in the Northlands'])
    expect(traits(1, ['overland-stride']).problems).toMatchObject([{ code: 'missing-prerequisite' }])
  })
})
