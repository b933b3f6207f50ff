// The percentile skills of thieves, bards and rangers.
import { adjustable } from '../../model/sheet'
import { lookUp } from '../../core/bands'
import type { Budget } from '../../core/budget'
import { broughtTo, explained, line, lineIfAny, SOURCE, sum, type Explained } from '../../core/explained'
import { problem, type Problem } from '../../core/problems'
import { capitalised, nameFromId, plural } from '../../core/text'
import { abilitiesOf } from '../../model/adnd2e/abilities'
import { armorObjection, armorWorn } from './armor-limits'
import {
  BY_ARMOR,
  BY_DEXTERITY,
  BY_RACE,
  CLASS_SKILL_IDS,
  SKILL_CLASSES,
  SKILL_NAMES,
  type ClassSkillId,
  type SkillClass,
} from './class-skill-tables'
import { dormantWarning, levelIn } from './classes'
import type { Adnd2eCharacter } from '../../model/adnd2e/character'

export interface ClassSkill {
  id: ClassSkillId
  name: string
  /** The points spent on it. */
  points: number
  /** The percentage to roll at or under. */
  target: Explained
}

export interface ClassSkills {
  class: string
  /** Null for a ranger, whose skills go by level. */
  points: Budget | null
  /** The most points that one skill may take, where there is such a limit. */
  mostOnOne: number | null
  skills: ClassSkill[]
  notes: string[]
}

function skillsOf(character: Adnd2eCharacter, table: SkillClass, level: number): ClassSkill[] {
  const { dexterity } = abilitiesOf(character.abilities)
  const armor = armorWorn(character)
  return CLASS_SKILL_IDS.flatMap((id, column) => {
    const base = table.base(level)[column] ?? null
    if (base === null) return []
    const spent =
      table.points && character.classSkills?.find((each) => each.class === table.id && each.id === id)
    const points = spent?.points ?? 0
    const raw = explained(
      line(
        table.points ? nameFromId(table.id) : `${nameFromId(table.id)}, level ${level}`,
        base,
        SOURCE.handbook,
      ),
      lineIfAny(capitalised(character.race), BY_RACE.get(character.race)?.[column] ?? 0, SOURCE.handbook),
      lineIfAny(`Dexterity ${dexterity}`, lookUp(BY_DEXTERITY, dexterity)[column] ?? 0, SOURCE.handbook),
      table.armorCounts &&
        lineIfAny(
          armor.name,
          BY_ARMOR[armor.type][column] ?? 0,
          armor.type === 'plate' ? SOURCE.ruling : SOURCE.handbook,
        ),
      lineIfAny('Points spent', points, SOURCE.sheet),
    )
    const bounded =
      raw.value < 0
        ? broughtTo(raw, 0, 'Never below 0', SOURCE.ruling)
        : broughtTo(raw, Math.min(table.cap, raw.value), `Never above ${table.cap}`, SOURCE.handbook)
    return {
      id,
      name: SKILL_NAMES[id],
      points,
      target: adjustable(character, `class-skills.${table.id}.${id}`, ...bounded.lines),
    }
  })
}

function budgetOf(
  character: Adnd2eCharacter,
  { id, points }: SkillClass,
  level: number,
  skills: ClassSkill[],
): Budget | null {
  if (!points) return null
  const total = adjustable(
    character,
    `class-skills.${id}.points`,
    line('First level', points.first, SOURCE.handbook),
    lineIfAny(
      `${plural(level - 1, 'later level')}, ${points.later} each`,
      points.later * (level - 1),
      id === 'thief' ? SOURCE.unconfirmed : SOURCE.handbook,
    ),
  )
  const spent = sum(skills.map((skill) => skill.points))
  return { total, spent, left: total.value - spent }
}

export const classSkillsOf = (character: Adnd2eCharacter): ClassSkills[] =>
  SKILL_CLASSES.flatMap((table) => {
    const level = levelIn(character, table.id)
    if (!level) return []
    const skills = skillsOf(character, table, level)
    const points = budgetOf(character, table, level, skills)
    const notes = [
      armorObjection(character, table.id),
      dormantWarning(character, table.id),
      table.id === 'ranger' ? 'Halved outside natural surroundings.' : null,
    ].filter((note) => note !== null)
    const mostOnOne =
      points && table.points?.halfOnOne ? Math.max(0, Math.floor(points.total.value / 2)) : null
    return { class: table.id, points, mostOnOne, skills, notes }
  })

export function withSkillPoints(
  character: Adnd2eCharacter,
  classId: string,
  id: ClassSkillId,
  points: number,
): Adnd2eCharacter {
  const all = character.classSkills ?? []
  const old = all.find((each) => each.class === classId && each.id === id)
  const classSkills = old
    ? all.map((each) => (each === old ? { ...each, points } : each))
    : [...all, { class: classId, id, points }]
  return { ...character, classSkills }
}

export const classSkillProblems = (all: ClassSkills[]): Problem[] =>
  all.flatMap(({ class: id, points, mostOnOne, skills }) => [
    ...(points && points.left < 0
      ? [
          problem(
            'over-budget',
            `${id}-skills`,
            `${plural(-points.left, `${id} skill point`)} over budget: ${points.spent} spent of ${points.total.value}.`,
            -points.left,
          ),
        ]
      : []),
    ...skills.flatMap((skill) => {
      const excess = skill.points - (mostOnOne ?? Infinity)
      return excess > 0
        ? problem(
            'skill-limit',
            `${id}.${skill.id}`,
            `${skill.name} has ${skill.points} points, and one skill may take at most ${mostOnOne}.`,
            excess,
          )
        : []
    }),
  ])

export function backstabOf(character: Adnd2eCharacter): Explained | null {
  const level = levelIn(character, 'thief')
  if (!level) return null
  return adjustable(
    character,
    'backstab',
    line(`Thief, level ${level}`, Math.min(5, 1 + Math.ceil(level / 4)), SOURCE.handbook),
  )
}
