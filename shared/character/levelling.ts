import { nameFromId } from '../core/text'
import { sheetOf } from '../games'
import { CLASSES as ADND2E_CLASSES, classById as adnd2eClass } from '../games/adnd2e/classes'
import { xpForLevel } from '../games/adnd2e/experience'
import { HIT_DICE } from '../games/adnd2e/hit-points'
import type { D20Ability } from '../games/d20/abilities'
import { CLASSES as D20_CLASSES, classById as d20Class, levelOf } from '../games/d20/classes'
import { d20Sheet } from '../games/d20/sheet'
import type { Character } from '../model/character'
import type { ClassLevel } from '../model/character-base'
import type { D20Character } from '../model/d20/character'
import { NO_HOUSE_RULES } from '../model/house-rules'

const TOP_LEVEL = 30

export interface LevelUp {
  classId: string
  /** Absent where no die is rolled, or the average will do. */
  hitDie?: number
  /** d20: the score raised at every fourth level. */
  ability?: D20Ability
}

const held = (character: Character, id: string) => character.classes.find((each) => each.id === id)

/** The classes that can gain a level: those held, then new ones. A new class in 2e is a dual class. */
export function advancesOpenTo(character: Character): { classId: string; label: string }[] {
  const current = character.classes.filter(({ former, level }) => !former && level < TOP_LEVEL)
  const mayChange = character.system === 'd20' || (character.race === 'human' && current.length === 1)
  const others = (character.system === 'd20' ? D20_CLASSES : ADND2E_CLASSES).filter(
    ({ id }) => mayChange && !held(character, id),
  )
  return [
    ...current.map(({ id, level }) => ({ classId: id, label: `${nameFromId(id)} ${level + 1}` })),
    ...others.map(({ id }) => ({
      classId: id,
      label: `${character.system === 'd20' ? 'New class' : 'Dual-class'}: ${id} 1`,
    })),
  ]
}

/** The sides of the hit die for this level of a class. Null where the level gives a fixed number, or nothing. */
export function hitDieAt(character: Character, classId: string, level: number): number | null {
  if (character.system === 'd20') {
    return level === 1 && character.classes[0]!.id === classId ? null : (d20Class(classId)?.hitDie ?? null)
  }
  const group = adnd2eClass(classId)?.group
  const left = character.classes.filter(
    ({ id, former }) => id !== classId && (former || !held(character, classId)),
  )
  const dormant = left.some((old) => old.level >= level)
  return group && !dormant && level <= HIT_DICE[group].through ? HIT_DICE[group].sides : null
}

export const nextLevelIn = (character: Character, classId: string): number =>
  (held(character, classId)?.level ?? 0) + 1

export const raisesAbility = (character: Character): boolean =>
  character.system === 'd20' && (levelOf(character) + 1) % 4 === 0

export function withHitDie(entry: ClassLevel, level: number, face: number | null): ClassLevel {
  const length = Math.max(level, entry.hitDice?.length ?? 0)
  return {
    ...entry,
    hitDice: Array.from({ length }, (_, index) =>
      index === level - 1 ? face : (entry.hitDice?.[index] ?? null),
    ),
  }
}

function classesAfter(character: Character, { classId, hitDie }: LevelUp): ClassLevel[] {
  const level = nextLevelIn(character, classId)
  const old = held(character, classId)
  const raised = { ...old, id: classId, level }
  // A 2e druid's count of experience starts again past level 16.
  const reached = xpForLevel(classId, level - 1)
  if (old?.xp !== undefined && old.xp >= reached && xpForLevel(classId, level) < reached)
    raised.xp = old.xp - reached
  const entry = hitDie ? withHitDie(raised, level, hitDie) : raised
  if (old) return character.classes.map((each) => (each === old ? entry : each))
  return [
    ...character.classes.map((each) => (character.system === 'adnd2e' ? { ...each, former: true } : each)),
    entry,
  ]
}

/** Skill points of earlier levels do not grow with Intelligence, so what they would gain is taken off again. */
function withAbilityRaised(before: D20Character, after: D20Character, ability: D20Ability): D20Character {
  const abilities = { ...after.abilities, [ability]: after.abilities[ability] + 1 }
  const points = (character: D20Character) => d20Sheet(character, NO_HOUSE_RULES).skillPoints.total
  const backdated = points({ ...before, abilities }).value - points(before).value
  if (!backdated) return { ...after, abilities }
  const reason = `Intelligence ${abilities.intelligence} counts from level ${levelOf(after)}`
  return {
    ...after,
    abilities,
    adjustments: [...(after.adjustments ?? []), { on: points(before).key!, amount: -backdated, reason }],
  }
}

const hitPointsFromDice = (character: Character) =>
  sheetOf({ ...character, hitPoints: {} }).hitPoints.max.value

export function withLevelUp<C extends Character>(character: C, choice: LevelUp): C {
  let next: C = { ...character, classes: classesAfter(character, choice) }
  if (character.system === 'd20' && choice.ability)
    next = withAbilityRaised(character, next as D20Character, choice.ability) as C
  const typed = character.hitPoints?.max
  if (!typed) return next
  return {
    ...next,
    hitPoints: { ...next.hitPoints, max: typed + hitPointsFromDice(next) - hitPointsFromDice(character) },
  }
}
