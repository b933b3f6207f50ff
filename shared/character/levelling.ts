// Gaining a level, for any game.
import { refuse } from '../core/answer'
import { thousands } from '../core/text'
import { gameOf, sheetOf } from '../games'
import type { Character } from '../model/character'
import { PICK, type Command } from '../model/command'
import { nameIn, type Content } from '../model/definitions/content'
import type { LevelUp } from '../model/game'
import type { HouseRules } from '../model/house-rules'
import { withHitDie } from './commands/classes'
import { withWounds } from './commands/health'

const TOP_LEVEL = 30

const held = (character: Character, id: string) => character.classes.find((each) => each.id === id)

/** The classes that can gain a level: those held, then new ones. */
export function advancesOpenTo(character: Character, content: Content): { classId: string; label: string }[] {
  const current = character.classes.filter(({ former, level }) => !former && level < TOP_LEVEL)
  const word = gameOf(character).levelling.newClassWord(character, content)
  const others = [...content.class.values()].filter(({ id }) => word && !held(character, id))
  return [
    ...current.map(({ id, level }) => ({
      classId: id,
      label: `${nameIn(content, 'class', id)} ${level + 1}`,
    })),
    ...others.map(({ id, name }) => ({ classId: id, label: `${word}: ${name.toLowerCase()} 1` })),
  ]
}

export const nextLevelIn = (character: Character, classId: string): number =>
  (held(character, classId)?.level ?? 0) + 1

/** What there is to say of the experience for this level, if it falls short. */
export function experienceNote(character: Character, rules: HouseRules, classId: string): string {
  const progress = gameOf(character).levelling.progress(character, sheetOf(character, rules), classId)
  if (!progress || progress.has >= progress.needs) return ''
  const takes = `This level takes ${thousands(progress.needs)} XP`
  return progress.assumed
    ? `${takes}. None has been entered, so the sheet will show that figure.`
    : `${takes}, and the sheet has ${thousands(progress.has)}.`
}

/** The maximum as the dice and the build give it, with nothing that comes and goes. */
const hitPointsOfBuild = (
  { gear, conditions, inEffect, abilityDamage, ...character }: Character,
  rules: HouseRules,
) => sheetOf({ ...character, hitPoints: {} } as Character, rules).hitPoints.max.value

export const levelUp =
  (choice: LevelUp): Command =>
  ({ character, content, game, rules }) => {
    const { classId, hitDie } = choice
    const { label } =
      advancesOpenTo(character, content).find((each) => each.classId === classId) ??
      refuse('not-allowed', 'That class cannot gain a level.')
    const [old, level] = [held(character, classId), nextLevelIn(character, classId)]
    const raised = { ...old, id: classId, level }
    const entry = hitDie ? withHitDie(raised, level, hitDie) : raised
    const classes = old
      ? character.classes.map((each) => (each === old ? entry : each))
      : [...character.classes, entry]
    const next = game.levelling.completed(character, { ...character, classes }, choice, rules)

    const typed = character.hitPoints?.max
    const max = typed && typed + hitPointsOfBuild(next, rules) - hitPointsOfBuild(character, rules)
    return { label: `Level up: ${label}`, character: max ? withWounds(next, { max }) : next, ...PICK }
  }
