// Which checks a character can be offered, and what each is called.
import { answer } from '../core/answer'
import { withSpecialty } from '../core/text'
import { gameOf, sheetOf } from '../games'
import type { Character } from '../model/character'
import type { HouseRules } from '../model/house-rules'
import { reachedFrom, type CheckChoice, type Procedure } from '../model/procedure'
import { bind, type CheckRequest } from './check'
import { procedureById, PROCEDURES } from './procedures'

export const isOpenTo = (procedure: Procedure, character: Character, rules?: HouseRules): boolean =>
  answer(() => bind(procedure, character, rules)).ok

/** What the check panel offers beside the procedure that it was opened with. */
export function checksBeside(
  opened: CheckChoice,
  character: Character,
  isOffered: (procedure: Procedure) => boolean,
): Procedure[] {
  const first = procedureById(opened.procedure)!
  const { talents } = gameOf(character)
  const row = typeof opened.with?.id === 'string' ? opened.with.id : null
  const related = [
    ...PROCEDURES.filter(({ family }) => family === first.family),
    ...(row ? reachedFrom(row, PROCEDURES) : []),
    ...(row && talents.offersPlainCheck(row, character) ? [talents.plainCheck] : []),
  ]
  return [...new Set(related)].filter(
    (each) => each === first || (isOffered(each) && isOpenTo(each, character)),
  )
}

const isAlone = (procedure: Procedure) =>
  !PROCEDURES.some(
    (other) => other !== procedure && other.family === procedure.family && other.system === procedure.system,
  )

const titleOf = (procedure: Procedure) =>
  isAlone(procedure) ? procedure.family : `${procedure.family}: ${procedure.name}`

/** The proficiency or skill that a general procedure is rolled for. */
function subjectOf({ character, procedure, with: inputs = {} }: CheckRequest): string | null {
  const { talents } = gameOf(character)
  if (procedure !== talents.plainCheck.id || typeof inputs.id !== 'string') return null
  return withSpecialty(talents.nameOf(inputs.id, character), inputs.specialty as string | undefined)
}

/** For the check panel, whose tabs name the procedure. */
export const checkHeading = (request: CheckRequest): string =>
  subjectOf(request) ?? procedureById(request.procedure)!.family

/** For the log. It says nothing of the result. */
export const checkTitle = (request: CheckRequest): string =>
  subjectOf(request) ?? titleOf(procedureById(request.procedure)!).replace(': ', ', ')

export type ListedCheck = CheckChoice & { title: string; detail: string }

function listingsOf(procedure: Procedure, character: Character, rules?: HouseRules): ListedCheck[] {
  const { id, rule: detail, listedBy } = procedure
  const bound = answer(() => bind(procedure, character, rules))
  if (!bound.ok) return []
  const field = listedBy && bound.value.fields[listedBy.input]
  const options = (field && 'options' in field && field.options) || []
  return [
    { procedure: id, with: {}, title: titleOf(procedure), detail },
    ...options.map(({ value, label }) => ({
      procedure: id,
      with: { [listedBy!.input]: value },
      title: `${label} ${listedBy!.word}`,
      detail: procedure.name,
    })),
  ]
}

/** Everything that this character can roll, for the palette. */
export function checksOpenTo(character: Character, rules: HouseRules): ListedCheck[] {
  const sheet = sheetOf(character, rules)
  const procedures = PROCEDURES.toSorted((a, b) => Number(!a.proficiency) - Number(!b.proficiency)).flatMap(
    (each) => listingsOf(each, character, rules),
  )
  const { talents } = gameOf(character)
  const plain = talents
    .on(sheet, character)
    .filter(({ number }) => number)
    .map(({ id, name, specialty }) => ({
      procedure: talents.plainCheck.id,
      with: { id, ...(specialty && { specialty }) },
      title: withSpecialty(name, specialty),
      detail: 'A plain check',
    }))
  return [...procedures, ...plain]
}
