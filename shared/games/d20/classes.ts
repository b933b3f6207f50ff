// The classes that a character has, with their definitions, and the order in which it took its levels.
import { sum } from '../../core/explained'
import type { ClassLevel } from '../../model/character-base'
import type { D20Character } from '../../model/d20/character'
import type { D20Class } from '../../model/d20/definitions'
import type { Content, Listed } from '../../model/definitions/content'
import { pathOf } from '../../model/setting'
import type { D20Content } from './content'

export type HeldClass = Listed<D20Class> &
  Pick<ClassLevel, 'level' | 'hitDice'> & { /** Taken at first level. */ first: boolean }

export const LARGEST_DIE = 12

/** The sides of a class's hit die, for this character. */
export const hitDieFor = (character: D20Character, { hitDie }: { hitDie: number }): number =>
  pathOf(character)?.largerHitDie ? Math.min(LARGEST_DIE, hitDie + 2) : hitDie

/** A class that is on no list gives no figures. */
export const classesOf = (character: D20Character, content: Content): HeldClass[] =>
  character.classes.flatMap(({ id, level, hitDice }, index) => {
    const known = (content as D20Content).class.get(id)
    return known
      ? [{ ...known, hitDie: hitDieFor(character, known), level, hitDice, first: index === 0 }]
      : []
  })

export const levelOf = ({ classes }: Pick<D20Character, 'classes'>): number =>
  sum(classes.map(({ level }) => level))

export const baseSave = (level: number, isGood: boolean): number =>
  isGood ? 2 + Math.floor(level / 2) : Math.floor(level / 3)

export const xpForLevel = (level: number): number => 500 * level * (level - 1)

export const RAISE_EVERY = 4

export type TakenLevel = NonNullable<D20Character['levels']>[number]

/** One entry for each level. What was recorded holds as far as the classes bear it out, and the rest follows in their order. */
export function levelsOf({ classes, levels = [] }: D20Character): TakenLevel[] {
  const left = classes.flatMap(({ id, level }) => Array<string>(level).fill(id))
  const take = (id: string) => left.includes(id) && left.splice(left.indexOf(id), 1)[0]!
  const order = [left.shift()!, ...levels.slice(1).flatMap((each) => take(each.class) || []), ...left]
  return order.map((id, below) => ({ ...levels[below], class: id }))
}

/** The levels whose raise of an ability was put off. */
export const raisesOwed = (character: D20Character): number[] =>
  levelsOf(character).flatMap(({ raised }, below) => (raised === null ? below + 1 : []))
