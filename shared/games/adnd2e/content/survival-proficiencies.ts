import type { ProficiencyDefinition } from '../../../model/adnd2e/definitions'
import { bonus } from '../../../model/bonus'
import { entry } from './proficiency-entry'

// prettier-ignore
export const SURVIVAL_LIST: ProficiencyDefinition[] = [
  entry('Alertness', 1, 'intuition', 1, 'G', 'Sense trouble, and be surprised less often'),
  entry('Animal Lore', 1, 'knowledge', 0, 'W', 'Read what animals are doing, and why'),
  entry('Animal Noise', 1, 'intuition', -1, 'R', 'Copy an animal’s call to lure or scare'),
  entry('Animal Rending', 1, 'aim', 2, 'G', 'Get all the meat, hide and horn from a carcass'),
  entry('Camouflage', 1, 'intuition', 0, 'WR', 'Hide people, carts and huts from sight'),
  entry('Crude Armoring', 1, 'reason', -1, 'W', 'Make hide armour up to AC 6, and shields', { aliases: ['Armorer, Crude', 'Crude Armouring', 'Crude Armorer'] }),
  entry('Crude Clothesmaking', 1, 'reason', -1, 'G', 'Make plain clothes from fur, skin and leaves', { aliases: ['Clothesmaking, Crude'] }),
  entry('Crude Weaponsmithing', 1, 'intuition', -3, 'W', 'Make weapons of wood, stone and bone', { aliases: ['Weaponsmithing, Crude'] }),
  entry('Deep Diving', 1, 'fitness', -1, 'G', 'Dive and surface faster, and stay under longer', { prerequisite: { proficiency: 'swimming' } }),
  entry('Drinking', 1, 'health', 0, 'G', 'Drink double, and last twice as long on it'),
  entry('Eating', 1, 'health', 0, 'G', 'Eat double, and last twice as long on it'),
  entry('Endurance', 2, 'health', 0, 'W', 'Keep up hard work for twice as long'),
  entry('Fire-building', 1, 'willpower', -1, 'G', 'Light a fire with no tinderbox, even in the wet'),
  entry('Foraging', 1, 'reason', -2, 'WR', 'Search 2d4 hours for a herb or other material'),
  entry('Fungi Recognition', 1, 'knowledge', 3, 'G', 'Tell edible fungi from poisonous ones', { aliases: ['Fungi Identification'] }),
  entry('Heart Feast', 1, 'willpower', -3, 'W', 'Eat a foe’s heart to heal 1d8 + twice your level'),
  entry('Heat Protection', 1, 'reason', -2, 'G', 'Need half the water, and fight longer in the heat'),
  entry('Hold Breath', 1, 'fitness', 0, 'R', 'Go without air for half your Fitness in rounds'),
  entry('Hunting', 1, 'intuition', -1, 'W', 'Find game and stalk close enough to surprise it', { bonuses: [bonus('proficiency.crude-weaponsmithing', 3, { label: 'Hunting cancels −3' })] }),
  entry('Mountaineering', 1, null, 0, 'W', '+2 to climb for each slot, for you and those you lead'),
  entry('Navigation', 1, 'reason', -2, 'WPM', 'Steer by stars and currents: less often lost at sea'),
  entry('Orienteering', 1, 'intuition', 0, 'G', 'Hold a bearing by sky or compass, and follow a map'),
  entry('Rope Use', 1, 'aim', 0, 'G', 'Tie any knot, slip bonds, throw a lasso, climb roped'),
  entry('Set Snares', 1, 'aim', -1, 'WR', 'Build and set snares, pits and nets'),
  entry('Spelunking', 1, 'reason', -2, 'W', 'Judge a cave’s hazards and keep your way in it'),
  entry('Survival', 2, 'reason', 0, 'W', 'Find food and water in one terrain, and know its dangers', { specialty: 'terrain', specialtyExamples: ['woodland', 'arctic', 'coastal', 'desert', 'mountain', 'steppe', 'tropical', 'underdark', 'underwater', 'urban'] }),
  entry('Swimming', 1, 'stamina', 0, 'G', 'Stay afloat and swim, if lightly laden and out of metal'),
  entry('Tracking', 2, 'intuition', 0, 'W', 'Find and follow a trail, and tell who left it'),
  entry('Trail Marking', 1, 'intuition', 0, 'W', 'Mark a way at 2/3 pace, and follow it back'),
  entry('Trail Signs', 1, 'reason', -1, 'WR', 'Read messages left in stones, sticks or snow', { specialty: 'method', specialtyExamples: ['cairns', 'stacked branches', 'snow figures'] }),
  entry('Venom Handling', 1, 'willpower', -2, 'PM', 'Use poison safely, and know what is venomous'),
  entry('Water Finding', 1, 'reason', 0, 'G', 'Once a day, find one person’s water in dry land', { aliases: ['Find Water'] }),
]
