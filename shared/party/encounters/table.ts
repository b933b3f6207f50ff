// Reading an encounter table, as a GM writes or pastes one.
import Papa from 'papaparse'
import { answer, refuse } from '../../core/answer'
import { die, type Rolling } from '../../core/dice'
import type { Company } from '../../model/party/company'
import { ENCOUNTER_LIMITS } from '../../model/party/encounter'
import { FIGURE_NAMES, readFoes, type Foes } from './foes'

export interface TableLine {
  from: number
  to: number
  /** Null for a line on which nothing is met. */
  foes: Foes | null
}

const RANGE = /^(\d{1,3})(?:\s*(?:[-–—−]|to)\s*(\d{1,3}))?(?:[.:)]|(?=[\s,;|]|$))[\s,;|]*/
const COLUMN = new RegExp(`^(${FIGURE_NAMES})$`, 'i')
const NOTHING = /^(no encounters?|nothing( happens)?|none|all quiet|[-–—])[.;,|\s]*$/i
const TITLE = /:$|\b(encounters|table)\b|\(\d?d(\d+|%)\)$/i

/** Each line that has anything in it. A spreadsheet's header gives its columns' figures their names. */
function linesOf(text: string): { number: number; text: string }[] {
  let columns: string[] = []
  return text.split(/\r\n?|\n/).flatMap((line, place) => {
    const [cells = []] = Papa.parse<string[]>(line.trim(), {
      delimiter: ['\t', '|', ';'].find((each) => line.includes(each)) ?? ',',
    }).data
    const tidy = cells.map((cell) => cell.trim())
    if (!tidy.some((cell) => /[\p{L}\d]/u.test(cell))) return []
    if (tidy.some((cell) => COLUMN.test(cell))) return ((columns = tidy), [])
    const named = tidy.map((cell, column) =>
      cell && COLUMN.test(columns[column] ?? '') ? `${columns[column]} ${cell}` : cell,
    )
    const isPlain = !columns.length && !/["\t]/.test(line)
    return {
      number: place + 1,
      text: isPlain ? line.replace(/^[\s|*•-]+/, '').trim() : named.filter(Boolean).join('; '),
    }
  })
}

/** Either every line starts with its faces, one after another, or none does and all are as likely. */
export function readTable(company: Company, text: string): TableLine[] {
  const all = linesOf(text).map((line) => {
    const [start, from, to = from] = RANGE.exec(line.text) ?? []
    const face = (digits: string) => (digits === '00' ? 100 : Number(digits))
    return {
      ...line,
      faces: start && {
        from: face(from!),
        to: face(to!),
        isSpan: from !== to,
        rest: line.text.slice(start.length),
      },
    }
  })
  // What stands above the first line with faces is a title or a header.
  const first = all.findIndex(({ faces }) => faces)
  const below = first < 0 ? [] : all.slice(first)
  const countsOn =
    below.length > 1 &&
    below.every(
      ({ faces }, place) => faces && faces.from === (below[0]!.faces as { from: number }).from + place,
    )
  const hasFaces = countsOn || below.some(({ faces }) => faces && faces.isSpan)
  const [top, second] = all
  const isTitled =
    second &&
    (TITLE.test(top!.text) || (second.number > top!.number + 1 && all[2]?.number === second.number + 1))
  const lines = hasFaces ? below : all.slice(isTitled ? 1 : 0)
  if (!lines.length) refuse('bad-input', 'The table has no lines.')
  if (lines.length > ENCOUNTER_LIMITS.lines)
    refuse('bad-input', `A table has at most ${ENCOUNTER_LIMITS.lines} lines, and this has ${lines.length}.`)

  let next: number | undefined
  const read = lines.map(({ number, text, faces }, place): TableLine => {
    const wrong = (why: string) => refuse('bad-input', `Line ${number}: ${why}`)
    const { from, to, rest } = !hasFaces
      ? { from: place + 1, to: place + 1, rest: text }
      : faces || wrong('It does not start with the faces that it takes, as “4-6”.')
    if (to < from) wrong(`Its faces run backwards, from ${from} to ${to}.`)
    if (from !== (next ?? from))
      wrong(`It starts at ${from}, but the line before leaves off at ${next! - 1}.`)
    next = to + 1
    const foes = answer(() => (NOTHING.test(rest) ? null : readFoes(company, rest)))
    return foes.ok ? { from, to, foes: foes.value } : wrong(foes.error.message)
  })
  diceFor(read)
  return read
}

/** The sides of each die that the table is rolled with. 2 to 20 is 2e's d8 + d12. */
export function diceFor(lines: TableLine[]): number[] {
  const [least, most] = [lines[0]!.from, lines.at(-1)!.to]
  if (least === 2 && most === 20) return [8, 12]
  if (!least || most % least || most / least > 100 || (least > 1 && most === least))
    refuse(
      'bad-input',
      `No dice give ${least} to ${most}. Start at 1 and end by 100, or use a span such as 2 to 12.`,
    )
  return Array<number>(least).fill(most / least)
}

export function* rollOn(lines: TableLine[]): Rolling<Foes | null> {
  let total = 0
  for (const sides of diceFor(lines)) total += sides > 1 ? yield* die(sides, 'The table') : 1
  return lines.find(({ to }) => total <= to)!.foes
}
