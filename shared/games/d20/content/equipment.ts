// SRD 3.5, Equipment, at Medium size. What both games have keeps one id: the longbow is `long-bow`.
import { idFromName } from '../../../core/text'
import { bonus } from '../../../model/bonus'
import type { ItemDefinition } from '../../../model/definitions/common'
import { equipment } from '../../../model/definitions/entries'
import { gp, sp } from '../../../model/gear/coins'
import type { Item } from '../../../model/gear/item'
import { GOODS } from './goods'
import { WEAPONS } from './weapons'

const armor = (
  id: string,
  name: string,
  weight: number,
  price: number,
  [armorBonus, maxDexterity, checkPenalty, arcaneFailure]: number[],
  bulk: Item['bulk'],
  metal: boolean,
) =>
  equipment('armor', id, name, weight, price, {
    armorBonus,
    maxDexterity,
    checkPenalty,
    arcaneFailure,
    bulk,
    metal,
  })

const named = (
  kind: ItemDefinition['kind'],
  name: string,
  weight: number,
  price: number,
  more: Partial<ItemDefinition>,
) => equipment(kind, idFromName(name), name, weight, price, more)

// prettier-ignore
export const EQUIPMENT: ItemDefinition[] = [
  ...WEAPONS,

  named('ammunition', 'Arrow', 0.15, gp(1), { quantity: 20 }),
  named('ammunition', 'Crossbow bolt', 0.1, gp(1), { quantity: 10 }),
  named('ammunition', 'Repeating crossbow bolt', 0.2, gp(1), { quantity: 5 }),
  named('ammunition', 'Sling bullet', 0.5, sp(1), { quantity: 10 }),

  armor('padded', 'Padded armour', 10, gp(5), [1, 8, 0, 5], 'light', false),
  armor('leather', 'Leather armour', 15, gp(10), [2, 6, 0, 10], 'light', false),
  armor('studded-leather', 'Studded leather', 20, gp(25), [3, 5, 1, 15], 'light', false),
  armor('chain-shirt', 'Chain shirt', 25, gp(100), [4, 4, 2, 20], 'light', true),
  armor('hide', 'Hide armour', 25, gp(15), [3, 4, 3, 20], 'medium', false),
  armor('scale-mail', 'Scale mail', 30, gp(50), [4, 3, 4, 25], 'medium', true),
  armor('chain-mail', 'Chainmail', 40, gp(150), [5, 2, 5, 30], 'medium', true),
  armor('breastplate', 'Breastplate', 30, gp(200), [5, 3, 4, 25], 'medium', true),
  armor('splint-mail', 'Splint mail', 45, gp(200), [6, 0, 7, 40], 'heavy', true),
  armor('banded-mail', 'Banded mail', 35, gp(250), [6, 1, 6, 35], 'heavy', true),
  armor('half-plate', 'Half-plate', 50, gp(600), [7, 0, 7, 40], 'heavy', true),
  armor('full-plate', 'Full plate', 50, gp(1500), [8, 1, 6, 35], 'heavy', true),

  // Each is masterwork, which takes 1 more off its check penalty.
  ...[
    armor('mithral-shirt', 'Mithral shirt', 10, gp(1100), [4, 6, 0, 10], 'light', true),
    armor('elven-chain', 'Elven chain', 20, gp(4150), [5, 4, 3, 20], 'light', true),
    armor('dragonhide-plate', 'Dragonhide plate', 50, gp(3300), [8, 1, 6, 35], 'heavy', false),
    { ...armor('adamantine-breastplate', 'Adamantine breastplate', 30, gp(10_200), [5, 3, 4, 25], 'medium', true), text: 'Damage reduction 2/—' },
    { ...armor('dwarven-plate', 'Dwarven plate', 50, gp(16_500), [8, 1, 6, 35], 'heavy', true), text: 'Damage reduction 3/—' },
    named('shield', 'Darkwood buckler', 2.5, gp(205), { tags: ['buckler'], armorBonus: 1, checkPenalty: 0, arcaneFailure: 5 }),
    named('shield', 'Darkwood shield', 5, gp(257), { armorBonus: 2, checkPenalty: 0, arcaneFailure: 15 }),
    named('shield', 'Mithral heavy shield', 5, gp(1020), { armorBonus: 2, checkPenalty: 0, arcaneFailure: 5, metal: true }),
  ].map((each) => ({ ...each, masterwork: true })),

  named('shield', 'Buckler', 5, gp(15), { tags: ['buckler'], armorBonus: 1, checkPenalty: 1, arcaneFailure: 5, metal: true,
    bonuses: [bonus('attack.melee', -1, { weapons: ['two-handed', 'off-hand'] })] }),
  named('shield', 'Light wooden shield', 5, gp(3), { armorBonus: 1, checkPenalty: 1, arcaneFailure: 5 }),
  named('shield', 'Light steel shield', 6, gp(9), { armorBonus: 1, checkPenalty: 1, arcaneFailure: 5, metal: true }),
  named('shield', 'Heavy wooden shield', 10, gp(7), { armorBonus: 2, checkPenalty: 2, arcaneFailure: 15 }),
  named('shield', 'Heavy steel shield', 15, gp(20), { armorBonus: 2, checkPenalty: 2, arcaneFailure: 15, metal: true }),
  named('shield', 'Tower shield', 45, gp(30), { armorBonus: 4, checkPenalty: 10, arcaneFailure: 50, maxDexterity: 2, tags: ['tower-shield'],
    bonuses: [bonus('attack', -2)], text: 'Gives total cover to one who makes no attack' }),

  ...GOODS,
]
