import type { D20Ability } from './abilities'
import type { Situation } from './situations'

export interface Race {
  id: string
  /** Applied once, when the character is made: stored scores are final. */
  adjustments: Partial<Record<D20Ability, number>>
  small: boolean
  speed: number
  /** Bonuses that always hold, by the skill's full id. */
  skills: [skill: string, amount: number][]
  /** Saves against these gain +2. */
  resists?: Situation[]
  vision?: string
}

const DARKVISION = 'Darkvision, 60 feet'
const LOW_LIGHT = 'Low-light vision'
const HUMAN: Race = { id: 'human', adjustments: {}, small: false, speed: 30, skills: [] }

// prettier-ignore
export const RACES: readonly Race[] = [
  HUMAN,
  { id: 'dwarf', adjustments: { constitution: 2, charisma: -2 }, small: false, speed: 20, vision: DARKVISION,
    skills: [], resists: ['poison', 'spells'] },
  { id: 'elf', adjustments: { dexterity: 2, constitution: -2 }, small: false, speed: 30, vision: LOW_LIGHT,
    skills: [['listen', 2], ['search', 2], ['spot', 2]], resists: ['enchantment'] },
  { id: 'gnome', adjustments: { constitution: 2, strength: -2 }, small: true, speed: 20, vision: LOW_LIGHT,
    skills: [['listen', 2], ['craft-alchemy', 2]], resists: ['illusion'] },
  { id: 'half-elf', adjustments: {}, small: false, speed: 30, vision: LOW_LIGHT,
    skills: [['listen', 1], ['search', 1], ['spot', 1], ['diplomacy', 2], ['gather-information', 2]], resists: ['enchantment'] },
  { id: 'half-orc', adjustments: { strength: 2, intelligence: -2, charisma: -2 }, small: false, speed: 30, vision: DARKVISION, skills: [] },
  { id: 'halfling', adjustments: { dexterity: 2, strength: -2 }, small: true, speed: 20,
    skills: [['climb', 2], ['jump', 2], ['listen', 2], ['move-silently', 2]], resists: ['fear'] },
]

export const raceById = (id: string): Race | undefined => RACES.find((race) => race.id === id)

/** A race that is not in the list has a human's size and speed, but no extra feat or skill points. */
export const raceOf = ({ race }: { race: string }): Race => raceById(race) ?? { ...HUMAN, id: race }
