// SRD 3.5, Equipment, at Medium size. What both games have keeps one id: the longbow is `long-bow`.
import { idFromName } from '../../../core/text'
import type { ItemDefinition, WeaponFigures } from '../../../model/definitions/common'
import { equipment, gear } from '../../../model/definitions/entries'
import { cp, gp, sp } from '../../../model/gear/coins'
import type { Item } from '../../../model/gear/item'

const TWO_HANDS = { twoHanded: true }
const thrown = (range: number) => ({ thrown: true, range })
const onlyThrown = (range: number) => ({ thrown: true, ranged: true, range })
const shoots = (range: number, ammunition: string) => ({ ranged: true, range, ammunition: [ammunition] })

// prettier-ignore
const TAGGED = {
  finesse: ['dagger', 'hand-axe', 'light-hammer', 'light-mace', 'rapier', 'short-sword', 'sickle', 'throwing-axe'],
  light: ['dagger', 'hand-axe', 'light-hammer', 'light-mace', 'short-sword', 'sickle', 'throwing-axe'],
  bow: ['long-bow', 'short-bow'],
  'composite-bow': ['composite-long-bow', 'composite-short-bow'],
  crossbow: ['hand-crossbow', 'light-crossbow', 'heavy-crossbow'],
  sling: ['sling'],
}

const weapon = (
  id: string,
  name: string,
  weight: number,
  price: number,
  [smallDamage, damage, critical]: string[],
  use: WeaponFigures = {},
) =>
  equipment('weapon', id, name, weight, price, {
    tags: Object.entries(TAGGED).flatMap(([tag, ids]) => (ids.includes(id) ? tag : [])),
    weapon: { damage, smallDamage, critical, ...use },
  })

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
  weapon('bastard-sword', 'Bastard sword', 6, gp(35), ['1d8', '1d10', '19–20/×2']),
  weapon('battle-axe', 'Battleaxe', 6, gp(10), ['1d6', '1d8', '×3']),
  weapon('club', 'Club', 3, 0, ['1d4', '1d6', '×2'], thrown(10)),
  weapon('composite-long-bow', 'Composite longbow', 3, gp(100), ['1d6', '1d8', '×3'], shoots(110, 'arrow')),
  weapon('composite-short-bow', 'Composite shortbow', 2, gp(75), ['1d4', '1d6', '×3'], shoots(70, 'arrow')),
  weapon('dagger', 'Dagger', 1, gp(2), ['1d3', '1d4', '19–20/×2'], thrown(10)),
  weapon('dart', 'Dart', 0.5, sp(5), ['1d3', '1d4', '×2'], onlyThrown(20)),
  weapon('dwarven-waraxe', 'Dwarven waraxe', 8, gp(30), ['1d8', '1d10', '×3']),
  weapon('falchion', 'Falchion', 8, gp(75), ['1d6', '2d4', '18–20/×2'], TWO_HANDS),
  weapon('flail', 'Flail', 5, gp(8), ['1d6', '1d8', '×2']),
  weapon('glaive', 'Glaive', 10, gp(8), ['1d8', '1d10', '×3'], TWO_HANDS),
  weapon('greataxe', 'Greataxe', 12, gp(20), ['1d10', '1d12', '×3'], TWO_HANDS),
  weapon('greatclub', 'Greatclub', 8, gp(5), ['1d8', '1d10', '×2'], TWO_HANDS),
  weapon('greatsword', 'Greatsword', 8, gp(50), ['1d10', '2d6', '19–20/×2'], TWO_HANDS),
  weapon('halberd', 'Halberd', 12, gp(10), ['1d8', '1d10', '×3'], TWO_HANDS),
  weapon('hand-crossbow', 'Hand crossbow', 2, gp(100), ['1d3', '1d4', '19–20/×2'], shoots(30, 'crossbow-bolt')),
  weapon('hand-axe', 'Handaxe', 3, gp(6), ['1d4', '1d6', '×3']),
  weapon('heavy-crossbow', 'Heavy crossbow', 8, gp(50), ['1d8', '1d10', '19–20/×2'], shoots(120, 'crossbow-bolt')),
  weapon('heavy-mace', 'Heavy mace', 8, gp(12), ['1d6', '1d8', '×2']),
  weapon('javelin', 'Javelin', 2, gp(1), ['1d4', '1d6', '×2'], onlyThrown(30)),
  weapon('lance', 'Lance', 10, gp(10), ['1d6', '1d8', '×3'], TWO_HANDS),
  weapon('light-crossbow', 'Light crossbow', 4, gp(35), ['1d6', '1d8', '19–20/×2'], shoots(80, 'crossbow-bolt')),
  weapon('light-hammer', 'Light hammer', 2, gp(1), ['1d3', '1d4', '×2'], thrown(20)),
  weapon('light-mace', 'Light mace', 4, gp(5), ['1d4', '1d6', '×2']),
  weapon('long-bow', 'Longbow', 3, gp(75), ['1d6', '1d8', '×3'], shoots(100, 'arrow')),
  weapon('longspear', 'Longspear', 9, gp(5), ['1d6', '1d8', '×3'], TWO_HANDS),
  weapon('long-sword', 'Longsword', 4, gp(15), ['1d6', '1d8', '19–20/×2']),
  weapon('morning-star', 'Morningstar', 6, gp(8), ['1d6', '1d8', '×2']),
  weapon('quarterstaff', 'Quarterstaff', 4, 0, ['1d4', '1d6', '×2'], TWO_HANDS),
  weapon('rapier', 'Rapier', 2, gp(20), ['1d4', '1d6', '18–20/×2']),
  weapon('scimitar', 'Scimitar', 4, gp(15), ['1d4', '1d6', '18–20/×2']),
  weapon('short-sword', 'Short sword', 2, gp(10), ['1d4', '1d6', '19–20/×2']),
  weapon('short-bow', 'Shortbow', 2, gp(30), ['1d4', '1d6', '×3'], shoots(60, 'arrow')),
  weapon('shortspear', 'Shortspear', 3, gp(1), ['1d4', '1d6', '×2'], thrown(20)),
  weapon('sickle', 'Sickle', 2, gp(6), ['1d4', '1d6', '×2']),
  weapon('sling', 'Sling', 0, 0, ['1d3', '1d4', '×2'], shoots(50, 'sling-bullet')),
  weapon('spear', 'Spear', 6, gp(2), ['1d6', '1d8', '×3'], { ...thrown(20), ...TWO_HANDS }),
  weapon('throwing-axe', 'Throwing axe', 2, gp(8), ['1d4', '1d6', '×2'], thrown(10)),
  weapon('trident', 'Trident', 4, gp(15), ['1d6', '1d8', '×2'], thrown(10)),
  weapon('warhammer', 'Warhammer', 5, gp(12), ['1d6', '1d8', '×3']),

  named('ammunition', 'Arrow', 0.15, gp(1), { quantity: 20 }),
  named('ammunition', 'Crossbow bolt', 0.1, gp(1), { quantity: 10 }),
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

  named('shield', 'Buckler', 5, gp(15), { armorBonus: 1, checkPenalty: 1, arcaneFailure: 5 }),
  named('shield', 'Light wooden shield', 5, gp(3), { armorBonus: 1, checkPenalty: 1, arcaneFailure: 5 }),
  named('shield', 'Light steel shield', 6, gp(9), { armorBonus: 1, checkPenalty: 1, arcaneFailure: 5 }),
  named('shield', 'Heavy wooden shield', 10, gp(7), { armorBonus: 2, checkPenalty: 2, arcaneFailure: 15 }),
  named('shield', 'Heavy steel shield', 15, gp(20), { armorBonus: 2, checkPenalty: 2, arcaneFailure: 15 }),
  named('shield', 'Tower shield', 45, gp(30), { armorBonus: 4, checkPenalty: 10, arcaneFailure: 50, maxDexterity: 2 }),

  gear('backpack', 'Backpack', 2, gp(2)),
  gear('bedroll', 'Bedroll', 5, sp(1)),
  gear('belt-pouch', 'Belt pouch', 0.5, gp(1)),
  gear('block-and-tackle', 'Block and tackle', 5, gp(5)),
  gear('candle', 'Candle', 0, cp(1)),
  gear('canvas', 'Canvas, square yard', 1, sp(1)),
  gear('crowbar', 'Crowbar', 5, gp(2)),
  gear('fishhook', 'Fishhook', 0, sp(1)),
  gear('fishing-net', 'Fishing net', 5, gp(4)),
  gear('flint-and-steel', 'Flint and steel', 0, gp(1)),
  gear('grappling-hook', 'Grappling hook', 4, gp(1)),
  gear('iron-pot', 'Iron pot', 10, sp(5)),
  gear('lamp-oil', 'Lamp oil, flask', 1, sp(1)),
  gear('bullseye-lantern', 'Lantern, bullseye', 3, gp(12)),
  gear('hooded-lantern', 'Lantern, hooded', 2, gp(7)),
  gear('map-case', 'Map case', 0.5, gp(1)),
  gear('mirror', 'Mirror, small steel', 0.5, gp(10)),
  gear('piton', 'Piton', 0.5, sp(1)),
  gear('hemp-rope', 'Rope, hemp, 50 feet', 10, gp(1)),
  gear('silk-rope', 'Rope, silk, 50 feet', 5, gp(10)),
  gear('sack', 'Sack', 0.5, sp(1)),
  gear('signal-whistle', 'Signal whistle', 0, sp(8)),
  gear('spade', 'Spade', 8, gp(2)),
  gear('tent', 'Tent', 20, gp(10)),
  gear('torch', 'Torch', 1, cp(1)),
  gear('trail-rations', 'Trail rations, one day', 1, sp(5)),
  gear('waterskin', 'Waterskin, full', 4, gp(1)),
  gear('whetstone', 'Whetstone', 1, cp(2)),
  gear('winter-blanket', 'Winter blanket', 3, sp(5)),
]
