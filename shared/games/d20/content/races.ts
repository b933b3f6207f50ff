import type { D20Race } from '../../../model/d20/definitions'
import { features } from '../../../model/definitions/entries'

const DARKVISION = 'Darkvision, 60 feet'
const LOW_LIGHT = 'Low-light vision'

/** A gnome's magic is always of first level. */
const GNOME_MAGIC = [
  'burrow-speech',
  'gnome-dancing-lights',
  'gnome-ghost-sound',
  'gnome-prestidigitation',
].map((id) => ({ id, level: 1, behind: 29 }))

// prettier-ignore
const PEOPLES: D20Race[] = [
  { id: 'human', name: 'Human', text: 'One more feat, and more skill points',
    size: 'medium', movement: 30, features: features('quick-to-learn') },
  { id: 'dwarf', name: 'Dwarf', text: 'Slow but steady, sees in the dark, and resists poison and spells',
    size: 'medium', movement: 20, adjustments: { constitution: 2, charisma: -2 }, vision: DARKVISION,
    features: features('darkvision', 'steady-pace', 'stonecunning', 'stability', 'dwarven-hardiness', 'dwarven-grudge', 'giant-dodging', 'dwarven-weapons') },
  { id: 'elf', name: 'Elf', text: 'Keen of sense, and trained with sword and bow',
    size: 'medium', movement: 30, adjustments: { dexterity: 2, constitution: -2 }, vision: LOW_LIGHT,
    features: features('low-light-vision', 'elven-mind', 'elven-senses', 'elven-weapons') },
  { id: 'gnome', name: 'Gnome', text: 'Small and slow, with a knack for illusion',
    size: 'small', movement: 20, adjustments: { constitution: 2, strength: -2 }, vision: LOW_LIGHT,
    features: [...features('low-light-vision', 'gnome-senses', 'gnome-illusions', 'gnome-grudge', 'giant-dodging', 'gnome-weapons'), ...GNOME_MAGIC] },
  { id: 'half-elf', name: 'Half-elf', text: 'Alert and well liked',
    size: 'medium', movement: 30, vision: LOW_LIGHT,
    features: features('low-light-vision', 'elven-mind', 'half-elven-senses', 'easy-manner', 'elven-blood') },
  { id: 'half-orc', name: 'Half-orc', text: 'Sees in the dark',
    size: 'medium', movement: 30, adjustments: { strength: 2, intelligence: -2, charisma: -2 }, vision: DARKVISION,
    features: features('darkvision', 'orc-blood') },
  { id: 'halfling', name: 'Halfling', text: 'Small and slow, but nimble and lucky',
    size: 'small', movement: 20, adjustments: { dexterity: 2, strength: -2 },
    features: features('halfling-agility', 'halfling-luck', 'good-aim') },
]

export const RACES: D20Race[] = PEOPLES.map((race) => ({
  ...race,
  features: [
    ...race.features!,
    { id: `${race.id}-languages`, called: 'Languages' },
    { id: `${race.id}-favored-class`, called: 'Favoured class' },
  ],
}))
