import {
  describePrerequisite,
  missingPart,
  type Candidate,
  type Prerequisite,
} from '../../../core/prerequisites'
import { problem, type Problem } from '../../../core/problems'
import { specialtyKey, withSpecialty } from '../../../core/text'
import { levelOf } from '../classes'
import { proficiencyName } from './catalogue'
import type { Holder } from './held'

export const candidateOf = ({ character, abilities, holdings }: Holder): Candidate => ({
  proficiencies: holdings,
  abilities: new Map(Object.entries(abilities)),
  level: levelOf(character),
  classes: character.classes.map(({ id }) => id),
  race: character.race,
})

export const describeNeed = (needed: Prerequisite, { catalogue }: Pick<Holder, 'catalogue'>): string =>
  describePrerequisite(needed, (id) => proficiencyName(id, catalogue))

export function proficiencyProblems(holder: Holder): Problem[] {
  const candidate = candidateOf(holder)
  const problems: Problem[] = []
  const seen = new Set<string>()
  for (const { id, specialty, grantedBy } of holder.holdings) {
    const definition = holder.catalogue.get(id)
    const name = withSpecialty(proficiencyName(id, holder.catalogue), specialty)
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
    const missing = grantedBy ? null : missingPart(definition.prerequisite, candidate)
    if (missing)
      problems.push(
        problem('missing-prerequisite', identity, `${name} needs ${describeNeed(missing, holder)}.`),
      )
  }
  return problems
}
