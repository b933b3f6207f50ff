import { PARENT_ABILITIES } from '../../../model/abilities'
import type { Adnd2eRace } from '../../../model/adnd2e/definitions'
import { bonus } from '../../../model/bonus'
import { features } from '../../../model/definitions/entries'
import { CLASS_SKILL_IDS } from '../class-skill-tables'

/** A level limit of 0 is none. */
const open = (limits: Record<string, number>) =>
  Object.entries(limits).map(([id, levelLimit]) => ({ id, ...(levelLimit && { levelLimit }) }))

/** Player's Handbook, Table 27, in the order of the class skills. */
const knacks = (...points: number[]) =>
  points.flatMap((amount, column) => (amount ? bonus(`skill.${CLASS_SKILL_IDS[column]}`, amount) : []))

const everyScore = (score: number) => Object.fromEntries(PARENT_ABILITIES.map((ability) => [ability, score]))

// prettier-ignore
export const RACES: Adnd2eRace[] = [
  { id: 'human', name: 'Human', size: 'medium', movement: 12, least: everyScore(1), most: everyScore(25), anyClass: true, dualClass: true },
  {
    id: 'dwarf', name: 'Dwarf', size: 'medium', movement: 6, adjustments: { constitution: 1, charisma: -1 },
    least: { strength: 8, constitution: 11 }, most: { dexterity: 17, charisma: 17 },
    classes: open({ fighter: 15, cleric: 10, thief: 12 }), multiClasses: ['fighter/thief', 'fighter/cleric'],
    bonuses: knacks(0, 10, 15, 0, 0, 0, -10, -5),
    features: features('infravision-60', 'magic-hardiness', 'poison-hardiness', 'dwarven-foes', 'dwarven-dodging', 'stonecraft', 'dwarven-mishaps', 'dwarven-tongues'),
  },
  {
    id: 'elf', name: 'Elf', size: 'medium', movement: 12, adjustments: { dexterity: 1, constitution: -1 },
    least: { dexterity: 6, constitution: 7, intelligence: 8, charisma: 8 },
    classes: open({ fighter: 12, ranger: 15, cleric: 12, mage: 15, thief: 12 }),
    multiClasses: ['fighter/mage', 'fighter/thief', 'mage/thief', 'fighter/mage/thief'],
    castsInElvenChain: true, bonuses: knacks(5, -5, 0, 5, 10, 5),
    features: features('infravision-60', 'elven-resistance', 'elven-weapons', 'stealthy', 'hidden-doors', 'elven-tongues'),
  },
  {
    id: 'gnome', name: 'Gnome', size: 'small', movement: 6, adjustments: { intelligence: 1, wisdom: -1 },
    least: { strength: 6, constitution: 8, intelligence: 6 },
    classes: open({ fighter: 11, cleric: 9, illusionist: 15, thief: 13 }),
    multiClasses: ['fighter/cleric', 'fighter/illusionist', 'fighter/thief', 'cleric/illusionist', 'cleric/thief', 'illusionist/thief'],
    bonuses: knacks(0, 5, 10, 5, 5, 10, -15),
    features: features('infravision-60', 'magic-hardiness', 'gnomish-foes', 'gnomish-dodging', 'tunnel-sense', 'gnomish-mishaps', 'gnomish-tongues'),
  },
  {
    id: 'half-elf', name: 'Half-elf', size: 'medium', movement: 12,
    least: { dexterity: 6, constitution: 6, intelligence: 4 },
    classes: open({ fighter: 14, ranger: 16, cleric: 14, druid: 9, mage: 12, thief: 12, bard: 0 }),
    multiClasses: [
      'fighter/cleric', 'fighter/druid', 'fighter/thief', 'fighter/mage', 'cleric/ranger', 'cleric/mage', 'druid/mage', 'thief/mage',
      'fighter/mage/cleric', 'fighter/mage/druid', 'fighter/mage/thief',
    ],
    bonuses: knacks(10, 0, 0, 0, 5), features: features('infravision-60', 'half-elven-resistance', 'hidden-doors', 'elven-tongues'),
  },
  {
    id: 'halfling', name: 'Halfling', size: 'small', movement: 6, adjustments: { dexterity: 1, strength: -1 },
    least: { strength: 7, dexterity: 7, constitution: 10, intelligence: 6 }, most: { wisdom: 17 },
    classes: open({ fighter: 9, cleric: 8, thief: 15 }), multiClasses: ['fighter/thief'], noExceptionalStrength: true,
    bonuses: knacks(5, 5, 5, 10, 15, 5, -15, -5),
    features: features('halfling-blood', 'magic-hardiness', 'poison-hardiness', 'halfling-aim', 'stealthy', 'halfling-tongues'),
  },
]
