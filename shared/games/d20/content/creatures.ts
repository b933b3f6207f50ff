// The animals have the SRD's figures. The two people are a 1st-level commoner and warrior of Trailmark's making.
import { SOURCE } from '../../../core/explained'
import { strike, type Creature } from '../../../model/creature'

const PERSON = { source: SOURCE.ruling, size: 'medium', movement: 30, food: 1, water: 1 } as const
const WILD = { source: SOURCE.srd, animal: true }
const TAME = { ...WILD, tame: true }

// prettier-ignore
export const CREATURES: Creature[] = [
  { ...PERSON, id: 'hireling', name: 'Hireling', text: 'A porter or a groom.', tame: true,
    hitDice: '1d4', hitPoints: 2, ac: 10, attacks: [strike('club', 1, 0, '1d6')] },
  { ...PERSON, id: 'scout', name: 'Scout', text: 'A soldier in leather who can read a trail.',
    hitDice: '1d8', hitPoints: 4, ac: 12, attacks: [strike('spear', 1, 1, '1d8')], skills: { survival: 5 }, tracking: 5 },
  { ...TAME, id: 'mule', name: 'Mule', text: 'Sure-footed, and will go underground.', size: 'large',
    hitDice: '3d8+9', hitPoints: 22, ac: 13, movement: 30, attacks: [strike('hooves', 2, 4, '1d4+3')],
    skills: { listen: 6, spot: 6 }, food: 1, water: 2 },
  { ...TAME, id: 'donkey', name: 'Donkey', text: 'A small, hardy pack animal.', size: 'medium',
    hitDice: '2d8+2', hitPoints: 11, ac: 13, movement: 30, attacks: [strike('bite', 1, 1, '1d2')],
    skills: { balance: 3, listen: 3, spot: 2 }, food: 1, water: 1 },
  { ...TAME, id: 'light-horse', name: 'Light horse', text: 'A fast mount, not trained for war.', size: 'large',
    hitDice: '3d8+6', hitPoints: 19, ac: 13, movement: 60, attacks: [strike('hooves', 2, -2, '1d4+1')],
    skills: { listen: 4, spot: 4 }, food: 2, water: 3 },
  { ...TAME, id: 'heavy-horse', name: 'Heavy horse', text: 'For a cart or a heavy pack.', size: 'large',
    hitDice: '3d8+6', hitPoints: 19, ac: 13, movement: 50, attacks: [strike('hooves', 2, -1, '1d6+1')],
    skills: { listen: 4, spot: 4 }, food: 2, water: 3 },
  { ...TAME, id: 'pony', name: 'Pony', text: 'A mount for small folk.', size: 'medium',
    hitDice: '2d8+2', hitPoints: 11, ac: 13, movement: 40, attacks: [strike('hooves', 2, -3, '1d3')],
    skills: { listen: 5, spot: 5 }, food: 1, water: 2 },
  { ...TAME, id: 'camel', name: 'Camel', text: 'Needs little water.', size: 'large',
    hitDice: '3d8+6', hitPoints: 19, ac: 13, movement: 50, attacks: [strike('bite', 1, 0, '1d4+2')],
    skills: { listen: 5, spot: 5 }, food: 1, water: 1 },
  { ...TAME, id: 'dog', name: 'Dog', text: 'A small dog. Tracks by scent.', size: 'small',
    hitDice: '1d8+2', hitPoints: 6, ac: 15, movement: 40, attacks: [strike('bite', 1, 2, '1d4+1')],
    skills: { jump: 7, listen: 5, spot: 5, survival: 1 }, tracking: 5, food: 0.5, water: 0.5 },
  { ...TAME, id: 'riding-dog', name: 'Riding dog', text: 'Big enough to carry a halfling. Tracks by scent.', size: 'medium',
    hitDice: '2d8+4', hitPoints: 13, ac: 16, movement: 40, attacks: [strike('bite', 1, 3, '1d6+3')],
    skills: { jump: 8, listen: 5, spot: 5, swim: 3, survival: 1 }, tracking: 5, food: 1, water: 1 },
  { ...WILD, id: 'wolf', name: 'Wolf', text: 'Tracks by scent, and may trip what it bites.', size: 'medium',
    hitDice: '2d8+4', hitPoints: 13, ac: 14, movement: 50, attacks: [strike('bite', 1, 3, '1d6+1')],
    skills: { hide: 2, listen: 3, 'move-silently': 3, spot: 3, survival: 1 }, tracking: 5, food: 1, water: 1 },
  { ...WILD, id: 'boar', name: 'Boar', text: 'Fights on while it is dying.', size: 'medium',
    hitDice: '3d8+12', hitPoints: 25, ac: 16, movement: 40, attacks: [strike('gore', 1, 4, '1d8+3')],
    skills: { listen: 7, spot: 5 }, food: 2, water: 2 },
  { ...WILD, id: 'black-bear', name: 'Black bear', text: 'Dangerous near its cubs or its food.', size: 'medium',
    hitDice: '3d8+6', hitPoints: 19, ac: 13, movement: 40, attacks: [strike('claws', 2, 6, '1d4+4'), strike('bite', 1, 1, '1d6+2')],
    skills: { climb: 4, listen: 4, spot: 4, swim: 8 }, food: 3, water: 2 },
  { ...WILD, id: 'brown-bear', name: 'Brown bear', text: 'A claw that hits may start a grapple.', size: 'large',
    hitDice: '6d8+24', hitPoints: 51, ac: 15, movement: 40, attacks: [strike('claws', 2, 11, '1d8+8'), strike('bite', 1, 6, '2d6+4')],
    skills: { listen: 4, spot: 7, swim: 12 }, food: 5, water: 3 },
]
