import { character, sheet, stored } from '@tests/support/characters'
import { computer, read } from '@tests/support/files'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { forPlayers, fullCharacter, fullParty } from './copies'
import { printJobOf } from '../host/print-job'
import { fileText } from './write-file'

const entry = (id, more) => ({
  id,
  at: 1,
  title: 'Animal Lore',
  text: 'Seen by all',
  characterId: 'a',
  ...more,
})
const BRENNA = stored(
  character('ranger', {
    id: 'a',
    gmNotes: 'HIDDEN',
    gear: [{ name: 'Spear', secret: { note: 'HIDDEN' } }],
  }),
)
const PARTY = {
  format: 'trailmark/party',
  version: 2,
  id: 'p',
  name: 'Company',
  system: 'adnd2e',
  members: [{ characterId: 'a', absent: true }],
  gmNotes: 'HIDDEN',
  trails: [{ id: 't', name: 'HIDDEN' }],
}
const ENTRIES = [
  entry('own', { secret: true, text: 'HIDDEN' }),
  entry('shared', { partyId: 'p', gmText: 'HIDDEN' }),
]

describe('a full copy', () => {
  const text = fc.string({ unit: 'binary', maxLength: 30 })
  const json = fc.jsonValue({ maxDepth: 3 }).map((value) => JSON.parse(JSON.stringify(value)))
  const anyCharacter = fc
    .tuple(
      fc.constantFrom('fighter', 'ranger', 'guide'),
      fc.record(
        {
          name: text,
          notes: text,
          gmNotes: text,
          unknownField: json,
          languages: fc.array(text),
          hitPoints: fc.record({ damage: fc.nat(50), unknownField: json }),
          gear: fc.array(
            fc.record(
              { name: text, weight: fc.nat(99), secret: fc.record({ note: text }), unknownField: json },
              { requiredKeys: ['name'] },
            ),
          ),
        },
        { requiredKeys: [] },
      ),
    )
    .map(([which, change]) => stored(character(which, { ...JSON.parse(JSON.stringify(change)), id: 'a' })))

  it('is the same character and log on another computer', () =>
    fc.assert(
      fc.asyncProperty(anyCharacter, fc.array(text, { maxLength: 3 }), async (who, texts) => {
        const log = texts.map((text, index) => entry(`e${index}`, { text, secret: index === 1 }))
        const other = computer()
        await other.take([fileText(fullCharacter(who, log))])
        expect(other.library).toMatchObject({ journal: log })
        expect(other.library.characters).toEqual([who])
      }),
    ))

  it('is the same party, with its journal and its members’ own logs', async () => {
    const other = computer()
    await other.take([
      fileText(fullParty(PARTY, [BRENNA], [...ENTRIES, entry('stranger', { characterId: 'z' })])),
    ])
    const { parties, characters, journal } = other.library
    expect([parties, characters, journal]).toEqual([[PARTY], [BRENNA], ENTRIES])
  })

  it('opens whole without the house rules that it was made under', async () => {
    const lore = {
      id: 'eel-lore',
      name: 'Eel Lore',
      slots: 1,
      ability: 'reason',
      modifier: 2,
      groups: [],
      description: '',
    }
    const { characters, warnings } = await read(
      fileText(character('ranger', { holds: ['eel-lore'], definitions: { proficiencies: [lore] } })),
    )
    expect(warnings).toEqual([])
    expect(sheet(characters[0]).proficiencies[0].target.value).toBe(12 + 2)
  })

  it('is never written if it could not be read', () => {
    expect(() => fileText({ ...BRENNA, classes: [] })).toThrow(/could not open this file again.*classes/)
  })
})

describe('a copy for players', () => {
  const copies = [fullCharacter(BRENNA, ENTRIES), fullParty(PARTY, [BRENNA], ENTRIES)]

  it.each(copies)('says so, and holds no secret: $format', (full) => {
    const text = fileText(forPlayers(full))
    expect(JSON.parse(text).redacted).toBe(true)
    expect(text).toContain('Seen by all')
    expect(text).not.toContain('HIDDEN')
  })

  it.each(copies)('is what a PDF carries, even one for the GM: $format', async (full) => {
    const incoming = await read(full)
    const forGm = printJobOf(incoming, { gm: true, paper: 'A4' })
    expect(JSON.stringify(forGm.content)).toContain('HIDDEN')
    expect(forGm.attachment).not.toContain('HIDDEN')
    expect(JSON.stringify(printJobOf(incoming, { gm: false, paper: 'A4' }))).not.toContain('HIDDEN')
  })

  it.each(copies)(
    'clears nothing when the GM imports it, and a full copy restores the rest: $format',
    async (full) => {
      const gm = computer({ characters: [BRENNA], parties: [PARTY], journal: ENTRIES })
      const { writes } = await gm.plan([forPlayers(full)])
      expect([writes.characters, writes.parties, writes.journal]).toEqual([[], [], []])

      const player = computer()
      await player.take([forPlayers(full)])
      await player.take([full])
      expect([player.library.characters, player.library.journal]).toEqual([[BRENNA], ENTRIES])
    },
  )
})
