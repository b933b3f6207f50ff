// Building a character: each of these went wrong for a player once.
import { describe, expect, test } from 'vitest'
import { adventurer, item } from '@tests/support/adnd2e'
import { plain } from '@tests/support/bonuses'
import { after, sheet, stored } from '@tests/support/characters'
import { GAMES, sheetOf } from '../games'
import { dropProficiency, dualClassTo, learnProficiencies } from '../games/adnd2e/commands'
import { addFeat, raiseAbility, setRanks, setScoreOrRaise } from '../games/d20/commands'
import { worthOf } from '../model/gear/coins'
import { addClass, awardXp, setClass, setLevel } from './commands/classes'
import { addAdjustment, afterRemedy, remedyFor, waive } from './commands/exceptions'
import {
  addItem,
  addNamedItem,
  buyItem,
  changeItem,
  dropItem,
  setQuantity,
  spendCharge,
  stowItem,
  wearItem,
} from './commands/gear'
import { setScore } from './commands/identity'
import { chooseClasses, finishCreation, setStartingMoney } from './creation'
import { experienceNote, levelUp } from './levelling'
import { perform } from './perform'
import { unspent } from './sheet-changes'

const tried = (who, command) => perform(command, stored(who), { rules: {}, newId: () => 'new' })
const codes = (problems) => problems.map(({ code }) => code)
const d20 = (id, level, more = {}) => plain('d20', { classes: [{ id, level }], ...more })
const ranks = (id, count) => (now) =>
  setRanks(
    now.sheet.skills.find((row) => row.id === id),
    count,
  )(now)

describe('d20 skill points', () => {
  const spent = (who) => sheet(who).skillPoints.spent
  const tumbler = after(d20('ranger', 1), [ranks('tumble', 2), ranks('open-lock', 2)])

  test.each([levelUp({ classId: 'rogue' }), addClass('rogue')])(
    'that were paid stay paid: %#',
    (takeRogue) => {
      expect([spent(tumbler), spent(after(tumbler, takeRogue))]).toEqual([8, 8])
    },
  )

  test('buy a rank at the price of the level’s class', () => {
    const rogue = after(tumbler, [levelUp({ classId: 'rogue' }), ranks('tumble', 3), ranks('survival', 1)])
    expect(spent(rogue)).toBe(8 + 1 + 2)
    expect(
      spent(after(rogue, [levelUp({ classId: 'ranger' }), ranks('tumble', 4), ranks('survival', 2)])),
    ).toBe(11 + 2 + 1)
  })

  test('follow raised Intelligence from its level on, however it is raised', () => {
    const wizard = (level) => d20('wizard', level, { race: 'elf', abilities: { intelligence: 19 } })
    const raised = [
      after(wizard(11), levelUp({ classId: 'wizard', ability: 'intelligence' })),
      after(wizard(11), [levelUp({ classId: 'wizard' }), raiseAbility(12, 'intelligence')]),
      after(wizard(12), setScoreOrRaise('intelligence', 20)),
    ]
    // Fourteen shares of 2 + 4, then one of 2 + 5.
    for (const who of raised)
      expect([who.abilities.intelligence, sheet(who).skillPoints.total.value]).toEqual([20, 14 * 6 + 7])
  })
})

describe('a specialised fighter 7 who dual-classes to mage', () => {
  const abilities = { muscle: 15, stamina: 15, reason: 17, knowledge: 17 }
  const fighter = (...gear) =>
    adventurer('fighter 7', {
      abilities,
      weaponProficiencies: [{ id: 'long-sword', specialized: true }],
      gear: [item('long-sword'), ...gear],
    })
  const sword = (who) => {
    const [{ thac0, rate, damageBonus, notes }] = sheet(who).weapons
    return [thac0.value, rate, damageBonus.value, notes.join(' ')]
  }

  test('fights as a mage in every figure, and is warned, until the new class passes the old', () => {
    expect(sword(fighter())).toEqual([13, '2', 2, ''])
    const mage = after(fighter(), dualClassTo('mage'))
    expect(sword(mage)).toEqual([20, '1', 0, expect.stringContaining('forfeits the encounter’s XP')])
    expect(sword(after(mage, setLevel(1, 8)))).toEqual([13, '2', 2, ''])
  })

  test.each([dualClassTo('mage'), levelUp({ classId: 'mage' })])(
    'is offered to take off chain mail: %#',
    (command) => {
      const mailed = stored(fighter(item('chain-mail', { worn: true })))
      const [problem, ...others] = tried(mailed, command).broken
      const remedy = remedyFor(problem, mailed)
      expect([others, remedy.label]).toEqual([[], 'Take off the armour'])
      const { character, broken } = tried(mailed, afterRemedy(remedy.command, command))
      expect([broken, character.classes.length, character.gear[1].worn]).toEqual([[], 2, false])
    },
  )
})

describe('gear', () => {
  test('own armour is asked its kind, and elven chain is in the catalogue', () => {
    const thief = adventurer('thief 1', {
      gear: [{ uid: 'a', name: 'Leather +2', kind: 'armor', ac: 6, worn: true }],
    })
    const doubt = ({ gear }) => GAMES.adnd2e.gear.doubtAbout(gear[0], GAMES.adnd2e.content())
    const skills = (who) => sheet(who).classSkills[0].skills.map(({ target }) => target.value)
    const answered = after(thief, changeItem('a', { armorType: 'leather' }))
    expect([doubt(thief), doubt(answered)]).toEqual([expect.stringContaining('What kind of armour'), null])
    expect(skills(answered)).toEqual(skills(after(adventurer('thief 1'), addItem('leather'))))
    const elven = sheet(after(adventurer('thief 1'), addNamedItem('elven chain')))
    expect([elven.ac.value, elven.problems]).toEqual([5, []])
  })

  test.each(['Dagger +1', '+1 dagger', 'dagger (+1)'])('“%s” is a dagger with a plus of 1', (typed) => {
    const [row] = sheet(
      after(adventurer('fighter 1', { weaponProficiencies: [{ id: 'dagger' }] }), addNamedItem(typed)),
    ).weapons
    expect([row.training, row.thac0.value, row.damage]).toEqual(['proficient', 19, '1d4+1 / 1d3+1'])
    expect(sheet(after(plain('d20'), addNamedItem(typed))).weapons[0].damage).toBe('1d4+1')
  })

  test.each([
    ['adnd2e', 'thac0'],
    ['d20', 'bonus'],
  ])('in %s an adjustment stays with its item', (system, figure) => {
    const armed = after(plain(system), [addItem('long-sword'), addNamedItem('Long sword +0')])
    const [first, second] = armed.gear.map(({ uid }) => uid)
    const adjusted = after(
      armed,
      addAdjustment('it', { on: sheet(armed).weapons[1][figure].itemKey, amount: 3, reason: 'Keen' }),
    )
    const keen = (who) =>
      sheet(who).weapons.map((row) => row[figure].lines.some(({ label }) => label === 'Keen'))
    expect(keen(after(adjusted, changeItem(second, { name: 'Biter' })))).toEqual([false, true])
    expect(keen(after(adjusted, dropItem(first)))).toEqual([true])
    expect(sheet(after(adjusted, stowItem(second, true))).problems).toEqual([])
    expect(after(adjusted, dropItem(second)).adjustments).toEqual([])
  })

  test('money and gear agree in a draft, and a finished character gets no refund', () => {
    const gold = (who) => worthOf(who.coins, GAMES.adnd2e.gear.coins) / 100
    const shopper = after(plain('adnd2e', { draft: 'Gear' }), [
      setStartingMoney(100, []),
      buyItem('long-sword'),
      addItem('spear'),
    ])
    const { uid } = shopper.gear[0]
    expect(
      [
        shopper,
        ...[setStartingMoney(60, []), dropItem(uid), setQuantity(uid, 3)].map((each) => after(shopper, each)),
      ].map(gold),
    ).toEqual([85, 45, 100, 55])
    const poor = after(shopper, setStartingMoney(10, []))
    expect([gold(poor), poor.gear.map(({ id }) => id)]).toEqual([10, ['spear']])
    expect(gold(after(shopper, [finishCreation(), dropItem(uid)]))).toBe(85)
  })

  test('a second cloak takes the first one’s place, and a wand runs out', () => {
    const laden = after(
      plain('d20'),
      ['cloak-of-resistance-1', 'cloak-of-elvenkind', 'wand-of-cure-light-wounds'].map(addItem),
    )
    const [first, second, wand] = laden.gear.map(({ uid }) => uid)
    const { character, told } = tried(after(laden, wearItem(first, true)), wearItem(second, true))
    expect([character.gear.map(({ worn }) => worn), told]).toEqual([
      [false, true, undefined],
      'Cloak of resistance +1 comes off to make room.',
    ])
    const spent = after(laden, Array(50).fill(spendCharge(wand)))
    expect(() => after(spent, spendCharge(wand))).toThrow('no charge left')
  })
})

test('a level taken without the experience says so', () => {
  expect(experienceNote(stored(adventurer('fighter 1')), {}, 'fighter')).toBe(
    'This level takes 2,000 XP. None has been entered, so the sheet will show that figure.',
  )
  expect(experienceNote(after(d20('fighter', 1), awardXp(400)), {}, 'fighter')).toBe(
    'This level takes 1,000 XP, and the sheet has 400.',
  )
  expect(experienceNote(after(d20('fighter', 1), awardXp(1000)), {}, 'fighter')).toBe('')
})

test.each([chooseClasses(['cleric']), setClass(0, 'cleric')])(
  '18/76 lapses for a cleric, who is told: %#',
  (command) => {
    const strong = adventurer('fighter 1', { abilities: { muscle: 18 }, exceptionalStrength: 76 })
    const { character, told } = tried(strong, command)
    expect(
      [sheet(strong), sheet(character)].map(({ abilityBonuses }) => abilityBonuses.damage.value),
    ).toEqual([4, 2])
    expect([told, sheet(character).problems]).toEqual([expect.stringContaining('lapses'), []])
  },
)

test('a ranger’s combat style takes only its feats', () => {
  const ranger = after(
    d20('ranger', 2),
    ['Alertness', 'Stealthy'].map((name) => addFeat(name)),
  )
  expect(tried(ranger, addFeat('Iron Will')).broken).toMatchObject([
    { message: expect.stringMatching(/must be Rapid shot or Two.weapon fighting/i) },
  ])
  expect(tried(ranger, addFeat('Rapid Shot')).broken).toEqual([])
})

test.each([levelUp({ classId: 'ranger' }), setLevel(0, 4)])(
  'level 4 is owed its raise until that is taken: %#',
  (command) => {
    const owed = (who) => unspent(who, sheetOf(who)).filter(({ pool }) => pool === 'abilities').length
    const fourth = after(d20('ranger', 3), command)
    const raised = after(fourth, raiseAbility(4, 'wisdom'))
    expect([owed(fourth), owed(raised), raised.abilities.wisdom]).toEqual([1, 0, 11])
    expect(() => after(raised, raiseAbility(4, 'wisdom'))).toThrow('no raise left')
  },
)

describe('a waiver never approves a later overspend', () => {
  const learn = (id) => learnProficiencies([{ id }])
  const drop = (id) => (now) => dropProficiency(now.sheet.proficiencies.find((row) => row.id === id))(now)
  const waiving = (who, command) => after(who, waive(tried(who, command).broken, 'A gift', command))
  // A warrior's three slots and two for Knowledge 10.
  const full = plain('adnd2e', { proficiencies: [{ id: 'swimming', extraSlots: 4 }] })

  test('once it has left the sheet', () => {
    const gifted = waiving(full, learn('alertness'))
    expect([sheet(gifted).problems, codes(sheet(gifted).waived)]).toEqual([[], ['over-budget']])
    expect(codes(tried(after(gifted, drop('alertness')), learn('camouflage')).broken)).toEqual([
      'over-budget',
    ])
  })

  test('once part of it has', () => {
    const gifted = waiving(waiving(full, learn('alertness')), learn('hunting'))
    expect(codes(tried(after(gifted, drop('alertness')), learn('camouflage')).broken)).toEqual([
      'over-budget',
    ])
  })

  test('when it came stale in a file, or a typed level outgrew it', () => {
    const stale = { ...full, waivers: [{ problem: 'over-budget:nonweapon', extent: 1, note: 'Long ago' }] }
    expect(codes(tried(stale, learn('camouflage')).broken)).toEqual(['over-budget'])
    const outgrown = after(waiving(full, learn('alertness')), setLevel(0, 3))
    expect(codes(tried(outgrown, learn('camouflage')).broken)).toEqual(['over-budget'])
  })

  test('but outlives the 1 of a typed 10', () => {
    const typed = [1, 10].reduce(
      ({ character, field }, score) =>
        perform(setScore('knowledge', score), character, { rules: {}, newId: () => 'new', lastField: field }),
      { character: waiving(full, learn('alertness')) },
    )
    expect([sheet(typed.character).problems, codes(sheet(typed.character).waived)]).toEqual([
      [],
      ['over-budget'],
    ])
  })
})
