// The figures are the SRD's, from its chapters of spells and magic items.
import { lost, moved, plain, waiting, worn } from '@tests/support/bonuses'
import { after, itemFrom, sheet } from '@tests/support/characters'
import { expect, test } from 'vitest'
import { putOn, useFeature } from '../../../character/commands/ongoing'
import { MAGIC_ITEMS } from './magic-items'
import { d20Content } from '.'

const CLUB = itemFrom('club', 'd20')
const recruit = (gear = [], more = {}) => plain('d20', { gear: [CLUB, ...gear], ...more })

function figures(who) {
  const of = sheet(who)
  const skills = ['hide', 'jump', 'move-silently', 'spot'].map((id) => [
    id,
    of.skills.find((each) => each.id === id).bonus,
  ])
  const numbers = {
    ac: of.ac,
    touch: of.touchAc,
    attack: of.melee,
    damage: of.weapons[0].damageBonus,
    ...of.saves,
    speed: of.movement,
    check: of.abilityChecks.charisma,
    ...Object.fromEntries(skills),
  }
  return Object.fromEntries(Object.entries(numbers).map(([name, { value }]) => [name, value]))
}

/** The scores that moved if any did, and otherwise the figures. */
function effect(who) {
  const scores = moved(sheet(recruit()).abilities, sheet(who).abilities)
  return Object.keys(scores).length ? scores : moved(figures(recruit()), figures(who))
}

const saves = (by) => ({ fortitude: by, reflex: by, will: by })
const skills = (by) => ({ hide: by, jump: by, 'move-silently': by, spot: by })
const graded = (id, slot, weight, prices, effectOf) =>
  Object.entries(prices).map(([plus, gold]) => [`${id}-${plus}`, slot, weight, gold, effectOf(Number(plus))])
const TWOS = { 1: 2000, 2: 8000, 3: 18_000, 4: 32_000, 5: 50_000 }
const ONES = { 1: 1000, 2: 4000, 3: 9000, 4: 16_000, 5: 25_000 }
const EVEN = { 2: 4000, 4: 16_000, 6: 36_000 }

const ITEMS = [
  ...graded('ring-of-protection', 'ring', 0, TWOS, (by) => ({ ac: by, touch: by })),
  ...graded('cloak-of-resistance', 'shoulders', 1, ONES, saves),
  ...graded('amulet-of-natural-armor', 'neck', 0, TWOS, (ac) => ({ ac })),
  ...graded('bracers-of-armor', 'arms', 1, { ...ONES, 6: 36_000, 7: 49_000, 8: 64_000 }, (ac) => ({ ac })),
  ...graded('belt-of-giant-strength', 'waist', 1, { 4: 16_000, 6: 36_000 }, (strength) => ({ strength })),
  ...graded('gloves-of-dexterity', 'hands', 0, EVEN, (dexterity) => ({ dexterity })),
  ...graded('amulet-of-health', 'neck', 0, EVEN, (constitution) => ({ constitution })),
  ...graded('headband-of-intellect', 'head', 0, EVEN, (intelligence) => ({ intelligence })),
  ...graded('periapt-of-wisdom', 'neck', 0, EVEN, (wisdom) => ({ wisdom })),
  ...graded('cloak-of-charisma', 'shoulders', 2, EVEN, (charisma) => ({ charisma })),
  ['gauntlets-of-ogre-power', 'hands', 4, 4000, { strength: 2 }],
  ['cloak-of-elvenkind', 'shoulders', 1, 2500, { hide: 5 }],
  ['boots-of-elvenkind', 'feet', 1, 2500, { 'move-silently': 5 }],
  ['boots-of-striding-and-springing', 'feet', 1, 5500, { speed: 10, jump: 5 + 4 }],
  ['eyes-of-the-eagle', 'eyes', 0, 2500, { spot: 5 }],
  ['stone-of-good-luck', undefined, 0, 20_000, { ...saves(1), ...skills(1), check: 1 }],
  ['wand-of-cure-light-wounds', undefined, 0, 750, {}],
  ['circlet-of-persuasion', 'head', 0, 4500, { check: 3 }],
  ['ring-of-jumping', 'ring', 0, 2500, { jump: 5 }],
  ['ring-of-improved-jumping', 'ring', 0, 10_000, { jump: 10 }],
  ['ring-of-chameleon-power', 'ring', 0, 12_700, { hide: 10 }],
  ['ring-of-force-shield', 'ring', 0, 8500, { ac: 2 }],
  ['ioun-stone-pale-blue', undefined, 0, 8000, { strength: 2 }],
  ['ioun-stone-dusty-rose', undefined, 0, 5000, { ac: 1, touch: 1 }],
  ['ioun-stone-pale-green', undefined, 0, 30_000, { attack: 1, check: 1, ...saves(1), ...skills(1) }],
]

test('these magic items have the SRD’s slot, weight, price and effect', () => {
  expect(
    MAGIC_ITEMS.filter(({ id }) => ITEMS.some(([each]) => each === id)).map(({ id, slot, weight, price }) => [
      id,
      slot,
      weight,
      price / 100,
      effect(recruit(worn('d20', id))),
    ]),
  ).toEqual(ITEMS)
})

const MINUTE = 60
const cast = (id, level, who = recruit()) => after(who, putOn('spell', id, { level }))

/** At caster level 6: its lists, the seconds that it lasts, and its effect. */
const AT_SIXTH = {
  aid: ['cleric 2', 6 * MINUTE, { attack: 1 }],
  bane: ['cleric 1', 6 * MINUTE, { attack: -1 }],
  barkskin: ['druid 2 ranger 2', 60 * MINUTE, { ac: 3 }],
  'bears-endurance': ['cleric 2 druid 2 ranger 2 sorcerer 2 wizard 2', 6 * MINUTE, { constitution: 4 }],
  bless: ['cleric 1 paladin 1', 6 * MINUTE, { attack: 1 }],
  'bulls-strength': ['cleric 2 druid 2 paladin 2 sorcerer 2 wizard 2', 6 * MINUTE, { strength: 4 }],
  'cats-grace': ['bard 2 druid 2 ranger 2 sorcerer 2 wizard 2', 6 * MINUTE, { dexterity: 4 }],
  'divine-favor': ['cleric 1 paladin 1', MINUTE, { attack: 2, damage: 2 }],
  'eagles-splendor': ['bard 2 cleric 2 paladin 2 sorcerer 2 wizard 2', 6 * MINUTE, { charisma: 4 }],
  'expeditious-retreat': ['bard 1 sorcerer 1 wizard 1', 6 * MINUTE, { speed: 30, jump: 12 }],
  'foxs-cunning': ['bard 2 sorcerer 2 wizard 2', 6 * MINUTE, { intelligence: 4 }],
  heroism: ['bard 2 sorcerer 3 wizard 3', 60 * MINUTE, { attack: 2, ...saves(2), ...skills(2) }],
  longstrider: ['druid 1 ranger 1', 360 * MINUTE, { speed: 10, jump: 4 }],
  'mage-armor': ['sorcerer 1 wizard 1', 360 * MINUTE, { ac: 4 }],
  'owls-wisdom': ['cleric 2 druid 2 paladin 2 ranger 2 sorcerer 2 wizard 2', 6 * MINUTE, { wisdom: 4 }],
  prayer: ['cleric 3 paladin 3', 36, { attack: 1, damage: 1, ...saves(1), ...skills(1) }],
  'crushing-despair': [
    'bard 3 sorcerer 4 wizard 4',
    6 * MINUTE,
    { attack: -2, damage: -2, check: -2, ...saves(-2), ...skills(-2) },
  ],
  doom: ['cleric 1', 6 * MINUTE, { attack: -2, check: -2, ...saves(-2), ...skills(-2) }],
  'enlarge-person': ['sorcerer 1 wizard 1', 6 * MINUTE, { strength: 2, dexterity: -2 }],
  'good-hope': ['bard 3', 6 * MINUTE, { attack: 2, damage: 2, check: 2, ...saves(2), ...skills(2) }],
  'heroes-feast': ['bard 6 cleric 6', 720 * MINUTE, { attack: 1, will: 1 }],
  'holy-aura': ['cleric 8', 36, { ac: 4, touch: 4, ...saves(4) }],
  jump: ['druid 1 ranger 1 sorcerer 1 wizard 1', 6 * MINUTE, { jump: 20 }],
  'mass-owls-wisdom': ['cleric 6 druid 6 sorcerer 6 wizard 6', 6 * MINUTE, { wisdom: 4 }],
  rage: ['bard 2 sorcerer 3 wizard 3', undefined, { strength: 2, constitution: 2 }],
  shillelagh: ['druid 1', 6 * MINUTE, { damage: 1 }],
  'true-strike': ['sorcerer 1 wizard 1', 6, { attack: 20 }],
  shield: ['sorcerer 1 wizard 1', 6 * MINUTE, { ac: 4 }],
  'shield-of-faith': ['cleric 1', 6 * MINUTE, { ac: 3, touch: 3 }],
  slow: [
    'bard 3 sorcerer 3 wizard 3',
    36,
    { attack: -1, ac: -1, touch: -1, reflex: -1, speed: -15, jump: -6 },
  ],
}

const classLevels = (id) =>
  Object.entries(d20Content().spell.get(id).levels).filter(([list]) => !/^(adept|domain-)/.test(list))

test('these spells have the SRD’s levels, duration and effect', () => {
  const found = Object.keys(AT_SIXTH).map((id) => [
    id,
    [classLevels(id).flat().join(' '), cast(id, 6).inEffect[0].secondsLeft, effect(cast(id, 6))],
  ])
  expect(Object.fromEntries(found)).toEqual(AT_SIXTH)
  expect(['aid', 'bane', 'bless'].map((id) => waiting(sheet(cast(id, 1)).saves.will))).toEqual([
    ['1 fear'],
    ['-1 fear'],
    ['1 fear'],
  ])
})

test.each([
  ['barkskin', 'ac', { 3: 2, 5: 2, 9: 4, 12: 5, 20: 5 }],
  ['shield-of-faith', 'ac', { 5: 2, 12: 4, 18: 5, 30: 5 }],
  ['divine-favor', 'attack', { 1: 1, 5: 1, 9: 3, 18: 6, 30: 6 }],
])('%s grows with the caster’s level', (id, figure, byLevel) => {
  for (const [level, amount] of Object.entries(byLevel))
    expect(effect(cast(id, Number(level)))[figure], level).toBe(amount)
})

test('a spell does not add to an item of its type', () => {
  const bark = sheet(cast('barkskin', 3, recruit(worn('d20', 'amulet-of-natural-armor-1')))).ac
  expect([bark.value, lost(bark)]).toEqual([
    12,
    ['Amulet of natural armour +1: does not stack: natural armour enhancement'],
  ])
  expect(effect(cast('bulls-strength', 3, recruit(worn('d20', 'gauntlets-of-ogre-power'))))).toEqual({
    strength: 4,
  })
  expect(effect(cast('mage-armor', 3, recruit(worn('d20', 'leather')))).ac).toBe(4)
})

test.each([
  [1, 1, 4, 2],
  [10, 3, 4, 2],
  [11, 3, 6, 3],
  [20, 6, 8, 4],
])('a barbarian of level %i rages %i times a day, for +%i', (level, uses, scores, will) => {
  const calm = recruit([], { classes: [{ id: 'barbarian', level }] })
  const [before, raging] = [sheet(calm), sheet(after(calm, useFeature('rage')))]
  expect(before.features.find(({ id }) => id === 'rage').uses.value).toBe(uses)
  expect(moved(before.abilities, raging.abilities)).toEqual({ strength: scores, constitution: scores })
  expect([raging.saves.will.value - before.saves.will.value, raging.ac.value]).toEqual([will, 8])
  expect(raging.hitPoints.max.value - before.hitPoints.max.value).toBe((level * scores) / 2)
})

test('a cleric turns undead 3 times a day and the Charisma modifier, good or bad', () => {
  const uses = (charisma) =>
    sheet(recruit([], { classes: [{ id: 'cleric', level: 1 }], abilities: { charisma } })).features.find(
      ({ id }) => id === 'turn-undead',
    ).uses.value
  expect([1, 8, 10, 16].map(uses)).toEqual([0, 2, 3, 6])
})

test('Haste adds 30 feet, but never more than doubles, and does not add to Longstrider', () => {
  const speed = (who) => sheet(cast('haste', 5, who)).movement.value
  expect([recruit(), recruit([], { race: 'halfling' }), cast('longstrider', 1)].map(speed)).toEqual([
    60, 40, 60,
  ])
})

test('Divine Power gives a cleric of level 11 a fighter’s three attacks', () => {
  const { baseAttack, attacksARound } = sheet(
    cast('divine-power', 11, recruit([], { classes: [{ id: 'cleric', level: 11 }] })),
  )
  expect([baseAttack.value, attacksARound]).toEqual([11, 3])
})

test('Magic Vestment counts only past the armour’s own plus, and not against a touch', () => {
  const acWith = (plus) =>
    sheet(cast('magic-vestment', 12, recruit([{ ...worn('d20', 'leather')[0], plus }])))
  expect([0, 1, 4].map((plus) => acWith(plus).ac.value)).toEqual([15, 15, 16])
  expect(acWith(0).touchAc.value).toBe(10)
})

test('a spell that causes a condition adds nothing to that condition, or to another such spell', () => {
  expect(effect(after(cast('doom', 1), putOn('condition', 'frightened'))).attack).toBe(-2)
  expect(effect(cast('waves-of-fatigue', 9, cast('touch-of-fatigue', 1)))).toEqual({
    strength: -2,
    dexterity: -2,
  })
})
