import { idFromName, thousands } from '../../../core/text'
import { bonus, type Bonus } from '../../../model/bonus'
import type { ItemDefinition } from '../../../model/definitions/common'
import { gp } from '../../../model/gear/coins'
import type { BodySlot } from '../../../model/gear/item'
import { graded, magic } from '../../common/magic-items'
import { D20_ABILITIES, type D20Ability } from '../abilities'

const squared = (plus: number, gold: number) => gp(plus * plus * gold)
const UP_TO_FIVE = [1, 2, 3, 4, 5]

const enhancing = (
  id: string,
  name: string,
  ability: D20Ability,
  slot: BodySlot,
  weight: number,
  pluses = [2, 4, 6],
) =>
  graded(id, name, pluses, (plus) => ({
    slot,
    weight,
    price: squared(plus, 1000),
    bonuses: [bonus(`ability.${ability}`, plus, 'enhancement')],
  }))

const skilled = (amount: number, ...skills: string[]) =>
  skills.map((id) => bonus(`skill.${id}`, amount, 'competence'))

const ringsOf = (name: string, skill: string) => [
  magic(`ring-of-${name}`, `Ring of ${name}`, { slot: 'ring', price: gp(2500), bonuses: skilled(5, skill) }),
  magic(`ring-of-improved-${name}`, `Ring of improved ${name}`, {
    slot: 'ring',
    price: gp(10_000),
    bonuses: skilled(10, skill),
  }),
]

const ioun = (stone: string, gold: number, ...bonuses: Bonus[]) =>
  magic(`ioun-stone-${idFromName(stone)}`, `Ioun stone, ${stone}`, { price: gp(gold), bonuses })

const IOUN_STONES: Record<D20Ability, string> = {
  strength: 'pale blue',
  dexterity: 'deep red',
  constitution: 'pink',
  intelligence: 'scarlet and blue',
  wisdom: 'incandescent blue',
  charisma: 'pink and green',
}

const WITH_BOWS = { type: 'competence', weapons: ['bow', 'composite-bow'] }
const BARE = { type: 'enhancement', weapons: ['unarmed', 'natural'] }

const POTION_WEIGHT = 0.1
const potion = (of: string, gold: number, drunk: ItemDefinition['potion'], text: string) =>
  magic(`potion-of-${idFromName(of.replace('’', ''))}`, `Potion of ${of}`, {
    weight: POTION_WEIGHT,
    price: gp(gold),
    potion: drunk,
    text,
  })

const curing = (wounds: string, gold: number, heals: string) =>
  potion(`cure ${wounds} wounds`, gold, { heals }, `Heals ${heals}`)

const bottled = (name: string, gold: number, level: number, spell = idFromName(name.replace('’', ''))) =>
  potion(name, gold, { spell, level }, `As the spell, from a caster of level ${level}`)

// prettier-ignore
export const MAGIC_ITEMS: ItemDefinition[] = [
  ...graded('ring-of-protection', 'Ring of protection', UP_TO_FIVE, (plus) => ({ slot: 'ring', price: squared(plus, 2000), bonuses: [bonus('ac', plus, 'deflection')] })),
  ...graded('cloak-of-resistance', 'Cloak of resistance', UP_TO_FIVE, (plus) => ({ slot: 'shoulders', weight: 1, price: squared(plus, 1000), bonuses: [bonus('save', plus, 'resistance')] })),
  ...graded('amulet-of-natural-armor', 'Amulet of natural armour', UP_TO_FIVE, (plus) => ({ slot: 'neck', price: squared(plus, 2000), bonuses: [bonus('ac', plus, 'natural-armor-enhancement')] })),
  ...graded('bracers-of-armor', 'Bracers of armour', [...UP_TO_FIVE, 6, 7, 8], (plus) => ({ slot: 'arms', weight: 1, price: squared(plus, 1000), bonuses: [bonus('ac', plus, 'armor')] })),
  ...enhancing('belt-of-giant-strength', 'Belt of giant strength', 'strength', 'waist', 1, [4, 6]),
  ...enhancing('gloves-of-dexterity', 'Gloves of Dexterity', 'dexterity', 'hands', 0),
  ...enhancing('amulet-of-health', 'Amulet of health', 'constitution', 'neck', 0),
  ...enhancing('headband-of-intellect', 'Headband of intellect', 'intelligence', 'head', 0),
  ...enhancing('periapt-of-wisdom', 'Periapt of Wisdom', 'wisdom', 'neck', 0),
  ...enhancing('cloak-of-charisma', 'Cloak of Charisma', 'charisma', 'shoulders', 2),
  magic('gauntlets-of-ogre-power', 'Gauntlets of ogre power', { slot: 'hands', weight: 4, price: gp(4000), bonuses: [bonus('ability.strength', 2, 'enhancement')] }),
  magic('cloak-of-elvenkind', 'Cloak of elvenkind', { slot: 'shoulders', weight: 1, price: gp(2500), bonuses: [bonus('skill.hide', 5, 'competence')] }),
  magic('boots-of-elvenkind', 'Boots of elvenkind', { slot: 'feet', weight: 1, price: gp(2500), bonuses: [bonus('skill.move-silently', 5, 'competence')] }),
  magic('boots-of-striding-and-springing', 'Boots of striding and springing', { slot: 'feet', weight: 1, price: gp(5500), bonuses: [bonus('movement', 10, 'enhancement'), bonus('skill.jump', 5, 'competence')] }),
  magic('eyes-of-the-eagle', 'Eyes of the eagle', { slot: 'eyes', price: gp(2500), bonuses: [bonus('skill.spot', 5, 'competence')] }),
  magic('stone-of-good-luck', 'Stone of good luck', { price: gp(20_000), bonuses: ['save', 'ability-check', 'skill'].map((to) => bonus(to, 1, 'luck')) }),
  magic('wand-of-cure-light-wounds', 'Wand of cure light wounds', { price: gp(750), charges: 50, text: 'Each charge heals 1d8+1' }),

  ...graded('amulet-of-mighty-fists', 'Amulet of mighty fists', UP_TO_FIVE, (plus) => ({ slot: 'neck', price: squared(plus, 6000), bonuses: [bonus('attack', plus, BARE), bonus('damage', plus, BARE)] })),
  magic('lesser-bracers-of-archery', 'Bracers of archery, lesser', { slot: 'arms', weight: 1, price: gp(5000), tags: ['teaches-bows'], bonuses: [bonus('attack', 1, WITH_BOWS)],
    text: 'To one who has no training with a bow, they give that instead' }),
  magic('greater-bracers-of-archery', 'Bracers of archery, greater', { slot: 'arms', weight: 1, price: gp(25_000), tags: ['teaches-bows'], bonuses: [bonus('attack', 2, WITH_BOWS), bonus('damage', 1, WITH_BOWS)],
    text: 'To one who has no training with a bow, they give that instead' }),
  magic('boots-of-speed', 'Boots of speed', { slot: 'feet', weight: 1, price: gp(12_000), text: 'Haste, for 10 rounds a day. Put the spell in effect while they work' }),
  magic('boots-of-the-winterlands', 'Boots of the winterlands', { slot: 'feet', weight: 1, price: gp(2500), tags: ['warm-clothing', 'snowshoes'], text: 'Full speed over snow and ice, with no tracks in snow, and no harm from cold weather' }),
  magic('circlet-of-persuasion', 'Circlet of persuasion', { slot: 'head', price: gp(4500), bonuses: [...skilled(3, 'charisma'), bonus('ability-check.charisma', 3, 'competence')] }),
  magic('druids-vestment', 'Druid’s vestment', { slot: 'torso', price: gp(10_000), bonuses: [bonus('uses.wild-shape', 1)] }),
  magic('gloves-of-swimming-and-climbing', 'Gloves of swimming and climbing', { slot: 'hands', price: gp(6250), bonuses: skilled(5, 'climb', 'swim') }),
  magic('goggles-of-minute-seeing', 'Goggles of minute seeing', { slot: 'eyes', price: gp(1250), bonuses: [bonus('skill.search', 5, { type: 'competence', when: 'for secret doors, traps and the like' })] }),
  magic('handy-haversack', 'Handy haversack', { weight: 5, price: gp(2000), text: 'Holds 120 pounds. Mark what is in it as stowed' }),
  ...[[15, 250, 2500], [25, 500, 5000], [35, 1000, 7400], [60, 1500, 10_000]].map(([weight, holds, gold], below) =>
    magic(`bag-of-holding-${below + 1}`, `Bag of holding, type ${['I', 'II', 'III', 'IV'][below]}`, { weight, price: gp(gold!), text: `Holds ${thousands(holds!)} pounds. Mark what is in it as stowed` })),
  magic('lens-of-detection', 'Lens of detection', { weight: 1, price: gp(3500), bonuses: [bonus('skill.search', 5), bonus('skill.survival', 5, { when: 'tracks' })] }),
  magic('vest-of-escape', 'Vest of escape', { slot: 'torso', price: gp(5200), bonuses: [...skilled(4, 'open-lock'), ...skilled(6, 'escape-artist')] }),
  ...ringsOf('climbing', 'climb'),
  ...ringsOf('jumping', 'jump'),
  ...ringsOf('swimming', 'swim'),
  magic('ring-of-chameleon-power', 'Ring of chameleon power', { slot: 'ring', price: gp(12_700), bonuses: skilled(10, 'hide') }),
  magic('ring-of-force-shield', 'Ring of force shield', { slot: 'ring', price: gp(8500), bonuses: [bonus('ac', 2, 'shield')] }),
  magic('ring-of-sustenance', 'Ring of sustenance', { slot: 'ring', price: gp(2500), tags: ['sustains'], text: 'After a week on the hand, stands in for food and water' }),
  ...D20_ABILITIES.map((ability) => ioun(IOUN_STONES[ability], 8000, bonus(`ability.${ability}`, 2, 'enhancement'))),
  ioun('dusty rose', 5000, bonus('ac', 1, 'insight')),
  ioun('orange', 30_000, bonus('caster-level', 1)),
  ioun('pale green', 30_000, ...['attack', 'save', 'skill', 'ability-check'].map((to) => bonus(to, 1, 'competence'))),

  curing('light', 50, '1d8+1'),
  curing('moderate', 300, '2d8+3'),
  curing('serious', 750, '3d8+5'),
  ...['jump', 'mage armor', 'magic fang', 'pass without trace', 'remove fear', 'shield of faith'].map((name) => bottled(name.replace('armor', 'armour'), 50, 1, idFromName(name))),
  ...['enlarge person', 'reduce person'].map((name) => bottled(name, 250, 5)),
  ...['barkskin', 'bear’s endurance', 'bull’s strength', 'cat’s grace', 'fox’s cunning', 'owl’s wisdom'].map((name) => bottled(name, 300, 3)),
  bottled('eagle’s splendour', 300, 3, 'eagles-splendor'),
  ...['haste', 'heroism', 'rage'].map((name) => bottled(name, 750, 5)),
]
