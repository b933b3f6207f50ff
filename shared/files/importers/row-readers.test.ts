import { sheet } from '@tests/support/characters'
import { computer, fixture, read, refusalOf } from '@tests/support/files'
import { csv } from '@tests/support/rosters'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { asPartyFile } from '../convert'
import { readFile } from '../read-file'

const row = async (change) => {
  const { characters, warnings } = await read(csv(change))
  return { ...characters[0], warnings }
}

describe('a 2e row', () => {
  it('takes subraces, and names with commas', async () => {
    const { characters, warnings } = await read(fixture('imports/subraces.csv'))
    const [wick, other] = characters
    expect(warnings).toEqual([])
    expect(sheet(wick).movement.value).toBe(6)
    expect(other.race).toBe('half-elf')
    expect(wick.weaponProficiencies).toEqual([
      { id: 'light-crossbow' },
      { id: 'dagger' },
      { id: 'short-sword', specialized: true },
      { id: 'hand-axe' },
      { id: 'battle-axe' },
    ])
    expect(wick.proficiencies.map(({ id }) => id)).toEqual([
      'riding-land-based',
      'artistic-ability',
      'blind-fighting',
      'reading-writing',
    ])
  })

  it.each([
    ['Elf, grey', 'gray-elf'],
    ['Dwarf (hill)', 'hill-dwarf'],
    ['Sun elf', 'sun-elf'],
  ])('reads the race %s', async (Race, id) => {
    expect((await row({ Race })).race).toBe(id)
  })

  it('keeps an unknown name whole between semicolons', async () => {
    expect((await row({ Weapons: 'Sword, khopesh; Dagger, Sling' })).weaponProficiencies).toEqual([
      { id: 'sword-khopesh' },
      { id: 'dagger' },
      { id: 'sling' },
    ])
  })

  it.each(['', 'n/a', '#N/A', '—'])('warns that the score “%s” becomes 10', async (Wis) => {
    const { abilities, warnings } = await row({ Wis })
    expect(abilities.intuition).toBe(10)
    expect(warnings).toEqual([
      expect.stringMatching(/No score is given for Intuition or Willpower. A new character gets 10/),
    ])
  })

  it('reads a lone Health column as hit points', async () => {
    expect(await row({ Health: 19 })).toMatchObject({ hitPoints: { max: 19 }, abilities: { health: 12 } })
    expect(await row({ Health: 'Poor', HP: 19 })).toMatchObject({
      hitPoints: { max: 19 },
      gmNotes: 'Health: Poor',
    })
    expect((await row({ Health: 14, Fitness: 10 })).abilities).toMatchObject({ health: 14, fitness: 10 })
  })

  it('warns when the class and the level disagree', async () => {
    expect(await row({ Class: 'Ranger 4' })).toMatchObject({
      classes: [{ id: 'ranger', level: 4 }],
      warnings: [expect.stringMatching(/“Ranger 4” and the level “5” disagree/)],
    })
    expect((await row({ Class: 'Fighter 4 / Thief 5' })).warnings).toEqual([])
  })

  it('reads XP however its thousands are marked', () =>
    fc.assert(
      fc.asyncProperty(
        fc.nat(99_999_999),
        fc.constantFrom('en-US', 'de-DE', 'fr-FR', 'de-CH'),
        async (xp, locale) => {
          expect((await row({ XP: xp.toLocaleString(locale) })).classes).toEqual([
            { id: 'thief', level: 5, xp },
          ])
        },
      ),
    ))

  it.each([
    ['Fighter/Thief', '9,000 / 11,000', [9000, 11_000]],
    ['Fighter/Thief', '21k', [10_500, 10_500]],
    ['Thief', '12000/20000', [12_000]],
  ])('gives a %s the XP %s', async (Class, XP, figures) => {
    expect((await row({ Class, XP })).classes.map(({ xp }) => xp)).toEqual(figures)
  })

  it('keeps XP that is no figure, and a Skills column, for the GM', async () => {
    const { system, gmNotes, warnings } = await row({ Skills: 'Pick pockets', XP: 'lots' })
    expect([system, gmNotes]).toEqual(['adnd2e', 'Skills: Pick pockets\nXP: lots'])
    expect(warnings[1]).toMatch(/The XP “lots”/)
  })

  it('finds its character whichever apostrophe is typed', async () => {
    const gm = computer()
    await gm.take([csv({ Name: "d'Arc" })])
    await gm.take([csv({ Name: 'd’Arc', Level: 6 })])
    expect(gm.library.characters.map(({ classes }) => classes[0].level)).toEqual([6])
  })
})

describe('rows that are no characters', () => {
  const TEXT =
    'Name,Player,Class,Level,HP\nPip,,Thief,5,20\nSum Yun,,Mage,2,5\nParty total,,,7,25\nAvg,,,3,12\nLast updated,4 March,,,\nAverage,,,3.5,12.5'
  const outcomes = ({ rows }) => rows.map(({ name, outcome }) => `${name}: ${outcome}`)

  it('start unticked, and are in no conversion', async () => {
    expect(outcomes(await computer().plan([TEXT]))).toEqual([
      'Pip: new',
      'Sum Yun: new',
      'Party total: skipped',
      'Avg: skipped',
      'Last updated: skipped',
    ])
    const incoming = await read(TEXT)
    expect(asPartyFile(incoming).characters.map(({ name }) => name)).toEqual(['Pip', 'Sum Yun'])
    expect(incoming.warnings.filter((each) => /is not a character/.test(each))).toHaveLength(4)
  })

  it('can be ticked, as any other can be unticked, and a later import brings what was left out', async () => {
    const gm = computer({ parties: [{ id: 'p', name: 'Company' }] })
    const [pip, , , avg] = (await gm.plan([TEXT])).rows
    await gm.take([TEXT], {
      joinParty: 'p',
      choices: [
        [pip.tickKey, 'skip'],
        [avg.tickKey, 'take'],
      ],
    })
    expect(gm.library.characters.map(({ name }) => name)).toEqual(['Sum Yun', 'Avg'])
    expect(gm.library.parties[0].members).toHaveLength(2)
    expect(outcomes(await gm.take([TEXT])).slice(0, 2)).toEqual(['Pip: new', 'Sum Yun: same'])
  })
})

describe('a d20 row', () => {
  const ROGUE = { Class: 'Rogue 3 / Fighter 2', Dex: '18 (+4)' }
  const gameOf = async (text, ruleset?) => {
    const [{ system, setting }] = (await readFile('a.csv', Buffer.from(text), { ruleset })).characters
    return setting ?? system
  }

  it('gives a sheet', async () => {
    const { warnings, ...pip } = await row({
      ...ROGUE,
      XP: '10,500',
      Skills: 'Hide 6, Knowledge (Local) 2.5, Spot +7',
      Feats: 'Weapon Finesse, Weapon Focus (Sword, short), Luck of Fools',
      Weapons: '+1 short sword; Crossbow, light',
    })
    expect(pip).toMatchObject({ system: 'd20', xp: 10_500, gmNotes: 'Skills: Spot +7' })
    expect(pip.skills[1]).toEqual({ id: 'knowledge', specialty: 'local', ranks: 2.5 })
    const { skills, weapons } = sheet(pip)
    // 6 ranks, Dexterity 4 and Small 4.
    expect(skills.find(({ id }) => id === 'hide').bonus.value).toBe(14)
    // Base attack 4, Dexterity 4, and 1 each for size, focus and magic.
    expect(weapons.map(({ name, bonus }) => [name, bonus.value])).toEqual([
      ['+1 short sword', 11],
      ['Light crossbow', 9],
    ])
    expect(warnings).toEqual([
      expect.stringMatching(/“Spot \+7” gives no ranks/),
      expect.stringMatching(/“Luck of Fools”/),
    ])
  })

  it.each([
    ['d20', csv({ System: 'D&D 3.5' })],
    ['midnight', csv({ System: 'Midnight 2nd edition' })],
    ['d20', csv({ BAB: 3 })],
    ['d20', `Our 3.5 party\n${csv({})}`],
    ['midnight', csv({ 'Heroic path': 'Ironborn' })],
    ['adnd2e', `The Midnight Company, 13.5 miles out\n${csv({})}`],
    ['adnd2e', csv({ Feats: 'Slew a troll', THAC0: 18 })],
  ])('is told to be %s by its sheet: %#', async (game, text) => {
    expect(await gameOf(text)).toBe(game)
  })

  it('is what the user says, unless it names its own game', async () => {
    expect(await gameOf(csv({}), 'midnight')).toBe('midnight')
    expect(await gameOf(csv({ BAB: 3 }), 'adnd2e')).toBe('adnd2e')
    expect(await gameOf(csv({ System: 'AD&D 2e' }), 'd20')).toBe('adnd2e')
  })

  it('takes a setting’s race, class and path', async () => {
    expect(
      await row({ Race: 'Elf, snow', Class: 'Wildlander', 'Heroic path': 'Jack-of-all-Trades' }),
    ).toMatchObject({
      race: 'snow-elf',
      classes: [{ id: 'wildlander', level: 5 }],
      heroicPath: 'jack-of-all-trades',
      warnings: [],
    })
  })

  it('refuses one level for two classes', async () => {
    expect(await refusalOf(row({ System: 'd20', Class: 'Rogue/Fighter' }))).toMatch(/Give one for each class/)
  })

  it('leaves the gear that its Weapons cell does not speak of', async () => {
    const gm = computer()
    await gm.take([csv({ ...ROGUE, Feats: 'Dodge', Weapons: 'Dagger' })])
    gm.edit({ gear: [...gm.character.gear, { uid: 'r', name: 'Rope' }] })
    const plan = await gm.take([csv({ ...ROGUE, Feats: 'Dodge', Weapons: 'Dagger, Sap' })])
    expect(plan.rows[0].differences.filter(({ ask }) => ask)).toEqual([])
    expect(gm.character.gear.map(({ name }) => name).sort()).toEqual(['Dagger', 'Rope', 'Sap'])
  })

  it('makes no copy and no change the second time', async () => {
    const gm = computer()
    const text = csv({ ...ROGUE, Feats: 'Dodge', Weapons: 'Dagger, Dagger' })
    await gm.take([text])
    expect((await gm.plan([text])).rows.map(({ outcome }) => outcome)).toEqual(['same'])
  })
})
