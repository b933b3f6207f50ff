// The choices of guided creation, for both systems.
import { PAIRS, PARENT_ABILITIES, type ParentAbility } from '../model/adnd2e/abilities'
import { classProblems as adnd2eProblems } from '../games/adnd2e/class-problems'
import { CLASSES as ADND2E_CLASSES } from '../games/adnd2e/classes'
import { RACES as ADND2E_RACES, raceById } from '../games/adnd2e/races'
import { sum } from '../core/explained'
import type { Problem } from '../core/problems'
import { capitalised, signed } from '../core/text'
import { classProblems as d20Problems } from '../games/d20/class-problems'
import { CLASSES as D20_CLASSES } from '../games/d20/classes'
import { RACES as D20_RACES } from '../games/d20/races'
import type { Character } from '../model/character'

type Adjustments = Partial<Record<ParentAbility, number>>
type Scores = Record<string, number>

const racesOf = ({ system }: Character): readonly { id: string; adjustments: Adjustments }[] =>
  system === 'd20' ? D20_RACES : ADND2E_RACES
const problemsOf = (character: Character) =>
  character.system === 'd20' ? d20Problems(character) : adnd2eProblems(character)

/** Each stored score with what this race adds to it. In 2e an adjustment moves both halves of a pair. */
function adjustedScores(character: Character, race: string): [score: string, adjustment: number][] {
  const { adjustments = {} } = racesOf(character).find(({ id }) => id === race) ?? {}
  return PARENT_ABILITIES.flatMap((parent) =>
    (character.system === 'd20' ? [parent] : PAIRS[parent]).map((score): [string, number] => [
      score,
      adjustments[parent] ?? 0,
    ]),
  )
}

/** A d20 character starts with this at the least, whatever its race takes off. */
const LEAST_INTELLIGENCE = 3

/** The scores as they were rolled, before the race's adjustments. */
export function rolledScores(character: Character): Scores {
  const rolled = Object.fromEntries(
    adjustedScores(character, character.race).map(([score, by]) => [
      score,
      (character.abilities as Scores)[score]! - by,
    ]),
  )
  const intelligence = character.system === 'd20' && character.rolledIntelligence
  return intelligence ? { ...rolled, intelligence } : rolled
}

/** Stores these rolled scores with the race's adjustments added. */
export function withRolledScores<C extends Character>(
  character: C,
  rolled: Scores,
  race = character.race,
): C {
  const all = { ...rolledScores(character), ...rolled }
  const scores = adjustedScores(character, race).map(([score, by]) => [score, Math.max(1, all[score]! + by)])
  const next = { ...character, race, abilities: { ...character.abilities, ...Object.fromEntries(scores) } }
  delete next.rolledIntelligence
  if (next.system !== 'd20' || next.abilities.intelligence >= LEAST_INTELLIGENCE) return next
  const abilities = { ...next.abilities, intelligence: LEAST_INTELLIGENCE }
  return { ...next, abilities, rolledIntelligence: all.intelligence }
}

/** The character without what only guided creation needs. */
export const finished = <C extends Character>({ draft, rolledIntelligence, ...character }: C): C =>
  character as C

/** One score from its dice: the best three count. */
export const scoreFromDice = (faces: readonly number[]): number =>
  sum(faces.toSorted((a, b) => b - a).slice(0, 3))

/** How far a half may move when a parent score is split: 2 either way, and both halves stay within 3 to 18. */
export const splitRoom = (parent: number): number => Math.max(0, Math.min(2, parent - 3, 18 - parent))

export interface Choice<C> {
  name: string
  detail: string
  chosen: boolean
  /** Why it is closed to this character. Empty if it is open. */
  closedBy: Problem[]
  character: C
}

export function raceChoices<C extends Character>(character: C): Choice<C>[] {
  return racesOf(character).map(({ id, adjustments }) => {
    const next = withRolledScores(character, {}, id)
    const changes = Object.entries(adjustments).map(
      ([ability, by]) => `${capitalised(ability)} ${signed(by)}`,
    )
    const levelLimits = character.system === 'adnd2e' ? raceById(id)!.classes : []
    const limits = levelLimits.map((open) =>
      open.levelLimit ? `${open.id} to level ${open.levelLimit}` : open.id,
    )
    const classes =
      levelLimits.length && (id === 'human' ? 'Any class, to any level' : capitalised(limits.join(', ')))
    return {
      name: capitalised(id),
      detail: [changes.join(', ') || 'No adjustments', classes].filter(Boolean).join('. '),
      chosen: id === character.race,
      closedBy: problemsOf(next).filter(({ code }) => code === 'race-limit'),
      character: next,
    }
  })
}

function classDetail(character: Character, ids: string[]): string {
  if (ids.length > 1) return 'Multi-class: experience and hit points are shared'
  if (character.system === 'd20') {
    const { hitDie, skillPoints } = D20_CLASSES.find(({ id }) => id === ids[0])!
    return `d${hitDie} hit die, ${skillPoints} skill points a level`
  }
  const { group, minimums } = ADND2E_CLASSES.find(({ id }) => id === ids[0])!
  const needs = Object.entries(minimums).map(
    ([ability, least]) => `${capitalised(ability.slice(0, 3))} ${least}`,
  )
  return `${capitalised(group)}. Takes ${needs.join(', ')}`
}

const CLOSING_CODES = ['class-minimum', 'race-class', 'alignment']

/** Every class, and the multi-class combinations of the character's race. */
export function classChoices<C extends Character>(character: C): Choice<C>[] {
  const single = (character.system === 'd20' ? D20_CLASSES : ADND2E_CLASSES).map(({ id }) => [id])
  const combined = character.system === 'adnd2e' ? (raceById(character.race)?.multiClasses ?? []) : []
  const held = character.classes.map(({ id }) => id).join()
  return [...single, ...combined].map((ids) => {
    const next = {
      ...character,
      classes: ids.map((id) => character.classes.find((each) => each.id === id) ?? { id, level: 1 }),
    }
    return {
      name: capitalised(ids.join(' / ')),
      detail: classDetail(character, ids),
      chosen: ids.join() === held,
      closedBy: problemsOf(next).filter(({ code }) => CLOSING_CODES.includes(code)),
      character: next,
    }
  })
}
