import Papa from 'papaparse'
import { expect, test } from 'vitest'
import { member, table } from '../../../tests/support/party'
import { gridCsv, journalMarkdown } from '../../files/party-exports'
import { sheetOf } from '../../games'
import { characterSchema } from '../../model/character'
import { partySchema } from '../../model/party/party'
import { groupCheck } from '../rolls/group-check'
import { sampleParty } from '../samples'
import { gridOf } from './grid'
import { bestOf, candidatesFor, jobOf } from './jobs'

const mail = { name: 'Mail', kind: 'armor', metal: true, worn: true, ac: 5 }
const cast = [
  member('Ann', 'ranger'),
  member('Bo', 'fighter', { holds: ['tracking', 'swimming'], gear: [mail] }),
  member('Cy', 'fighter'),
]

test('the best member present is marked, and suggested for the job', () => {
  const play = table(cast)
  const tracking = () =>
    gridOf(play.company)
      .rows.find(({ id }) => id === 'tracking')
      .cells.map((cell) => cell && [cell.number.value, cell.best])
  expect(tracking()).toEqual([[17, true], [16, false], null])
  expect(bestOf(candidatesFor(play.company, jobOf(play.company, 'tracker'))).name).toBe('Ann')
  play.party.members[0].absent = true
  expect(tracking()).toEqual([[17, false], [16, true], null])
  expect(bestOf(candidatesFor(play.company, jobOf(play.company, 'tracker'))).name).toBe('Bo')
})

test('the gaps follow the terrain', () => {
  const gaps = (terrain) =>
    gridOf(table(cast, { conditions: { terrain } }).company).gaps.map(({ text }) => text)
  expect(gaps('light-forest')).toEqual(
    expect.arrayContaining([
      'Cy cannot swim',
      'Bo will sink under armour or load',
      'Bo and Cy have no Survival (woodland)',
    ]),
  )
  expect(gaps('sand-desert')).toEqual(
    expect.arrayContaining(['Nobody has Survival (desert)', 'Nobody has Water Finding']),
  )
})

test('a character of the other system takes no part', () => {
  const { company } = table([cast[0], member('Kae', 'guide')])
  expect(company.present).toHaveLength(1)
  expect(gridOf(company).gaps.at(-1).text).toMatch('Kae is a character of d20')
})

test('a group check asks everyone who can roll', () => {
  const asked = (id) =>
    groupCheck(table(cast).company, { id, specialty: null }, 15).requests.map(
      ({ who, request }) => `${who.name} ${request.procedure}`,
    )
  expect(asked('tracking')).toEqual(['Ann proficiency', 'Bo proficiency'])
  expect(asked('swimming')).toEqual(['Ann swim', 'Bo swim', 'Cy swim'])
})

test('the CSV keeps a formula as text, and a penalty as a number', () => {
  const characters = [member('=SUM(A1)', 'guide', { id: undefined, abilities: { strength: 6 } })]
  const rows = Papa.parse(gridCsv({ format: 'trailmark/party', version: 1, name: 'P', characters })).data
  expect(rows[0]).toEqual(['Name', "'=SUM(A1)"])
  expect(rows).toContainEqual(['Climb', '-2'])
})

test('the Markdown keeps markup as text, under its days', () => {
  const journal = [
    { id: 'b', at: 2, clock: 1500, title: 'Later', text: '' },
    { id: 'a', at: 1, clock: 480, title: '<b>*x*', text: 'one\n# [two](http://x)' },
  ]
  expect(journalMarkdown({ name: '#1', characters: [], journal })).toBe(
    '# \\#1\n\n## Day 1\n\n- 08:00 **\\<b\\>\\*x\\*** one \\# \\[two\\](http\\://x)\n\n## Day 2\n\n- 01:00 **Later**\n',
  )
})

test.each(['adnd2e', 'd20'])('the %s sample party is legal', (system) => {
  let ids = 0
  const { party, characters } = sampleParty(system, () => `id ${++ids}`)
  expect(partySchema.parse(party)).toEqual(party)
  expect(
    characters.flatMap((each) =>
      sheetOf(characterSchema.parse(each)).problems.map(({ message }) => `${each.name}: ${message}`),
    ),
  ).toEqual([])
})
