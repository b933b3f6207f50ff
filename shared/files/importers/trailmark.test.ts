import { describe, expect, it } from 'vitest'
import { character, stored } from '@tests/support/characters'
import { party, read, refusalOf } from '@tests/support/files'
import { LIMITS } from '../../core/limits'
import { FORMAT_VERSION } from '../../model/version'
import { readFile } from '../read-file'

const RANGER = stored(character('ranger'))
const NEWER = FORMAT_VERSION + 1
const custom = (id, needs) => ({
  id,
  name: id,
  slots: 1,
  ability: null,
  modifier: 0,
  groups: [],
  description: '',
  prerequisite: { proficiency: needs },
})

describe('a hand-edited file', () => {
  it('may have a byte-order mark and Windows line ends', async () => {
    const text = `\uFEFF${JSON.stringify(RANGER, null, 2).replaceAll('\n', '\r\n')}`
    expect(await read(text, 'a.json')).toEqual({ name: 'a.json', characters: [RANGER], warnings: [] })
  })

  it('may have other letter case, names for ids, numbers in quotes and nulls', async () => {
    const { race, system, ...rest } = RANGER
    const { characters, warnings } = await read({
      ...rest,
      System: 'ADnD2e',
      Race: 'Half Elf',
      gm_notes: 'A spy',
      kit: null,
      classes: [{ ID: 'Ranger', level: '4' }],
      proficiencies: ['Fire Building', { id: 'Armorer, Crude' }],
    })
    expect(warnings).toEqual([])
    expect(characters).toEqual([
      {
        ...RANGER,
        race: 'half-elf',
        gmNotes: 'A spy',
        proficiencies: [{ id: 'fire-building' }, { id: 'crude-armoring' }],
      },
    ])
  })

  it('may name d20 skills and feats', async () => {
    const [guide] = (
      await read(
        character('guide', { skills: [{ id: 'Move Silently', ranks: 2 }], feats: ['Self Sufficient'] }),
      )
    ).characters
    expect(guide).toMatchObject({ skills: [{ id: 'move-silently' }], feats: [{ id: 'self-sufficient' }] })
  })

  it('keeps and reports what is not understood', async () => {
    const odd = character('fighter', { mule: { name: 'Bess' }, holds: [{ id: 'Knitting', extraslot: 1 }] })
    const { characters, warnings } = await read(odd)
    expect(characters).toEqual([stored(odd)])
    expect(warnings.join()).toMatch(/“mule” and “proficiencies.extraslot”.*“Knitting”/)
  })

  it.each([
    ['{\n"a": 1\n"b": 2}', /Line 3, column 1: a comma is missing/],
    ['{\r\n"a": 1,\r\n}', /Line 3.*a comma too many/],
    ['{\n"name": Brenna}', /Line 2, column 9: Brenna is not JSON/],
    ['{\n"name": [1', /Line 2.*cut short/],
  ])('has its syntax error placed: %j', async (text, cause) => {
    expect(await refusalOf(read(text, 'a.json'))).toMatch(cause)
  })

  it('need not repeat a party’s format, version and system', async () => {
    const { format, version, system, ...short } = RANGER
    expect((await read(party([short], { system }))).characters).toEqual([RANGER])
    expect((await read(party([character('guide')]))).party.system).toBe('d20')
  })

  it('leaves __proto__ inert', async () => {
    const text = JSON.stringify(RANGER).replace(
      '{',
      '{"__proto__":{"gmNotes":"x"},"extra":{"__proto__":{"polluted":1}},',
    )
    const [opened] = (await read(text, 'a.json')).characters
    expect(Object.getPrototypeOf(opened)).toBe(Object.prototype)
    expect([opened.gmNotes, opened.extra.polluted, {}.polluted]).toEqual([undefined, undefined, undefined])
  })
})

describe('a bad file', () => {
  it.each([
    [{ ...RANGER, version: NEWER, classes: 'changed' }, /newer Trailmark/],
    [party([{ ...RANGER, version: NEWER }]), /newer Trailmark/],
    [{ format: 'trailmark/backup', version: NEWER }, /newer Trailmark/],
    [{ format: 'trailmark/house-rules', version: NEWER }, /newer Trailmark/],
    [{ name: 'package' }, /neither a Trailmark file nor/],
    [
      party([RANGER, character('fighter', { abilities: { aim: 'high' } })]),
      /Test Fighter: abilities.aim must be a number/,
    ],
    [
      party([{ ...RANGER, id: 'a' }, character('fighter', { id: 'a' })]),
      /Test Ranger and Test Fighter have the same id/,
    ],
    [
      {
        format: 'trailmark/house-rules',
        version: 1,
        houseRules: { proficiencies: [custom('a', 'b'), custom('b', 'a')] },
      },
      /a needs b, which needs a/,
    ],
    [party([], { houseRules: { proficiencies: [custom('a', 'a')] } }), /circle/],
    [{ ...RANGER, definitions: { proficiencies: [custom('a', 'a')] } }, /circle/],
  ])('is refused with its name and the cause: %#', async (content, cause) => {
    const message = await refusalOf(read(content, 'bad.json'))
    expect(message).toMatch(/^bad\.json: /)
    expect(message).toMatch(cause)
  })

  it('is a warning alone when it is one record of a backup', async () => {
    const tables = { parties: [], journal: [null], baselines: [], bin: [], settings: [] }
    const characters = [
      { id: 'a', name: 7 },
      { ...RANGER, id: 'b' },
    ]
    const incoming = await read({ format: 'trailmark/backup', version: 1, characters, ...tables })
    expect(incoming.characters).toEqual([characters[1]])
    expect(incoming.backup.characters).toEqual([{ ...characters[0], version: FORMAT_VERSION }, characters[1]])
    expect(incoming.warnings.join()).toMatch(/journal.*Character 1 is damaged/)
  })
})

describe('the limits', () => {
  const nested = (levels) => JSON.parse(`${'['.repeat(levels)}${']'.repeat(levels)}`)

  it('refuse what is past them', async () => {
    expect(await refusalOf(readFile('a', new Uint8Array(LIMITS.fileBytes + 1)))).toMatch(/larger than 200 MB/)
    expect(await refusalOf(read('['.repeat(1e6), 'a.json'))).toMatch(/nested more than 40/)
    expect(await refusalOf(read({ ...RANGER, deep: nested(LIMITS.nesting) }))).toMatch(/nested more than 40/)
    expect(await refusalOf(read(party(Array(LIMITS.characters + 1).fill(0))))).toMatch(
      /more than 50000 characters/,
    )
    expect(await refusalOf(read(`Name,Class\n${'A,Mage\n'.repeat(LIMITS.characters + 1)}`))).toMatch(
      /more than 50000/,
    )
    expect(await refusalOf(read({ ...RANGER, gear: Array(1001).fill(0) }))).toMatch(/gear has 1001 entries/)
    expect(await refusalOf(read({ ...RANGER, notes: 'x'.repeat(LIMITS.textLength + 1) }))).toMatch(
      /notes must be at most/,
    )
    expect(await refusalOf(read({ ...RANGER, portrait: 'x'.repeat(LIMITS.portraitLength + 1) }))).toMatch(
      /portrait must be at most/,
    )
  })

  it('count neither brackets in text nor anything after the first character too many', async () => {
    const notes = `\\"${'['.repeat(100)}`
    expect((await read({ ...RANGER, notes })).characters[0].notes).toBe(notes)
    const unfinished = `{"characters": [${'{},'.repeat(LIMITS.characters + 1)} not JSON`
    expect(await refusalOf(read(unfinished, 'a.json'))).toMatch(/more than 50000 characters/)
  })

  it('let the deepest character that opens alone open in a party and a backup too', async () => {
    const deep = { ...RANGER, id: 'a', deep: nested(LIMITS.nesting - 1) }
    const tables = {
      parties: [],
      journal: [],
      settings: [],
      bin: [{ id: 'a', record: deep }],
      baselines: [{ id: 'a', character: deep }],
    }
    for (const content of [
      deep,
      party([deep]),
      { format: 'trailmark/backup', version: 1, characters: [deep], ...tables },
    ])
      expect((await read(content)).characters).toEqual([deep])
  })
})

it('reads a specialty and extra slots written into a bare name', async () => {
  const holding = (name) => read({ ...character(), proficiencies: [name] })
  const { characters, warnings } = await holding('Survival (woodland) +1')
  expect([characters[0].proficiencies, warnings]).toEqual([
    [{ id: 'survival', specialty: 'woodland', extraSlots: 1 }],
    [],
  ])
  expect(await refusalOf(holding('Hunting +99'))).toMatch(/Hunting \+99: extraSlots must be at most 50/)
})
