// A player and a GM pass a sheet back and forth.
import { copyOf } from '@shared/character/blank'
import { addClass, setClass } from '@shared/character/commands/classes'
import { addAdjustment } from '@shared/character/commands/exceptions'
import {
  addNamedItem,
  changeItem,
  changeSecret,
  dropItem,
  revealSecret,
  setCoins,
} from '@shared/character/commands/gear'
import { heal, setAbilityDamage, takeDamage } from '@shared/character/commands/health'
import { setPortrait, setText } from '@shared/character/commands/identity'
import { addFeature, putOn } from '@shared/character/commands/ongoing'
import { rest } from '@shared/character/commands/time'
import { levelUp } from '@shared/character/levelling'
import { applying } from '@shared/checks/applying'
import { character, stored } from '@tests/support/characters'
import { computer, fixture, linesOf, read } from '@tests/support/files'
import { describe, expect, it } from 'vitest'
import { asPartyFile } from '../convert'
import { migrate } from '../migrations'
import { printJobOf } from '../../host/print-job'
import { GENERATIONS_KEPT } from './lineage'

const BRENNA = stored(
  character('ranger', {
    id: 'a',
    name: 'Brenna',
    hitPoints: { max: 40 },
    coins: { gp: 14 },
    gear: [{ name: 'Spear' }, { name: 'Ring' }, { name: 'Ring' }],
  }),
)

/** The player has sent the sheet, and the GM has it. */
async function table(who = BRENNA) {
  const [player, gm] = [computer({ characters: [who] }, 'player'), computer({}, 'gm')]
  const first = player.send()
  await gm.take([first])
  return { player, gm, first }
}

const names = ({ character }) => character.gear.map(({ name }) => name)
const damage = ({ character }) => character.hitPoints.damage
const writesOf = ({ writes }) => Object.values(writes).flat()
const edited = (text, change) => ({ ...JSON.parse(text), ...change })

describe('the weekly routine', () => {
  it.each([
    ['gm', 'player'],
    ['player', 'gm'],
  ])('follows when the %s’s changes are undone by the %s', async (first, second) => {
    const { [first]: giver, [second]: undoer } = await table()
    giver.run(takeDamage(9), addNamedItem('Healing draught'), setCoins('gp', 64))
    await undoer.take([giver.send()])
    undoer.run(heal(9), dropItem(undoer.character.gear[3].uid), setCoins('gp', 14))

    expect(linesOf(await giver.take([undoer.send()])).toSorted()).toEqual([
      'Coins › gp: 64 → 14',
      'Gear › Healing draught: removed',
      'Hit points › damage: 9 → 0',
    ])
    expect(giver.character).toEqual({ ...BRENNA, hitPoints: { max: 40, damage: 0 } })
  })

  it('brings the GM’s damage, and keeps the player’s level, notes and dropped spear', async () => {
    const { player, gm } = await table()
    player.run(
      levelUp({ classId: 'ranger', hitDie: 6 }),
      setText('notes', 'Owes the ferryman'),
      dropItem('spear-1'),
    )
    const before = player.character
    gm.run(takeDamage(5))
    expect(linesOf(await player.take([gm.send()]))).toEqual(['Hit points › damage: none → 5'])
    expect(player.character).toEqual({ ...before, hitPoints: { ...before.hitPoints, damage: 5 } })
  })

  it('asks once where both changed a thing, and the other side follows the answer', async () => {
    const { player, gm } = await table()
    player.run(setCoins('gp', 3))
    gm.run(setCoins('gp', 64))
    expect(linesOf(await gm.take([player.send()], { answer: 'mine' }))).toEqual(['? Coins › gp: 64 → 3'])
    player.run(takeDamage(2))
    expect(linesOf(await gm.take([player.send()]))).toEqual(['Hit points › damage: none → 2'])
    expect(linesOf(await player.take([gm.send()]))).toEqual(['Coins › gp: 3 → 64'])
    expect(player.character).toEqual(gm.character)
  })

  it('asks again if the files crossed and each side kept its own', async () => {
    const { player, gm } = await table()
    player.run(setCoins('gp', 3))
    gm.run(setCoins('gp', 64))
    const [toGm, toPlayer] = [player.send(), gm.send()]
    await gm.take([toGm], { answer: 'mine' })
    await player.take([toPlayer], { answer: 'mine' })
    expect(linesOf(await gm.take([player.send()], { answer: 'mine' }))).toEqual(['? Coins › gp: 64 → 3'])
    expect(linesOf(await player.take([gm.send()]))).toEqual(['Coins › gp: 3 → 64'])
  })

  it('knows a shared state that one side never held', async () => {
    const { player, gm } = await table()
    const helper = computer({}, 'helper')
    gm.run(takeDamage(9))
    await helper.take([gm.send()])
    player.run(setCoins('gp', 3))
    await player.take([helper.send()])
    player.run(heal(9))
    expect(linesOf(await gm.take([player.send()]))).toEqual([
      'Hit points › damage: 9 → 0',
      'Coins › gp: 14 → 3',
    ])
  })

  it('takes two changes of class as one question, and two adjustments as two', async () => {
    const { player, gm } = await table()
    player.run(setClass(0, 'fighter'), addAdjustment('AC', { on: 'ac', amount: -1, reason: 'Charm' }))
    gm.run(setClass(0, 'paladin'), addAdjustment('AC', { on: 'ac', amount: 2, reason: 'Limp' }))
    expect(linesOf(await gm.take([player.send()]))).toEqual([
      '? Classes: Paladin (level 4) → Fighter (level 4)',
      'Adjustments › AC (Charm): added (amount −1)',
    ])
    expect([gm.character.classes.length, gm.character.adjustments.length]).toEqual([1, 2])
  })

  it('does not take a night’s rest with no wound for a change', async () => {
    const { player, gm } = await table()
    player.run(rest())
    gm.run(takeDamage(4))
    expect(linesOf(await player.take([gm.send()]))).toEqual(['Hit points › damage: 0 → 4'])
  })

  it('works from a PDF’s attachment, which the command line passes on unchanged', async () => {
    const { player, gm } = await table()
    gm.run(takeDamage(9), setText('gmNotes', 'A spy'))
    const full = await read(gm.send({ full: true }))
    const { attachment } = printJobOf(full, { gm: true, paper: 'A4' })
    expect(JSON.parse(attachment)).toEqual(JSON.parse(gm.send()))
    expect(asPartyFile(full).characters[0].exchange).toEqual(JSON.parse(gm.send({ full: true })).exchange)
    await player.take([attachment])
    player.run(heal(9))
    expect(linesOf(await gm.take([player.send()]))).toEqual(['Hit points › damage: 9 → 0'])
  })

  it('asks once about a roll that one side has corrected', async () => {
    const roll = { id: 'e', at: 1, characterId: 'a', title: 'Tracking', text: 'Lost it.' }
    const { player, gm } = await table()
    player.library.journal = [roll]
    const sent = player.send()
    await gm.take([sent])
    gm.library.journal = [{ ...roll, text: 'Found it.' }]
    const { rows } = await player.take([gm.send()], { answer: 'file' })
    expect(rows[0].differences).toMatchObject([
      { ask: true, mine: 'Tracking: Lost it.', file: 'Tracking: Found it.' },
    ])
    expect(player.library.journal).toEqual(gm.library.journal)
    expect(linesOf(await player.plan([sent]))).toEqual([])
  })

  it.each([true, false])('applies a result once between them (full copy: %s)', async (full) => {
    const effects = [{ kind: 'heal', amount: 3 }]
    const { player, gm } = await table()
    const recordsOf = (side) => ({ character: () => side.character })
    player.run(takeDamage(9))
    player.library.journal = [
      { id: 'e', at: 1, characterId: 'a', title: 'Healing', text: 'Heals 3.', effects },
    ]
    const unapplied = player.send({ full: true })
    await gm.take([unapplied])
    const { characters, entries } = applying(gm.library.journal[0], recordsOf(gm))
    Object.assign(gm.library, { characters, journal: entries })
    await player.take([gm.send({ full })])
    await gm.take([unapplied])
    for (const side of [player, gm]) {
      expect(damage(side)).toBe(6)
      expect(() => applying(side.library.journal[0], recordsOf(side))).toThrow('applied already')
    }
  })
})

describe('an older file', () => {
  it('changes nothing and says so, in whichever order the files come', async () => {
    const { player, gm, first } = await table()
    player.run(takeDamage(3))
    const second = player.send()
    player.run(takeDamage(4))
    const plan = await gm.take([player.send(), second, first])
    expect(plan.rows.map(({ outcome }) => outcome)).toEqual(['update', 'older', 'older'])
    expect(damage(gm)).toBe(7)
    expect(writesOf(await gm.plan([second]))).toEqual([])
  })

  it('is gone back to if the user says so, which is then a change like any other', async () => {
    const { player, gm, first } = await table()
    gm.run(takeDamage(9), setText('gmNotes', 'A spy'))
    await player.take([gm.send()])
    const [{ key }] = (await gm.plan([first])).rows
    await gm.take([first], { choices: [[key, 'back']] })
    expect(gm.character).toEqual({ ...BRENNA, gmNotes: 'A spy' })
    expect(linesOf(await player.take([gm.send()]))).toEqual(['Hit points › damage: 9 → none'])
  })
})

describe('a secret', () => {
  const curse = (uid) => changeSecret(uid, { note: 'Cursed' })

  it.each([
    ['file', [{ uid: 'ring-2', name: 'Ring' }]],
    [
      'mine',
      [
        { uid: 'ring-1', name: 'Ring', secret: { note: 'Cursed' } },
        { uid: 'ring-2', name: 'Ring' },
      ],
    ],
  ])('follows its ring when the player drops it, and the GM answers “%s”', async (answer, rings) => {
    const { player, gm } = await table()
    gm.run(curse('ring-1'))
    player.run(dropItem('ring-1'))
    const { rows } = await gm.take([player.send()], { answer })
    expect(rows[0].differences).toMatchObject([
      { ask: true, mine: 'listed, with the GM’s secret (note Cursed)' },
    ])
    expect(gm.character.gear.slice(1)).toEqual(rings)
  })

  it('stays on its item when the player drops the other, or renames it', async () => {
    const { player, gm } = await table()
    gm.run(curse('ring-2'))
    player.run(dropItem('ring-1'), changeItem('ring-2', { name: 'Mother’s ring' }))
    await gm.take([player.send({ full: true })])
    expect(gm.character.gear.slice(1)).toEqual([
      { uid: 'ring-2', name: 'Mother’s ring', secret: { note: 'Cursed' } },
    ])
  })

  it('does not pass to the other ring in a file of the first release', async () => {
    const old = (gear) => character('ranger', { id: 'a', gear })
    const gm = computer()
    await gm.take([old([{ name: 'Ring' }, { name: 'Ring' }])])
    gm.run(curse('ring-1'))
    await gm.take([old([{ name: 'Ring' }])], { answer: 'file' })
    expect(gm.character.gear).toEqual([{ uid: 'ring-2', name: 'Ring' }])
  })

  it('leaves no trace in a copy for players', async () => {
    const { gm } = await table()
    const before = gm.send()
    gm.run(curse('ring-1'), setText('gmNotes', 'A spy'))
    expect(gm.send({ full: true })).toContain('"secrets"')
    expect(gm.send()).toBe(before)
  })

  it('is revealed on a second GM’s computer too, by a full copy', async () => {
    const { gm } = await table()
    const second = computer({}, 'second')
    gm.run(curse('ring-1'))
    await second.take([gm.send({ full: true })])
    gm.run(revealSecret('ring-1'))
    await second.take([gm.send({ full: true })])
    expect(second.character.gear[1]).toEqual({ uid: 'ring-1', name: 'Ring', note: 'Cursed' })
  })

  it('is not cleared by a full copy from which it was cut by hand', async () => {
    const { gm } = await table()
    gm.run(setText('gmNotes', 'A spy'))
    await gm.take([edited(gm.send({ full: true }), { gmNotes: undefined })])
    expect(gm.character.gmNotes).toBe('A spy')
  })
})

describe('what happens between exchanges', () => {
  it('an import that is undone can be made again', async () => {
    const { player, gm } = await table()
    player.run(takeDamage(3))
    const file = player.send()
    await gm.take([file])
    gm.undo()
    expect(linesOf(await player.plan([gm.send()]))).toEqual([])
    expect(linesOf(await gm.take([file]))).toEqual(['Hit points › damage: none → 3'])
  })

  it('an edit that is undone after its export is undone for the other side too', async () => {
    const { player, gm } = await table()
    gm.run(takeDamage(9))
    await player.take([gm.send()])
    gm.undo()
    expect(linesOf(await gm.take([player.send()]))).toEqual([])
    expect(linesOf(await player.take([gm.send()]))).toEqual(['Hit points › damage: 9 → none'])
  })

  it('an export whose trace was never stored loses nothing', async () => {
    const { player, gm } = await table()
    gm.run(takeDamage(9), setCoins('gp', 64))
    await player.take([gm.send({ cancelled: true })])
    player.run(heal(9))
    expect(linesOf(await gm.take([player.send()]))).toEqual(['? Hit points › damage: 9 → 0'])
  })

  it('a restored backup gets back from the other side what it has lost', async () => {
    const { player, gm } = await table()
    const restore = player.backUp()
    player.run(setText('notes', 'Owes the ferryman'))
    await gm.take([player.send()])
    restore()
    player.run(takeDamage(2))
    expect(linesOf(await gm.take([player.send()]))).toEqual(['Hit points › damage: none → 2'])
    expect(linesOf(await player.take([gm.send()]))).toEqual(['Notes: none → Owes the ferryman'])
  })

  it('a duplicate is another character, with a lineage of its own', async () => {
    const { player, gm } = await table()
    player.library.characters.unshift(copyOf(BRENNA, 'b'))
    const { rows } = await gm.take([player.send()])
    expect([rows[0].outcome, gm.library.characters[0]]).toEqual(['new', BRENNA])
  })

  it('one in the bin comes back with both sides’ changes', async () => {
    const { player, gm } = await table()
    gm.run(takeDamage(9))
    gm.library.binned = ['a']
    player.run(setCoins('gp', 3))
    const { rows } = await gm.take([player.send()])
    expect([rows[0].outcome, damage(gm), gm.character.coins]).toEqual(['unbinned', 9, { gp: 3 }])
  })

  it('a damaged baseline means more questions, and no loss', async () => {
    const { player, gm } = await table()
    gm.run(takeDamage(9))
    gm.library.baselines = [{ id: 'a', imported: { gear: 7 }, lineages: 'lost' }]
    player.run(setCoins('gp', 3))
    expect(linesOf(await gm.take([player.send()]))).toEqual([
      '? Hit points › damage: 9 → none',
      '? Coins › gp: 14 → 3',
    ])
    expect([damage(gm), gm.character.coins]).toEqual([9, { gp: 3 }])
  })
})

describe('a file with no lineage to go by', () => {
  const v1 = (change) =>
    character('ranger', { id: 'a', coins: { gp: 14 }, hitPoints: { max: 40 }, ...change })

  it('is compared with the last import, whatever has been exported since', async () => {
    const gm = computer()
    await gm.take([v1()])
    gm.run(takeDamage(9))
    gm.send()
    expect(linesOf(await gm.take([v1({ coins: { gp: 3 } })]))).toEqual(['Coins › gp: 14 → 3'])
    expect(damage(gm)).toBe(9)
  })

  it('finds an item by its name, with its adjustment', async () => {
    const gm = computer()
    await gm.take([v1()])
    gm.run(addNamedItem('Spear'))
    const [spear] = gm.character.gear
    const { uid, ...asWritten } = spear
    await gm.take([
      v1({ gear: [asWritten], adjustments: [{ on: 'weapons.spear.thac0', amount: 1, reason: 'Bent' }] }),
    ])
    expect([gm.character.gear, gm.character.adjustments[0].on]).toEqual([[spear], `item.${uid}.thac0`])
  })

  it('relates all who began with it', async () => {
    const sides = ['a', 'b', 'c'].map((name) => computer({}, name))
    for (const each of sides) await each.take([fixture('v1/campaign/character-adnd2e-for-players.json')])
    sides[1].run(setText('notes', 'From b'))
    sides[2].run(setText('player', 'From c'))
    await sides[0].take([sides[1].send(), sides[2].send()])
    expect(sides[0].character).toMatchObject({ notes: 'From b', player: 'From c' })
  })

  it('lets the routine go on across the update from the first release', async () => {
    const upgraded = (now, last, name) =>
      computer(
        { characters: [stored(now)], baselines: [migrate('baselines', { id: 'a', character: last }, 1)] },
        name,
      )
    const wounded = v1({ hitPoints: { max: 40, damage: 9 } })
    const player = upgraded(v1({ hitPoints: { max: 40, damage: 0 } }), wounded, 'player')
    const file = player.send()

    const gm = upgraded({ ...wounded, notes: 'Limps' }, v1(), 'gm')
    expect(linesOf(await gm.take([file]))).toEqual(['? Hit points › damage: 9 → 0'])
    await player.take([gm.send()])
    expect(player.character).toMatchObject({ notes: 'Limps', hitPoints: { damage: 0 } })
  })

  it('is what an export becomes if it is edited by hand, and the edit is taken', async () => {
    const { player, gm } = await table()
    gm.run(takeDamage(9))
    await player.take([gm.send()])
    player.run(heal(9))
    gm.run(setText('notes', 'Limps'))
    const file = edited(player.send(), { name: 'Brenna the Bold', coins: undefined })
    expect(linesOf(await gm.take([file]))).toEqual([
      'Name: Brenna → Brenna the Bold',
      'Hit points › damage: 9 → 0',
    ])
    expect(gm.character).toMatchObject({ notes: 'Limps', coins: { gp: 14 } })
    expect(linesOf(await gm.plan([file]))).toEqual([])
  })

  it('keeps a field of its own called “exchange”', async () => {
    const [kept] = (await read(v1({ exchange: 'Two pelts for a knife' }))).characters
    expect(kept.exchangeAsSaved).toBe('Two pelts for a knife')
  })
})

describe('what is stored', () => {
  const portrait = `data:image/png;base64,${'A'.repeat(50_000)}`

  it('holds a portrait once, and still follows it', async () => {
    const { player, gm } = await table({ ...BRENNA, portrait })
    const old = migrate('baselines', { id: 'a', character: character('ranger', { portrait }) }, 1)
    for (const baselines of [player.library.baselines, gm.library.baselines, old])
      expect(JSON.stringify(baselines).length).toBeLessThan(2000)

    player.run(setPortrait(`${portrait}B`))
    expect(linesOf(await gm.take([player.send()]))).toEqual(['Portrait: a picture → another picture'])
    expect(gm.character.portrait).toBe(`${portrait}B`)
    gm.run(setPortrait(undefined))
    await player.take([gm.send()])
    expect(player.character).toEqual(BRENNA)
  })

  it('stops growing, and the routine still asks nothing', async () => {
    const { player, gm } = await table()
    const sizes = []
    for (let week = 0; week < 3 * GENERATIONS_KEPT; week++) {
      gm.run(
        takeDamage(9),
        addNamedItem('Draught'),
        ...(week % 40 ? [] : [setText('name', `Brenna ${week}`)]),
      )
      player.run(setCoins('gp', week))
      const there = linesOf(await player.take([gm.send()]))
      player.run(heal(9), dropItem(player.character.gear.at(-1).uid))
      expect([...there, ...linesOf(await gm.take([player.send()]))].join()).not.toContain('?')
      sizes.push(JSON.stringify(gm.library.baselines).length)
    }
    expect(gm.character).toEqual(player.character)
    expect(sizes.at(-1)).toBeLessThan(Math.min(6000, 1.1 * sizes[GENERATIONS_KEPT]))
  })

  it.each([GENERATIONS_KEPT + 10, 2 * GENERATIONS_KEPT + 10])(
    'loses nothing to a copy that is %i exports behind',
    async (exports) => {
      const { player, gm } = await table()
      gm.run(dropItem('spear-1'))
      for (let count = 0; count < exports; count++) {
        gm.run(setCoins('gp', 100 + count))
        gm.send()
      }
      player.run(setText('notes', 'Back from the sea'), changeItem('spear-1', { plus: 1 }))
      const answer = ({ label }) => (label === 'Notes' ? 'file' : 'mine')
      expect(linesOf(await gm.take([player.send()], { answer }))).toEqual(
        expect.arrayContaining(['? Gear › Spear: added', '? Notes: none → Back from the sea']),
      )
      await player.take([gm.send()])
      expect([names(player), player.character.coins.gp]).toEqual([['Ring', 'Ring'], 99 + exports])
      expect(player.character).toEqual(gm.character)
    },
  )
})

describe('the preview', () => {
  it('words every field plainly', async () => {
    const who = stored(
      character('guide', { id: 'a', gear: [{ name: 'Old blade', uid: 'k7-x9', id: 'dagger' }] }),
    )
    const { player, gm } = await table(who)
    gm.run(
      putOn('condition', 'shaken', { ending: { secondsLeft: 600 } }),
      putOn('spell', 'bulls-strength', { level: 3 }),
      addFeature('uncanny-dodge'),
      setAbilityDamage('strength', 2),
      changeItem('k7-x9', { id: 'longsword', bonuses: [{ to: 'ac', amount: 1, type: 'deflection' }] }),
      addAdjustment('attack', { on: 'item.k7-x9.attack', amount: 1, reason: 'Keen' }),
      addClass('rogue'),
    )
    gm.edit({ usesSpent: { rage: 1 } })
    expect(linesOf(await player.plan([gm.send()])).toSorted()).toEqual([
      'Ability damage › Strength: none → 2',
      'Adjustments › Old blade, attack (Keen): added (amount 1)',
      'Classes: Barbarian (level 3) → Barbarian (level 3), Rogue (level 1)',
      'Conditions › Shaken: added (time left 10 minutes)',
      'Features › Uncanny dodge: added',
      'Gear › Old blade › bonuses: none → +1 to Armour Class (deflection)',
      'Gear › Old blade › catalogue entry: Dagger → Longsword',
      'In effect › Bull’s strength: added (level 3, time left 3 minutes)',
      'Order of levels: none → Barbarian 1–3, Rogue 4; level 4 has a raise to take',
      'Skills › Survival › cross-class ranks: none → 0',
      'Uses spent › Rage: none → 1',
    ])
  })

  it('says how two versions of a carried definition differ', async () => {
    const lore = {
      id: 'eel-lore',
      name: 'Eel Lore',
      slots: 1,
      ability: 'reason',
      modifier: 2,
      groups: [],
      description: '',
    }
    const { player, gm } = await table({ ...BRENNA, definitions: { proficiencies: [lore] } })
    gm.edit({ definitions: { proficiencies: [{ ...lore, slots: 2 }] } })
    expect(linesOf(await player.plan([gm.send()]))).toEqual([
      'House rules carried › proficiencies › Eel Lore: slots 1 → slots 2',
    ])
  })
})

describe('a party', () => {
  const MULE = { id: 'm', name: 'Mule' }
  const COMPANY = {
    format: 'trailmark/party',
    version: 2,
    id: 'p',
    name: 'Company',
    system: 'adnd2e',
    members: [{ characterId: 'a' }, { characterId: 'b' }],
    journey: { clock: 480, food: 10 },
    gmNotes: 'An ambush waits',
    trails: [{ id: 't', name: 'Orcs' }],
  }
  const change = ({ library }, fields) => (library.parties[0] = { ...library.parties[0], ...fields })
  const WHOLE = { party: true }

  async function company() {
    const characters = [BRENNA, { ...BRENNA, id: 'b', name: 'Osric' }]
    const [gm, player] = [computer({ characters, parties: [COMPANY] }, 'gm'), computer({}, 'player')]
    const first = gm.send(WHOLE)
    await player.take([first])
    return { gm, player, first }
  }

  it('is merged as a character is, and so are its members, alone or with it', async () => {
    const { gm, player, first } = await company()
    change(gm, { followers: [MULE], journey: { clock: 1920, day: 2, food: 8 } })
    gm.run(takeDamage(9))
    change(player, { notes: 'Bound for the fens' })
    expect(linesOf(await player.take([gm.send(WHOLE)])).join()).not.toContain('?')

    player.run(heal(9))
    expect(linesOf(await gm.take([player.send()]))).toEqual(['Hit points › damage: 9 → 0'])
    change(player, { followers: [], members: [{ characterId: 'a', jobs: ['guide'] }] })
    expect(linesOf(await gm.take([player.send({ ...WHOLE, full: true })]))).toEqual([
      'Members › Brenna › jobs: none → guide',
      'Members › Osric: removed',
      'Followers › Mule: removed',
      'Notes: none → Bound for the fens',
    ])
    expect(gm.library.parties[0]).toEqual({
      ...player.library.parties[0],
      gmNotes: COMPANY.gmNotes,
      trails: COMPANY.trails,
    })
    expect(writesOf(await gm.plan([first]))).toEqual([])
  })

  it('asks where both moved the journey, and proposes the one that has gone further', async () => {
    const { gm, player } = await company()
    change(gm, { journey: { clock: 1920, day: 2, food: 8 } })
    change(player, { journey: { clock: 480, food: 12 } })
    const { rows } = await gm.plan([player.send(WHOLE)])
    expect(rows[0].differences).toMatchObject([
      { ask: true, side: 'mine', mine: 'day 2, 08:00, 0 miles, food 8, water 0' },
    ])
  })

  it('shows players no trace of its secrets changing', async () => {
    const { gm, first } = await company()
    change(gm, { gmNotes: '', trails: [], secrets: { lost: true } })
    gm.send({ ...WHOLE, full: true })
    expect(gm.send(WHOLE)).toBe(first)
  })
})

it('two files that cross end alike, when both sides take what is proposed', async () => {
  const { player, gm } = await table()
  player.run(takeDamage(10))
  gm.run(takeDamage(15))
  const [fromPlayer, fromGm] = [player.send(), gm.send()]
  const plans = [await player.take([fromGm]), await gm.take([fromPlayer])]
  expect(plans.map((plan) => linesOf(plan).filter((line) => line.startsWith('?')).length)).toEqual([1, 1])
  expect(player.character.hitPoints).toEqual(gm.character.hitPoints)
})
