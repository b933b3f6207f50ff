// Player's Handbook, Tables 44 and 46. The lasso is from the Complete Fighter's Handbook.
import { idFromName } from '../../../core/text'
import type { ItemDefinition, WeaponFigures } from '../../../model/definitions/common'
import { equipment, gear } from '../../../model/definitions/entries'
import { cp, gp, sp } from '../../../model/gear/coins'
import type { Item } from '../../../model/gear/item'

const THROWN = { thrown: true }
const ONLY_THROWN = { thrown: true, ranged: true }

type Hit = [type: string, damage: string, largeDamage: string]

const figures = ([type, damage, largeDamage]: Hit) => ({ type, damage, largeDamage })

const named = (
  kind: ItemDefinition['kind'],
  name: string,
  weight: number,
  price: number,
  more: Partial<ItemDefinition>,
) => equipment(kind, idFromName(name), name, weight, price, more)

const weapon = (
  name: string,
  weight: number,
  price: number,
  speed: number,
  hit: Hit,
  use: WeaponFigures = {},
) => named('weapon', name, weight, price, { weapon: { ...figures(hit), speed, ...use } })

const launcher = (
  name: string,
  tags: string[],
  weight: number,
  price: number,
  speed: number,
  ...ammunition: string[]
) => named('weapon', name, weight, price, { tags, weapon: { ranged: true, speed, ammunition } })

const ammunition = (name: string, weight: number, price: number, quantity: number, hit: Hit) =>
  named('ammunition', name, weight, price, { quantity, weapon: { ...figures(hit), ranged: true } })

const armor = (
  id: string,
  name: string,
  ac: number,
  weight: number,
  price: number,
  armorType: Item['armorType'] & string,
) =>
  equipment('armor', id, name, weight, price, {
    ac,
    armorType,
    metal: ['elven', 'chain', 'plate'].includes(armorType),
  })

const shield = (name: string, weight: number, price: number, text: string) =>
  named('shield', name, weight, price, { armorBonus: 1, text })

// prettier-ignore
export const EQUIPMENT: ItemDefinition[] = [
  weapon('Awl pike', 12, gp(5), 13, ['P', '1d6', '1d12']),
  weapon('Bardiche', 12, gp(7), 9, ['S', '2d4', '2d6']),
  weapon('Bastard sword', 10, gp(25), 6, ['S', '1d8', '1d12']),
  weapon('Battle axe', 7, gp(5), 7, ['S', '1d8', '1d8']),
  launcher('Blowgun', [], 2, gp(5), 5, 'blowgun-barbed-dart', 'blowgun-needle'),
  weapon('Broad sword', 4, gp(10), 5, ['S', '2d4', '1d6+1']),
  weapon('Club', 3, 0, 4, ['B', '1d6', '1d3'], THROWN),
  launcher('Composite long bow', ['bow'], 3, gp(100), 7, 'flight-arrow', 'sheaf-arrow'),
  launcher('Composite short bow', ['bow'], 2, gp(75), 6, 'flight-arrow'),
  weapon('Dagger', 1, gp(2), 2, ['P', '1d4', '1d3'], THROWN),
  weapon('Dart', 0.5, sp(5), 2, ['P', '1d3', '1d2'], ONLY_THROWN),
  weapon('Footman’s flail', 15, gp(15), 7, ['B', '1d6+1', '2d4']),
  weapon('Footman’s mace', 10, gp(8), 7, ['B', '1d6+1', '1d6']),
  weapon('Footman’s pick', 6, gp(8), 7, ['P', '1d6+1', '2d4']),
  weapon('Glaive', 8, gp(6), 8, ['S', '1d6', '1d10']),
  weapon('Halberd', 15, gp(10), 9, ['P/S', '1d10', '2d6']),
  weapon('Hand axe', 5, gp(1), 4, ['S', '1d6', '1d4'], THROWN),
  launcher('Hand crossbow', ['crossbow'], 3, gp(300), 5, 'hand-quarrel'),
  weapon('Harpoon', 6, gp(20), 7, ['P', '2d4', '2d6'], THROWN),
  launcher('Heavy crossbow', ['crossbow'], 14, gp(50), 10, 'heavy-quarrel'),
  weapon('Heavy lance', 15, gp(15), 8, ['P', '1d8+1', '3d6']),
  weapon('Horseman’s flail', 5, gp(8), 6, ['B', '1d4+1', '1d4+1']),
  weapon('Horseman’s mace', 6, gp(5), 6, ['B', '1d6', '1d4']),
  weapon('Horseman’s pick', 4, gp(7), 5, ['P', '1d4+1', '1d4']),
  weapon('Javelin', 2, sp(5), 4, ['P', '1d6', '1d6'], THROWN),
  weapon('Knife', 0.5, sp(5), 2, ['P/S', '1d3', '1d2'], THROWN),
  named('weapon', 'Lasso', 3, sp(5), { weapon: { speed: 10, ...ONLY_THROWN } }),
  launcher('Light crossbow', ['crossbow'], 7, gp(35), 7, 'light-quarrel'),
  weapon('Light lance', 5, gp(6), 6, ['P', '1d6', '1d8']),
  launcher('Long bow', ['bow'], 3, gp(75), 8, 'flight-arrow', 'sheaf-arrow'),
  weapon('Long sword', 4, gp(15), 5, ['S', '1d8', '1d12']),
  weapon('Medium lance', 10, gp(10), 7, ['P', '1d6+1', '2d6']),
  weapon('Morning star', 12, gp(10), 7, ['B', '2d4', '1d6+1']),
  weapon('Quarterstaff', 4, 0, 4, ['B', '1d6', '1d6']),
  weapon('Scimitar', 4, gp(15), 5, ['S', '1d8', '1d8']),
  launcher('Short bow', ['bow'], 2, gp(30), 7, 'flight-arrow'),
  weapon('Short sword', 3, gp(10), 3, ['P', '1d6', '1d8']),
  weapon('Sickle', 3, sp(6), 4, ['S', '1d4+1', '1d4']),
  launcher('Sling', ['sling'], 0.1, cp(5), 6, 'sling-stone', 'sling-bullet'),
  weapon('Spear', 5, sp(8), 6, ['P', '1d6', '1d8'], THROWN),
  launcher('Staff sling', ['sling'], 2, sp(2), 11, 'sling-stone', 'sling-bullet'),
  weapon('Throwing axe', 5, gp(1), 4, ['S', '1d6', '1d4'], THROWN),
  weapon('Trident', 5, gp(15), 7, ['P', '1d6+1', '3d4']),
  weapon('Two-handed sword', 15, gp(50), 10, ['S', '1d10', '3d6']),
  weapon('Warhammer', 6, gp(2), 4, ['B', '1d4+1', '1d4'], THROWN),
  weapon('Whip', 2, sp(1), 8, ['', '1d2', '1']),

  ammunition('Flight arrow', 0.1, sp(3), 12, ['P', '1d6', '1d6']),
  ammunition('Sheaf arrow', 0.1, sp(3), 6, ['P', '1d8', '1d8']),
  ammunition('Hand quarrel', 0.1, gp(1), 1, ['P', '1d3', '1d2']),
  ammunition('Light quarrel', 0.1, sp(1), 1, ['P', '1d4', '1d4']),
  ammunition('Heavy quarrel', 0.1, sp(2), 1, ['P', '1d4+1', '1d6+1']),
  ammunition('Sling bullet', 0.5, cp(1), 1, ['B', '1d4+1', '1d6+1']),
  ammunition('Sling stone', 0.5, 0, 1, ['B', '1d4', '1d4']),
  ammunition('Blowgun barbed dart', 0.1, sp(1), 1, ['P', '1d3', '1d2']),
  ammunition('Blowgun needle', 0.1, cp(2), 1, ['P', '1', '1']),

  armor('padded', 'Padded armour', 8, 10, gp(4), 'padded'),
  armor('leather', 'Leather armour', 8, 15, gp(5), 'leather'),
  armor('studded-leather', 'Studded leather', 7, 25, gp(20), 'padded'),
  armor('ring-mail', 'Ring mail', 7, 30, gp(100), 'chain'),
  armor('hide', 'Hide armour', 6, 30, gp(15), 'hide'),
  armor('brigandine', 'Brigandine', 6, 35, gp(120), 'chain'),
  armor('scale-mail', 'Scale mail', 6, 40, gp(120), 'chain'),
  armor('chain-mail', 'Chain mail', 5, 40, gp(75), 'chain'),
  { ...armor('elven-chain', 'Elven chain', 5, 20, 0, 'elven'), price: undefined },
  armor('splint-mail', 'Splint mail', 4, 40, gp(80), 'plate'),
  armor('banded-mail', 'Banded mail', 4, 35, gp(200), 'plate'),
  armor('bronze-plate-mail', 'Bronze plate mail', 4, 45, gp(400), 'plate'),
  armor('plate-mail', 'Plate mail', 3, 50, gp(600), 'plate'),
  armor('field-plate', 'Field plate', 2, 60, gp(2000), 'plate'),
  armor('full-plate', 'Full plate', 1, 70, gp(4000), 'plate'),

  shield('Buckler', 3, gp(1), 'Counts against one attack a round.'),
  shield('Small shield', 5, gp(3), 'Counts against two attacks from the front.'),
  shield('Medium shield', 10, gp(7), 'Counts to the front and flanks.'),
  shield('Body shield', 15, gp(10), 'One better again against missiles.'),

  gear('backpack', 'Backpack', 2, gp(2)),
  gear('basinet', 'Basinet', 5, gp(8)),
  gear('large-belt-pouch', 'Belt pouch, large', 1, gp(1)),
  gear('small-belt-pouch', 'Belt pouch, small', 0.5, sp(7)),
  gear('block-and-tackle', 'Block and tackle', 5, gp(5)),
  gear('candle', 'Candle', 0.1, cp(1)),
  gear('canvas', 'Canvas, square yard', 1, sp(4)),
  equipment('gear', 'compass', 'Compass', 0, undefined, { tags: ['compass'] }),
  gear('crampons', 'Crampons', 2, gp(4)),
  gear('dry-rations', 'Dry rations, one week', 7, gp(10), { tags: ['week-of-rations'] }),
  gear('fishhook', 'Fishhook', 0, sp(1)),
  gear('fishing-net', 'Fishing net', 5, gp(4)),
  gear('flint-and-steel', 'Flint and steel', 0.1, sp(5), { tags: ['lights-fire'] }),
  gear('grappling-hook', 'Grappling hook', 4, sp(8)),
  gear('great-helm', 'Great helm', 10, gp(30)),
  gear('holy-symbol', 'Holy symbol', 0.1, gp(25)),
  gear('holy-water', 'Holy water', 0.1, gp(25)),
  gear('iron-pot', 'Iron pot', 2, sp(5)),
  gear('lamp-oil', 'Lamp oil, flask', 1, cp(6)),
  gear('bullseye-lantern', 'Lantern, bullseye', 3, gp(12)),
  gear('hooded-lantern', 'Lantern, hooded', 2, gp(7)),
  gear('map-case', 'Map case', 0.5, sp(8)),
  gear('mirror', 'Mirror, small metal', 0.1, gp(10)),
  gear('piton', 'Piton', 0.5, cp(3)),
  gear('quiver', 'Quiver', 1, sp(8)),
  gear('hemp-rope', 'Rope, hemp, 50 feet', 20, gp(1)),
  gear('silk-rope', 'Rope, silk, 50 feet', 8, gp(10)),
  gear('sack', 'Sack, large', 0.5, sp(2)),
  gear('signal-whistle', 'Signal whistle', 0.1, sp(8)),
  gear('large-tent', 'Tent, large', 20, gp(25), { tags: ['large-shelter'] }),
  gear('small-tent', 'Tent, small', 10, gp(5), { tags: ['shelter'] }),
  gear('thieves-picks', 'Thieves’ picks', 1, gp(30)),
  gear('torch', 'Torch', 1, cp(1)),
  gear('water', 'Water, gallon', 8.5, 0, { tags: ['water'] }),
  gear('whetstone', 'Whetstone', 1, cp(2)),
  gear('wineskin', 'Wineskin', 1, sp(8), { tags: ['holds-water'] }),
  gear('winter-blanket', 'Winter blanket', 3, sp(5), { tags: ['bedding'] }),
]
