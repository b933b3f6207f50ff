import { describe, expect, test } from 'vitest'
import { plain, waiting, worn } from '@tests/support/bonuses'
import { after, check, itemFrom, sheet } from '@tests/support/characters'
import { pickFeature, unpickFeature } from '../../../../character/commands/choices'
import { putOn, takeOff, takeShape, useFeature } from '../../../../character/commands/ongoing'
import { saveOwnFeature } from '../../../../character/commands/own-feature'
import { passTime, rest } from '../../../../character/commands/time'

/** `one('monk 2, fighter 2')`. */
const one = (classes, more = {}) =>
  plain('d20', {
    classes: classes
      .split(', ')
      .map((each) => ({ id: each.split(' ')[0], level: Number(each.split(' ')[1]) })),
    ...more,
  })
const feats = (...ids) => ids.map((id) => (typeof id === 'string' ? { id } : id))
const carrying = (...ids) => ids.map((id) => itemFrom(id, 'd20'))
const row = (who, id) => sheet(who).features.find((each) => each.id === id)
const codes = (who) => sheet(who).problems.map(({ code }) => code)
const held = (who) => sheet(who).ongoing.map(({ name, ending }) => `${name}: ${ending}`)

describe('rage', () => {
  const raging = (level) =>
    after(one(`barbarian ${level}`, { abilities: { constitution: 14 } }), useFeature('rage'))

  test('lasts 3 rounds and the new Constitution modifier, and then leaves fatigue', () => {
    expect(held(raging(1))).toEqual(['Rage: 7 rounds'])
    expect(held(after(raging(1), passTime(36)))).toEqual(['Rage: 1 round'])
    expect(held(after(raging(1), passTime(42)))).toEqual(['Fatigued: 5 minutes'])
  })

  test('ended early, leaves fatigue too, but not after a rest, beside exhaustion or from level 17', () => {
    const end = takeOff({ kind: 'feature', id: 'rage' })
    expect(held(after(raging(16), end))).toEqual(['Fatigued: 5 minutes'])
    expect(held(after(raging(17), end))).toEqual([])
    expect(held(after(raging(1), rest()))).toEqual([])
    expect(held(after(raging(1), [putOn('condition', 'exhausted'), end]))).toEqual(['Exhausted: until rest'])
  })

  test('brings indomitable will from level 14', () => {
    expect([13, 14].map((level) => waiting(sheet(raging(level)).saves.will))).toEqual([[], ['4 enchantment']])
  })
})

test('uncanny dodge keeps Dexterity when flat-footed, and not when stunned', () => {
  const under = (classes, id) => sheet(one(classes, { abilities: { dexterity: 16 }, conditions: [{ id }] }))
  expect(['rogue 3', 'rogue 4'].map((classes) => under(classes, 'flat-footed').ac.value)).toEqual([10, 13])
  expect(under('rogue 4', 'stunned').flatFootedAc.value).toBe(8)
})

test('trap sense adds up across classes, each by its own level', () => {
  const who = one('barbarian 4, rogue 5')
  expect(waiting(sheet(who).saves.reflex)).toEqual(['1 traps', '1 traps'])
})

test('a smite adds Charisma to hit and the level to damage', () => {
  const who = one('paladin 5', { abilities: { charisma: 16 }, gear: carrying('light-mace') })
  const { bonus, facts } = check(
    who,
    'd20.attack',
    { weapon: 'light-mace', ac: 10, situations: ['smiting'] },
    [10, 4],
  )
  expect([bonus.value, facts.damage]).toEqual([5 + 3, 4 + 5])
})

test('a sneak attack adds its dice once, even to a critical hit', () => {
  const who = one('rogue 3', { gear: carrying('dagger') })
  const stab = (situations, dice) =>
    check(who, 'd20.attack', { weapon: 'dagger', ac: 10, situations }, dice).facts.damage
  expect(stab([], [15, 3])).toBe(3)
  expect(stab(['sneak-attack'], [15, 3, 5, 6])).toBe(14)
  expect(stab(['sneak-attack'], [20, 15, 3, 2, 5, 6])).toBe(16)
})

test('lay on hands is a pool, and a rest does not bring back what is counted by the week', () => {
  const paladin = one('paladin 6', { abilities: { charisma: 16 } })
  const spent = after(paladin, [useFeature('lay-on-hands', 11), useFeature('remove-disease')])
  expect(row(spent, 'lay-on-hands')).toMatchObject({ uses: { value: 18 }, spent: 11 })
  expect(() => after(spent, useFeature('lay-on-hands', 8))).toThrow('only 7 left')
  expect(after(spent, rest()).usesSpent).toEqual({ 'remove-disease': 1 })
  expect(row(one('paladin 6', { abilities: { charisma: 8 } }), 'lay-on-hands').uses.value).toBe(0)
})

test('a song spends bardic music, takes its ranks in Perform, and reaches an ally at the bard’s level', () => {
  const bard = (ranks) => one('bard 8', { skills: [{ id: 'perform', specialty: 'lute', ranks }] })
  expect(() => after(bard(2), useFeature('inspire-courage'))).toThrow('needs 3 ranks in Perform')
  const singing = after(bard(6), [useFeature('inspire-courage'), useFeature('inspire-competence')])
  expect(row(singing, 'bardic-music')).toMatchObject({ uses: { value: 8 }, spent: 2 })
  expect(held(singing)).toEqual(['Inspire courage: until rest'])
  expect(sheet(singing).melee.value).toBe(6 + 2)
  expect(sheet(after(one('fighter 1'), putOn('feature', 'inspire-courage', { level: 14 }))).melee.value).toBe(
    1 + 3,
  )
})

describe('a feature’s own check', () => {
  test('adds the levels of every class that gives it, the ability and a synergy', () => {
    const who = one('druid 3, ranger 2', {
      abilities: { charisma: 8 },
      skills: [{ id: 'handle-animal', ranks: 5 }],
    })
    const { check: bonus, roll } = row(who, 'wild-empathy')
    expect(bonus.value).toBe(5 - 1 + 2)
    expect(check(who, roll.procedure, { ...roll.with, dc: 15 }, [9])).toMatchObject({
      success: true,
      facts: { result: 15 },
    })
    expect(check(one('fighter 1'), roll.procedure, { ...roll.with, dc: 15 }).error.code).toBe(
      'not-proficient',
    )
  })

  test('turns undead by the SRD’s table, a paladin’s as three levels lower', () => {
    const who = one('paladin 8', { abilities: { charisma: 14 }, feats: feats('extra-turning') })
    const turned = (face) => check(who, 'd20.turn-undead', {}, [face, 3, 4]).summary
    expect(row(who, 'turn-undead').uses.value).toBe(3 + 2 + 4)
    expect(
      [7, 8, 10, 11, 20].map((face) => /turns 14 HD.*up to (\d+) HD each/.exec(turned(face))[1]),
    ).toEqual(['4', '5', '5', '6', '9'])
  })
})

describe('a ranger', () => {
  const enemy = (kind) => pickFeature('favored-enemy', 'enemy', kind)
  const deeper = (kind) => pickFeature('deeper-enmity', 'enemy', kind)
  const ranger = after(one('ranger 5'), [enemy('giants'), enemy('undead'), deeper('giants')])

  test('has a bonus for each enemy, of which only the best counts', () => {
    const spot = (...situations) => check(ranger, 'd20.skill', { id: 'spot', dc: 10, situations }).bonus.value
    expect(codes(ranger)).toEqual([])
    expect(row(ranger, 'enemy.giants').figure).toBe('+4')
    expect([spot(), spot('favored-enemy'), spot('against undead'), spot('against giants')]).toEqual([
      0, 2, 2, 4,
    ])
    expect(spot('favored-enemy', 'against undead', 'against giants')).toBe(4)
  })

  test('lists “a favoured enemy” only until the enemies are named', () => {
    const listed = (who) =>
      sheet(who)
        .skills.find(({ id }) => id === 'spot')
        .situational.map(({ situation }) => situation)
    expect(listed(one('ranger 5'))).toEqual(['favored-enemy'])
    expect(listed(ranger)).toEqual(['against giants', 'against undead'])
  })

  test('picks each enemy once, and deepens only one that is held', () => {
    expect(() => after(one('ranger 5'), [enemy('giants'), enemy('giants')])).toThrow('picked already')
    expect(
      codes(after(ranger, unpickFeature({ of: 'favored-enemy', id: 'enemy', specialty: 'giants' }))),
    ).toEqual(['not-offered'])
  })

  test('needs no prerequisites for a style, but keeps to it', () => {
    const taking = (...ids) => one('ranger 6', { feats: feats(...ids) })
    expect(codes(taking('rapid-shot', 'manyshot'))).toEqual([])
    expect(row(taking('rapid-shot'), 'combat-style').figure).toBe('Rapid Shot')
    expect(codes(taking('rapid-shot', 'improved-two-weapon-fighting'))).toEqual(['missing-prerequisite'])
  })
})

describe('wild shape', () => {
  const druid = (level) =>
    one(`druid ${level}`, {
      abilities: { strength: 8, constitution: 12, wisdom: 16 },
      gear: [
        ...worn('d20', 'leather'),
        ...carrying('sickle'),
        { name: 'Ring', worn: true, bonuses: [{ to: 'ac', amount: 1 }] },
      ],
    })
  const offered = (level) => row(druid(level), 'wild-shape').shapes.map(({ id }) => id)

  test('offers what the level allows, by size and Hit Dice', () => {
    const firstLevel = (id) =>
      Array.from({ length: 16 }, (_, past) => past + 5).find((level) => offered(level).includes(id))
    expect(['wolf', 'brown-bear', 'hawk', 'elephant'].map(firstLevel)).toEqual([5, 8, 11, 15])
    expect(() => after(druid(5), takeShape('wild-shape', 'brown-bear'))).toThrow('cannot give that shape')
  })

  test('gives the brown bear’s body and none of the gear, until it ends', () => {
    const bear = after(druid(8), takeShape('wild-shape', 'brown-bear'))
    const shown = sheet(bear)
    // The SRD's bear has AC 15, and at base attack +4 its claws are at +11 and its bite at +6.
    expect(shown).toMatchObject({
      size: 'large',
      abilities: { strength: 27, dexterity: 13, constitution: 19, wisdom: 16 },
      ac: { value: 15 },
      movement: { value: 40 },
      grapple: { value: 6 + 8 + 4 },
      attacksARound: 1,
      problems: [],
    })
    expect(shown.weapons.map(({ bonus, damage }) => [bonus.value, damage])).toEqual([
      [13, '1d8+8'],
      [8, '2d6+4'],
    ])
    expect(shown.hitPoints.max.value).toBe(sheet(druid(8)).hitPoints.max.value)
    expect(held(bear)).toEqual(['Wild shape (brown bear): 8 hours'])
    const back = sheet(after(bear, passTime(8 * 3600)))
    expect([back.ac.value, back.size, back.weapons[0].name]).toEqual([13, 'medium', 'Sickle'])
  })

  test('a second shape takes the first one’s place, and each change heals', () => {
    const hurt = { ...druid(6), hitPoints: { damage: 15 } }
    const twice = after(hurt, [takeShape('wild-shape', 'wolf'), takeShape('wild-shape', 'eagle')])
    expect([held(twice), twice.hitPoints.damage]).toEqual([['Wild shape (eagle): 6 hours'], 3])
    expect(() => after(twice, takeShape('wild-shape', 'wolf'))).toThrow('no use left')
  })
})

describe('feats', () => {
  const fighter = (...ids) =>
    one('fighter 8', {
      abilities: { strength: 13, intelligence: 13 },
      feats: feats(...ids),
      gear: carrying('long-sword', 'greatsword', 'short-sword', 'long-bow'),
    })

  test('Power Attack doubles with two hands, does nothing for a light weapon, and stops at the base attack', () => {
    const { weapons } = sheet(after(fighter('power-attack'), useFeature('power-attack', 3)))
    expect(weapons.map(({ bonus, damageBonus }) => [bonus.value, damageBonus.value])).toEqual([
      [6, 4],
      [6, 7],
      [6, 1],
      [8, 0],
    ])
    expect(() => after(fighter('power-attack'), useFeature('power-attack', 9))).toThrow('at most 8 points')
  })

  test('Combat Expertise moves up to 5 points to AC', () => {
    const { ac, flatFootedAc, melee } = sheet(
      after(fighter('combat-expertise'), useFeature('combat-expertise', 5)),
    )
    expect([ac.value, flatFootedAc.value, melee.value]).toEqual([15, 10, 4])
    expect(() => after(fighter('combat-expertise'), useFeature('combat-expertise', 6))).toThrow('at most 5')
  })

  test('Improved Critical and Far Shot change their weapons', () => {
    const keen = (specialty) => ({ id: 'improved-critical', specialty })
    const { weapons } = sheet(fighter(keen('Longsword'), keen('Longbow'), 'far-shot'))
    expect(weapons.map(({ critical }) => critical)).toEqual(['17–20/×2', '19–20/×2', '19–20/×2', '19–20/×3'])
    expect(weapons[3].range).toBe(150)
  })

  test('Stunning Fist has a use for each monk level, and one for every four others', () => {
    const stunning = (classes) =>
      row(one(classes, { abilities: { wisdom: 14 }, feats: feats('stunning-fist') }), 'stunning-fist')
    expect(
      ['monk 5', 'monk 2, fighter 2', 'monk 1, fighter 4', 'fighter 8'].map(
        (each) => stunning(each).uses.value,
      ),
    ).toEqual([5, 2, 2, 2])
    expect(stunning('monk 5').dc.value).toBe(10 + 2 + 2)
  })

  test('a prerequisite sees caster level, features and a class’s training in armour', () => {
    const allowed = (classes, id) =>
      !codes(one(classes, { abilities: { wisdom: 13 }, feats: feats(id) })).length
    expect([allowed('cleric 2', 'brew-potion'), allowed('cleric 3', 'brew-potion')]).toEqual([false, true])
    expect([allowed('druid 4', 'natural-spell'), allowed('druid 5', 'natural-spell')]).toEqual([false, true])
    expect([allowed('rogue 1', 'improved-shield-bash'), allowed('cleric 1', 'improved-shield-bash')]).toEqual(
      [false, true],
    )
  })

  test('a fighter’s bonus feat comes from the list, or is one that was typed in', () => {
    const third = (id) => codes(one('fighter 1', { feats: feats('alertness', 'iron-will', id) }))
    expect([third('blind-fight'), third('monkey-grip'), third('toughness')]).toEqual([[], [], ['bonus-feat']])
  })

  test('Diehard leaves one disabled below 0', () => {
    const state = (...ids) =>
      sheet(one('ranger 3', { hitPoints: { max: 10, damage: 15 }, feats: feats(...ids) })).hitPoints.state
    expect([state(), state('diehard')]).toEqual(['dying', 'disabled'])
  })
})

test('an expert’s picks are class skills', () => {
  const expert = after(one('expert 1'), pickFeature('expertise', 'class-skill', 'Use Rope'))
  expect(
    sheet(expert)
      .skills.filter(({ classSkill }) => classSkill)
      .map(({ id }) => id),
  ).toEqual(['use-rope'])
})

test.each(['d20', 'adnd2e'])(
  'in %s a feature of one’s own is kept with the character, and can be changed',
  (system) => {
    const draft = { name: 'Second wind', uses: { amount: 2 }, bonuses: [{ to: 'hit-points', amount: 3 }] }
    const who = after(plain(system), saveOwnFeature(draft))
    expect(sheet(who).hitPoints.max.value).toBe(sheet(plain(system)).hitPoints.max.value + 3)
    const renamed = after(who, saveOwnFeature({ ...draft, name: 'Grit', uses: { amount: 4 } }, 'second-wind'))
    expect(row(renamed, 'second-wind')).toMatchObject({ name: 'Grit', uses: { value: 4 } })
    expect(() => after(who, saveOwnFeature(draft))).toThrow('belongs to Second wind')
    const table = { features: [{ system, id: 'luck', name: 'Luck' }] }
    expect(() => after(who, saveOwnFeature({ name: 'Luck' }), table)).toThrow('already')
  },
)
