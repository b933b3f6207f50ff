// The files in tests/fixtures/v1/ were saved by release 1.0.0. They are never edited: they stand for users' own.
// Every expected number is the release's.
import { readFileSync } from 'node:fs'
import { asInVersion1, CAMPAIGN, RECORDED } from '@tests/support/campaign'
import { after } from '@tests/support/characters'
import { computer, fixture, read } from '@tests/support/files'
import { correctionsFor } from '@tests/support/corrections'
import { differencesBetween } from '@tests/support/released'
import { describe, expect, it } from 'vitest'
import { changeItem, dropItem, stowItem } from '../character/commands/gear'
import { numbersIn } from '../core/explained'
import { sheetOf } from '../games'
import { FORMAT_VERSION } from '../model/version'
import { fullCharacter, fullParty, houseRulesFile } from './copies'
import { readFile } from './read-file'
import { fileText } from './write-file'

/** Hit points, AC, movement, THAC0 or base attack, then the saves. */
const FIGURES = {
  'Brenna Ashgrove': [34, 7, 12, 17, 13, 15, 14, 16, 16],
  'Durgan Flint': [38, 5, 6, 17, 13, 11, 14, 16, 12],
  Ilythra: [9, 8, 12, 20, 14, 11, 13, 15, 12],
  'Osric Fenn': [24, 8, 12, 18, 9, 13, 12, 15, 14],
  Pip: [19, 5, 6, 18, 12, 9, 11, 15, 10],
  'Kaela Thorn': [27, 16, 30, 4, 5, 7, 3],
  Eirwen: [23, 14, 30, 3, 4, 3, 9],
  Tam: [22, 17, 20, 3, 3, 9, 2],
  Borgar: [49, 14, 30, 4, 7, 2, 2],
}

function expectFigures(characters, rules) {
  for (const character of characters) {
    const { hitPoints, ac, movement, thac0, baseAttack, saves } = sheetOf(character, rules)
    const numbers = [hitPoints.max, ac, movement, thac0 ?? baseAttack, ...Object.values(saves)]
    expect(
      numbers.map(({ value }) => value),
      character.name,
    ).toEqual(FIGURES[character.name])
  }
}

async function opened(name) {
  const text = fixture(`v1/${name}.json`)
  expect((await read(text)).warnings).toEqual([])
  const { library, take } = computer()
  await take([text])
  return { ...library, file: JSON.parse(text) }
}

function expectSavedAs(copy, file) {
  const saved = JSON.parse(fileText(copy))
  expect(saved.version).toBe(FORMAT_VERSION)
  expect(asInVersion1(saved)).toEqual(asInVersion1(file))
}

describe('a file of version 1 opens whole, and is saved again with nothing lost', () => {
  it.each(['character-adnd2e', 'character-d20'])('%s', async (name) => {
    const { characters, journal, file } = await opened(name)
    expect(journal).not.toHaveLength(0)
    expectFigures(characters, {})
    expectSavedAs(fullCharacter(characters[0], journal), file)
  })

  it.each(['party-adnd2e', 'party-midnight'])('%s', async (name) => {
    const { parties, characters, journal, file } = await opened(name)
    expect(journal).not.toHaveLength(0)
    expectFigures(characters, parties[0].houseRules)
    expectSavedAs(fullParty(parties[0], characters, journal), file)
  })

  it.each(['house-rules', 'campaign/house-rules'])('%s', async (name) => {
    const { houseRules, file } = await opened(name)
    expectSavedAs(houseRulesFile(houseRules), file)
  })

  it('a backup', async () => {
    const text = fixture('v1/backup.json')
    const { backup, characters, warnings } = await read(text)
    expect(warnings).toEqual([])
    expect(characters).toHaveLength(8)
    expectFigures(characters, {})
    expectSavedAs(backup, JSON.parse(text))
  })
})

describe('a file of version 2 opens whole', () => {
  /** The first member's AC: as in version 1, and 1 better for the ring. */
  it.each([
    ['party-adnd2e', 6],
    ['party-midnight', 17],
  ])('%s', async (name, ac) => {
    const text = fixture(`v2/${name}.json`)
    expect((await read(text)).warnings).toEqual([])
    const { library, take } = computer()
    await take([text])
    const { parties, characters, journal } = library
    const { exchange, characters: members, ...party } = JSON.parse(text)
    expect(JSON.parse(fileText(fullParty(parties[0], characters, journal)))).toMatchObject({
      ...party,
      characters: members.map(({ exchange, ...member }) => member),
    })
    const sheet = sheetOf(characters[0], parties[0].houseRules)
    expect([sheet.ac.value, sheet.ongoing.length, sheet.companions.length, sheet.problems]).toEqual([
      ac,
      2,
      1,
      [],
    ])
  })

  it.each(['character-for-players', 'house-rules'])('%s', async (name) => {
    const { characters, houseRules, warnings } = await read(fixture(`v2/${name}.json`))
    expect(warnings).toEqual([])
    expect((houseRules ?? characters[0].definitions).items).toMatchObject([{ id: 'fen-charm', charges: 3 }])
  })
})

const campaignFile = (name) => readFile(name, readFileSync(`${CAMPAIGN}/${name}`))
const { backup } = await campaignFile('backup.json')
const everyone = [...backup.characters, ...backup.bin.map(({ record }) => record)]
const migrated = (id) => everyone.find((each) => each.id === id)

const rulesIn = ({ parties, settings }, id) =>
  parties.find(({ members }) => members.some(({ characterId }) => characterId === id))?.houseRules ??
  settings[0].value

function differences(character, rules) {
  const value = JSON.parse(JSON.stringify(sheetOf(character, rules)))
  const [request, answer] = [
    { op: 'sheet', input: { character } },
    { ok: true, value: RECORDED.get(character.id).sheet },
  ]
  return differencesBetween(answer, { ok: true, value })
    .filter((each) => !correctionsFor(each, request, answer).length)
    .map(({ path, kind, detail }) => `${character.id}: ${path} ${kind}: ${detail}`)
}

describe('the campaign', () => {
  it('is all in its backup, and gives the recorded sheets', () => {
    expect(asInVersion1(backup)).toEqual(asInVersion1(JSON.parse(fixture('v1/campaign/backup.json'))))
    expect(everyone.map(({ id }) => id).sort()).toEqual([...RECORDED.keys()].sort())
    expect(everyone.flatMap((each) => differences(each, rulesIn(backup, each.id)))).toEqual([])
    for (const { id, imported } of backup.baselines)
      expect(
        imported.gear?.map(({ uid }) => uid),
        id,
      ).toEqual(migrated(id).gear?.map(({ uid }) => uid))
  })

  it.each([
    ['character-adnd2e.json', 1],
    ['character-adnd2e-for-players.json', 1],
    ['character-adnd2e.pdf', 1],
    ['character-d20.json', 1],
    ['character-d20-for-players.json', 1],
    ['party-adnd2e.json', 4],
    ['party-adnd2e-for-players.json', 4],
    ['party-midnight.json', 3],
    ['party-midnight-for-players.json', 3],
  ])('gives them from %s', async (name, count) => {
    const { characters, party, warnings } = await campaignFile(name)
    expect([characters.length, warnings]).toEqual([count, []])
    const rules = party?.houseRules ?? (await campaignFile('house-rules.json')).houseRules
    for (const character of characters) {
      // Items get the same identities on every computer, so a player's copy takes the GM's secrets back by them.
      const gms = migrated(character.id).gear
      expect(character.gear.map(({ uid }) => uid)).toEqual(gms.map(({ uid }) => uid))
      expect(character.adjustments).toEqual(migrated(character.id).adjustments)
      const gear = character.gear.map((item, place) =>
        character.redacted && gms[place].secret ? { ...item, secret: gms[place].secret } : item,
      )
      expect(differences({ ...character, gear }, rules)).toEqual([])
    }
  })

  const byHand = (number) => number.lines.filter(({ source }) => source === 'Manual adjustment')
  const reasonsOn = (sheet) =>
    numbersIn(sheet).flatMap((number) =>
      number.key ? byHand(number).map(({ label, amount }) => `${number.key}: ${label} ${amount}`) : [],
    )

  it('has every key that the release had, and each adjustment on the number where it was', () => {
    let landed = 0
    for (const [id, { sheet: recorded }] of RECORDED) {
      const sheet = sheetOf(migrated(id), rulesIn(backup, id))
      const keys = numbersIn(sheet).map(({ key }) => key)
      expect(
        numbersIn(recorded).filter(({ key }) => key && !keys.includes(key)),
        id,
      ).toEqual([])
      // A monk's fists and flurry are rows that the release did not have.
      const onOldRows = reasonsOn(sheet).filter(
        (reason) => !/^attack:(unarmed-strike|\S+-flurry)/.test(reason),
      )
      expect(new Set(onOldRows), id).toEqual(new Set(reasonsOn(recorded)))
      landed += new Set(reasonsOn(sheet)).size
    }
    expect(landed).toBeGreaterThan(500)
  })

  it.each([
    ['aldric', 'thac0', 'On weapons.dagger-2.thac0', 'Spear', 'On weapons.spear.thac0'],
    ['shen', 'bonus', 'On attack:dagger-2', 'Javelin', 'On attack:javelin'],
  ])('keeps %s’s adjustments with their items from now on', (id, figure, second, stowed, waiting) => {
    const { gear } = migrated(id)
    const [first, other] = gear.filter(({ name }) => name === 'Dagger')
    const packed = gear.find(({ name }) => name === stowed)
    const changed = after(migrated(id), [
      dropItem(first.uid),
      changeItem(other.uid, { name: 'Fang' }),
      stowItem(packed.uid, false),
    ])
    const reasons = ({ uid }) =>
      byHand(sheetOf(changed).weapons.find((row) => row.uid === uid)[figure])
        .map(({ label }) => label)
        .filter((label) => /dagger|spear|javelin/.test(label))
    expect([reasons(other), reasons(packed)]).toEqual([[second], [waiting]])
  })
})
