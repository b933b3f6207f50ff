// Which checks a character can be offered, and what each is called.
import { answer } from '../core/answer'
import { withSpecialty } from '../core/text'
import { contentFor, type Sheet } from '../games'
import type { HeldProficiency } from '../games/adnd2e/proficiencies/held'
import type { Character } from '../model/character'
import { nameIn } from '../model/definitions/content'
import { NO_HOUSE_RULES } from '../model/house-rules'
import type { Procedure, Values } from '../model/procedure'
import { bind, type CheckRequest } from './check'
import { procedureById, PROCEDURES } from './procedures'

export interface CheckChoice {
  procedure: string
  with: Values
}

/** Procedures that serve many rows of the sheet, with the input that says which. */
const NAMED_BY_INPUT = new Map([
  ['proficiency', 'id'],
  ['d20.skill', 'id'],
])

export const isOpenTo = (procedure: Procedure, character: Character): boolean =>
  answer(() => bind(procedure, character)).ok

/** A proficiency's own procedures come before those that it only helps. */
const reachedFrom = (id: string): Procedure[] => [
  ...PROCEDURES.filter(({ proficiency }) => proficiency === id),
  ...PROCEDURES.filter(({ alsoFrom }) => alsoFrom?.includes(id)),
]

/** What a row's Roll button opens. A procedure takes those of these inputs that it has. */
export function checkForProficiency({ id, specialty, target }: HeldProficiency): CheckChoice | null {
  const procedure = reachedFrom(id).find(({ system }) => system === 'adnd2e')?.id ?? (target && 'proficiency')
  return procedure
    ? { procedure, with: { id, ...(specialty && { specialty, terrain: specialty, method: specialty }) } }
    : null
}

/** What the check panel offers beside the procedure that it was opened with. */
export function checksBeside(opened: CheckChoice, character: Character, midnight = true): Procedure[] {
  const first = procedureById(opened.procedure)!
  const row = typeof opened.with.id === 'string' ? opened.with.id : null
  const hasPlainCheck =
    row &&
    character.system === 'adnd2e' &&
    contentFor(character, NO_HOUSE_RULES).proficiency.get(row)?.ability
  const related = [
    ...PROCEDURES.filter(({ family }) => family === first.family),
    ...(row ? reachedFrom(row) : []),
    ...(hasPlainCheck ? [procedureById('proficiency')!] : []),
  ]
  return [...new Set(related)].filter(
    (each) => each === first || ((midnight || !each.setting) && isOpenTo(each, character)),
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
  const id = inputs[NAMED_BY_INPUT.get(procedure) ?? '']
  if (typeof id !== 'string') return null
  const name = nameIn(contentFor(character, NO_HOUSE_RULES), 'proficiency', id)
  return withSpecialty(name, inputs.specialty as string | undefined)
}

/** For the check panel, whose tabs name the procedure. */
export const checkHeading = (request: CheckRequest): string =>
  subjectOf(request) ?? procedureById(request.procedure)!.family

/** For the log. It says nothing of the result. */
export const checkTitle = (request: CheckRequest): string =>
  subjectOf(request) ?? titleOf(procedureById(request.procedure)!).replace(': ', ', ')

/** Everything that this character can roll, for the palette. */
export function checksOpenTo(
  character: Character,
  sheet: Sheet,
): (CheckChoice & { title: string; detail: string })[] {
  const procedures = PROCEDURES.filter((each) => isOpenTo(each, character))
    .sort((a, b) => Number(!a.proficiency) - Number(!b.proficiency))
    .map((each) => ({ procedure: each.id, with: {}, title: titleOf(each), detail: each.rule }))
  const [procedure, rows] =
    sheet.system === 'adnd2e'
      ? ['proficiency', sheet.proficiencies.filter(({ target }) => target)]
      : ['d20.skill', sheet.skills.filter(({ bonus }) => bonus)]
  const plain = rows.map(({ id, name, specialty }) => ({
    procedure,
    with: { id, ...(specialty && { specialty }) },
    title: withSpecialty(name, specialty),
    detail: 'A plain check',
  }))
  return [...procedures, ...plain]
}
