// Each figure is worked out from the SRD's stat block and sidebar, as a player would on paper.
import { expect, test } from 'vitest'
import { plain, waiting } from '@tests/support/bonuses'
import { check, sheet } from '@tests/support/characters'

const owner = (levels, creature, feature, more = {}) =>
  plain('d20', {
    classes: Object.entries(levels).map(([id, level]) => ({ id, level })),
    companions: [{ name: 'Ash', creature, feature }],
    ...more,
  })
const its = (...given) => sheet(owner(...given)).companions[0]

const blockOf = ({ hitPoints, ac, saves, attacks }) => ({
  hp: hitPoints.max.value,
  ac: ac.value,
  saves: Object.values(saves).map(({ value }) => value),
  attacks: attacks.map(({ toHit, damage }) => `${toHit.value} ${damage}`),
})

// The level, then the wolf's hit dice, Strength, Dexterity and natural armour.
test.each([
  [1, 2, 13, 15, 2],
  [3, 4, 14, 16, 4],
  [6, 6, 15, 17, 6],
  [8, 6, 15, 17, 6],
  [12, 10, 17, 19, 10],
  [20, 14, 19, 21, 14],
])('the wolf of a level %i druid is built up from %i hit dice', (level, dice, str, dex, hide) => {
  const [strength, dexterity] = [str, dex].map((score) => Math.floor((score - 10) / 2))
  const good = 2 + Math.floor(dice / 2)
  // With Weapon Focus. Its only attack has half its Strength again.
  const [bite, damage] = [Math.floor(0.75 * dice) + strength + 1, `1d6+${Math.floor(1.5 * strength)}`]
  expect(blockOf(its({ druid: level }, 'wolf', 'animal-companion'))).toEqual({
    hp: Math.floor(4.5 * dice) + 2 * dice,
    ac: 10 + dexterity + hide,
    saves: [good + 2, good + dexterity, Math.floor(dice / 3) + 1],
    attacks: [`${bite} ${damage}`, ...(level >= 9 ? [`${bite - 5} ${damage}`] : [])],
  })
})

test('a ranger counts half the level, and adds it to a druid’s', () => {
  const hitDice = (levels) => its(levels, 'wolf', 'animal-companion').hitDice
  expect([{ ranger: 5 }, { ranger: 6 }, { ranger: 12 }, { druid: 4, ranger: 4 }].map(hitDice)).toEqual([
    '2d8+4',
    '4',
    '6',
    '6',
  ])
  expect(its({ ranger: 3 }, 'wolf', 'animal-companion').role).toBeNull()
})

test('a stronger kind grows later, is a problem too early, and has Multiattack on its lesser attack', () => {
  // Nine levels count: 9 hit dice, Strength 22, Dexterity 16, natural armour 8.
  const bear = its({ druid: 12 }, 'black-bear', 'animal-companion')
  expect(blockOf(bear)).toEqual({ hp: 58, ac: 21, saves: [8, 9, 4], attacks: ['12 1d4+6', '10 1d6+3'] })
  expect(waiting(bear.saves.will)).toEqual(['4 enchantment'])
  expect(bear.specials).toEqual(expect.arrayContaining(['scent', 'evasion', '4 bonus tricks']))
  const codes = (level) =>
    sheet(owner({ druid: level }, 'black-bear', 'animal-companion')).problems.map(({ code }) => code)
  expect(codes(3)).toContain('companion-level')
  expect(codes(4)).not.toContain('companion-level')
})

test('a paladin’s mount grows, gains speed, and shares the better base saves', () => {
  // 8 hit dice, Strength 20, natural armour 10. Its own base saves, 6, 6 and 2, are as good.
  const horse = its({ paladin: 8 }, 'heavy-warhorse', 'special-mount')
  expect(blockOf(horse)).toEqual({ hp: 60, ac: 20, saves: [9, 7, 3], attacks: ['10 1d6+5', '5 1d4+2'] })
  expect([horse.movement.value, horse.abilities.intelligence.value]).toEqual([60, 7])
  // The paladin's base saves are 12, 6 and 6, and its own 8, 8 and 4.
  const old = its({ paladin: 20 }, 'heavy-warhorse', 'special-mount')
  expect(blockOf(old).saves).toEqual([15, 9, 7])
  expect(old.specials).toContain('spell resistance 25')
})

test('a familiar has half its master’s hit points and the master’s base attack, and gives its gift', () => {
  const levels = { wizard: 3, sorcerer: 2 }
  const typed = { hitPoints: { max: 21 } }
  // Five levels count. Base attack 1 + 1, base saves 1, 1 and 3 + 3.
  expect(blockOf(its(levels, 'cat', 'summon-familiar', typed))).toEqual({
    hp: 10,
    ac: 17,
    saves: [2, 4, 7],
    attacks: ['6 1d2−4', '1 1d3−4'],
  })
  const fortitude = (more) => sheet(owner(levels, 'rat', 'summon-familiar', more)).saves.fortitude.value
  expect(fortitude()).toBe(3)
  expect(
    fortitude({ companions: [{ name: 'Ash', creature: 'rat', feature: 'summon-familiar', away: true }] }),
  ).toBe(1)
  // A full d4, and the toad's 3.
  const master = sheet(owner({ wizard: 1 }, 'toad', 'summon-familiar'))
  expect([master.hitPoints.max.value, master.companions[0].hitPoints.max.value]).toEqual([7, 3])
})

test('a score raised by hand carries through, and the wolf bites', () => {
  const adjustments = [{ on: 'companion.ash-1.ability.strength', amount: 1, reason: 'Its fourth hit die' }]
  const druid = owner({ druid: 6 }, 'wolf', 'animal-companion', { adjustments })
  expect(blockOf(sheet(druid).companions[0]).attacks).toEqual(['8 1d6+4'])
  const bite = (...dice) => check(druid, 'd20.companion-attack', { attack: 'ash-1.1', ac: 15 }, dice).facts
  expect(bite(6)).toMatchObject({ damage: 0 })
  expect(bite(7, 3)).toMatchObject({ result: 15, damage: 7, critical: false })
  expect(bite(20, 7, 3, 2)).toMatchObject({ damage: 13, critical: true })
})

test('a companion rolls its saves and skills, and only a save minds a natural 20', () => {
  const druid = owner({ druid: 6 }, 'wolf', 'animal-companion')
  const roll = (what, dc, face, situations = []) =>
    check(druid, 'd20.companion-check', { roll: `ash-1.${what}`, dc, situations }, [face])
  // Six hit dice give Will 2, and Wisdom 12 one more. Devotion adds 4.
  expect(roll('save.will', 15, 11)).toMatchObject({ success: false, facts: { result: 14 } })
  expect(roll('save.will', 15, 8, ['enchantment'])).toMatchObject({ success: true, facts: { result: 15 } })
  expect(roll('save.will', 40, 20).success).toBe(true)
  expect(roll('skill.listen', 40, 20)).toMatchObject({ success: false, facts: { result: 23 } })
  expect(roll('skill.forgery', 10, 20).error.code).toBe('not-allowed')
})

test('a dying companion still saves, and a dead one rolls nothing', () => {
  // A wolf has 13 hit points.
  const refusals = (damage) => {
    const who = owner({ druid: 1 }, 'wolf', undefined, {
      companions: [{ name: 'Ash', creature: 'wolf', damage }],
    })
    return ['save.fortitude', 'skill.spot'].map(
      (what) => check(who, 'd20.companion-check', { roll: `ash-1.${what}`, dc: 10 }, [10]).error?.message,
    )
  }
  expect(refusals(14)).toEqual([undefined, 'Ash is dying.'])
  expect(refusals(23)).toEqual(['Ash is dead.', 'Ash is dead.'])
})
