import { PDFDocument } from '@cantoo/pdf-lib'
import { character, stored } from '@tests/support/characters'
import { computer, fixture, party, read, refusalOf } from '@tests/support/files'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { Refusal } from '../core/answer'
import { asPartyFile } from './convert'
import { partyFileSchema } from './formats'
import { planImport } from './merging/plan'
import { printJobOf } from '../host/print-job'
import { readFile } from './read-file'

async function pdfWith(attachment) {
  const pdf = await PDFDocument.create({ updateMetadata: false })
  pdf.addPage()
  if (attachment) await pdf.attach(new TextEncoder().encode(attachment), 'trailmark.json')
  return pdf.save()
}

describe('a PDF', () => {
  it('gives the character that it carries', async () => {
    const { attachment } = printJobOf(await read(character('ranger')), { gm: false, paper: 'A4' })
    expect((await readFile('a.pdf', await pdfWith(attachment))).characters).toEqual([
      stored(character('ranger', { redacted: true })),
    ])
  })

  it('gives the whole of a long attachment', async () => {
    const crowd = Array(12).fill(stored(character('ranger', { notes: 'x'.repeat(200_000) })))
    expect((await readFile('a.pdf', await pdfWith(JSON.stringify(party(crowd))))).characters).toEqual(crowd)
  })

  it('is refused if it carries none, or is cut short', async () => {
    expect(await refusalOf(readFile('a.pdf', await pdfWith()))).toMatch(
      /^a\.pdf: This PDF carries no Trailmark data/,
    )
    expect(await refusalOf(readFile('a.pdf', (await pdfWith('{}')).slice(0, 300)))).toMatch(
      /^a\.pdf: This PDF is damaged/,
    )
  })
})

it.each(['Éowa Żmija', 'Ἀχιλλεύς', 'Ярослава', '山田 花子', '<b>=1+1</b> ../__proto__'])(
  'the name %s survives every route',
  async (name) => {
    const json = character('ranger', { name })
    const routes = [
      read(json),
      read(`Name,Class\n${name},Ranger`),
      read({ schema_version: 2, name, attribs: [{ name: 'class1', current: 'Ranger' }] }),
      readFile('a.pdf', await pdfWith(JSON.stringify(json))),
    ]
    for (const { characters } of await Promise.all(routes)) expect(characters[0].name).toBe(name)
  },
)

describe('any input gives a valid result or a named refusal', () => {
  async function holds(reading) {
    try {
      const incoming = await reading
      expect(partyFileSchema.safeParse(asPartyFile(incoming)).error).toBeUndefined()
      const known = computer({ characters: [character('ranger', { id: 'a', gear: [{ name: 'Rope' }] })] })
      planImport([incoming, incoming], known.library, { choices: new Map(), newId: () => 'new' })
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      expect(error.message).toMatch(/^\S+\.\w+: \S/)
    }
  }

  const words = fc.constantFrom(
    '',
    '__proto__',
    'constructor',
    '18/00',
    '@{HP}',
    '3/4',
    '(',
    '+1',
    '"',
    ',',
    '\n',
    'd20',
    'Fighter',
    '7',
  )
  const anything = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    words,
    fc.integer({ min: -1, max: 30 }),
    fc.constant(undefined),
  )

  const placesIn = (value, path = []) =>
    value && typeof value === 'object'
      ? Object.keys(value).flatMap((key) => [[...path, key], ...placesIn(value[key], [...path, key])])
      : []
  const damaged = (sample) =>
    fc.tuple(fc.constantFrom(...placesIn(sample)), anything).map(([path, value]) => {
      const copy = structuredClone(sample)
      path.slice(0, -1).reduce((part, key) => part[key], copy)[path.at(-1)] = value
      return copy
    })

  const ranger = character('ranger', {
    id: 'a',
    gear: [{ name: 'Spear', secret: { quality: 'flawed' } }],
    log: [{ id: 'e', at: 1, title: '', text: '' }],
  })
  const houseRules = { groupSurcharge: true, kits: [{ name: 'Scout', grants: [{ id: 'hunting' }] }] }
  it.each(
    Object.entries({
      character: ranger,
      party: party([ranger, character('guide')], { id: 'p', members: [{ characterId: 'a' }], houseRules }),
      'house rules': { format: 'trailmark/house-rules', version: 1, houseRules },
      backup: {
        format: 'trailmark/backup',
        version: 1,
        characters: [ranger],
        parties: [],
        journal: [],
        baselines: [],
        bin: [],
        settings: [],
      },
      Roll20: JSON.parse(fixture('imports/roll20.json')),
    }),
  )('%s with any one value changed', (_, sample) =>
    fc.assert(
      fc.asyncProperty(damaged(sample), (content) => holds(read(content))),
      { numRuns: 400 },
    ),
  )

  const spliced = (text) =>
    fc
      .tuple(fc.nat(text.length), fc.nat(12), fc.oneof(words, fc.string({ unit: 'binary' })))
      .map(([at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut))

  it.each([
    ['a.csv', fixture('imports/roster.csv')],
    [
      'd20.csv',
      'Name,Race,Class,XP,Skills,Feats,Weapons\nPip,Elf,Rogue 2,1000,Hide 5,Skill Focus (Hide),+1 sap',
    ],
    ['a.json', JSON.stringify(ranger)],
  ])('%s with any text spliced in', (name, text) =>
    fc.assert(
      fc.asyncProperty(spliced(text), (content) => holds(read(content, name))),
      { numRuns: 400 },
    ),
  )

  it('any bytes', () =>
    fc.assert(fc.asyncProperty(fc.uint8Array(), (bytes) => holds(readFile('a.bin', bytes)))))

  it('a PDF with any byte changed', async () => {
    const pdf = await pdfWith(JSON.stringify(ranger))
    await fc.assert(
      fc.asyncProperty(fc.nat(pdf.length - 1), fc.nat(255), (at, byte) =>
        holds(readFile('a.pdf', pdf.with(at, byte))),
      ),
    )
  })
})
