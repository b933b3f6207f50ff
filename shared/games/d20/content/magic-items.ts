import { bonus } from '../../../model/bonus'
import type { ItemDefinition } from '../../../model/definitions/common'
import { gp } from '../../../model/gear/coins'
import type { BodySlot } from '../../../model/gear/item'
import { graded, magic } from '../../common/magic-items'
import type { D20Ability } from '../abilities'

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
]
