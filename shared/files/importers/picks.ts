// Proficiencies as people write them: "Survival (woodland), Hunting +1; Armorer, Crude".
import { refuse } from '../../core/answer'
import { LIMITS } from '../../core/limits'
import { idFromName } from '../../core/text'
import { adnd2eContent } from '../../games/adnd2e/content'
import type { ProficiencyPick } from '../../model/adnd2e/definitions'
import { nameKey, proficiencyId, weaponId, type Names } from './names'

export type Warn = (message: string) => void

interface Written {
  text: string
  /** Undefined if no list has it. */
  id: string | undefined
  name: string
  inBrackets: string
  extra: number
}

const EXTRA = /[([]?\+ ?(\d+)[)\]]?/
const BRACKETS = /[([]([^()[\]]*)[)\]]/g

export function written(text: string, idOf: Names): Written {
  const plain = text.replace(EXTRA, '')
  const extra = Number(EXTRA.exec(text)?.[1] ?? 0)
  const brackets = [...plain.matchAll(BRACKETS)].map((match) => match[1]!.trim())
  const name = plain.replace(BRACKETS, '').trim()
  // The first brackets may be part of the name: "Riding (land-based) (horse)".
  const longer = brackets[0] ? idOf(`${name} ${brackets[0]}`) : undefined
  const inBrackets = brackets.slice(longer ? 1 : 0).join(', ')
  return { text, id: longer ?? idOf(name), name, inBrackets, extra }
}

/** Parts at commas, semicolons and line breaks, outside brackets. */
export function piecesOf(cell: string): string[] {
  const pieces = cell.match(/(?:[([][^()[\]\n]*[)\]]|[^,;\n])+/g) ?? []
  if (pieces.length > LIMITS.listLength)
    refuse('bad-input', `A list holds more than ${LIMITS.listLength} entries.`)
  if (pieces.some((piece) => piece.length > LIMITS.nameLength))
    refuse('bad-input', `An entry in a list is longer than ${LIMITS.nameLength} letters.`)
  return pieces.map((piece) => piece.trim()).filter(nameKey)
}

/** Some names hold a comma, so the longest run of neighbouring pieces that a list knows wins. */
export function namesIn(cell: string, isKnown: (text: string) => boolean): string[] {
  const pieces = piecesOf(cell)
  // Between semicolons, two halves that mean nothing apart are one name: "Sword, khopesh".
  const entries = new Set(/[;\n]/.test(cell) ? cell.split(/[;\n]/).map(nameKey) : [])
  const isOneName = (run: string[]) =>
    run.slice(0, -1).every((piece) => !/[([+]/.test(piece)) &&
    (isKnown(run.join(', ')) || (run.length === 2 && entries.has(nameKey(run.join())) && !run.some(isKnown)))
  const names: string[] = []
  for (let start = 0; start < pieces.length;) {
    let run = pieces.slice(start, start + 3)
    while (run.length > 1 && !isOneName(run)) run = run.slice(0, -1)
    names.push(run.join(', '))
    start += run.length
  }
  return names
}

const writtenList = (cell: string, idOf: Names): Written[] =>
  namesIn(cell, (text) => written(text, idOf).id !== undefined).map((text) => written(text, idOf))

export function pickOf({ text, id, name, inBrackets, extra }: Written, warn: Warn): ProficiencyPick {
  if (!id) warn(`“${text}” is on no built-in list of proficiencies. It is kept.`)
  const definition = adnd2eContent().proficiency.get(id ?? '')
  const needless = inBrackets && definition && !definition.specialty
  if (needless) warn(`${definition.name} takes no specialty, so “${inBrackets}” is left out.`)
  if (id === 'survival' && /[,;/&]/.test(inBrackets))
    warn(`“${inBrackets}” is read as one terrain. For several, list Survival once for each.`)
  return {
    id: id ?? (idFromName(name) || idFromName(text)),
    ...(inBrackets && !needless && { specialty: inBrackets }),
    ...(extra > 0 && { extraSlots: extra }),
  }
}

export function weaponOf({ text, id, name, inBrackets, extra }: Written, warn: Warn) {
  if (!id) warn(`“${text}” is not in the catalogue of weapons. It is kept.`)
  const marked = /^spec/i.test(inBrackets)
  if (id && inBrackets && !marked) warn(`“${inBrackets}” after ${name} is left out.`)
  return {
    id: id ?? idFromName(marked ? name : `${name} ${inBrackets}`),
    ...((extra > 0 || marked) && { specialized: true }),
  }
}

export const picksIn = (cell: string, warn: Warn) =>
  writtenList(cell, proficiencyId).map((each) => pickOf(each, warn))

export const weaponsIn = (cell: string, warn: Warn) =>
  writtenList(cell, weaponId).map((each) => weaponOf(each, warn))
