// The percentile skills of thieves, bards and rangers.
import { lookUp } from '../../core/bands'
import { budget, type Budget } from '../../core/budget'
import {
  broughtTo,
  explained,
  line,
  lineIfAny,
  partsOf,
  SOURCE,
  sum,
  type Explained,
} from '../../core/explained'
import { problem, type Problem } from '../../core/problems'
import { plural } from '../../core/text'
import type { Adnd2eCharacter } from '../../model/adnd2e/character'
import { SKILL_TABLE_IDS } from '../../model/adnd2e/definitions'
import { adjustable } from '../../model/sheet'
import { armorObjection, armorWorn } from './armor-limits'
import type { Basis } from './basis'
import {
  BY_ARMOR,
  BY_DEXTERITY,
  CLASS_SKILL_IDS,
  SKILL_NAMES,
  SKILL_TABLES,
  type ClassSkillId,
  type SkillTable,
} from './class-skill-tables'
import { dormantWarning, type HeldClass } from './classes'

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
  name: string
  ofTheWild: boolean
  /** Null for a ranger, whose skills go by level. */
  points: Budget | null
  /** The most points that one skill may take, where there is such a limit. */
  mostOnOne: number | null
  skills: ClassSkill[]
  notes: string[]
}

function skillsOf(
  { character, abilities: { dexterity }, grants }: Basis,
  held: HeldClass,
  table: SkillTable,
): ClassSkill[] {
  const { name, level } = held
  const armor = armorWorn(character)
  return CLASS_SKILL_IDS.flatMap((id, column) => {
    const base = table.base(level)[column] ?? null
    if (base === null) return []
    const spent =
      table.points && character.classSkills?.find((each) => each.class === held.id && each.id === id)
    const points = spent?.points ?? 0
    const raw = explained(
      line(table.points ? name : `${name}, level ${level}`, base, SOURCE.handbook),
      ...grants.to([`skill.${id}`, 'skill']),
      lineIfAny(`Dexterity ${dexterity}`, lookUp(BY_DEXTERITY, dexterity)[column] ?? 0, SOURCE.handbook),
      table.armorCounts &&
        lineIfAny(
          armor.name,
          BY_ARMOR[armor.type][column] ?? 0,
          armor.type === 'plate' ? SOURCE.ruling : SOURCE.handbook,
        ),
      lineIfAny('Points spent', points, SOURCE.sheet),
    )
    const first = table.fromLevel?.[id] ?? 1
    const bounded =
      level < first && raw.value > 0
        ? broughtTo(raw, 0, `Not before level ${first}`, SOURCE.handbook)
        : raw.value < 0
          ? broughtTo(raw, 0, 'Never below 0', SOURCE.ruling)
          : broughtTo(raw, Math.min(table.cap, raw.value), `Never above ${table.cap}`, SOURCE.handbook)
    const least = grants.setTo([`skill.${id}`, 'skill'])
    const raised =
      least && least.amount > bounded.value
        ? broughtTo(bounded, least.amount, `${least.label}: set to ${least.amount}`, least.source)
        : bounded
    return {
      id,
      name: SKILL_NAMES[id],
      points,
      target: adjustable(character, `class-skills.${held.id}.${id}`, ...partsOf(raised)),
    }
  })
}

function budgetOf(
  character: Adnd2eCharacter,
  { id, level }: HeldClass,
  { points }: SkillTable,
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
      SOURCE.handbook,
    ),
  )
  return budget(total, sum(skills.map((skill) => skill.points)))
}

export const classSkillsOf = (basis: Basis): ClassSkills[] =>
  SKILL_TABLE_IDS.flatMap((tableId) =>
    basis.classes
      .filter(
        ({ id, skillTable }, place) =>
          skillTable === tableId && basis.classes.findIndex((each) => each.id === id) === place,
      )
      .map((held) => {
        const table = SKILL_TABLES[tableId]
        const skills = skillsOf(basis, held, table)
        const points = budgetOf(basis.character, held, table, skills)
        const { ofTheWild = false } = table
        const notes = [
          armorObjection(basis, held),
          dormantWarning(basis, held),
          ofTheWild ? 'Halved outside natural surroundings.' : null,
        ].filter((note) => note !== null)
        const mostOnOne =
          points && table.points?.halfOnOne ? Math.max(0, Math.floor(points.total.value / 2)) : null
        return { class: held.id, name: held.name, ofTheWild, points, mostOnOne, skills, notes }
      }),
  )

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

export function backstabOf({ character, features }: Basis): Explained | null {
  const held = features.find(({ traits }) => traits?.includes('backstabs'))
  if (!held) return null
  const times = Math.min(5, 1 + Math.ceil(held.level / 4))
  return adjustable(
    character,
    'backstab',
    line(`${held.from ?? held.name}, level ${held.level}`, times, SOURCE.handbook),
  )
}
