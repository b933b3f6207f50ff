import { describe, expect, it } from 'vitest'
import { fixture, read, refusalOf } from '@tests/support/files'
import { FORMAT_VERSION } from '../../model/version'

const EXPORT = JSON.parse(fixture('imports/roll20.json'))

const withAttribute = (name, current) => ({
  ...EXPORT,
  character: { ...EXPORT.character, attribs: [...EXPORT.character.attribs, { name, current }] },
})

const sheetWith = (attributes) =>
  read({
    schema_version: 2,
    name: 'Wick',
    attribs: Object.entries(attributes).map(([name, current]) => ({ name, current })),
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

  it('reads version 2 with a nested character', async () => {
    expect(await read({ schema_version: 2, character: EXPORT.character })).toEqual(await read(EXPORT))
  })

  it('finds each group’s class and XP in either list of experience', async () => {
    const { characters } = await sheetWith({
      class1: 'Warrior',
      'level-class1': '5',
      'level-class3': '4',
      'repeating_XP_-a_1_expclassname': 'Druid',
      'repeating_XP_-a_1_expcurrent1': '9000',
      'repeating_XP2_-b_expclassname2': 'Ranger',
      'repeating_XP2_-b_expcurrent2': '18,500',
    })
    expect(characters[0].classes).toEqual([
      { id: 'ranger', level: 5, xp: 18_500 },
      { id: 'druid', level: 4, xp: 9000 },
    ])
  })

  it('says when it has only the group to go by', async () => {
    const { characters, warnings } = await sheetWith({ class4: 'Rogue', 'level-class4': 2 })
    expect(characters[0].classes).toEqual([{ id: 'thief', level: 2 }])
    expect(warnings[0]).toMatch(/only the group “Rogue”/)
  })

  it('takes specialisation from its box, the sheet’s names of weapons, and languages', async () => {
    const { characters } = await sheetWith({
      class1: 'Fighter',
      repeating_weaponprofs_a_weapprofname: 'Dirk',
      repeating_weaponprofs_a_weapprofnum: '2',
      repeating_weaponprofs_a_specialist: '0',
      repeating_weaponprofs_b_weapprofname: 'Heavy horse lance',
      repeating_weaponprofs_b_specialist: '1',
      repeating_langs_a_langname: 'Elvish',
    })
    expect(characters[0].weaponProficiencies).toEqual([
      { id: 'dagger' },
      { id: 'heavy-lance', specialized: true },
    ])
    expect(characters[0].languages).toEqual(['Elvish'])
  })

  it('does not take the 3.5 sheet for 2e’s', async () => {
    expect(await refusalOf(read(fixture('imports/roll20-35.json')))).toMatch(/Roll20’s D&D 3.5 sheet/)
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
