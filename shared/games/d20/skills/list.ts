import { idFromName } from '../../../core/text'
import type { D20Ability } from '../abilities'

export interface Skill {
  id: string
  name: string
  /** Null for a skill that is never rolled. */
  ability: D20Ability | null
  /** One line, for the list and the printed sheet. */
  description: string
  trainedOnly?: boolean
  /** How many times the armour check penalty counts. */
  armor?: number
  /** Present where the skill is bought once for each specialty. */
  specialties?: string[]
}

const skill = (
  name: string,
  ability: Skill['ability'],
  description: string,
  more: Partial<Skill> = {},
): Skill => ({ id: idFromName(name), name, ability, description, ...more })

const trainedOnly = true
// prettier-ignore
const KNOWLEDGE_FIELDS = ['arcana', 'architecture and engineering', 'dungeoneering', 'geography', 'history', 'local',
  'nature', 'nobility and royalty', 'religion', 'the planes']

// prettier-ignore
export const SKILLS: readonly Skill[] = [
  skill('Appraise', 'intelligence', 'Judge what a thing is worth'),
  skill('Balance', 'dexterity', 'Keep your feet on ledges and ice', { armor: 1 }),
  skill('Bluff', 'charisma', 'Lie, feint or distract'),
  skill('Climb', 'strength', 'Go up cliffs, trees and ropes', { armor: 1 }),
  skill('Concentration', 'constitution', 'Keep at a spell or task while hurt'),
  skill('Craft', 'intelligence', 'Make and mend things',
    { specialties: ['alchemy', 'armoursmithing', 'bowmaking', 'carpentry', 'leatherworking', 'trapmaking', 'weaponsmithing'] }),
  skill('Decipher Script', 'intelligence', 'Puzzle out strange writing', { trainedOnly }),
  skill('Diplomacy', 'charisma', 'Win people over'),
  skill('Disable Device', 'intelligence', 'Disarm traps and jam machines', { trainedOnly }),
  skill('Disguise', 'charisma', 'Pass for someone else'),
  skill('Escape Artist', 'dexterity', 'Slip bonds and squeeze through gaps', { armor: 1 }),
  skill('Forgery', 'intelligence', 'Fake papers, or spot fakes'),
  skill('Gather Information', 'charisma', 'Pick up news and rumour'),
  skill('Handle Animal', 'charisma', 'Train and command animals', { trainedOnly }),
  skill('Heal', 'wisdom', 'Treat wounds, poison and disease'),
  skill('Hide', 'dexterity', 'Stay unseen, against Spot', { armor: 1 }),
  skill('Intimidate', 'charisma', 'Cow someone into helping'),
  skill('Jump', 'strength', 'Leap far or high', { armor: 1 }),
  skill('Knowledge', 'intelligence', 'Recall the lore of one field', { trainedOnly, specialties: KNOWLEDGE_FIELDS }),
  skill('Listen', 'wisdom', 'Hear what is coming'),
  skill('Move Silently', 'dexterity', 'Go unheard, against Listen', { armor: 1 }),
  skill('Open Lock', 'dexterity', 'Pick a lock', { trainedOnly }),
  skill('Perform', 'charisma', 'Hold an audience', { specialties: ['act', 'dance', 'oratory', 'sing', 'string instruments'] }),
  skill('Profession', 'wisdom', 'Earn a living at a trade',
    { trainedOnly, specialties: ['cook', 'farmer', 'fisher', 'guide', 'herbalist', 'hunter', 'sailor'] }),
  skill('Ride', 'dexterity', 'Stay mounted under stress'),
  skill('Search', 'intelligence', 'Go over a place closely'),
  skill('Sense Motive', 'wisdom', 'See through a lie'),
  skill('Sleight of Hand', 'dexterity', 'Palm things and pick pockets', { trainedOnly, armor: 1 }),
  skill('Speak Language', null, 'One language a rank; never rolled', { trainedOnly }),
  skill('Spellcraft', 'intelligence', 'Recognise spells', { trainedOnly }),
  skill('Spot', 'wisdom', 'Notice what is hiding'),
  skill('Survival', 'wisdom', 'Find food, shelter, tracks and the way'),
  skill('Swim', 'strength', 'Make way in water', { armor: 2 }),
  skill('Tumble', 'dexterity', 'Roll past foes and break a fall', { trainedOnly, armor: 1 }),
  skill('Use Magic Device', 'charisma', 'Work magic meant for others', { trainedOnly }),
  skill('Use Rope', 'dexterity', 'Tie knots and bind captives'),
]

const BY_ID = new Map(SKILLS.map((each) => [each.id, each]))
export const skillById = (id: string): Skill | undefined => BY_ID.get(id)

export interface SkillName {
  id: string
  specialty?: string | null
}

/** How players shorten the longer fields of Knowledge. */
const SHORT_FORMS = new Map([
  ['knowledge-architecture', 'knowledge-architecture-and-engineering'],
  ['knowledge-engineering', 'knowledge-architecture-and-engineering'],
  ['knowledge-nobility', 'knowledge-nobility-and-royalty'],
  ['knowledge-planes', 'knowledge-the-planes'],
])

/** The full id of a name such as "Knowledge (planes)". */
export function fullIdFrom(name: string): string {
  const id = idFromName(name.replace('&', ' and '))
  return SHORT_FORMS.get(id) ?? id
}

/** A skill with its specialty, as the tables name it: `knowledge-nature`. Other skills are the same whatever is noted on them. */
export const fullId = ({ id, specialty }: SkillName): string =>
  specialty?.trim() && skillById(id)?.specialties ? fullIdFrom(`${id} ${specialty}`) : id

/** It may name its region: `knowledge-local-northlands`. */
const LOCAL_LORE = 'knowledge-local'

/** Whether a table's entry, which may leave the specialty open, covers this skill. */
export const covers = (entry: string, skill: SkillName): boolean =>
  entry === skill.id ||
  entry === fullId(skill) ||
  (entry === LOCAL_LORE && fullId(skill).startsWith(`${entry}-`))
