import type { ClassLevel } from '../../model/character-base'
import type { ParentAbility } from '../../model/adnd2e/abilities'

export const CLASS_GROUPS = ['warrior', 'wizard', 'priest', 'rogue'] as const
export type ClassGroup = (typeof CLASS_GROUPS)[number]

export const PROFICIENCY_GROUPS = ['general', ...CLASS_GROUPS] as const

export interface CharacterClass {
  id: string
  group: ClassGroup
  /** The proficiency groups open to it besides the general one and its own. */
  crossovers: ClassGroup[]
  minimums: Partial<Record<ParentAbility, number>>
  primeRequisites: ParentAbility[]
}

export const CLASSES: CharacterClass[] = [
  {
    id: 'fighter',
    group: 'warrior',
    crossovers: [],
    minimums: { strength: 9 },
    primeRequisites: ['strength'],
  },
  {
    id: 'paladin',
    group: 'warrior',
    crossovers: ['priest'],
    minimums: { strength: 12, constitution: 9, wisdom: 13, charisma: 17 },
    primeRequisites: ['strength', 'charisma'],
  },
  {
    id: 'ranger',
    group: 'warrior',
    crossovers: ['wizard'],
    minimums: { strength: 13, dexterity: 13, constitution: 14, wisdom: 14 },
    primeRequisites: ['strength', 'dexterity', 'wisdom'],
  },
  {
    id: 'mage',
    group: 'wizard',
    crossovers: [],
    minimums: { intelligence: 9 },
    primeRequisites: ['intelligence'],
  },
  {
    id: 'illusionist',
    group: 'wizard',
    crossovers: [],
    minimums: { intelligence: 9, dexterity: 16 },
    primeRequisites: ['intelligence'],
  },
  { id: 'cleric', group: 'priest', crossovers: [], minimums: { wisdom: 9 }, primeRequisites: ['wisdom'] },
  {
    id: 'druid',
    group: 'priest',
    crossovers: ['warrior'],
    minimums: { wisdom: 12, charisma: 15 },
    primeRequisites: ['wisdom', 'charisma'],
  },
  { id: 'thief', group: 'rogue', crossovers: [], minimums: { dexterity: 9 }, primeRequisites: ['dexterity'] },
  {
    id: 'bard',
    group: 'rogue',
    crossovers: ['warrior', 'wizard'],
    minimums: { dexterity: 12, intelligence: 13, charisma: 15 },
    primeRequisites: ['dexterity', 'charisma'],
  },
]

export const classById = (id: string): CharacterClass | undefined => CLASSES.find((each) => each.id === id)

export type HeldClass = CharacterClass & Pick<ClassLevel, 'level' | 'former' | 'hitDice' | 'xp'>

/** The character's classes that the tables know, with their levels. */
export const classesOf = ({ classes }: { classes: ClassLevel[] }): HeldClass[] =>
  classes.flatMap(({ id, level, former, hitDice, xp }) => {
    const known = classById(id)
    return known ? [{ ...known, level, former, hitDice, xp }] : []
  })

export const levelOf = ({ classes }: { classes: ClassLevel[] }): number =>
  Math.max(...classes.map(({ level }) => level))

/** 0 without that class. */
export const levelIn = ({ classes }: { classes: ClassLevel[] }, id: string): number =>
  classes.find((each) => each.id === id)?.level ?? 0

/** A dual-classed character's old class counts again once the new level has passed it. */
export function classesInUse(character: { classes: ClassLevel[] }): HeldClass[] {
  const all = classesOf(character)
  const current = all.filter(({ former }) => !former)
  return current.length
    ? all.filter((each) => !each.former || current.some(({ level }) => level > each.level))
    : all
}

/** What it costs a dual-classed character to use this class now, or null. */
export const dormantWarning = (character: { classes: ClassLevel[] }, id: string): string | null =>
  !levelIn(character, id) || classesInUse(character).some((held) => held.id === id)
    ? null
    : `Until the new class passes it, using the ${id} class forfeits the encounter’s XP and half the adventure’s.`
