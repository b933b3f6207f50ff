import { adjustable } from '../../../model/sheet'
import { line, lineIfAny, SOURCE, sum } from '../../../core/explained'
import { problem, type Problem } from '../../../core/problems'
import { nameFromId, plural, withSpecialty } from '../../../core/text'
import { modifierOf } from '../abilities'
import { budget, type Budget } from '../../../core/budget'
import { classesOf, levelOf } from '../classes'
import type { D20Character } from '../../../model/d20/character'
import { fullId, skillById } from './list'
import type { SkillRow } from './rows'

const FIRST_LEVEL_TIMES = 4

export function skillPointsOf(character: D20Character, rows: SkillRow[]): Budget {
  // The score itself: a magic item's adjustment to the modifier gives no points.
  const intelligence = modifierOf(character.abilities.intelligence)
  const fromClasses = classesOf(character).flatMap(({ id, level, skillPoints, first }) => {
    const each = Math.max(1, skillPoints + intelligence)
    const rate =
      skillPoints + intelligence < 1
        ? 'at least 1'
        : `${skillPoints}${intelligence ? ` ${intelligence < 0 ? '−' : '+'} ${Math.abs(intelligence)} Int` : ''}`
    const later = first ? level - 1 : level
    return [
      first &&
        line(
          `${nameFromId(id)}, first level: ${FIRST_LEVEL_TIMES} × (${rate})`,
          FIRST_LEVEL_TIMES * each,
          SOURCE.srd,
        ),
      lineIfAny(
        `${nameFromId(id)}, ${plural(later, 'later level')}: ${later} × (${rate})`,
        later * each,
        SOURCE.srd,
      ),
    ]
  })
  const total = adjustable(
    character,
    'skill-points',
    ...fromClasses,
    character.race === 'human' &&
      line('Human: 4, then 1 a level', FIRST_LEVEL_TIMES + levelOf(character) - 1, SOURCE.srd),
  )
  return budget(total, sum(rows.map(({ cost }) => cost)))
}

export function skillProblems(rows: SkillRow[]): Problem[] {
  const seen = new Set<string>()
  return rows.flatMap((row) => {
    const { id, ranks, maxRanks, classSkill } = row
    const subject = fullId(row)
    const name = withSpecialty(row.name, row.specialty)
    if (!skillById(id))
      return [problem('unknown-skill', subject, `${name} is not in the skill list, so it cannot be rolled.`)]
    const repeated = seen.has(subject)
    seen.add(subject)
    const tooMany = `${name} has ${plural(ranks, 'rank')}. At this level a ${classSkill ? 'class' : 'cross-class'} skill stops at ${maxRanks}.`
    return [
      repeated && problem('duplicate', subject, `${name} is listed twice.`),
      // Speak Language counts languages, and has no cap.
      ranks > maxRanks && row.bonus !== null && problem('too-many-ranks', subject, tooMany, ranks - maxRanks),
    ].filter((each) => each !== false)
  })
}
