// Expected figures are worked out from the SRD's chapters on equipment, combat and the classes.
import { describe, expect, test } from 'vitest'
import { plain, worn } from '@tests/support/bonuses'
import { after, check, itemFrom, sheet } from '@tests/support/characters'
import { addNamedItem, buyItem } from '../../character/commands/gear'
import { putOn, useFeature } from '../../character/commands/ongoing'
import { withEffects } from '../../character/effects'
import { fullAttack } from './full-attack'

const one = (id, level, gear = [], more = {}) => plain('d20', { classes: [{ id, level }], gear, ...more })
const item = (id, more = {}) => ({ ...itemFrom(id, 'd20'), ...more })
const on = (id, more = {}) => item(id, { worn: true, ...more })
const feats = (...all) => ({
  feats: all.map((each) => each.split(': ')).map(([id, specialty]) => ({ id, specialty })),
})
const strong = (strength) => ({ abilities: { strength } })

/** Each row as a stat block would give it. */
const rows = (who) =>
  Object.fromEntries(
    sheet(who).weapons.map(({ id, bonus, sequence, damage }) => [
      id,
      `${fullAttack(bonus, sequence)} ${damage}`,
    ]),
  )
const first = (who) => Object.values(rows(who))[0]
const skill = (who, id) => sheet(who).skills.find((each) => each.id === id).bonus.value

describe('proficiency with weapons', () => {
  const knows = (who) => sheet(who).weapons[0].proficient

  test.each([
    ['wizard', 'quarterstaff', 'heavy-mace'],
    ['sorcerer', 'spear', 'short-sword'],
    ['druid', 'scimitar', 'light-crossbow'],
    ['rogue', 'hand-crossbow', 'long-sword'],
    ['rogue', 'composite-short-bow', 'long-bow'],
    ['bard', 'whip', 'greatsword'],
    ['monk', 'kama', 'spear'],
    ['cleric', 'morning-star', 'warhammer'],
    ['fighter', 'greataxe', 'spiked-chain'],
  ])('a %s knows the %s and not the %s', (id, known, unknown) => {
    expect([known, unknown].map((each) => knows(one(id, 1, [item(each)])))).toEqual([true, false])
  })

  test('lacking it costs 4, which a feat or a race mends', () => {
    const sword = [item('long-sword')]
    expect(first(one('wizard', 1, sword))).toBe('−4 1d8')
    expect(first(one('wizard', 1, sword, { race: 'elf' }))).toBe('+0 1d8')
    expect(first(one('wizard', 1, sword, feats('martial-weapon-proficiency: Longsword')))).toBe('+0 1d8')
    expect(first(one('wizard', 1, sword, feats('martial-weapon-proficiency: Rapier')))).toBe('−4 1d8')
  })

  test('a dwarf’s waraxe is martial, which a dwarven cleric still lacks', () => {
    const gear = [item('dwarven-waraxe'), on('light-wooden-shield')]
    expect(['fighter', 'cleric'].map((id) => knows(one(id, 1, gear, { race: 'dwarf' })))).toEqual([
      true,
      false,
    ])
    expect(knows(one('fighter', 1, gear))).toBe(false)
  })

  test('a bastard sword takes two hands, or the feat and Strength 13', () => {
    const [sword, shield] = [item('bastard-sword'), on('heavy-steel-shield')]
    const taught = feats('exotic-weapon-proficiency: Bastard sword')
    expect(first(one('fighter', 1, [sword], strong(14)))).toBe('+3 1d10+3')
    expect(first(one('fighter', 1, [sword, shield], strong(14)))).toBe('−1 1d10+2')
    expect(first(one('fighter', 1, [sword, shield], { ...strong(14), ...taught }))).toBe('+3 1d10+2')
    expect(first(one('fighter', 1, [sword, shield], { ...strong(12), ...taught }))).toBe('−2 1d10+1')
  })

  test('Weapon Focus needs it, and for a longbow serves a composite one', () => {
    const focused = (id) => one(id, 2, [item('composite-long-bow')], feats('weapon-focus: Longbow'))
    expect(first(focused('fighter'))).toBe('+3 1d8')
    expect(sheet(focused('fighter')).problems).toEqual([])
    expect(sheet(focused('cleric')).problems.map(({ message }) => message)).toEqual([
      'Weapon Focus (Longbow) needs proficiency with the weapon.',
    ])
  })

  describe.each(['long', 'short'])('a %sbow and its composite are one weapon to a feat', (size) => {
    const [bow, composite] = [`${size}bow`, `Composite ${size}bow`]
    const bows = [item(`${size}-bow`), item(`composite-${size}-bow`)]
    const figures = (who) =>
      sheet(who).weapons.map(({ bonus, damageBonus, critical }) => [bonus.value, damageBonus.value, critical])

    test.each([
      [bow, bow],
      [bow, composite],
      [composite, bow],
      [`${bow}, composite`, composite],
    ])('with focus in %s, and the rest in %s', (focus, rest) => {
      const taken = feats(
        `weapon-focus: ${focus}`,
        `weapon-specialization: ${rest}`,
        `improved-critical: ${rest}`,
      )
      const who = one('fighter', 8, bows, taken)
      expect(figures(who)).toEqual(Array(2).fill([8 + 1, 2, '19–20/×3']))
      expect(sheet(who).problems).toEqual([])
    })

    test('so Weapon Focus in both counts once', () => {
      const who = one('fighter', 2, bows, feats(`weapon-focus: ${bow}`, `weapon-focus: ${composite}`))
      expect(figures(who).map(([attack]) => attack)).toEqual([2 + 1, 2 + 1])
      expect(sheet(who).problems.map(({ message }) => message)).toEqual([
        `Weapon Focus (${composite}) is listed twice, and counts once.`,
      ])
    })

    test('so training in the composite serves both, and no other bow', () => {
      const other = item(size === 'long' ? 'short-bow' : 'long-bow')
      const who = one('cleric', 1, [...bows, other], feats(`martial-weapon-proficiency: ${composite}`))
      expect(sheet(who).weapons.map(({ proficient }) => proficient)).toEqual([true, true, false])
    })
  })

  test('a class that names no weapons loses nothing', () => {
    expect(first(one('witch', 1, [item('spiked-chain'), on('full-plate')]))).toBe('+0 2d4')
  })

  test('bracers of archery give either the training or the bonus', () => {
    const gear = [item('long-bow'), ...worn('d20', 'greater-bracers-of-archery')]
    expect([first(one('wizard', 1, gear)), first(one('fighter', 1, gear))]).toEqual(['+0 1d8', '+3 1d8+1'])
  })
})

describe('armour and shields', () => {
  test('without training, the check penalty reaches attacks, initiative and Ride, and Climb only once', () => {
    const figures = (who) => [
      sheet(who).melee.value,
      sheet(who).initiative.value,
      skill(who, 'ride'),
      skill(who, 'climb'),
      skill(who, 'spot'),
    ]
    const gear = [on('chain-shirt'), on('light-wooden-shield')]
    expect(figures(one('wizard', 1, gear))).toEqual([-3, -3, -3, -3, 0])
    expect(figures(one('rogue', 1, gear))).toEqual([-1, -1, -1, -3, 0])
    expect(figures(one('bard', 1, gear))).toEqual([0, 0, 0, -3, 0])
  })

  test('a tower shield costs a fighter 2 to attack, and a paladin 10 more', () => {
    const of = (id) => sheet(one(id, 1, [on('tower-shield')], { abilities: { strength: 14, dexterity: 18 } }))
    expect([of('fighter').melee.value, of('paladin').melee.value, of('fighter').ac.value]).toEqual([
      1, -9, 16,
    ])
  })

  test('a buckler hampers only its own arm', () => {
    const gear = [item('greatsword'), item('long-sword'), item('long-bow'), on('buckler')]
    expect(rows(one('fighter', 1, gear))).toEqual({
      greatsword: '+0 2d6',
      longsword: '+1 1d8',
      longbow: '+1 1d8',
    })
  })

  test('masterwork takes 1 off the check penalty, and magic no more', () => {
    const penalty = (id, more) => sheet(one('fighter', 1, [on(id, more)], strong(18))).checkPenalty.value
    expect(
      [{}, { masterwork: true }, { masterwork: true, plus: 2 }].map((each) => penalty('breastplate', each)),
    ).toEqual([-4, -3, -3])
    expect([penalty('leather', { plus: 1 }), penalty('elven-chain'), penalty('mithral-shirt')]).toEqual([
      0, -2, 0,
    ])
  })
})

describe('two weapons', () => {
  const pair = (off, more = {}, level = 1, gear = []) =>
    Object.values(
      rows(one('fighter', level, [item('long-sword'), item(off, { grip: 'off' }), ...gear], more)),
    ).slice(-2)

  test('the SRD’s table of penalties', () => {
    const trained = feats('two-weapon-fighting')
    expect(pair('flail')).toEqual(['−5 1d8', '−9 1d8'])
    expect(pair('short-sword')).toEqual(['−3 1d8', '−7 1d6'])
    expect(pair('flail', trained)).toEqual(['−3 1d8', '−3 1d8'])
    expect(pair('short-sword', trained)).toEqual(['−1 1d8', '−1 1d6'])
  })

  test('the off hand has half of Strength but all of a weakness, and more attacks only by feats', () => {
    expect(pair('short-sword', strong(16), 11)).toEqual(['+10/+5/+0 1d8+3', '+6 1d6+1'])
    expect(pair('short-sword', strong(8))[1]).toBe('−8 1d6−1')
    const all = feats('two-weapon-fighting', 'improved-two-weapon-fighting', 'greater-two-weapon-fighting')
    expect(pair('short-sword', all, 11)).toEqual(['+9/+4/−1 1d8', '+9/+4/−1 1d6'])
  })

  test('a double weapon is a one-handed and a light one', () => {
    const who = one('fighter', 1, [item('dwarven-urgrosh', { grip: 'both-ends' })], {
      race: 'dwarf',
      ...strong(18),
    })
    expect(Object.values(rows(who))).toEqual(['+5 1d8+6', '+1 1d8+4', '−3 1d6+2'])
  })

  test('a pair of one kind serves both hands, and a lone weapon neither', () => {
    const count = (quantity) =>
      sheet(one('fighter', 1, [item('kukri', { grip: 'off', quantity })])).weapons.length
    expect([count(1), count(2)]).toEqual([1, 3])
  })

  test('a ranger’s style lapses in medium armour', () => {
    const off = (armor) =>
      rows(
        one(
          'ranger',
          2,
          [item('long-sword'), item('short-sword', { grip: 'off' }), on(armor)],
          feats('two-weapon-fighting', 'armor-proficiency-medium'),
        ),
      )['short-sword-off-hand']
    expect([off('leather'), off('hide')]).toEqual(['+0 1d6', '−6 1d6'])
  })
})

describe('a monk', () => {
  test.each([
    [1, '+0 1d6', '−2/−2 1d6'],
    [5, '+3 1d8', '+2/+2 1d8'],
    [8, '+6/+1 1d10', '+5/+5/+0 1d10'],
    [9, '+6/+1 1d10', '+6/+6/+1 1d10'],
    [11, '+8/+3 1d10', '+8/+8/+8/+3 1d10'],
    [20, '+15/+10/+5 2d10', '+15/+15/+15/+10/+5 2d10'],
  ])('of level %i has the attacks of the class table', (level, strike, flurry) => {
    expect(rows(one('monk', level))).toEqual({ 'unarmed-strike': strike, 'unarmed-strike-flurry': flurry })
  })

  test('who is Small has the smaller dice', () => {
    const dice = (level) => sheet(one('monk', level, [], { race: 'halfling' })).weapons[0].dice
    expect([1, 4, 8, 12, 16, 20].map(dice)).toEqual(['1d4', '1d6', '1d8', '1d10', '2d6', '2d8'])
  })

  test('flurries with a staff at plain Strength, and never in armour', () => {
    const staff = item('quarterstaff')
    expect(rows(one('monk', 1, [staff], strong(14)))).toMatchObject({
      quarterstaff: '+2 1d6+3',
      'quarterstaff-flurry': '+0/+0 1d6+2',
    })
    expect(Object.keys(rows(one('monk', 1, [on('leather')])))).toEqual(['unarmed-strike'])
  })

  test('rolls each blow of a flurry, and no more', () => {
    const blow = (attack) =>
      check(one('monk', 20), 'd20.attack', { weapon: 'unarmed-strike-flurry', ac: 50, attack }, [2])
    expect([3, 5].map((attack) => blow(attack).facts.result)).toEqual([17, 7])
    expect(blow(6).error.code).toBe('not-allowed')
  })
})

test('a composite bow adds Strength up to its rating, and costs a weaker arm 2', () => {
  const bow = (strength, strengthRating) =>
    first(one('fighter', 1, [item('composite-long-bow', { strengthRating })], strong(strength)))
  expect([bow(18, 2), bow(14, 2), bow(12, 2), bow(8, 0), bow(18, undefined)]).toEqual([
    '+1 1d8+2',
    '+1 1d8+2',
    '−1 1d8+1',
    '−1 1d8−1',
    '+1 1d8+4',
  ])
})

test('masterwork adds to neither magic nor masterwork ammunition', () => {
  const shot = (bow, arrow) => first(one('fighter', 1, [item('long-bow', bow), item('arrow', arrow)]))
  const fine = { masterwork: true }
  expect([shot({}, fine), shot(fine, fine), shot(fine, { plus: 1 })]).toEqual([
    '+2 1d8',
    '+2 1d8',
    '+2 1d8+1',
  ])
})

test('masterwork costs 300 gp more for a weapon, 600 for a double one, 150 for armour and 6 for an arrow', () => {
  const paid = (id) =>
    1000 - after(one('fighter', 1, [], { coins: { gp: 1000 } }), buyItem(id, true)).coins.gp
  expect(['long-sword', 'quarterstaff', 'breastplate', 'arrow', 'tent'].map(paid)).toEqual([
    315, 600, 350, 121, 10,
  ])
  expect(first(after(one('fighter', 1), addNamedItem('masterwork longsword')))).toBe('+2 1d8')
})

test('Rapid Shot and Haste each add an attack, but Haste none to a weapon of speed', () => {
  const gear = [item('long-bow'), item('long-sword', { plus: 1, tags: ['speed'] })]
  const archer = after(one('fighter', 6, gear, feats('rapid-shot')), useFeature('rapid-shot'))
  expect(rows(archer)).toEqual({ longbow: '+4/+4/−1 1d8', longsword: '+7/+7/+2 1d8+1' })
  expect(rows(after(archer, putOn('spell', 'haste', { level: 5 })))).toEqual({
    longbow: '+5/+5/+5/+0 1d8',
    longsword: '+8/+8/+3 1d8+1',
  })
})

test('a keen flaming sword threatens from 17, and its fire is not doubled', () => {
  const who = one('fighter', 1, [item('long-sword', { plus: 1, tags: ['keen-edge', 'flaming'] })])
  expect(first(who)).toBe('+2 1d8+1 and 1d6 fire')
  expect(check(who, 'd20.attack', { weapon: 'longsword', ac: 10 }, [17, 15, 3, 4, 6]).facts.damage).toBe(15)
})

test('Jump goes by the speed that is left after armour', () => {
  expect([skill(one('barbarian', 1), 'jump'), skill(one('monk', 9), 'jump')]).toEqual([4, 12])
  expect(skill(one('fighter', 1, [on('scale-mail')]), 'jump')).toBe(-10)
})

test('a potion heals or puts its spell on the drinker, and is used up', () => {
  const who = after(
    one('fighter', 3, [item('potion-of-bulls-strength'), item('potion-of-cure-moderate-wounds')]),
    addNamedItem('Torch'),
  )
  const drink = (id, dice) => check(who, 'd20.potion', { id: `potion-of-${id}` }, dice)
  expect(drink('cure-moderate-wounds', [2, 7]).facts.healed).toBe(12)
  const drunk = withEffects(who, drink('bulls-strength', []).effects)
  expect([sheet(drunk).abilities.strength, sheet(drunk).ongoing[0].ending]).toEqual([14, '3 minutes'])
  expect(check(drunk, 'd20.potion', { id: 'potion-of-bulls-strength' }).error.code).toBe('not-allowed')
})
