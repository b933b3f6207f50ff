import type { ClassLevel } from '../../model/character-base'
import { sum } from '../../core/explained'
import type { D20Character } from '../../model/d20/character'

export const D20_SAVES = ['fortitude', 'reflex', 'will'] as const
export type D20Save = (typeof D20_SAVES)[number]

export interface D20Class {
  id: string
  hitDie: number
  /** Base attack gained with each level. */
  attack: number
  goodSaves: D20Save[]
  skillPoints: number
  /** Full ids, so `knowledge` is every field and `knowledge-nature` is one. */
  classSkills: string[]
  alignment?: { needs: string; allows(alignment: string): boolean }
  /** The class levels that each give one more feat. */
  bonusFeatLevels?: number[]
  grantedFeats?: [level: number, feat: string][]
}

const ids = (list: string) => list.split(/\s+/)
const NOT_LAWFUL = { needs: 'not be lawful', allows: (alignment: string) => !alignment.startsWith('lawful') }

// prettier-ignore
export const CLASSES: readonly D20Class[] = [
  { id: 'barbarian', hitDie: 12, attack: 1, goodSaves: ['fortitude'], skillPoints: 4, alignment: NOT_LAWFUL,
    classSkills: ids('climb craft handle-animal intimidate jump listen ride survival swim') },
  { id: 'bard', hitDie: 6, attack: 3 / 4, goodSaves: ['reflex', 'will'], skillPoints: 6, alignment: NOT_LAWFUL,
    classSkills: ids(`appraise balance bluff climb concentration craft decipher-script diplomacy disguise escape-artist
      gather-information hide jump knowledge listen move-silently perform profession sense-motive sleight-of-hand
      speak-language spellcraft swim tumble use-magic-device`) },
  { id: 'cleric', hitDie: 8, attack: 3 / 4, goodSaves: ['fortitude', 'will'], skillPoints: 2,
    classSkills: ids(`concentration craft diplomacy heal profession spellcraft
      knowledge-arcana knowledge-history knowledge-religion knowledge-the-planes`) },
  { id: 'druid', hitDie: 8, attack: 3 / 4, goodSaves: ['fortitude', 'will'], skillPoints: 4,
    alignment: { needs: 'be partly neutral', allows: (alignment) => alignment.includes('neutral') },
    classSkills: ids(`concentration craft diplomacy handle-animal heal listen profession ride spellcraft spot survival swim
      knowledge-nature`) },
  { id: 'fighter', hitDie: 10, attack: 1, goodSaves: ['fortitude'], skillPoints: 2,
    bonusFeatLevels: [1, ...Array.from({ length: 15 }, (_, index) => 2 * (index + 1))],
    classSkills: ids('climb craft handle-animal intimidate jump ride swim') },
  { id: 'monk', hitDie: 8, attack: 3 / 4, goodSaves: ['fortitude', 'reflex', 'will'], skillPoints: 4,
    alignment: { needs: 'be lawful', allows: (alignment) => alignment.startsWith('lawful') },
    bonusFeatLevels: [1, 2, 6], grantedFeats: [[1, 'improved-unarmed-strike']],
    classSkills: ids(`balance climb concentration craft diplomacy escape-artist hide jump listen move-silently perform
      profession sense-motive spot swim tumble knowledge-arcana knowledge-religion`) },
  { id: 'paladin', hitDie: 10, attack: 1, goodSaves: ['fortitude'], skillPoints: 2,
    alignment: { needs: 'be lawful good', allows: (alignment) => alignment === 'lawful-good' },
    classSkills: ids(`concentration craft diplomacy handle-animal heal profession ride sense-motive
      knowledge-nobility-and-royalty knowledge-religion`) },
  { id: 'ranger', hitDie: 8, attack: 1, goodSaves: ['fortitude', 'reflex'], skillPoints: 6,
    bonusFeatLevels: [2, 6, 11], grantedFeats: [[1, 'track'], [3, 'endurance']],
    classSkills: ids(`climb concentration craft handle-animal heal hide jump listen move-silently profession ride search
      spot survival swim use-rope knowledge-dungeoneering knowledge-geography knowledge-nature`) },
  { id: 'rogue', hitDie: 6, attack: 3 / 4, goodSaves: ['reflex'], skillPoints: 8,
    classSkills: ids(`appraise balance bluff climb craft decipher-script diplomacy disable-device disguise escape-artist
      forgery gather-information hide intimidate jump listen move-silently open-lock perform profession search
      sense-motive sleight-of-hand spot swim tumble use-magic-device use-rope knowledge-local`) },
  { id: 'sorcerer', hitDie: 4, attack: 1 / 2, goodSaves: ['will'], skillPoints: 2,
    classSkills: ids('bluff concentration craft profession spellcraft knowledge-arcana') },
  { id: 'wizard', hitDie: 4, attack: 1 / 2, goodSaves: ['will'], skillPoints: 2,
    bonusFeatLevels: [5, 10, 15, 20], grantedFeats: [[1, 'scribe-scroll']],
    classSkills: ids('concentration craft decipher-script knowledge profession spellcraft') },
]

/** The cleric domains that add class skills. */
export const DOMAIN_SKILLS = new Map([
  ['animal', ['knowledge-nature']],
  ['knowledge', ['knowledge']],
  ['plant', ['knowledge-nature']],
  ['travel', ['survival']],
  ['trickery', ['bluff', 'disguise', 'hide']],
])

export const classById = (id: string): D20Class | undefined => CLASSES.find((each) => each.id === id)

export type HeldClass = D20Class &
  Pick<ClassLevel, 'level' | 'hitDice'> & { /** Taken at first level. */ first: boolean }

/** The character's classes with their figures. One that is not in the list gives none. */
export const classesOf = (character: D20Character): HeldClass[] =>
  character.classes.flatMap(({ id, level, hitDice }, index) => {
    const known = classById(id)
    return known ? [{ ...known, level, hitDice, first: index === 0 }] : []
  })

export const levelOf = ({ classes }: Pick<D20Character, 'classes'>): number =>
  sum(classes.map(({ level }) => level))

export const levelIn = ({ classes }: D20Character, id: string): number =>
  levelOf({ classes: classes.filter((each) => each.id === id) })

export const xpForLevel = (level: number): number => 500 * level * (level - 1)
