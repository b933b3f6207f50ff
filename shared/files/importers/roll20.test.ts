import { describe, expect, it } from 'vitest'
import { fixture, read, refusalOf } from '@tests/support/files'
import { FORMAT_VERSION } from '../../model/version'

const EXPORT = JSON.parse(fixture('imports/roll20.json'))

const withAttribute = (name, current) => ({
  ...EXPORT,
  character: { ...EXPORT.character, attribs: [...EXPORT.character.attribs, { name, current }] },
})

describe('a Roll20 export', () => {
  it('reads the sheet', async () => {
    expect((await read(EXPORT)).characters).toEqual([
      {
        format: 'trailmark/character',
        version: FORMAT_VERSION,
        system: 'adnd2e',
        name: 'Durgan Flint',
        player: 'P2',
        race: 'dwarf',
        alignment: 'Neutral good',
        classes: [
          { id: 'fighter', level: 3 },
          { id: 'thief', level: 4 },
        ],
        abilities: {
          stamina: 17,
          muscle: 18,
          aim: 15,
          balance: 15,
          health: 17,
          fitness: 17,
          reason: 11,
          knowledge: 11,
          intuition: 9,
          willpower: 10,
          leadership: 8,
          appearance: 8,
        },
        exceptionalStrength: 67,
        hitPoints: { max: 27, damage: 7 },
        proficiencies: [{ id: 'set-snares', extraSlots: 1 }, { id: 'endurance' }, { id: 'beard-braiding' }],
        weaponProficiencies: [{ id: 'battle-axe', specialized: true }, { id: 'dagger' }],
        notes: 'Owes the ferryman & Ж\nTwice',
        gmNotes: 'A spy\nAC in Roll20: 5\nBeard braiding in Roll20: 1 slot, Wisdom, -1',
      },
    ])
  })

  it('reports all that it did not take', async () => {
    const warnings = (await read(EXPORT)).warnings.join('\n')
    for (const word of ['AC “5”', '“Dwarf”', '“Beard braiding”', '“eyes”']) expect(warnings).toContain(word)
  })

  it('reads version 2 like version 3', async () => {
    expect(await read({ schema_version: 2, ...EXPORT.character })).toEqual(await read(EXPORT))
  })

  it.each(['@{Charisma}', 'charming'])('reports the score %s, and goes on', async (value) => {
    const { characters, warnings } = await read(withAttribute('Charisma', value))
    expect(characters[0].abilities.leadership).toBe(10)
    expect(warnings.join()).toContain('No score is given for Leadership or Appearance')
  })

  it('refuses other exports by name', async () => {
    expect(await refusalOf(read({ ...EXPORT, schema_version: 4 }))).toMatch(/2 or 3/)
    expect(await refusalOf(read({ ...EXPORT, type: 'handout' }))).toMatch(/not of a character/)
    expect(await refusalOf(read({ schema_version: 2, name: 'Goblin', attribs: [] }))).toMatch(/AD&D 2E sheet/)
  })
})
