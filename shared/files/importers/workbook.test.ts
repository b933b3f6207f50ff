import { readFileSync } from 'node:fs'
import { fixture, read, refusalOf } from '@tests/support/files'
import { workbook, workbookParts } from '@tests/support/workbooks'
import fc from 'fast-check'
import { zipSync } from 'fflate'
import Papa from 'papaparse'
import { describe, expect, it } from 'vitest'
import { Refusal } from '../../core/answer'
import { LIMITS } from '../../core/limits'
import { readFile } from '../read-file'

const open = (sheets) => readFile('a.xlsx', workbook(sheets))
const namesIn = ({ characters }) => characters.map(({ name }) => name)
const HEADER = ['Name', 'Race', 'Class', 'Level']
const PIP = ['Pip', 'Halfling', 'Thief', 5]

describe('a workbook', () => {
  it('reads like the same rows as CSV', async () => {
    const saved = await readFile('roster.xlsx', readFileSync('tests/fixtures/imports/roster.xlsx'))
    expect(saved.characters).toEqual(
      (await read(fixture('imports/roster.csv').replace('Żmija', 'Müller'))).characters,
    )
  })

  it('reads any roster like its CSV, wherever on the sheet it stands', () => {
    const words = fc.stringMatching(/^[A-Za-zÉж山<&=][A-Za-zé,;'<>&=+ ]{0,20}[a-z]$/)
    const rows = fc.array(
      fc.tuple(
        words,
        fc.constantFrom('Elf', 'Dwarf'),
        fc.constantFrom('Thief', 'Cleric'),
        fc.integer({ min: 1, max: 30 }),
        words,
      ),
      { minLength: 1, maxLength: 5 },
    )
    return fc.assert(
      fc.asyncProperty(rows, fc.nat(5), fc.nat(5), async (body, above, left) => {
        const table = [[...HEADER, 'Notes'], ...body]
        const moved = [
          ...Array(above).fill([]),
          ...table.map((cells) => [...Array(left).fill(null), ...cells]),
        ]
        const { characters } = await open({ Party: moved })
        expect(characters.map(({ classes }) => classes[0].level)).toEqual(body.map((cells) => cells[3]))
        expect(characters).toEqual((await read(Papa.unparse(table))).characters)
      }),
    )
  })

  it('takes every sheet of characters, and names the others', async () => {
    const incoming = await open({
      Loot: [
        ['Name', 'Notes'],
        ['Ring', 'Cursed'],
      ],
      Heroes: [['The company'], HEADER, PIP],
      Blank: [],
      Hirelings: [HEADER, [], ['Ann', 'Kobold', 'Mage', 1]],
    })
    expect(namesIn(incoming)).toEqual(['Pip', 'Ann'])
    expect(incoming.warnings).toContainEqual(
      expect.stringMatching(/^Sheet “Hirelings”, row 3 \(Ann\): The race “Kobold”/),
    )
    expect(incoming.warnings.at(-1)).toMatch(/left out: “Loot”\.$/)
  })

  function openEdited(sheets, part, from, to) {
    const parts = workbookParts(sheets)
    parts[part] = Buffer.from(Buffer.from(parts[part]).toString().replace(from, to))
    return readFile('a.xlsx', zipSync(parts))
  }
  const hidingFirst = (sheets, state = 'hidden') =>
    openEdited(sheets, 'xl/workbook.xml', 'sheetId="1"', `$& state="${state}"`)

  it.each(['hidden', 'veryHidden'])('leaves out a sheet that is %s, faults and all', async (state) => {
    const villains = [HEADER, ['Spy', 'Elf', 'Mage', 'ask me']]
    const incoming = await hidingFirst({ 'Foes & spies': villains, Party: [HEADER, PIP] }, state)
    expect(namesIn(incoming)).toEqual(['Pip'])
    expect(incoming.warnings[0]).toMatch(/^Hidden sheets are left out: “Foes & spies”\./)
  })

  it('says so when its only characters are hidden', async () => {
    expect(await refusalOf(hidingFirst({ Party: [HEADER, PIP], Cover: [['Keep out']] }))).toMatch(
      /No visible sheet.*“Party”.*unhide/,
    )
  })

  const SHEET = 'xl/worksheets/sheet1.xml'
  const hidingColumns = (rows, min, max) =>
    openEdited(
      { Party: rows },
      SHEET,
      '<sheetData>',
      `<cols><col min="${min}" max="${max}" hidden="1"/></cols>$&`,
    )

  it.each([
    ['1', ['Pip']],
    ['true', ['Pip']],
    ['false', ['Spy', 'Pip']],
  ])('goes by a row’s hidden="%s"', async (value, names) => {
    const rows = [HEADER, ['Spy', 'Elf', 'Mage', 9], PIP]
    const incoming = await openEdited({ Party: rows }, SHEET, '<row r="2"', `$& hidden="${value}"`)
    expect(namesIn(incoming)).toEqual(names)
    expect(incoming.warnings[0].startsWith('Hidden cells of “Party” are left out: row 2.')).toBe(
      !names.includes('Spy'),
    )
  })

  it('keeps a hidden column off the sheet, and names only those that hold something', async () => {
    const rows = [
      [...HEADER, 'Notes', 'Curse'],
      [...PIP, 'A doppelganger', 'Lycanthropy'],
    ]
    const { characters, warnings } = await hidingColumns(rows, 5, 16384)
    expect(JSON.stringify(characters)).not.toMatch(/doppelganger|Lycanthropy/)
    expect(warnings[0]).toMatch(/^Hidden cells of “Party” are left out: columns E and F\./)
  })

  it('says what is hidden when it refuses the rest', async () => {
    expect(await refusalOf(hidingColumns([HEADER, PIP], 1, 1))).toMatch(/no Name column.*column A\./)
  })

  it('passes over a sheet that is only a chart', async () => {
    const sheets = { Chart: [], Party: [HEADER, PIP] }
    const incoming = await openEdited(sheets, 'xl/_rels/workbook.xml.rels', '/worksheet"', '/chartsheet"')
    expect(namesIn(incoming)).toEqual(['Pip'])
  })

  it('takes the game from the name of a sheet', async () => {
    const { characters } = await open({ 'Party 3.5': [HEADER, ['Pip', 'Halfling', 'Rogue', 5]] })
    expect(characters[0]).toMatchObject({ system: 'd20', classes: [{ id: 'rogue', level: 5 }] })
  })

  it('reads a formula’s result as it is shown, and its error as an empty cell', async () => {
    const text = (place, value) => `<c r="${place}" t="inlineStr"><is><t>${value}</t></is></c>`
    const { characters, warnings } = await open({
      Party: `<row r="1">${text('A1', 'Name')}${text('B1', 'HP')}${text('C1', 'Str')}</row>
        <row r="2">${text('A2', 'Pip')}<c r="B2"><f>0.1*3*100</f><v>30.000000000000004</v></c><c r="C2" t="e"><v>#REF!</v></c></row>`,
    })
    expect(characters[0].hitPoints).toEqual({ max: 30 })
    expect(warnings[0]).toMatch(/No score is given/)
  })

  it('names the level that Excel made a date', async () => {
    // Day 45355 is 4 March 2024.
    expect(
      await refusalOf(open({ Party: [HEADER, ['Pip', 'Elf', 'Fighter/Thief', { day: 45355 }]] })),
    ).toMatch(/Row 2 \(Pip\): The level “2024-03-04”.*made it a date/)
  })

  it('is refused when it is empty, has no header or is cut short', async () => {
    expect(await refusalOf(open({ Party: [] }))).toBe('a.xlsx: It is empty.')
    expect(await refusalOf(open({ Party: [PIP] }))).toMatch(/no header row/)
    expect(await refusalOf(readFile('a.xlsx', workbook({ Party: [HEADER, PIP] }).slice(0, 400)))).toMatch(
      /cut short/,
    )
  })

  it('gives a result or a named refusal with any byte changed, packed or not', () => {
    const parts = workbookParts({ Party: [HEADER, PIP] })
    const zips = fc.constantFrom(zipSync(parts), zipSync(parts, { level: 0 }))
    return fc.assert(
      fc.asyncProperty(zips, fc.nat(), fc.nat(255), async (zip, at, byte) => {
        const result = await readFile('a.xlsx', zip.with(at % zip.length, byte)).catch((error) => error)
        expect(result instanceof Refusal || result.characters.length === 1).toBe(true)
      }),
      { numRuns: 500 },
    )
  })
})

describe('the limits of a workbook', () => {
  /** Rewrites the unpacked size of the first part, in its header and in the directory. */
  function claiming(zip, size) {
    const bytes = Buffer.from(zip)
    bytes.writeUInt32LE(size, 22)
    bytes.writeUInt32LE(size, bytes.readUInt32LE(bytes.length - 6) + 24)
    return bytes
  }
  const withFirst = (part, level) =>
    zipSync({ 'xl/sharedStrings.xml': part, ...workbookParts({ Party: [HEADER, PIP] }) }, { level })

  it('refuse a part that says it is gigabytes', async () => {
    const zip = claiming(withFirst(new Uint8Array(10), 0), 4e9)
    expect(await refusalOf(readFile('a.xlsx', zip))).toMatch(/unpacks to more than 200 MB/)
  })

  it('refuse a part that says it is small, and is not', async () => {
    const zip = claiming(withFirst(new Uint8Array(LIMITS.fileBytes + 1), 1), 100)
    expect(await refusalOf(readFile('a.xlsx', zip))).toMatch(/unpacks to more than 200 MB/)
  })

  it('refuse a filled cell in the far corner, but not an empty one', async () => {
    const corner = (cell) => {
      const parts = workbookParts({ Party: [HEADER, PIP] })
      const xml = Buffer.from(parts['xl/worksheets/sheet1.xml']).toString()
      parts['xl/worksheets/sheet1.xml'] = Buffer.from(
        xml.replace('</sheetData>', `<row r="1048576">${cell}</row>$&`),
      )
      return readFile('a.xlsx', zipSync(parts))
    }
    expect(await refusalOf(corner('<c r="XFD1048576"><v>1</v></c>'))).toMatch(/more than 10,000,000 cells/)
    expect(namesIn(await corner('<c r="XFD1048576" s="0"/>'))).toEqual(['Pip'])
  })

  it('refuse too many characters', async () => {
    const rows = [['Name', 'Class'], ...Array(LIMITS.characters + 1).fill(['Pip', 'Thief'])]
    expect(await refusalOf(open({ Party: rows }))).toMatch(/more than 50000 characters/)
  })
})
