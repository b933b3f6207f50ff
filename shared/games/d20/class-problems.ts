import { found, problem, type Problem } from '../../core/problems'
import { capitalised, nameFromId } from '../../core/text'
import { alignmentProblem } from '../../model/alignments'
import type { Basis } from './basis'

export function classProblems({ character: { race, classes, alignment }, content }: Basis): Problem[] {
  const ofClasses = classes.map(({ id }, index) => {
    const known = content.class.get(id)
    if (!known)
      return problem(
        'unknown-class',
        id,
        `${nameFromId(id)} is on no list of classes, so it gives no figures.`,
      )
    if (classes.findIndex((each) => each.id === id) < index)
      return problem('duplicate', `class.${id}`, `${known.name} is listed twice. Put its levels together.`)
    return alignmentProblem(alignment, known)
  })
  const unknownRace = `${capitalised(race)} is on no list of races, so it has no racial traits.`
  return found([!content.race.has(race) && problem('unknown-race', race, unknownRace), ...ofClasses])
}
