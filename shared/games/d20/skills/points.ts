import { budget, type Budget } from '../../../core/budget'
import { line, sum, type Line } from '../../../core/explained'
import { found, problem, type Problem } from '../../../core/problems'
import { plural, withSpecialty } from '../../../core/text'
import type { D20Class } from '../../../model/d20/definitions'
import type { Listed } from '../../../model/definitions/content'
import { adjustable } from '../../../model/sheet'
import { modifierOf } from '../abilities'
import type { Basis } from '../basis'
import { levelsOf } from '../classes'
import { fullId, skillById } from './list'
import type { SkillRow } from './rows'

const FIRST_LEVEL_TIMES = 4

/** Each level gives points by the Intelligence that it was taken with. No item or spell counts. */
function levelLines({ character, content }: Basis): Line[] {
  const levels = levelsOf(character)
  const runs = new Map<string, { held: Listed<D20Class>; modifier: number; count: number; first: boolean }>()
  levels.forEach((taken, below) => {
    const held = content.class.get(taken.class)
    const raisedSince = levels.slice(below + 1).filter(({ raised }) => raised === 'intelligence').length
    const modifier = modifierOf(character.abilities.intelligence - raisedSince)
    const key = below ? `${taken.class} ${modifier}` : ''
    if (held) runs.set(key, { held, modifier, count: (runs.get(key)?.count ?? 0) + 1, first: !below })
  })
  return [...runs.values()].map(({ held: { name, skillPoints, source }, modifier, count, first }) => {
    const rate =
      skillPoints + modifier < 1
        ? 'at least 1'
        : `${skillPoints}${modifier ? ` ${modifier < 0 ? '−' : '+'} ${Math.abs(modifier)} Int` : ''}`
    const times = first ? FIRST_LEVEL_TIMES : count
    return line(
      `${name}, ${first ? 'first level' : plural(count, 'later level')}: ${times} × (${rate})`,
      times * Math.max(1, skillPoints + modifier),
      source,
    )
  })
}

export function skillPointsOf(basis: Basis, rows: SkillRow[]): Budget {
  const total = adjustable(
    basis.character,
    'skill-points',
    ...levelLines(basis),
    ...basis.grants.to(['skill-points']),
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
    return found([
      repeated && problem('duplicate', subject, `${name} is listed twice.`),
      // Speak Language counts languages, and has no cap.
      ranks > maxRanks && row.bonus !== null && problem('too-many-ranks', subject, tooMany, ranks - maxRanks),
    ])
  })
}
