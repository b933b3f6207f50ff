// The SRD's table of weapons, at Medium size.
import { withoutUndefined } from '../../../core/plain-data'
import type { ItemDefinition, WeaponFigures } from '../../../model/definitions/common'
import { equipment } from '../../../model/definitions/entries'
import { gp, sp } from '../../../model/gear/coins'

export const UNARMED_STRIKE = 'unarmed-strike'

/** The magic that adds 1d6 to a hit, by the tag that a weapon has for it. */
export const ENERGIES = [
  { tag: 'flaming', energy: 'fire' },
  { tag: 'frost', energy: 'cold' },
  { tag: 'shock', energy: 'electricity' },
]

const TWO_HANDS = { twoHanded: true }
const thrown = (range: number) => ({ thrown: true, range })
const onlyThrown = (range: number) => ({ thrown: true, ranged: true, range })
const shoots = (range: number, ammunition: string) => ({ ranged: true, range, ammunition: [ammunition] })
const double = (smallDamage: string, damage: string, critical?: string) => ({
  ...TWO_HANDS,
  otherEnd: withoutUndefined({ damage, smallDamage, critical }),
})

const ids = (list: string) => list.split(/\s+/)

const SIMPLE =
  ids(`club dagger dart gauntlet heavy-crossbow heavy-mace javelin light-crossbow light-mace longspear
  morning-star punching-dagger quarterstaff shortspear sickle sling spear spiked-gauntlet`)
const EXOTIC =
  ids(`bastard-sword bolas dire-flail dwarven-urgrosh dwarven-waraxe gnome-hooked-hammer hand-crossbow kama net
  nunchaku orc-double-axe repeating-heavy-crossbow repeating-light-crossbow sai shuriken siangham spiked-chain
  two-bladed-sword whip`)

/** Bare hands take no training. */
const categoryOf = (id: string): WeaponFigures['category'] =>
  id === UNARMED_STRIKE
    ? undefined
    : SIMPLE.includes(id)
      ? 'simple'
      : EXOTIC.includes(id)
        ? 'exotic'
        : 'martial'

const LIGHT =
  ids(`armor-spikes dagger hand-axe kama kukri light-hammer light-mace light-pick light-shield-bash
  light-shield-spikes nunchaku punching-dagger sai sap short-sword siangham sickle spiked-gauntlet throwing-axe`)
const UNARMED = [UNARMED_STRIKE, 'gauntlet']

const TAGGED = {
  finesse: [...LIGHT, ...UNARMED, ...ids('rapier spiked-chain whip')],
  light: LIGHT,
  unarmed: UNARMED,
  monk: [UNARMED_STRIKE, ...ids('kama nunchaku quarterstaff sai shuriken siangham')],
  'hand-and-a-half': ids('bastard-sword dwarven-waraxe'),
  bow: ids('long-bow short-bow'),
  'composite-bow': ids('composite-long-bow composite-short-bow'),
  crossbow: ids(
    'hand-crossbow light-crossbow heavy-crossbow repeating-light-crossbow repeating-heavy-crossbow',
  ),
  sling: ['sling'],
  harmless: ['net'],
}

const NOTES: [text: string, ids: string[]][] = [
  ['Reaches 10 feet, but not an adjacent foe', ids('glaive guisarme lance longspear ranseur')],
  ['Reaches 10 feet, and an adjacent foe too', ['spiked-chain']],
  ['Nonlethal, and reaches 15 feet', ['whip']],
  ['Nonlethal', ['sap']],
  ['Entangles on a touch attack, at 10 feet or less', ['net']],
  ['Reloads as a move action', ids('hand-crossbow light-crossbow sling')],
  ['Takes a full round to reload', ['heavy-crossbow']],
  [
    'The shield leaves AC until the next turn',
    ids('light-shield-bash heavy-shield-bash light-shield-spikes heavy-shield-spikes'),
  ],
  ['Martial in two hands, and exotic in one', ids('bastard-sword dwarven-waraxe')],
  ['Can trip from a distance', ['bolas']],
]

const weapon = (
  id: string,
  name: string,
  weight: number,
  price: number | undefined,
  [smallDamage, damage, critical]: string[],
  use: WeaponFigures = {},
) =>
  equipment('weapon', id, name, weight, price, {
    text: NOTES.find(([, noted]) => noted.includes(id))?.[0],
    // A composite bow shares the training and feats of the plain one.
    usedAs: /^composite-(.+)/.exec(id)?.[1],
    tags: Object.entries(TAGGED).flatMap(([tag, tagged]) => (tagged.includes(id) ? tag : [])),
    weapon: withoutUndefined({
      ...(damage && { damage, smallDamage }),
      critical,
      category: categoryOf(id),
      ...use,
    }),
  })

// prettier-ignore
export const WEAPONS: ItemDefinition[] = [
  weapon('armor-spikes', 'Armour spikes', 10, gp(50), ['1d4', '1d6', '×2']),
  weapon('bastard-sword', 'Bastard sword', 6, gp(35), ['1d8', '1d10', '19–20/×2']),
  weapon('battle-axe', 'Battleaxe', 6, gp(10), ['1d6', '1d8', '×3']),
  weapon('bolas', 'Bolas', 2, gp(5), ['1d3', '1d4', '×2'], onlyThrown(10)),
  weapon('club', 'Club', 3, 0, ['1d4', '1d6', '×2'], thrown(10)),
  { ...weapon('composite-long-bow', 'Composite longbow', 3, gp(100), ['1d6', '1d8', '×3'], shoots(110, 'arrow')), strengthRating: 0 },
  { ...weapon('composite-short-bow', 'Composite shortbow', 2, gp(75), ['1d4', '1d6', '×3'], shoots(70, 'arrow')), strengthRating: 0 },
  weapon('dagger', 'Dagger', 1, gp(2), ['1d3', '1d4', '19–20/×2'], thrown(10)),
  weapon('dart', 'Dart', 0.5, sp(5), ['1d3', '1d4', '×2'], onlyThrown(20)),
  weapon('dire-flail', 'Dire flail', 10, gp(90), ['1d6', '1d8', '×2'], double('1d6', '1d8')),
  weapon('dwarven-urgrosh', 'Dwarven urgrosh', 12, gp(50), ['1d6', '1d8', '×3'], double('1d4', '1d6')),
  weapon('dwarven-waraxe', 'Dwarven waraxe', 8, gp(30), ['1d8', '1d10', '×3']),
  weapon('falchion', 'Falchion', 8, gp(75), ['1d6', '2d4', '18–20/×2'], TWO_HANDS),
  weapon('flail', 'Flail', 5, gp(8), ['1d6', '1d8', '×2']),
  weapon('gauntlet', 'Gauntlet', 1, gp(2), ['1d2', '1d3', '×2']),
  weapon('glaive', 'Glaive', 10, gp(8), ['1d8', '1d10', '×3'], TWO_HANDS),
  weapon('gnome-hooked-hammer', 'Gnome hooked hammer', 6, gp(20), ['1d6', '1d8', '×3'], double('1d4', '1d6', '×4')),
  weapon('greataxe', 'Greataxe', 12, gp(20), ['1d10', '1d12', '×3'], TWO_HANDS),
  weapon('greatclub', 'Greatclub', 8, gp(5), ['1d8', '1d10', '×2'], TWO_HANDS),
  weapon('greatsword', 'Greatsword', 8, gp(50), ['1d10', '2d6', '19–20/×2'], TWO_HANDS),
  weapon('guisarme', 'Guisarme', 12, gp(9), ['1d6', '2d4', '×3'], TWO_HANDS),
  weapon('halberd', 'Halberd', 12, gp(10), ['1d8', '1d10', '×3'], TWO_HANDS),
  weapon('hand-crossbow', 'Hand crossbow', 2, gp(100), ['1d3', '1d4', '19–20/×2'], shoots(30, 'crossbow-bolt')),
  weapon('hand-axe', 'Handaxe', 3, gp(6), ['1d4', '1d6', '×3']),
  weapon('heavy-crossbow', 'Heavy crossbow', 8, gp(50), ['1d8', '1d10', '19–20/×2'], shoots(120, 'crossbow-bolt')),
  weapon('heavy-flail', 'Heavy flail', 10, gp(15), ['1d8', '1d10', '19–20/×2'], TWO_HANDS),
  weapon('heavy-mace', 'Heavy mace', 8, gp(12), ['1d6', '1d8', '×2']),
  weapon('heavy-pick', 'Heavy pick', 6, gp(8), ['1d4', '1d6', '×4']),
  weapon('heavy-shield-bash', 'Heavy shield bash', 0, undefined, ['1d3', '1d4', '×2']),
  weapon('heavy-shield-spikes', 'Heavy shield spikes', 5, gp(10), ['1d4', '1d6', '×2']),
  weapon('javelin', 'Javelin', 2, gp(1), ['1d4', '1d6', '×2'], onlyThrown(30)),
  weapon('kama', 'Kama', 2, gp(2), ['1d4', '1d6', '×2']),
  weapon('kukri', 'Kukri', 2, gp(8), ['1d3', '1d4', '18–20/×2']),
  weapon('lance', 'Lance', 10, gp(10), ['1d6', '1d8', '×3'], TWO_HANDS),
  weapon('light-crossbow', 'Light crossbow', 4, gp(35), ['1d6', '1d8', '19–20/×2'], shoots(80, 'crossbow-bolt')),
  weapon('light-hammer', 'Light hammer', 2, gp(1), ['1d3', '1d4', '×2'], thrown(20)),
  weapon('light-mace', 'Light mace', 4, gp(5), ['1d4', '1d6', '×2']),
  weapon('light-pick', 'Light pick', 3, gp(4), ['1d3', '1d4', '×4']),
  weapon('light-shield-bash', 'Light shield bash', 0, undefined, ['1d2', '1d3', '×2']),
  weapon('light-shield-spikes', 'Light shield spikes', 5, gp(10), ['1d3', '1d4', '×2']),
  weapon('long-bow', 'Longbow', 3, gp(75), ['1d6', '1d8', '×3'], shoots(100, 'arrow')),
  weapon('longspear', 'Longspear', 9, gp(5), ['1d6', '1d8', '×3'], TWO_HANDS),
  weapon('long-sword', 'Longsword', 4, gp(15), ['1d6', '1d8', '19–20/×2']),
  weapon('morning-star', 'Morningstar', 6, gp(8), ['1d6', '1d8', '×2']),
  weapon('net', 'Net', 6, gp(20), ['', '', '×2'], onlyThrown(10)),
  weapon('nunchaku', 'Nunchaku', 2, gp(2), ['1d4', '1d6', '×2']),
  weapon('orc-double-axe', 'Orc double axe', 15, gp(60), ['1d6', '1d8', '×3'], double('1d6', '1d8')),
  weapon('punching-dagger', 'Punching dagger', 1, gp(2), ['1d3', '1d4', '×3']),
  weapon('quarterstaff', 'Quarterstaff', 4, 0, ['1d4', '1d6', '×2'], double('1d4', '1d6')),
  weapon('ranseur', 'Ranseur', 12, gp(10), ['1d6', '2d4', '×3'], TWO_HANDS),
  weapon('rapier', 'Rapier', 2, gp(20), ['1d4', '1d6', '18–20/×2']),
  weapon('repeating-heavy-crossbow', 'Repeating heavy crossbow', 12, gp(400), ['1d8', '1d10', '19–20/×2'], shoots(120, 'repeating-crossbow-bolt')),
  weapon('repeating-light-crossbow', 'Repeating light crossbow', 6, gp(250), ['1d6', '1d8', '19–20/×2'], shoots(80, 'repeating-crossbow-bolt')),
  weapon('sai', 'Sai', 1, gp(1), ['1d3', '1d4', '×2'], thrown(10)),
  weapon('sap', 'Sap', 2, gp(1), ['1d4', '1d6', '×2']),
  weapon('scimitar', 'Scimitar', 4, gp(15), ['1d4', '1d6', '18–20/×2']),
  weapon('scythe', 'Scythe', 10, gp(18), ['1d6', '2d4', '×4'], TWO_HANDS),
  weapon('short-sword', 'Short sword', 2, gp(10), ['1d4', '1d6', '19–20/×2']),
  weapon('short-bow', 'Shortbow', 2, gp(30), ['1d4', '1d6', '×3'], shoots(60, 'arrow')),
  weapon('shortspear', 'Shortspear', 3, gp(1), ['1d4', '1d6', '×2'], thrown(20)),
  { ...weapon('shuriken', 'Shuriken', 0.1, gp(1), ['1', '1d2', '×2'], onlyThrown(10)), quantity: 5 },
  weapon('siangham', 'Siangham', 1, gp(3), ['1d4', '1d6', '×2']),
  weapon('sickle', 'Sickle', 2, gp(6), ['1d4', '1d6', '×2']),
  weapon('sling', 'Sling', 0, 0, ['1d3', '1d4', '×2'], shoots(50, 'sling-bullet')),
  weapon('spear', 'Spear', 6, gp(2), ['1d6', '1d8', '×3'], { ...thrown(20), ...TWO_HANDS }),
  weapon('spiked-chain', 'Spiked chain', 10, gp(25), ['1d6', '2d4', '×2'], TWO_HANDS),
  weapon('spiked-gauntlet', 'Spiked gauntlet', 1, gp(5), ['1d3', '1d4', '×2']),
  weapon('throwing-axe', 'Throwing axe', 2, gp(8), ['1d4', '1d6', '×2'], thrown(10)),
  weapon('trident', 'Trident', 4, gp(15), ['1d6', '1d8', '×2'], thrown(10)),
  weapon('two-bladed-sword', 'Two-bladed sword', 10, gp(100), ['1d6', '1d8', '19–20/×2'], double('1d6', '1d8')),
  weapon(UNARMED_STRIKE, 'Unarmed strike', 0, undefined, ['1d2', '1d3', '×2']),
  weapon('warhammer', 'Warhammer', 5, gp(12), ['1d6', '1d8', '×3']),
  weapon('whip', 'Whip', 2, gp(1), ['1d2', '1d3', '×2']),
]
