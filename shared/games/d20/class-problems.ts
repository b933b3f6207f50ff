import { alignmentOf } from '../../model/alignments'
import { problem, type Problem } from '../../core/problems'
import { capitalised, nameFromId } from '../../core/text'
import { classById } from './classes'
import { raceById } from './races'
import type { D20Character } from '../../model/d20/character'

export function classProblems({ race, classes, alignment }: D20Character): Problem[] {
  const held = alignmentOf(alignment)?.id
  const ofClasses = classes.flatMap(({ id }, index) => {
    const name = nameFromId(id)
    const known = classById(id)
    if (!known)
      return [
        problem('unknown-class', id, `${name} is not one of the eleven classes, so it gives no figures.`),
      ]
    if (classes.findIndex((each) => each.id === id) < index)
      return [problem('duplicate', `class.${id}`, `${name} is listed twice. Put its levels together.`)]
    const limit = known.alignment
    return held && limit && !limit.allows(held)
      ? [problem('alignment', id, `A ${id} must ${limit.needs}.`)]
      : []
  })
  const unknownRace = `${capitalised(race)} is not one of the seven races, so it has no racial traits.`
  return raceById(race) ? ofClasses : [problem('unknown-race', race, unknownRace), ...ofClasses]
}
