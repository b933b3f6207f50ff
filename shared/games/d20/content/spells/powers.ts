// What spells do to the numbers of the sheet. One whose amount is rolled has only its `effect`.
import { bonus, type Bonus } from '../../../../model/bonus'
import { lasting } from '../../../../model/definitions/entries'
import type { SpellPowers } from '../../../../model/definitions/spell-table'
import { CONDITIONS } from '../conditions'

const each = (amount: number, more: string | Partial<Bonus>, ...targets: string[]) =>
  targets.map((to) => bonus(to, amount, more))
const giving = (...bonuses: (Bonus | Bonus[])[]): SpellPowers => ({ bonuses: bonuses.flat() })
const alike = (powers: SpellPowers, ...ids: string[]) => Object.fromEntries(ids.map((id) => [id, powers]))

/** It does what the condition does, and adds nothing to it, to a worse one, or to another spell that causes it. */
function causing(id: string, ...spells: string[]): Record<string, SpellPowers> {
  const { bonuses, traits } = CONDITIONS.find((each) => each.id === id)!
  const worse = CONDITIONS.filter(({ replaces }) => replaces?.includes(id)).map((each) => each.id)
  return Object.fromEntries(
    spells.map((spell, place) => [
      spell,
      { bonuses, traits, yieldsTo: [id, ...worse, ...spells.slice(0, place)] },
    ]),
  )
}

const heartened = [bonus('attack', 1, 'morale'), bonus('save', 1, { type: 'morale', when: 'fear' })]
const warded = (amount: number, when?: string) => [
  bonus('ac', amount, { type: 'deflection', ...(when && { when }) }),
  bonus('save', amount, { type: 'resistance', ...(when && { when }) }),
]
const enchanted = (amount: number, when: string, more: Partial<Bonus> = {}) =>
  each(amount, { type: 'enhancement', when, ...more }, 'attack', 'damage')

/** One size up, or with −1 down. */
const resized = (step: number) => [
  ...each(-step, 'size', 'attack', 'ac'),
  bonus('grapple', 4 * step, 'size'),
  bonus('skill.hide', -4 * step, 'size'),
]
const grown = (step: number) =>
  giving(
    bonus('ability.strength', 2 * step, 'size'),
    bonus('ability.dexterity', -2 * step, 'size'),
    resized(step),
  )

const ENHANCED = {
  'bears-endurance': 'constitution',
  'bulls-strength': 'strength',
  'cats-grace': 'dexterity',
  'eagles-splendor': 'charisma',
  'foxs-cunning': 'intelligence',
  'owls-wisdom': 'wisdom',
}
const ALIGNED = { chaos: 'chaotic', evil: 'evil', good: 'good', law: 'lawful' }
const ALL_ROLLS = ['attack', 'damage', 'save', 'skill', 'ability-check']
const EVERY_FOUR = { growth: { every: 4, after: 4 }, most: 5 }
const [WEAPON, FANG] = ['with the enchanted weapon', 'with the enchanted claw, bite or fist']
const HALF_SPEED = bonus('movement', 0.5, { form: 'times' })

// prettier-ignore
export const spellPowers = (): Record<string, SpellPowers> => ({
  ...Object.fromEntries(Object.entries(ENHANCED).flatMap(([id, ability]) =>
    [id, `mass-${id}`].map((spell) => [spell, giving(bonus(`ability.${ability}`, 4, 'enhancement'))]))),
  ...Object.fromEntries(Object.entries(ALIGNED).flatMap(([force, kind]) => [
    [`protection-from-${force}`, giving(warded(2, `against ${kind} foes`))],
    [`magic-circle-against-${force}`, giving(warded(2, `against ${kind} foes`))],
    [`dispel-${force}`, giving(bonus('ac', 4, { type: 'deflection', when: `against ${kind} foes` }))],
  ])),
  ...alike(giving(warded(4)), 'cloak-of-chaos', 'holy-aura', 'shield-of-law', 'unholy-aura'),
  ...alike(giving(bonus('skill.disguise', 10, 'changed-looks')), 'alter-self', 'disguise-self', 'polymorph', 'seeming', 'shapechange', 'veil'),
  ...alike(giving(bonus('ac', 4, { type: 'cover', when: 'against the foe that the hand blocks' })), 'interposing-hand', 'forceful-hand', 'grasping-hand', 'clenched-fist', 'crushing-hand'),
  ...alike(giving(heartened), 'aid', 'bless'),
  ...alike(grown(1), 'enlarge-person', 'mass-enlarge-person'),
  ...alike(grown(-1), 'reduce-person', 'mass-reduce-person'),

  ...causing('dazzled', 'flare'),
  ...causing('entangled', 'entangle', 'web'),
  ...causing('exhausted', 'ray-of-exhaustion', 'waves-of-exhaustion'),
  ...causing('fatigued', 'touch-of-fatigue', 'waves-of-fatigue'),
  ...causing('frightened', 'cause-fear', 'scare'),
  ...causing('invisible', 'invisibility', 'greater-invisibility', 'invisibility-sphere', 'mass-invisibility'),
  ...causing('panicked', 'fear'),
  ...causing('paralyzed', 'hold-person', 'hold-monster', 'mass-hold-person', 'mass-hold-monster', 'ghoul-touch'),
  ...causing('shaken', 'doom'),

  bane: giving(bonus('attack', -1), bonus('save', -1, { when: 'fear' })),
  barkskin: giving(bonus('ac', 2, { type: 'natural-armor-enhancement', growth: { every: 3, after: 3 }, most: 5 })),
  'crushing-despair': giving(each(-2, {}, ...ALL_ROLLS)),
  'death-knell': giving(bonus('ability.strength', 2)),
  'divine-favor': giving(each(1, { type: 'luck', growth: { every: 3, after: 3 }, most: 6 }, 'attack', 'damage')),
  'divine-power': { ...giving(bonus('ability.strength', 6, 'enhancement')), traits: ['fighters-attack'] },
  'expeditious-retreat': giving(bonus('movement', 30, 'enhancement')),
  feeblemind: giving(each(1, { form: 'set' }, 'ability.intelligence', 'ability.charisma')),
  'find-traps': giving(bonus('skill.search', 0, { type: 'insight', when: 'for traps', growth: { every: 2 }, most: 10 })),
  foresight: giving(each(2, 'insight', 'ac', 'save.reflex')),
  glibness: giving(bonus('skill.bluff', 30, { when: 'telling a lie' })),
  glitterdust: giving(bonus('skill.hide', -40)),
  'good-hope': giving(each(2, 'morale', ...ALL_ROLLS)),
  grease: giving(each(10, { type: 'circumstance', when: 'slipping free in greased clothes' }, 'skill.escape-artist', 'grapple')),
  'greater-heroism': giving(each(4, 'morale', 'attack', 'save', 'skill')),
  'greater-magic-fang': giving(enchanted(1, FANG, EVERY_FOUR)),
  'greater-magic-weapon': giving(enchanted(1, WEAPON, EVERY_FOUR)),
  guidance: giving(each(1, { type: 'competence', when: 'on the one guided roll' }, 'attack', 'save', 'skill')),
  haste: { ...giving(bonus('attack', 1), bonus('extra-attacks', 1, 'haste'), each(1, 'dodge', 'ac', 'save.reflex')), traits: ['hasted'] },
  'endure-elements': { traits: ['weatherproof'] },
  'heroes-feast': giving(each(1, 'morale', 'attack', 'save.will')),
  heroism: giving(each(2, 'morale', 'attack', 'save', 'skill')),
  'holy-sword': giving(enchanted(5, WEAPON), warded(2, 'against evil foes')),
  'iron-body': giving(bonus('ability.strength', 6, 'enhancement'), bonus('ability.dexterity', -6), HALF_SPEED, bonus('skill.swim', -16),
    each(-8, {}, ...['balance', 'climb', 'escape-artist', 'hide', 'jump', 'move-silently', 'sleight-of-hand', 'tumble'].map((id) => `skill.${id}`))),
  'irresistible-dance': giving(bonus('ac', -4), bonus('save.reflex', -10)),
  jump: giving(bonus('skill.jump', 10, { type: 'enhancement', growth: { every: 4, amount: 10, after: 1 }, most: 30 })),
  longstrider: giving(bonus('movement', 10, 'enhancement')),
  lullaby: giving(each(-5, {}, 'skill.listen', 'skill.spot'), bonus('save.will', -2, { when: 'against sleep' })),
  'mage-armor': giving(bonus('ac', 4, 'armor')),
  'magic-fang': giving(enchanted(1, FANG)),
  'magic-vestment': giving(bonus('ac', 1, { type: 'armor-enhancement', ...EVERY_FOUR })),
  'magic-weapon': giving(enchanted(1, WEAPON)),
  'mind-fog': giving(each(-10, 'competence', 'save.will', 'ability-check.wisdom')),
  'moment-of-prescience': giving(each(0, { type: 'insight', when: 'at the foreseen moment', growth: { every: 1 }, most: 25 }, 'attack', 'ac', 'save', 'skill', 'ability-check')),
  'pass-without-trace': { traits: ['trackless-step'] },
  prayer: giving(each(1, 'luck', 'attack', 'damage', 'save', 'skill')),
  'protection-from-spells': giving(bonus('save', 8, { type: 'resistance', when: 'spells' })),
  rage: giving(each(2, 'morale', 'ability.strength', 'ability.constitution'), bonus('save.will', 1, 'morale'), bonus('ac', -2)),
  'remove-fear': giving(bonus('save', 4, { type: 'morale', when: 'fear' })),
  resistance: giving(bonus('save', 1, 'resistance')),
  'righteous-might': giving(bonus('ability.strength', 8, 'size'), bonus('ability.constitution', 4, 'size'), bonus('ac', 4, 'natural-armor-enhancement'), resized(1)),
  shield: giving(bonus('ac', 4, 'shield')),
  'shield-of-faith': giving(bonus('ac', 2, { type: 'deflection', growth: { every: 6 }, most: 5 })),
  'shield-other': giving(warded(1)),
  shillelagh: giving(each(1, { type: 'enhancement', weapons: ['club', 'quarterstaff'] }, 'attack', 'damage')),
  slow: giving(each(-1, {}, 'attack', 'ac', 'save.reflex'), HALF_SPEED),
  'symbol-of-pain': { ...giving(each(-4, {}, 'attack', 'skill', 'ability-check')), duration: lasting('hour', 1) },
  transformation: { traits: ['fighters-attack'],
    ...giving(each(4, 'enhancement', 'ability.strength', 'ability.dexterity', 'ability.constitution'), bonus('ac', 4, 'natural-armor'), bonus('save.fortitude', 5, 'competence')) },
  'tree-shape': giving(bonus('ac', 10, 'natural-armor'), each(0, { form: 'set' }, 'ability.dexterity', 'movement')),
  'true-strike': giving(bonus('attack', 20, 'insight')),
})
