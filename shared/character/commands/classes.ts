// Classes, levels and experience, as they are typed on the sheet. Level up is in ../levelling.ts.
import { refuse } from '../../core/answer'
import { thousands } from '../../core/text'
import { gameOf, sheetOf } from '../../games'
import type { Character } from '../../model/character'
import type { ClassLevel } from '../../model/character-base'
import { changing, PICK, REMOVAL, withEntry, type Command } from '../../model/command'
import { nameIn, type Content } from '../../model/definitions/content'
import type { HouseRules } from '../../model/house-rules'

const at = (index: number) => (_: ClassLevel, place: number) => place === index

const className = (content: Content, id: string) => nameIn(content, 'class', id).toLowerCase()

export const setClass =
  (index: number, id: string): Command =>
  ({ character }) =>
    changing(character, 'Change the class', { classes: withEntry(character.classes, at(index), { id }) })

export const setLevel =
  (index: number, level: number): Command =>
  ({ character }) =>
    changing(
      character,
      'Change the level',
      { classes: withEntry(character.classes, at(index), { level }) },
      { field: `level ${index}` },
    )

export const addClass =
  (id: string): Command =>
  ({ character, content, game, rules }) => ({
    label: `Add the ${className(content, id)} class`,
    character: game.levelling.withClassAdded(character, id, rules),
    ...PICK,
  })

export const dropClass =
  (index: number): Command =>
  ({ character, content }) => {
    const { id } = character.classes[index] ?? refuse('bad-input', 'That class is no longer on the sheet.')
    return changing(
      character,
      `Remove the ${className(content, id)} class`,
      { classes: character.classes.toSpliced(index, 1) },
      REMOVAL,
    )
  }

export function withHitDie(entry: ClassLevel, level: number, face: number | null): ClassLevel {
  const length = Math.max(level, entry.hitDice?.length ?? 0)
  return {
    ...entry,
    hitDice: Array.from({ length }, (_, below) =>
      below === level - 1 ? face : (entry.hitDice?.[below] ?? null),
    ),
  }
}

export const setHitDie =
  (index: number, level: number, face: number | null): Command =>
  ({ character }) => {
    const classes = character.classes.map((each, place) =>
      place === index ? withHitDie(each, level, face) : each,
    )
    return changing(character, 'Change a hit die', { classes }, { field: `hit die ${index} ${level}` })
  }

export const awardXp =
  (points: number): Command =>
  ({ character, content, game, rules }) => {
    const next = game.levelling.withAward(character, points, content)
    const more = game.levelling.awardBonus?.(character, points, content)
    const ready = readyClass(next, rules) ? ' That is enough to level up.' : ''
    return {
      label: `Award ${thousands(points)} XP`,
      character: next,
      told: `${thousands(points)} XP awarded${more ? `, and ${more}` : ''}.${ready}`,
    }
  }

/** The first class that has the experience for its next level. */
export const readyClass = (character: Character, rules: HouseRules): string | undefined =>
  character.classes.find(({ id }) => {
    const progress = gameOf(character).levelling.progress(character, sheetOf(character, rules), id)
    return progress && progress.has >= progress.needs
  })?.id
