import { found, problem, type Problem } from '../../core/problems'
import { capitalised, nameFromId } from '../../core/text'
import { alignmentOf, alignmentProblem } from '../../model/alignments'
import type { Basis } from './basis'

const ALIGNED_LISTS: Record<string, string> = {
  'domain-good': 'good',
  'domain-evil': 'evil',
  'domain-law': 'lawful',
  'domain-chaos': 'chaotic',
}

function domainProblems({ character, features }: Basis): Problem[] {
  const alignment = alignmentOf(character.alignment)
  return features.flatMap(({ name, definition: { id, spellList = '' } }) => {
    const needed = Object.hasOwn(ALIGNED_LISTS, spellList) && ALIGNED_LISTS[spellList]
    return alignment && needed && !alignment.id.includes(needed)
      ? problem('alignment', id, `The ${name} is only for one who is ${needed}.`)
      : []
  })
}

export function classProblems(basis: Basis): Problem[] {
  const {
    character: { race, classes, alignment },
    content,
  } = basis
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
  return found([
    !content.race.has(race) && problem('unknown-race', race, unknownRace),
    ...ofClasses,
    ...domainProblems(basis),
  ])
}
