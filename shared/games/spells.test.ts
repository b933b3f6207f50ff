// The counts are those of the SRD's lists by class, and of the Player's Handbook's appendices.
import { describe, expect, test } from 'vitest'
import { GAMES } from '.'
import { faultInBonus } from '../model/bonus'
import { spellSchema } from '../model/definitions/common'
import { usualEnding } from '../model/ongoing'
import { asCastFrom, spellFigures } from '../model/spell-figures'
import * as adnd2e from './adnd2e/content/spells/lists'
import { SPELL_POWERS } from './adnd2e/content/spells/powers'
import * as d20 from './d20/content/spells/lists'
import { spellPowers } from './d20/content/spells/powers'

const spellsOf = (system) => [...GAMES[system].content().spell.values()]
const spell = (system, id) => GAMES[system].content().spell.get(id)

function countsOf(system) {
  const counts = {}
  for (const [list, level] of spellsOf(system).flatMap(({ levels }) => Object.entries(levels)))
    (counts[list] ??= Array(10).fill(0))[level]++
  return counts
}

test('d20 has every spell of each class and domain', () => {
  expect(spellsOf('d20')).toHaveLength(605)
  expect(d20.DOMAINS).toHaveLength(22)
  expect(countsOf('d20')).toEqual({
    bard: [16, 26, 35, 30, 21, 16, 20, 0, 0, 0],
    cleric: [12, 31, 32, 34, 23, 27, 26, 18, 17, 11],
    druid: [13, 20, 26, 22, 17, 19, 18, 13, 11, 10],
    paladin: [0, 16, 9, 11, 9, 0, 0, 0, 0, 0],
    ranger: [0, 19, 12, 13, 7, 0, 0, 0, 0, 0],
    // Mnemonic Enhancer and Mage's Lucubration are the wizard's alone.
    sorcerer: [19, 42, 50, 45, 40, 43, 42, 35, 35, 24],
    wizard: [19, 42, 50, 45, 41, 43, 43, 35, 35, 24],
    adept: [10, 17, 14, 12, 6, 8, 0, 0, 0, 0],
    ...Object.fromEntries(d20.DOMAINS.map((id) => [`domain-${id}`, [0, 1, 1, 1, 1, 1, 1, 1, 1, 1]])),
  })
})

test('2e has 312 wizard spells and 174 priest spells', () => {
  expect(countsOf('adnd2e')).toEqual({
    wizard: [0, 45, 43, 36, 42, 40, 40, 26, 22, 18],
    priest: [0, 24, 28, 30, 25, 23, 22, 22, 0, 0],
  })
})

test('the spells that can be cast spontaneously, and those of an alignment, are tagged', () => {
  const levelsOf = (tag, list) =>
    spellsOf('d20')
      .flatMap(({ tags, levels }) => (tags?.includes(tag) ? levels[list] : []))
      .sort()
      .join('')
  expect([levelsOf('cure', 'cleric'), levelsOf('inflict', 'cleric')]).toEqual(['012345678', '012345678'])
  expect(levelsOf('summon-natures-ally', 'druid')).toBe('123456789')
  const tags = ['protection-from-evil', 'animate-dead', 'dictum', 'chaos-hammer', 'summon-monster-i']
  expect(tags.map((id) => spell('d20', id).tags)).toEqual([
    ['good'],
    ['evil'],
    ['lawful'],
    ['chaotic'],
    undefined,
  ])
})

// prettier-ignore
test.each([
  ['d20', 'fireball', 6, { range: '640 ft', duration: 'Instantaneous', area: '20-ft radius', save: 'Reflex half', effect: '6d6 fire' }],
  ['d20', 'fireball', 14, { effect: '10d6 fire' }],
  ['d20', 'fireball', undefined, { range: 'Long (400 ft + 40 ft/level)', effect: '1d6/level (max 10d6) fire' }],
  ['d20', 'create-water', 6, { range: '40 ft', effect: '12 gallons', area: '' }],
  ['d20', 'cure-moderate-wounds', 6, { range: 'Touch', effect: '2d8+6' }],
  ['d20', 'cure-light-wounds', 9, { effect: '1d8+5' }],
  ['d20', 'mass-cure-light-wounds', 9, { range: '45 ft', area: '9 creatures, within 30 ft of each other' }],
  ['d20', 'magic-missile', 7, { range: '170 ft', effect: '4 missiles, 1d4+1 each' }],
  ['d20', 'barkskin', 6, { duration: '1 hour', effect: '+3 natural armour' }],
  ['d20', 'barkskin', undefined, { duration: '10 minutes/level' }],
  ['d20', 'resist-energy', 7, { effect: 'Resistance 20' }],
  ['d20', 'summon-natures-ally-ii', 5, { duration: '5 rounds', range: '35 ft' }],
  ['d20', 'detect-magic', 3, { duration: 'Concentration, up to 3 minutes', area: '60-ft cone' }],
  ['d20', 'shield', 1, { range: 'Personal', save: '' }],
  ['adnd2e', 'ray-of-enfeeblement', 4, { range: '30 yards', duration: '4 rounds', save: 'Negates' }],
  ['adnd2e', 'alarm', 3, { duration: '5 hours 30 minutes' }],
  ['adnd2e', 'change-self', 4, { duration: '2d6+8 rounds' }],
  ['adnd2e', 'flame-blade', 5, { duration: '6 rounds' }],
  ['adnd2e', 'forcecage', 14, { range: '70 yards', duration: '20 turns' }],
  ['adnd2e', 'create-water', 3, { effect: '12 gallons' }],
  ['adnd2e', 'stoneskin', 9, { effect: '1d4+4 attacks' }],
])('%s %s at level %s', (system, id, level, expected) => {
  expect(spellFigures(spell(system, id), level, GAMES[system].roundSeconds)).toMatchObject(expected)
})

test('a 2e name on both lists keeps each list’s figures', () => {
  const on = (id, list) => asCastFrom(spell('adnd2e', id), list)
  const both = (id) => ['wizard', 'priest'].map((list) => spellFigures(on(id, list), 6, 60))
  expect(spell('adnd2e', 'hold-person').levels).toEqual({ wizard: 3, priest: 2 })
  expect(both('light')).toMatchObject([
    { range: '60 yards', duration: '6 turns' },
    { range: '120 yards', duration: '1 hour + 6 turns' },
  ])
  expect([on('light', 'wizard').reversible, on('light', 'priest').reversible]).toEqual([undefined, true])
  expect(usualEnding(on('light', 'priest'), 6, 60)).toEqual({ secondsLeft: 2 * 3600 })
  expect(both('protection-from-evil').map(({ duration }) => duration)).toEqual(['12 rounds', '18 rounds'])
  // The wizard's is rolled, and the priest's is not.
  expect(both('water-breathing').map(({ duration }) => duration)).toEqual(['1d4+6 hours', '6 hours'])
})

describe.each([
  ['d20', { schools: d20.SCHOOLS, tags: Object.keys(d20.SPELL_TAGS), spheres: [] }, spellPowers()],
  ['adnd2e', { schools: Object.keys(adnd2e.SCHOOLS), tags: [], spheres: adnd2e.SPHERES }, SPELL_POWERS],
])('every %s spell', (system, known, powers) => {
  const { vocabulary, roundSeconds } = GAMES[system]
  const content = GAMES[system].content()
  const versions = spellsOf(system).flatMap((each) => [
    each,
    ...(each.onList ? [asCastFrom(each, 'priest')] : []),
  ])

  test('is whole, and names only what the game has', () => {
    const faults = versions.flatMap((each) =>
      [
        spellSchema.safeParse(each).error?.message,
        ...['text', 'schools', 'components', 'castingTime', 'range'].filter((field) => !each[field]),
        !spellFigures(each, undefined, roundSeconds).duration && 'duration',
        ...Object.keys(known).flatMap((field) =>
          (each[field] ?? []).filter((id) => !known[field].includes(id)),
        ),
        ...(each.bonuses ?? []).map((given) => faultInBonus(given, vocabulary, content)),
        ...(each.traits ?? []).filter((id) => !vocabulary.traits[id]),
        ...(each.yieldsTo ?? []).filter((id) => !content.spell.has(id) && !content.condition.has(id)),
      ].flatMap((fault) => (fault ? `${each.id}: ${fault}` : [])),
    )
    expect(faults).toEqual([])
    expect(Object.keys(powers).filter((id) => !content.spell.has(id))).toEqual([])
  })

  test('is worked out in full at every level', () => {
    const raw =
      /NaN|undefined|Infinity|\/(\d+ )?level|per level|\(max|^(Close|Medium|Long)$|(?<![\d.,])0 (?!ft$|fire|cold)[a-z]|\.\d\d/
    const faults = versions.flatMap((each) =>
      Array.from({ length: 20 }, (_, below) => Object.values(spellFigures(each, below + 1, roundSeconds)))
        .flat()
        .flatMap((figure) => (raw.test(figure) ? `${each.id}: ${figure}` : [])),
    )
    expect(faults).toEqual([])
  })
})
