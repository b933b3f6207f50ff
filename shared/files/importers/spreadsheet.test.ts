import { sheet } from '@tests/support/characters'
import { fixture, read, refusalOf } from '@tests/support/files'
import { csv } from '@tests/support/rosters'
import Papa from 'papaparse'
import { describe, expect, it } from 'vitest'
import { readFile } from '../read-file'
import { SPREADSHEET_TEMPLATE } from '../template'

const ROSTER = fixture('imports/roster.csv')
const ROWS = Papa.parse(ROSTER.trim()).data

const row = (change) => read(csv(change))
const characterIn = async (change) => (await row(change)).characters[0]

describe('a GM’s spreadsheet', () => {
  it('reads the roster', async () => {
    const {
      characters: [brenna, durgan, eowa],
      warnings,
    } = await read(ROSTER)
    expect(brenna).toMatchObject({
      classes: [{ id: 'ranger', level: 4 }],
      abilities: { aim: 13, balance: 13 },
      hitPoints: { max: 34 },
      notes: 'Owes the ferryman',
      proficiencies: [
        { id: 'survival', specialty: 'woodland' },
        { id: 'hunting', extraSlots: 1 },
        { id: 'fire-building' },
      ],
    })
    expect(durgan.classes).toEqual([
      { id: 'fighter', level: 3 },
      { id: 'thief', level: 4 },
    ])
    expect(durgan.proficiencies).toEqual([
      { id: 'crude-armoring' },
      { id: 'set-snares' },
      { id: 'water-finding' },
    ])
    expect(eowa).toMatchObject({
      name: 'Éowa Żmija',
      race: 'half-elf',
      abilities: { muscle: 18 },
      exceptionalStrength: 76,
    })
    expect(eowa.proficiencies).toEqual([{ id: 'deep-diving' }, { id: 'basket-juggling' }])
    expect(sheet(eowa).problems.map(({ code }) => code)).toContain('missing-prerequisite')
    expect(warnings).toEqual([expect.stringMatching(/^Row 4 \(Éowa Żmija\): “Basket juggling”/)])
  })

  it.each(
    Object.entries({
      semicolons: Papa.unparse(ROWS, { delimiter: ';' }),
      tabs: Papa.unparse(ROWS, { delimiter: '\t' }),
      'a title above the header': `The company, in spring\n\n${ROSTER}`,
      'empty rows': ROSTER.replaceAll('\n', '\n,,,\n \n'),
      'a byte-order mark and Windows line ends': `\uFEFF${ROSTER.replaceAll('\n', '\r\n')}`,
      'mixed line ends': ROSTER.replace('\n', '\r\n'),
      'headings in capitals': ROSTER.replace(/.*/, (header) => header.toUpperCase()),
      'columns in another order': Papa.unparse(ROWS.map((cells) => cells.toReversed())),
      'a space after each comma': ROWS.map((cells) => cells.map((cell) => `"${cell}"`).join(', ')).join('\n'),
      'split accents': ROSTER.normalize('NFD'),
      'the header again, and a row of totals': `${ROSTER}${ROWS[0]}\nTotal,,,,9,,,,,,,80\n`,
    }),
  )('reads like the clean file with %s', async (_, text) => {
    expect((await read(text)).characters).toEqual((await read(ROSTER)).characters)
  })

  it('reads twelve abilities, where Int is Intuition', async () => {
    const text = 'Name,Sta,Mus,Aim,Bal,Hea,Fit,Rea,Kno,Int,Wil,Lea,App\nPip,3,4,5,6,7,8,9,10,11,12,13,14'
    expect((await read(text)).characters[0].abilities).toEqual({
      stamina: 3,
      muscle: 4,
      aim: 5,
      balance: 6,
      health: 7,
      fitness: 8,
      reason: 9,
      knowledge: 10,
      intuition: 11,
      willpower: 12,
      leadership: 13,
      appearance: 14,
    })
  })

  it.each([
    ['18[76]', 76],
    ['18/00', 100],
    ['18 (05)', 5],
  ])('reads the Strength %s', async (Str, percentile) => {
    expect(await characterIn({ Str })).toMatchObject({
      abilities: { muscle: 18 },
      exceptionalStrength: percentile,
    })
  })

  it('takes the longest name across commas, and no comma inside brackets', async () => {
    const Proficiencies =
      'Armorer, Weaponsmithing, Crude +2, Riding, land based (horse), Survival (hills, moors) +1, Armorer'
    expect((await characterIn({ Proficiencies })).proficiencies).toEqual([
      { id: 'armorer' },
      { id: 'crude-weaponsmithing', extraSlots: 2 },
      { id: 'riding-land-based', specialty: 'horse' },
      { id: 'survival', specialty: 'hills, moors', extraSlots: 1 },
      { id: 'armorer' },
    ])
  })

  it('sends unknown columns to the GM’s notes, whatever they are called', async () => {
    const { characters, warnings } = await read('Name,Class,Level,Curse,__proto__\nPip,Thief,5,Werewolf,x')
    expect(characters[0].gmNotes).toBe('Curse: Werewolf\n__proto__: x')
    expect(warnings[0]).toMatch(/GM’s notes: “Curse” and “__proto__”/)
  })

  it('says what it had to fill in', async () => {
    const { characters, warnings } = await row({ Dex: '' })
    expect(characters[0].abilities.aim).toBe(10)
    expect(warnings).toEqual([expect.stringMatching(/Row 2 \(Pip\): No score is given for Aim or Balance/)])
  })

  it.each([
    [{ Dex: 'high' }, /Row 2 \(Pip\): Dexterity must be a whole number from 1 to 25, not “high”/],
    [{ Class: 'Fighter/Thief', Level: '04-Mar' }, /made it a date/],
    [{ Class: 'Fighter/Thief', Level: '3/4/2024' }, /made it a date/],
    [{ Name: '' }, /Row 2: The name is empty/],
    [{ Strength: 9 }, /Two columns give “Strength”/],
  ])('refuses %j with the row and the cause', async (change, cause) => {
    expect(await refusalOf(row(change))).toMatch(cause)
  })

  it('refuses what would shift or swallow cells', async () => {
    expect(await refusalOf(read('Name,Class,Notes\nPip,Thief,small, quick'))).toMatch(/Row 2 has more cells/)
    expect(await refusalOf(read('Name,Class,Notes\nPip,Thief,"small\nAnn,Mage,'))).toMatch(
      /Row 2: A quote is not closed/,
    )
  })

  describe.each(['\t', ',', ';'])('with unescaped quotes between %j', (delimiter) => {
    const pasted = (...rows) =>
      read(['Name|Race|Class|HP|Notes', ...rows].join('\n').replaceAll('|', delimiter))
    const summaries = ({ characters }) =>
      characters.map(({ name, race, classes, hitPoints, notes }) =>
        [name, race, classes[0].id, hitPoints.max, notes ?? ''].join('|'),
      )

    it('reads a ditto mark as the cell above', async () => {
      const rows = [
        'Ann|Elf|Mage|4|Tall',
        'Bo|"|Thief|5|"',
        'Cy|"|"|6|',
        'Di|Dwarf|"|7|Short',
        'Ed|"|Fighter|8|"',
      ]
      expect(summaries(await pasted(...rows))).toEqual([
        'Ann|elf|mage|4|Tall',
        'Bo|elf|thief|5|Tall',
        'Cy|elf|thief|6|',
        'Di|dwarf|thief|7|Short',
        'Ed|dwarf|fighter|8|Short',
      ])
      expect(await refusalOf(pasted('Ann|"|Mage|4|'))).toMatch(/Row 2: A ditto mark has no row above/)
    })

    it('keeps a quotation as text, beside a cell that is really quoted', async () => {
      const rows = ['"Lucky" Jim|Elf|Mage|4|"Two\nlines, ""quoted"""', 'Bo "the Bold"|Dwarf|Thief|5|4\'2"']
      expect(summaries(await pasted(...rows))).toEqual([
        '"Lucky" Jim|elf|mage|4|Two\nlines, "quoted"',
        'Bo "the Bold"|dwarf|thief|5|4\'2"',
      ])
    })

    it('gives every row, or names the row, when a quote opened in one is closed in another', async () => {
      const incoming = await pasted('Ann|Elf|Mage|4|"Never', 'Bo|Dwarf|Thief|5|', 'Cy|Elf|Mage|6|5\'2"')
      if (delimiter === '\t')
        expect(summaries(incoming)).toEqual([
          'Ann|elf|mage|4|"Never',
          'Bo|dwarf|thief|5|',
          'Cy|elf|mage|6|5\'2"',
        ])
      else expect(incoming.warnings[0]).toMatch(/^Row 2: The lines between two quotes/)
    })
  })

  it('refuses another encoding, and never garbles a name', async () => {
    const refusal = await refusalOf(readFile('old.csv', Buffer.from('Name,Class\nÉowa,Fighter', 'latin1')))
    expect(refusal).toMatch(/^old\.csv: .*CSV UTF-8/)
  })

  it('reads its own template with no warning', async () => {
    const { characters, warnings } = await read(SPREADSHEET_TEMPLATE)
    expect(warnings).toEqual([])
    expect(characters[0].weaponProficiencies).toEqual([{ id: 'spear' }, { id: 'long-bow' }])
    expect(characters[1].classes).toEqual([
      { id: 'fighter', level: 3 },
      { id: 'thief', level: 4 },
    ])
  })
})

it('says when several terrains in one bracket are read as one', async () => {
  const { warnings } = await row({ Proficiencies: 'Survival (woodland, desert)' })
  expect(warnings).toEqual([expect.stringContaining('“woodland, desert” is read as one terrain')])
})
