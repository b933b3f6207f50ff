// The Monstrous Manual's figures, read in a fan transcription. Hit points are the average of the dice.
import { SOURCE } from '../../../core/explained'
import { strike, type Creature } from '../../../model/creature'

const MANUAL = 'Monstrous Manual, at second hand'

const PERSON = { source: SOURCE.ruling, size: 'medium', ac: 10, movement: 12, food: 1, water: 1 } as const
const WILD = { source: MANUAL, animal: true, ac: 7 }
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
]
