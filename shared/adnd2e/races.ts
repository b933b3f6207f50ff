import type { ParentAbility } from './abilities'

export interface Race {
  id: string
  move: number
  small: boolean
  adjustments: Partial<Record<ParentAbility, number>>
}

export const RACES: Race[] = [
  { id: 'human', move: 12, small: false, adjustments: {} },
  { id: 'dwarf', move: 6, small: false, adjustments: { constitution: 1, charisma: -1 } },
  { id: 'elf', move: 12, small: false, adjustments: { dexterity: 1, constitution: -1 } },
  { id: 'gnome', move: 6, small: true, adjustments: { intelligence: 1, wisdom: -1 } },
  { id: 'half-elf', move: 12, small: false, adjustments: {} },
  { id: 'halfling', move: 6, small: true, adjustments: { dexterity: 1, strength: -1 } },
]

export const raceById = (id: string): Race | undefined => RACES.find((race) => race.id === id)
