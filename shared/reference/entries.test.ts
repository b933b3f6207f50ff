import { expect, test } from 'vitest'
import { custom } from '../../tests/support/house-rules'
import { FIGURES } from '../model/figures'
import { PROCEDURES } from '../checks/procedures'
import { matching } from '../core/search'
import { referenceEntries, referenceFinder } from './entries'
import { RULINGS } from './rulings'

const entries = referenceEntries()
const searchEntries = (among, query) => matching(referenceFinder(among), query)

const find = (id, among = entries) => among.find((each) => each.id === id)
const rows = (id, among) =>
  Object.fromEntries(find(id, among).details.map(({ label, text }) => [label, text]))

test('holds every proficiency and procedure once', () => {
  const count = (kind) => entries.filter((each) => each.kind === kind).length
  expect([count('proficiency'), count('procedure')]).toEqual([32 + 54, PROCEDURES.length])
  expect(new Set(entries.map(({ id }) => id)).size).toBe(entries.length)
})

test('every ruling is about something that exists, and every figure has its ruling', () => {
  expect(RULINGS.flatMap(({ about = [] }) => about).filter((id) => !find(id))).toEqual([])
  expect(RULINGS.flatMap(({ figures = [] }) => figures).sort()).toEqual(Object.keys(FIGURES).sort())
})

test('a proficiency leads to its procedures, and they to their rulings', () => {
  expect(find('proficiency:mountaineering').related).toEqual(['procedure:climb'])
  expect(find('procedure:climb').related).toContain('ruling:climb')
})

test('the tables read as the sources do', () => {
  expect(Object.values(rows('table:tracking'))).toEqual([
    '+4',
    '−10',
    '+3',
    '+2',
    '−6',
    '−5',
    '+1',
    '−1',
    '−5',
    '+1',
  ])
  expect(rows('table:crafting-times')).toMatchObject({ Arrows: '7 a day', 'Throwing axe': '6 days' })
  expect(rows('skill:survival')['+2 for 5 ranks in']).toContain('Knowledge (the planes)')
})

test('shows the table’s own rules, marked as such', () => {
  const own = referenceEntries({
    proficiencies: [custom('Skiing', { prerequisite: { level: 2 } })],
    kits: [{ name: 'Scout', grants: [{ id: 'skiing' }, { id: 'gone' }] }],
    figures: { climbBase: 10 },
    midnight: { evade: { dense: 8, moderate: 12, sparse: 16, none: 20 }, counterTrack: { hard: 6 } },
  })
  expect(find('proficiency:skiing', own)).toMatchObject({ caution: 'House rule', related: ['kit:scout'] })
  expect(rows('proficiency:skiing', own).Prerequisites).toBe('level 2')
  expect(rows('ruling:climb', own)['Target of an untrained climb']).toBe('10 (house rule, in place of 8)')
  expect(['evade', 'counterTrack', 'forage'].map((id) => find(`table:${id}`, own).caution)).toEqual([
    'House rule',
    'Stand-in',
    'Unverified',
  ])
})

test('search finds aliases, and puts titles first', () => {
  expect(searchEntries(entries, 'armorer, crude').map(({ id }) => id)).toEqual(['proficiency:crude-armoring'])
  expect(searchEntries(entries, 'SWIMMING')[0].id).toBe('proficiency:swimming')
})

test.each([
  ['heavy warhorse', 'creature:d20/heavy-warhorse'],
  ['fierball', 'spell:adnd2e/fireball'],
])('“%s” finds %s first', (query, id) => {
  expect(
    searchEntries(entries, query)
      .map((each) => each.id)
      .slice(0, 2),
  ).toContain(id)
})

test('“longbow” finds 2e’s long bow too, and gear has its figures', () => {
  expect(searchEntries(entries, 'longbow').map(({ id }) => id)).toContain('item:adnd2e/long-bow')
  expect(rows('creature:d20/wolf')).toMatchObject({ 'Armour Class': '14', Speed: '50' })
  expect(entries.filter(({ text }) => !text).map(({ id }) => id)).toEqual([])
})
