// The Monstrous Manual's figures, read in a fan transcription. Hit points are the average of the dice.
import { SOURCE } from '../../../core/explained'
import { strike, type Creature } from '../../../model/creature'

const MANUAL = 'Monstrous Manual, at second hand'

const PERSON = { source: SOURCE.ruling, size: 'medium', ac: 10, movement: 12, food: 1, water: 1 } as const
const WILD = { source: MANUAL, animal: true, ac: 7 }
const UNCHECKED = { ...WILD, source: SOURCE.unconfirmed }
const TAME = { ...WILD, tame: true }

// prettier-ignore
export const CREATURES: Creature[] = [
  { ...PERSON, id: 'hireling', name: 'Hireling', text: 'A porter or a groom, with no class.', tame: true,
    hitDice: '1d6', hitPoints: 3, attacks: [strike('club', 1, 20, '1d6')] },
  { ...PERSON, id: 'scout', name: 'Scout', text: 'A soldier in leather who can read a trail.',
    hitDice: '1', hitPoints: 4, ac: 8, attacks: [strike('spear', 1, 20, '1d6')], tracking: 12 },
  { ...TAME, id: 'mule', name: 'Mule', text: 'Sure-footed in mountains, and will go underground.', size: 'medium',
    hitDice: '3', hitPoints: 13, movement: 12, attacks: [strike('bite', 1, 17, '1d2'), strike('kick', 1, 17, '1d6')], food: 1, water: 2 },
  { ...TAME, id: 'riding-horse', name: 'Riding horse', text: 'Fast, and easily frightened.', size: 'large',
    hitDice: '3', hitPoints: 13, movement: 24, attacks: [strike('hooves', 2, 17, '1d2')], food: 2, water: 3 },
  { ...TAME, id: 'draft-horse', name: 'Draught horse', text: 'Slow and strong, for a cart or a heavy pack.', size: 'large',
    hitDice: '3', hitPoints: 13, movement: 12, attacks: [strike('bite', 1, 17, '1d3')], food: 2, water: 3 },
  { ...TAME, id: 'pony', name: 'Pony', text: 'A mount for small folk.', size: 'medium',
    hitDice: '1+1', hitPoints: 5, movement: 12, attacks: [strike('bite', 1, 19, '1d2')], food: 1, water: 2 },
  { ...TAME, id: 'camel', name: 'Camel', text: 'Needs little water, and may spit.', size: 'large',
    hitDice: '3', hitPoints: 13, movement: 21, attacks: [strike('bite', 1, 17, '1d4')], food: 1, water: 1 },
  { ...TAME, id: 'dog', name: 'Dog', text: 'A small hound or a village dog.', size: 'small',
    hitDice: '1+1', hitPoints: 5, movement: 15, attacks: [strike('bite', 1, 19, '1d4')], food: 0.5, water: 0.5 },
  { ...TAME, id: 'war-dog', name: 'War dog', text: 'A big dog that guards a camp and fights.', size: 'medium',
    hitDice: '2+2', hitPoints: 11, ac: 6, movement: 12, attacks: [strike('bite', 1, 19, '2d4')], food: 1, water: 1 },
  { ...WILD, id: 'wolf', name: 'Wolf', text: 'Hunts in a pack, and avoids people.', size: 'small',
    hitDice: '3', hitPoints: 13, movement: 18, attacks: [strike('bite', 1, 18, '1d4+1')], food: 1, water: 1 },
  { ...WILD, id: 'antelope', name: 'Antelope', text: 'Game that flees, and may stampede.', size: 'medium',
    hitDice: '2', hitPoints: 9, movement: 24, attacks: [strike('horns', 1, 19, '1d4')], food: 1, water: 1 },
  { ...WILD, id: 'black-bear', name: 'Black bear', text: 'A claw that hits on 18 or more adds a hug for 2d4.', size: 'medium',
    hitDice: '3+3', hitPoints: 16, movement: 12, attacks: [strike('claws', 2, 17, '1d3'), strike('bite', 1, 17, '1d6')], food: 3, water: 2 },
  { ...WILD, id: 'brown-bear', name: 'Brown bear', text: 'A claw that hits on 18 or more adds a hug for 2d6.', size: 'large',
    hitDice: '5+5', hitPoints: 27, ac: 6, movement: 12, attacks: [strike('claws', 2, 15, '1d6'), strike('bite', 1, 15, '1d8')], food: 5, water: 3 },
  { ...UNCHECKED, id: 'polar-bear', name: 'Polar bear', text: 'A claw that hits on 18 or more adds a hug for 3d6.', size: 'huge',
    hitDice: '8+8', hitPoints: 44, ac: 6, movement: 12, attacks: [strike('claws', 2, 11, '1d10'), strike('bite', 1, 11, '2d6')], food: 8, water: 3 },
  { ...UNCHECKED, id: 'boar', name: 'Boar', text: 'Fights on after a mortal wound.', size: 'small',
    hitDice: '3+3', hitPoints: 16, movement: 15, attacks: [strike('tusks', 1, 17, '3d4')], food: 2, water: 2 },
  { ...UNCHECKED, id: 'leopard', name: 'Leopard', text: 'Drops on its prey from a tree.', size: 'medium',
    hitDice: '3+2', hitPoints: 15, ac: 6, movement: 15, attacks: [strike('claws', 2, 17, '1d3'), strike('bite', 1, 17, '1d6')], food: 2, water: 1 },
  { ...UNCHECKED, id: 'crocodile', name: 'Crocodile', text: 'Lies in wait at the water’s edge.', size: 'large',
    hitDice: '3', hitPoints: 13, ac: 5, movement: 6, attacks: [strike('bite', 1, 17, '2d4'), strike('tail', 1, 17, '1d12')], food: 2, water: 1 },
  { ...UNCHECKED, id: 'medium-viper', name: 'Viper', text: 'Its bite calls for a save against poison.', size: 'small',
    hitDice: '2+1', hitPoints: 10, ac: 6, movement: 15, attacks: [strike('bite', 1, 19, '1', { plus: 'poison' })], food: 0.25, water: 0.25 },
  { ...UNCHECKED, id: 'medium-shark', name: 'Shark', text: 'Comes from far off to blood in the water.', size: 'medium', waterOnly: true,
    hitDice: '3', hitPoints: 13, ac: 6, movement: 24, attacks: [strike('bite', 1, 17, '1d4+1')], food: 2, water: 0 },
]
