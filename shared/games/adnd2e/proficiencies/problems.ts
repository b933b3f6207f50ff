import { missingPart, type Applicant } from '../../../core/prerequisites'
import { problem, type Problem } from '../../../core/problems'
import { specialtyKey, withSpecialty } from '../../../core/text'
import { ABILITIES } from '../../../model/adnd2e/abilities'
import { describeNeed, nameIn } from '../../../model/definitions/content'
import type { Basis } from '../basis'
import { levelOf } from '../classes'

/** An item can bring a score up to a prerequisite, and no passing weakness takes a proficiency away. */
export const applicantOf = ({ character, race, typed, abilities, holdings }: Basis): Applicant => ({
  proficiencies: holdings,
  abilities: Object.fromEntries(ABILITIES.map((each) => [each, Math.max(typed[each], abilities[each])])),
  level: levelOf(character),
  classes: character.classes,
  race: character.race,
  parentRace: race?.parent,
})

export function proficiencyProblems(basis: Basis): Problem[] {
  const applicant = applicantOf(basis)
  const problems: Problem[] = []
  const seen = new Set<string>()
  for (const { id, specialty, grantedBy } of basis.holdings) {
    const definition = basis.content.proficiency.get(id)
    const name = withSpecialty(nameIn(basis.content, 'proficiency', id), specialty)
    if (!definition) {
      problems.push(
        problem(
          'unknown-proficiency',
          id,
          `${name} is on no list, so it has no cost or target. Define it in the house rules.`,
        ),
      )
      continue
    }
    const identity = definition.specialty ? `${id}.${specialtyKey(specialty)}` : id
    if (seen.has(identity))
      problems.push(
        problem('duplicate', identity, `${name} is taken twice. Spend an extra slot on it instead.`),
      )
    seen.add(identity)
    if (definition.specialty && !definition.specialtyOptional && !specialtyKey(specialty)) {
      problems.push(problem('missing-specialty', id, `${name} needs a ${definition.specialty}.`))
    }
    const missing = grantedBy ? null : missingPart(definition.prerequisite, applicant)
    if (missing)
      problems.push(
        problem('missing-prerequisite', identity, `${name} needs ${describeNeed(missing, basis.content)}.`),
      )
  }
  return problems
}
