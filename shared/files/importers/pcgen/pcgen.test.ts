import { sheet } from '@tests/support/characters'
import { computer, fixture, linesOf, read, refusalOf } from '@tests/support/files'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { Refusal } from '../../../core/answer'
import { characterFileSchema } from '../../formats'

const RANGER = fixture('imports/ranger.pcg')
const CHANNELER = fixture('imports/channeler.pcg')

async function open(text) {
  const { characters, warnings } = await read(text, 'a.pcg')
  return { character: characters[0], totals: sheet(characters[0]), warnings }
}
const plus = (...lines) => `${RANGER}${lines.join('\n')}\n`
const wearing = (name, customization = '') =>
  plus(
    `EQUIPNAME:${name}|WT:1|QUANTITY:1${customization}`,
    `EQUIPSET:Equipped|ID:0.1.99|VALUE:${name}|QUANTITY:1`,
  )
const skillOf = ({ skills }, id) => skills.find((each) => each.id === id).bonus.value

describe('a PCGen character', () => {
  it('has the totals that the SRD gives it', async () => {
    const { totals, warnings } = await open(RANGER)
    expect(warnings).toEqual([])
    expect(totals).toMatchObject({
      abilities: { strength: 14, dexterity: 18, constitution: 10, intelligence: 13, wisdom: 11, charisma: 8 },
      hitPoints: { max: { value: 8 + 5 + 2 + 6 + 3 } },
      // Breastplate 5, its magic 1, Dexterity 4 (mithral allows 5) and the ring 1.
      ac: { value: 21 },
      touchAc: { value: 15 },
      flatFootedAc: { value: 17 },
      // Ranger 4/4/1, wizard 0/0/2, the scores and the cloak.
      saves: { fortitude: { value: 5 }, reflex: { value: 9 }, will: { value: 4 } },
      movement: { value: 30 },
      // 34 pounds of gear, and 50 coins.
      weight: { value: 35 },
      problems: [],
    })
    expect(totals.weapons.slice(0, 2)).toMatchObject([
      { name: 'Thorn', bonus: { value: 4 + 2 + 1 + 1 }, damage: '1d8+3', critical: '17–20/×2' },
      { name: 'Longbow (Composite +2)', bonus: { value: 4 + 4 }, damage: '1d8+2' },
    ])
    expect([skillOf(totals, 'hide'), skillOf(totals, 'tumble')]).toEqual([7 + 4 - 1, 2 + 4 - 1])
  })

  it('keeps its levels in order, and what it chose', async () => {
    const { character } = await open(RANGER)
    expect(character).toMatchObject({
      name: 'Sélanne d’Arc',
      alignment: 'chaotic-good',
      height: '5 ft 2 in',
      xp: 10_450,
      classes: [
        { id: 'ranger', level: 4, hitDice: [8, 5, 6, 3] },
        { id: 'wizard', level: 1, hitDice: [2] },
      ],
      levels: [
        { class: 'ranger' },
        { class: 'ranger' },
        { class: 'wizard' },
        { class: 'ranger', raised: 'strength' },
        { class: 'ranger' },
      ],
      skills: [
        { id: 'hide', ranks: 7, crossClassRanks: 1 },
        { id: 'knowledge', specialty: 'nature', ranks: 5 },
        { id: 'craft', specialty: 'armoursmithing', ranks: 2 },
        { id: 'tumble', ranks: 2.5, crossClassRanks: 2.5 },
      ],
      feats: [{ id: 'weapon-focus', specialty: 'Longsword' }, { id: 'extend-spell' }, { id: 'rapid-shot' }],
      features: [
        { id: 'evocation-specialist', of: 'arcane-school' },
        { id: 'enchantment-prohibited' },
        { id: 'illusion-prohibited' },
        { id: 'enemy', of: 'favored-enemy', specialty: 'orcs' },
      ],
    })
  })

  it('keeps the GM’s words apart from the player’s', async () => {
    expect((await open(RANGER)).character).toMatchObject({
      notes: 'Motto: first [and] last\nOwes the ferryman\nDebts: Four silver',
      gmNotes: 'A changeling\nKin: Her brother lives',
    })
  })

  it('stows what the set in use does not carry', async () => {
    const { gear, coins } = (await open(RANGER)).character
    expect(coins).toEqual({ gp: 33 + 12, sp: 5 })
    expect(gear.find(({ id }) => id === 'arrow')).toMatchObject({ quantity: 40, weight: 0.15 })
    expect(gear.filter(({ stowed }) => stowed).map(({ name, quantity }) => [name, quantity])).toEqual([
      ['Heavy wooden shield', undefined],
      ['Trail rations, one day', 7],
      ['Gold pieces', 867],
    ])
    const siege = await open(RANGER.replace('CALCEQUIPSET:0.1', 'CALCEQUIPSET:0.11'))
    expect(siege.totals.ac.value).toBe(10 + 4 + 2)
  })

  it('does not let money that weighs nothing in PCGen slow it', async () => {
    const { character, totals, warnings } = await open(RANGER.replace('MONEY:12.50', 'MONEY:5000.00'))
    expect(totals.load).toBe('light')
    expect(character.gear.at(-1)).toMatchObject({ name: 'Money: 5,000 gp', weight: 100, stowed: true })
    expect(warnings).toEqual([expect.stringContaining('5,000 gp would be a load')])
  })

  it('holds two weapons, and carries a bag of holding’s load for nothing', async () => {
    const { character, totals } = await open(
      plus(
        'EQUIPNAME:Sword (Short)|WT:2|QUANTITY:1',
        'EQUIPSET:Secondary Hand|ID:0.1.20|VALUE:Sword (Short)|QUANTITY:1',
        'EQUIPNAME:Bag of Holding (Type 1)|WT:15|QUANTITY:1',
        'EQUIPSET:Equipped|ID:0.1.21|VALUE:Bag of Holding (Type 1)|QUANTITY:1',
        'EQUIPSET:Bag of Holding (Type 1)|ID:0.1.21.1|VALUE:Rations (Trail/Per Day)|QUANTITY:7',
      ),
    )
    expect(character.gear.flatMap(({ name, grip }) => (grip ? `${name}: ${grip}` : []))).toEqual([
      'Thorn: main',
      'Short sword: off',
    ])
    expect(totals.weight.value).toBe(35 + 2 + 15)
  })

  it('has the bonuses of an item that was made to order', async () => {
    const made =
      '|CUSTOMIZATION:[BASEITEM:Belt|DATA:EQMOD=BNS_ENHC_AB&pipe;STR=+4.BNS_SKL_CMP&pipe;Hide=+5.BNS_SAV_LUC&pipe;+1.GHOST]'
    const { totals, warnings } = await open(wearing('Girdle', made))
    expect([totals.abilities.strength, skillOf(totals, 'hide'), totals.saves.will.value]).toEqual([18, 15, 5])
    expect(warnings.at(-1)).toMatch(/Powers of items that Trailmark lacks.*“Girdle”/)
  })

  it('has a longbow’s feats with its composite longbow', async () => {
    const { totals } = await open(RANGER.replace('APPLIEDTO:Longsword', 'APPLIEDTO:Longbow'))
    expect(totals.weapons[1].bonus.value).toBe(4 + 4 + 1)
    expect(totals.problems).toEqual([])
  })

  it('knows the SRD’s named arms', async () => {
    const { gear } = (await open(wearing('Dwarven Thrower'))).character
    expect(gear.at(-1)).toMatchObject({ name: 'Dwarven Thrower', id: 'warhammer', plus: 2 })
  })

  it('has its spellbook, and one list prepared', async () => {
    const { character, warnings } = await open(
      plus('SPELLNAME:Shield|TIMES:1|CLASS:Wizard|BOOK:In town|SPELLLEVEL:1'),
    )
    const ids = character.spells.map(({ id }) => id)
    expect(character.spells.filter(({ prepared }) => prepared)).toMatchObject([
      { id: 'magic-missile', class: 'wizard', level: 1, prepared: 2 },
      { id: 'light', level: 0, metamagic: ['extend-spell'], prepared: 1 },
    ])
    expect(ids).toEqual(expect.arrayContaining(['shield', 'read-magic']))
    // An enchantment, which it has given up.
    expect(ids).not.toContain('daze')
    expect(warnings).toEqual([expect.stringContaining('not those of “In town”')])
  })

  it('reads feats as older files write them, and as often as they were taken', async () => {
    const { character, totals } = await open(
      plus(
        'FEAT:Improved Critical|APPLIEDTO:Sword (Short)|APPLIEDTO:Crossbow (Light)',
        'ABILITY:FEAT|CATEGORY:FEAT|KEY:Toughness|APPLIEDTO:,',
      ),
    )
    expect(character.feats.slice(0, 2).map(({ specialty }) => specialty)).toEqual([
      'Short sword',
      'Light crossbow',
    ])
    expect(totals.hitPoints.max.value).toBe(24 + 2 * 3)
  })

  it.each([
    ['Elf ~ High', 'Elf ~ Wood', [16, 18, 10, 11, 11, 8]],
    ['AGE:130', 'AGE:263', [11, 15, 7, 15, 13, 10]],
  ])('has other scores if %s is %s', async (from, to, scores) => {
    expect(Object.values((await open(RANGER.replace(from, to))).totals.abilities)).toEqual(scores)
  })

  it('has the hit points that were rolled, whatever they are', () =>
    fc.assert(
      fc.asyncProperty(
        fc.array(fc.integer({ min: 1, max: 20 }), { minLength: 5, maxLength: 5 }),
        async (rolls) => {
          const left = [...rolls]
          const { totals } = await open(RANGER.replace(/HITPOINTS:\d+/g, () => `HITPOINTS:${left.shift()}`))
          expect(totals.hitPoints.max.value).toBe(rolls.reduce((a, b) => a + b))
        },
      ),
      { numRuns: 25 },
    ))
})

describe('what Trailmark lacks', () => {
  it('is the character’s own, and is listed', async () => {
    const { character, totals, warnings } = await open(
      wearing('Cloak of Moths').replace('RACE:Elf', 'RACE:Mothfolk') +
        [
          'CLASS:Duelist|LEVEL:2',
          'CLASS:Lamplighter|LEVEL:1',
          'CLASSABILITIESLEVEL:Duelist=1|HITPOINTS:9',
          'CLASSABILITIESLEVEL:Duelist=2|HITPOINTS:4',
          'CLASSABILITIESLEVEL:Lamplighter=1|HITPOINTS:5',
          'TEMPLATESAPPLIED:[NAME:Moonstruck|CHOSENTEMPLATE:[NAME:Waxing]]',
          'SKILL:Wick Trimming|CLASSBOUGHT:[CLASS:Lamplighter|RANKS:2.0|COST:1|CLASSSKILL:Y]',
          'FEAT:Dusty Wings',
          'DOMAIN:Lamps',
          'SPELLNAME:Gutter|TIMES:1|CLASS:Lamplighter|BOOK:Known Spells|SPELLLEVEL:1',
        ].join('\n'),
    )
    for (const name of [
      'Mothfolk',
      'Duelist',
      'Lamplighter',
      'Moonstruck',
      'Wick Trimming',
      'Dusty Wings',
      'Lamps',
      'Gutter',
      'Cloak of Moths',
    ]) {
      expect(warnings.join()).toContain(`“${name}”`)
      expect(JSON.stringify(character).toLowerCase()).toContain(name.toLowerCase().split(' ')[0])
    }
    // No elf's −2 now, so Constitution 12 adds 1 at each of 8 levels. A duelist has a fighter's attack.
    expect(totals).toMatchObject({
      level: 8,
      hitPoints: { max: { value: 24 + 18 + 8 } },
      baseAttack: { value: 6 },
    })
    expect(totals.features.map(({ name }) => name)).toContain('Moonstruck')
  })

  it('includes a class, for a companion that has none', async () => {
    const { totals, warnings } = await open(RANGER.replace(/^CLASS.*\n/gm, ''))
    expect(totals.level).toBe(1)
    expect(warnings[0]).toMatch(/no class in PCGen/)
  })
})

describe('a MIDNIGHT character from PCGen', () => {
  it('has its setting’s race, path, picks and languages', async () => {
    const { character, totals, warnings } = await open(CHANNELER)
    expect(warnings).toEqual([])
    expect(character).toMatchObject({
      setting: 'midnight',
      race: 'erenlander',
      heroicPath: 'shadow-walker',
      alignment: 'true-neutral',
      abilities: { strength: 10, wisdom: 16 },
      languages: ['Erenlander (literate)', 'Norther (basic)', 'Orcish (pidgin)'],
      skills: [{ specialty: 'local: Veradeen' }, { specialty: 'local: Northlands' }],
      feats: [{ id: 'spellcasting', specialty: 'Transmutation' }, { id: 'magic-hardened' }],
      features: [
        { id: 'spiritual-tradition', of: 'tradition' },
        { id: 'home-northlands', of: 'erenlander-home' },
        { id: 'mastery-of-nature', of: 'spiritual-gifts' },
        { id: 'master-hunter', of: 'wildlander-trait', specialty: 'dwarves' },
      ],
      gear: [{ id: 'dornish-horse-spear' }],
      spells: [{ id: 'entangle', class: 'channeler', level: 1 }],
    })
    expect(totals.hitPoints.max.value).toBe(6 + 4 + 3 + 7 + 4)
  })

  it.each([
    ['Dwarf (Midnight)', 'Kurgun Dwarf', 'kurgun-dwarf'],
    ['Human (Sarcosan)', 'Urban Sarcosan', 'urban-sarcosan'],
    ['Dwarrow', 'Raised among Gnomes', 'gnome-raised-dwarrow'],
    ['Elf (Wood/Midnight)', 'Wood Elf Bonus Languages', 'wood-elf'],
    ['Elf (Snow)', 'Snow Elf Bonus Languages', 'snow-elf'],
  ])('is a %s with the template %s', async (race, template, id) => {
    const text = `${CHANNELER.replace('Human (Erenlander)', race)}TEMPLATESAPPLIED:[NAME:${template}]`
    expect((await open(text)).character.race).toBe(id)
  })

  it('is not any character from a book with midnight in its title', async () => {
    expect((await open(plus('CAMPAIGN:Descent into Midnight'))).character.setting).toBeUndefined()
  })
})

describe('importing from PCGen again', () => {
  it('changes nothing, and then only what PCGen changed', async () => {
    const gm = computer()
    await gm.take([RANGER])
    expect((await gm.plan([RANGER])).rows.map(({ outcome }) => outcome)).toEqual(['same'])
    gm.edit({ hitPoints: { damage: 5 }, player: 'P5' })
    const plan = await gm.take([RANGER.replace('EXPERIENCE:10450', 'EXPERIENCE:12000')])
    expect(linesOf(plan)).toHaveLength(1)
    expect(gm.library.characters).toMatchObject([{ xp: 12_000, hitPoints: { damage: 5 }, player: 'P5' }])
    gm.undo()
    expect(gm.character.xp).toBe(10_450)
  })

  it('takes a new level, and asks nothing', async () => {
    const gm = computer()
    await gm.take([RANGER])
    const levelled = plus('CLASSABILITIESLEVEL:Ranger=5|HITPOINTS:7', 'FEAT:Iron Will').replace(
      'Ranger|LEVEL:4',
      'Ranger|LEVEL:5',
    )
    expect(linesOf(await gm.take([levelled])).filter((line) => line.startsWith('?'))).toEqual([])
    expect(sheet(gm.character)).toMatchObject({
      level: 6,
      hitPoints: { max: { value: 24 + 7 } },
      saves: { will: { value: 4 + 2 } },
    })
  })

  it('survives an export', async () => {
    const [gm, player] = [computer(), computer({}, 'other')]
    await gm.take([RANGER.replace('RACE:Elf', 'RACE:Mothfolk')])
    await player.take([gm.send({ full: true })])
    expect(player.character).toEqual(gm.character)
  })
})

describe('a .pcg file', () => {
  it.each([
    ['GAMEMODE:35e', 'GAMEMODE:Pathfinder_RPG', /game mode “Pathfinder_RPG”/],
    [/EQUIPSET[^]*/, '', /cut short/],
    ['STAT:DEX|SCORE:16', 'STAT:DEX|SCORE:high', /Line 18: DEX must be a whole number/],
    ['STAT:DEX|SCORE:16', '', /no STAT line for DEX/],
    ['RACE:Elf', 'RACE:<none selected>', /no race yet/],
    [/[^]*/, 'Dear diary', /not a PCGen character/],
    ['MONEY', `${'EQUIPNAME:Piton\n'.repeat(1001)}MONEY`, /more than 1,000 entries of EQUIPNAME/],
  ])('is refused with the cause: %#', async (from, to, cause) => {
    expect(await refusalOf(read(RANGER.replace(from, to), 'a.pcg'))).toMatch(cause)
  })

  it('reads the same with any line ends, indents, empty lines and case of tags', async () => {
    const clean = await read(RANGER)
    const ends = fc.constantFrom('\r\n', '\r', '\n\n', ' \n\t', '\n# A remark: RACE:Orc\n')
    await fc.assert(
      fc.asyncProperty(ends, fc.boolean(), async (end, lower) => {
        const text = lower ? RANGER.replace(/(^|[|[\]])[A-Z]+:/gm, (tag) => tag.toLowerCase()) : RANGER
        expect(await read(`\uFEFF${text.replaceAll('\n', end)}`)).toEqual(clean)
      }),
      { numRuns: 20 },
    )
  })

  it('keeps any text that PCGen has encoded', () => {
    const entities = { '&': 'amp', '\n': 'nl', ':': 'colon', '|': 'pipe', '[': 'lbracket', ']': 'rbracket' }
    const texts = fc
      .array(fc.constantFrom(...Object.keys(entities), 'nl;', 'Ж', '<b>', '#', ' '))
      .map((all) => `a${all.join('')}z`)
    return fc.assert(
      fc.asyncProperty(texts, async (text) => {
        const encoded = [...text].map((each) => (entities[each] ? `&${entities[each]};` : each)).join('')
        const { characters } = await read(RANGER.replace('VALUE:Four silver', () => `VALUE:${encoded}`))
        expect(characters[0].notes.split('Debts: ')[1]).toBe(text)
      }),
      { numRuns: 25 },
    )
  })

  it.each([RANGER, CHANNELER])('gives a sheet or a named refusal with any word replaced: %#', (text) => {
    const words = text.split(/([:|[\]\n=$])/)
    const odd = fc.oneof(
      fc.constantFrom(
        '',
        '0',
        '-1',
        '1e9',
        '0.3',
        '__proto__',
        'constructor',
        '[',
        ']',
        '|',
        ' ~ ',
        '(',
        'x'.repeat(300),
      ),
      fc.constantFrom(...words),
      fc.string({ unit: 'binary' }),
    )
    return fc.assert(
      fc.asyncProperty(
        fc.array(fc.tuple(fc.nat(words.length - 1), odd), { minLength: 1, maxLength: 4 }),
        async (changes) => {
          try {
            const { character } = await open(
              changes.reduce((all, [at, word]) => all.with(at, word), words).join(''),
            )
            expect(characterFileSchema.safeParse(character).error).toBeUndefined()
          } catch (error) {
            if (!(error instanceof Refusal)) throw error
            expect(error.message).toMatch(/^a\.pcg: \S/)
          }
        },
      ),
      { numRuns: 100 },
    )
  })
})
