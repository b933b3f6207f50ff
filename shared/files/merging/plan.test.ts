import { forPlayers } from '@shared/files/copies'
import { character, stored } from '@tests/support/characters'
import { computer, fixture, linesOf, party } from '@tests/support/files'
import { describe, expect, it } from 'vitest'

const ROSTER = fixture('imports/roster.csv')
const brenna = (change) =>
  stored(character('ranger', { id: 'a', name: 'Brenna', holds: ['hunting', 'swimming'], ...change }))
const outcomes = ({ rows }) => rows.map(({ outcome }) => outcome)
const NOTHING = { characters: [], baselines: [], parties: [], journal: [] }

async function afterImporting(...files) {
  const gm = computer()
  await gm.take(files)
  return gm
}

describe('matching', () => {
  const guards = 'Name,Class,Level\nGuard,Fighter,1\nGuard,Fighter,2\nGuard,Fighter,3'

  it.each([
    [brenna()],
    [character('guide')],
    [ROSTER],
    [guards],
    [party([character('fighter')])],
    [fixture('imports/roll20.json')],
  ])('makes no copy of the same file twice: %#', async (file) => {
    const gm = await afterImporting(file)
    gm.library.characters.reverse()
    const again = await gm.plan([file])
    expect(again.writes).toEqual(NOTHING)
    expect(new Set(outcomes(again))).toEqual(new Set(['same']))
    expect((await afterImporting(file, file)).library.characters).toHaveLength(gm.library.characters.length)
  })

  it('proposes a name only when there is no id, and takes no for an answer', async () => {
    const gm = await afterImporting(brenna())
    expect(outcomes(await gm.plan([brenna({ id: 'b' })]))).toEqual(['new'])
    expect(outcomes(await gm.plan([character('guide', { name: 'Brenna' })]))).toEqual(['new'])
    const nameless = brenna({ id: undefined, name: ' BRÉNNA' })
    const [row] = (await gm.plan([nameless])).rows
    expect(row).toMatchObject({ outcome: 'update', namesake: 'Brenna' })
    await gm.take([nameless], { choices: [[row.key, 'new']] })
    expect(gm.library.characters.map(({ name }) => name)).toEqual(['Brenna', ' BRÉNNA'])
  })

  it('brings a character back from the bin with the GM’s notes', async () => {
    const plan = await computer({ characters: [brenna({ gmNotes: 'A spy' })], binned: ['a'] }).plan([
      brenna(),
    ])
    expect(outcomes(plan)).toEqual(['unbinned'])
    expect(plan.writes.characters).toEqual([brenna({ gmNotes: 'A spy' })])
  })

  it('replaces a damaged record, and refuses a change of system', async () => {
    const plan = await computer({ characters: [{ id: 'a', name: 7 }] }).plan([brenna()])
    expect([outcomes(plan), plan.writes.characters]).toEqual([['update'], [brenna()]])
    await expect((await afterImporting(brenna())).plan([character('guide', { id: 'a' })])).rejects.toThrow(
      /has the id of Brenna/,
    )
  })
})

describe('an update', () => {
  it('says what changed since the last import, and keeps what the GM changed', async () => {
    const gm = await afterImporting(brenna({ gear: [{ name: 'Spear' }], hitPoints: { damage: 3 } }))
    const gear = [
      { uid: 'spear-1', name: 'Spear', secret: { quality: 'flawed' } },
      { uid: 'map', name: 'Map' },
    ]
    gm.edit({ gmNotes: 'A spy', alignment: 'Neutral', gear })
    const levelled = {
      classes: [{ id: 'ranger', level: 5 }],
      abilities: { aim: 14 },
      hitPoints: {},
      holds: [
        { id: 'hunting', extraSlots: 1 },
        { id: 'survival', specialty: 'desert' },
      ],
    }
    const plan = await gm.take([
      brenna({ ...levelled, gear: [{ name: 'Spear', stowed: true }], redacted: true }),
    ])
    expect(linesOf(plan).toSorted()).toEqual(
      [
        'Classes › Ranger › level: 4 → 5',
        'Abilities › Aim: 13 → 14',
        'Proficiencies › Hunting › extra slots: none → 1',
        'Proficiencies › Swimming: removed',
        'Proficiencies › Survival (desert): added',
        'Gear › Spear › stowed: none → yes',
        'Hit points › damage: 3 → none',
      ].toSorted(),
    )
    expect(gm.library.characters).toEqual([
      brenna({
        ...levelled,
        gmNotes: 'A spy',
        alignment: 'Neutral',
        gear: [{ ...gear[0], stowed: true }, gear[1]],
      }),
    ])
  })

  it('asks where both sides changed a field, and does not ask twice', async () => {
    const gm = await afterImporting(brenna({ coins: { gp: 10 } }))
    gm.edit({ coins: { gp: 7 } })
    const file = brenna({ coins: { gp: 25 } })
    const plan = await gm.plan([file])
    expect(linesOf(plan)).toEqual(['? Coins › gp: 7 → 25'])
    expect(plan.writes.characters[0].coins).toEqual({ gp: 25 })
    await gm.take([file], { choices: [[plan.rows[0].differences[0].key, 'mine']] })
    expect(gm.library.characters[0].coins).toEqual({ gp: 7 })
    expect(outcomes(await gm.plan([file]))).toEqual(['same'])
  })

  it('never deletes a field that the file does not mention', async () => {
    const gm = await afterImporting(brenna({ notes: 'Owes the ferryman', gear: [{ name: 'Rope' }] }))
    expect((await gm.plan([brenna({ holds: undefined, proficiencies: undefined })])).writes).toEqual(NOTHING)
  })

  it('removes nothing unasked for a file written by hand, even after a full copy', async () => {
    const full = {
      classes: [{ id: 'ranger', level: 2, xp: 2400, hitDice: [10, 3] }],
      hitPoints: { max: 13, damage: 2 },
    }
    const gm = await afterImporting(brenna(full))
    const byHand = brenna({
      id: undefined,
      classes: [{ id: 'ranger', level: 3 }],
      hitPoints: { max: 20 },
      holds: ['hunting'],
    })
    expect(linesOf(await gm.take([byHand]))).toContain('? Proficiencies › Swimming: removed')
    expect(gm.library.characters).toEqual([
      brenna({ classes: [{ ...full.classes[0], level: 3 }], hitPoints: { max: 20, damage: 2 } }),
    ])
  })

  it('never lets a spreadsheet’s unknown columns replace the GM’s notes unasked', async () => {
    const gm = await afterImporting(brenna({ gmNotes: 'A spy' }))
    const plan = await gm.take(['Name,Class,Height\nBrenna,Ranger,Tall'])
    expect(linesOf(plan)).toEqual(['? GM’s notes: A spy → Height: Tall'])
    expect(gm.library.characters[0].gmNotes).toBe('A spy')
  })

  it('keeps the secrets of a damaged character that a copy for players mends', async () => {
    const secrets = {
      gmNotes: 'A spy',
      gear: [{ uid: 'spear-1', name: 'Spear', secret: { note: 'Cursed' } }],
    }
    const gm = computer({ characters: [{ ...brenna(secrets), classes: 'lost', coins: 7 }] })
    const plan = await gm.take([brenna({ gear: [{ name: 'Spear' }], redacted: true })])
    expect([outcomes(plan), gm.library.characters]).toEqual([['update'], [brenna(secrets)]])
  })

  it('keeps a secret roll when its withheld form comes back in a player’s full copy', async () => {
    const roll = {
      id: 'e',
      at: 1,
      characterId: 'a',
      title: 'Brenna: Animal Lore',
      text: 'Misread.',
      secret: true,
    }
    const player = await afterImporting(forPlayers(brenna({ log: [roll] })))
    const gm = await afterImporting(brenna({ log: [roll] }))
    await gm.take([brenna({ log: player.library.journal })])
    expect(gm.library.journal).toEqual([roll])
    await player.take([brenna({ log: [roll] })])
    expect(player.library.journal).toEqual([roll])
  })

  it('finishes a draft that its player has finished', async () => {
    const gm = await afterImporting(brenna({ draft: 'gear' }))
    expect((await gm.plan([brenna()])).writes.characters).toEqual([brenna()])
  })

  it('keeps the GM’s notes and a secret’s item unless the GM says otherwise', async () => {
    const mine = { gmNotes: 'A spy', gear: [{ uid: 'spear-1', name: 'Spear', secret: { note: 'Cursed' } }] }
    const gm = await afterImporting(brenna({ gear: mine.gear }))
    gm.edit(mine)
    expect((await gm.plan([brenna({ gmNotes: '' })])).writes.characters).toEqual([])
    const plan = await gm.plan([brenna({ gmNotes: 'Not a spy', gear: [] })])
    expect(plan.rows[0].differences.map(({ ask, side }) => [ask, side])).toEqual([
      [true, 'mine'],
      [true, 'mine'],
    ])
    expect(plan.writes.characters).toEqual([])
  })

  it('asks about every difference on a first import, and removes nothing unasked', async () => {
    const plan = await computer({ characters: [brenna()] }).plan([
      brenna({ race: 'elf', holds: ['hunting'] }),
    ])
    expect(linesOf(plan)).toEqual(['? Race: Human → Elf', '? Proficiencies › Swimming: removed'])
    expect(plan.writes.characters).toEqual([brenna({ race: 'elf' })])
  })

  it('takes from a spreadsheet only what it states', async () => {
    const mine = {
      race: 'elf',
      classes: [{ id: 'ranger', level: 4, hitDice: [10, 3, 7, 5] }],
      hitPoints: { max: 30, damage: 4 },
    }
    const gm = await afterImporting(brenna(mine))
    await gm.take(['Name,Class,Level,HP,Proficiencies\nBrenna,Ranger,5,36,"Hunting, Alertness"'])
    expect(gm.library.characters).toEqual([
      brenna({
        ...mine,
        classes: [{ ...mine.classes[0], level: 5 }],
        hitPoints: { max: 36, damage: 4 },
        holds: ['hunting', 'swimming', 'alertness'],
      }),
    ])
  })
})

describe('a party', () => {
  const COMPANY = { format: 'trailmark/party', version: 2, id: 'p', name: 'Company', system: 'adnd2e' }

  it('written by hand gets its ids, system and members, of one system only', async () => {
    const { library } = await afterImporting(party([character('guide'), character('ranger')]))
    expect(library.characters.map(({ id }) => id)).toEqual(['id-1', 'id-2'])
    expect(library.parties).toMatchObject([{ id: 'id-3', system: 'd20', members: [{ characterId: 'id-1' }] }])
  })

  it('on screen is joined once, and says who cannot join', async () => {
    const gm = computer({ parties: [COMPANY] })
    const plan = await gm.take([brenna(), brenna(), character('guide')], { joinParty: 'p' })
    expect(gm.library.parties[0].members).toEqual([{ characterId: 'a' }])
    expect(plan.warnings).toEqual([
      expect.stringMatching(/Test Guide is made for d20.*does not join Company/),
    ])
  })

  it('keeps its members, and the journey that has gone further', async () => {
    const mine = { ...COMPANY, members: [{ characterId: 'z' }], journey: { clock: 3000 } }
    const gm = computer({ parties: [mine] })
    await gm.take([party([brenna()], { id: 'p', journey: { clock: 500 } })])
    expect(gm.library.parties).toEqual([{ ...mine, members: [{ characterId: 'z' }, { characterId: 'a' }] }])
    await gm.take([party([brenna()], { id: 'p', journey: { clock: 4000 } })])
    expect(gm.library.parties[0].journey).toEqual({ clock: 4000 })
  })

  it('keeps a follower or a trail that the file lacks, unless told otherwise', async () => {
    const [mule, guide] = [
      { id: 'm', name: 'Mule' },
      { id: 'g', name: 'Guide' },
    ]
    const mine = { ...COMPANY, followers: [mule], trails: [{ id: 't', name: 'Orcs' }] }
    const gm = computer({ parties: [mine] })
    const plan = await gm.take([{ ...COMPANY, followers: [guide], trails: [], characters: [] }])
    expect(linesOf(plan)).toEqual([
      '? Followers › Mule: removed',
      'Followers › Guide: added',
      '? Trails › Orcs: removed',
    ])
    expect(gm.library.parties).toEqual([{ ...mine, followers: [mule, guide] }])
  })

  it('that is damaged is mended, and keeps what a copy for players withholds', async () => {
    const secrets = { gmNotes: 'An ambush waits', secrets: { lost: true } }
    const plan = await computer({ parties: [{ id: 'p', name: 7, members: 'lost', ...secrets }] }).plan([
      { ...COMPANY, characters: [], redacted: true },
    ])
    expect([outcomes(plan), plan.writes.parties]).toEqual([['update'], [{ ...COMPANY, ...secrets }]])
  })

  it('may have 10,000 members', async () => {
    const crowd = Array.from({ length: 10_000 }, (_, index) =>
      character('fighter', { name: `Guard ${index % 100}` }),
    )
    const gm = await afterImporting(party(crowd))
    expect(gm.library.parties[0].members).toHaveLength(10_000)
    expect((await gm.plan([party(crowd)])).writes).toEqual(NOTHING)
  })
})
