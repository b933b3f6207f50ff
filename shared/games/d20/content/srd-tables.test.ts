// The fixtures are the SRD's class tables, and the heading and prerequisites of each of its feats.
import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { plain } from '@tests/support/bonuses'
import { stored } from '@tests/support/characters'
import { idFromName } from '../../../core/text'
import { d20Sheet } from '../sheet'
import { d20Content } from '.'

const rowsOf = (name) =>
  readFileSync(`tests/fixtures/srd/${name}.tsv`, 'utf8')
    .trim()
    .split('\n')
    .slice(1)
    .map((line) => line.split('\t'))

const TABLE_ROWS = rowsOf('class-tables')
const CLASS_ROWS = [...new Set(TABLE_ROWS.map(([id]) => id))].map((id) => [
  id,
  TABLE_ROWS.filter(([each]) => each === id),
])
const base = stored(plain('d20'))
const at = (id, level) => d20Sheet({ ...base, classes: [{ id, level }] }, {})

/** "Rage 2/day" is the name "rage" and the figure "2/day". */
function entriesIn(special) {
  if (special === '-') return []
  const entries = special
    .replace(/\(6\/day, /, '6/day, wild shape (')
    .replace(', Huge elemental', '')
    .split(',')
  return entries.map((entry) => {
    const text = entry
      .trim()
      .toLowerCase()
      .replace(/^\d\w\w /, '')
      .replace('favored', 'favoured')
    const [, name, figure = ''] = /^(.*?)(?: \(?((?:elemental )?[+\d].*?|any distance|(?<=\().*?)\)?)?$/.exec(
      text,
    )
    return figure.startsWith('elemental')
      ? [`${name} (elemental)`, figure.slice('elemental '.length)]
      : [name, figure]
  })
}

describe.each(CLASS_ROWS)('the %s', (id, rows) => {
  test('has the base attack and saves of its table', () => {
    expect(rows).toHaveLength(20)
    for (const [, level, ...figures] of rows) {
      const { baseAttack, saves } = at(id, Number(level))
      expect(
        [baseAttack, saves.fortitude, saves.reflex, saves.will].map(({ value }) => String(value)),
      ).toEqual(figures.slice(0, 4))
    }
  })

  test('has a row for each name in its Special column from that level on, with its figure', () => {
    const seen = new Set()
    for (const row of rows) {
      const level = Number(row[1])
      const rowFor = (name, when = level) =>
        at(id, when).features.find((each) => each.name.toLowerCase() === name)
      for (const [name, figure] of entriesIn(row[6])) {
        const found = rowFor(name)
        expect(found, `${name} at ${level}`).toBeDefined()
        expect(rowFor(name, 20)).toBeDefined()
        if (!seen.has(name) && level > 1) expect(rowFor(name, level - 1), `${name} too early`).toBeUndefined()
        seen.add(name)
        if (/\/(day|week)/.test(figure))
          expect(`${found.uses.value}/${found.weekly ? 'week' : 'day'}`).toBe(figure)
        else if (figure && name !== 'wild shape') expect(found.figure).toContain(figure.replace('ft.', 'ft'))
      }
    }
  })
})

describe('the feats', () => {
  const rows = rowsOf('feats')
  const { feat: feats } = d20Content()
  const ABILITIES = { Str: 'strength', Dex: 'dexterity', Int: 'intelligence', Wis: 'wisdom' }

  /** Nothing, for a need that is no figure or feat: those are tested by what they allow. */
  function needIn(words) {
    const number = Number(/\d+/.exec(words)?.[0])
    const [first] = words.split(' ')
    const feat = idFromName(words.replace(/ with selected weapon| \(conjuration\)/, ''))
    if (ABILITIES[first]) return { ability: ABILITIES[first], atLeast: number }
    if (/^base attack/i.test(words)) return { baseAttack: number }
    if (first === 'Caster') return { casterLevel: number }
    if (first === 'Character') return { level: number }
    if (first === 'fighter') return { class: 'fighter', atLeast: number }
    if (words === 'Ride 1 rank') return { skill: 'ride', atLeast: 1 }
    return feats.has(feat) ? { feat } : []
  }

  test('are the 110 of the SRD', () => {
    expect(rows).toHaveLength(110)
    expect([...feats.keys()].sort()).toEqual(rows.map(([name]) => idFromName(name)).sort())
  })

  test('are each on the lists, and have the prerequisites and slot, that the SRD gives', () => {
    for (const [name, kind, slot, prerequisites] of rows) {
      const { tags = [], spellLevels, prerequisite } = feats.get(idFromName(name))
      expect(tags, name).toEqual(kind === 'general' || kind === 'special' ? [] : [kind])
      expect(String(spellLevels || '-'), name).toBe(slot)
      const wanted = prerequisites.split(', ').flatMap(needIn)
      expect(prerequisite?.all ?? [prerequisite], name).toEqual(
        expect.arrayContaining(wanted.map((need) => expect.objectContaining(need))),
      )
    }
  })
})
