// The grid as CSV and the journal as Markdown. Each prints the file that it is given, full or for players.
import Papa from 'papaparse'
import { displayName, raceAndClass } from '../model/describe'
import type { Entry, RecordedCheck } from '../model/journal'
import { dayOf, timeOf } from '../model/party/clock'
import type { Traveller } from '../model/party/company'
import { rosterGrid } from '../party/roster/grid'
import { jobNames } from '../party/roster/jobs'
import type { PartyFile } from './formats'

export function gridCsv(file: PartyFile): string {
  const { columns, rows } = rosterGrid(file, file.characters)
  const across = (label: string, cell: (each: Traveller) => string | number) => [label, ...columns.map(cell)]
  const table = [
    across('Name', ({ character }) => displayName(character)),
    across('Race and class', ({ character }) => raceAndClass(character)),
    across('Present', ({ member }) => (member.absent ? 'no' : 'yes')),
    across('Hit points', ({ sheet }) => sheet.hitPoints.current),
    across('Most hit points', ({ sheet }) => sheet.hitPoints.max.value),
    across('AC', ({ sheet }) => sheet.ac.value),
    across('Jobs', ({ member }) => jobNames(member).join(', ')),
    ...rows.map(({ label, cells }) => [
      label,
      ...cells.map((cell) => (cell ? (cell.number?.value ?? 'yes') : '')),
    ]),
    across('Rule problems', ({ sheet }) => sheet.problems.map(({ message }) => message).join(' ')),
  ]
  // The byte-order mark tells Excel that this is UTF-8. Only text is escaped, so −2 stays a number.
  return `\uFEFF${Papa.unparse(table, { escapeFormulae: /^\s*[=+\-@]|^[\t\r]/ })}\r\n`
}

/** One line of plain text: it can open no link, tag, heading or list. */
const plain = (text: string): string =>
  text
    .trim()
    .replace(/\s+/g, ' ')
    .replace(/[\\`*_[\]<>&#|~$@]|:(?=\/\/)|(?<=www)\./gi, '\\$&')

/** "Rolled 13 (at most 12), 4 on a d8." Empty where no die was rolled. */
function rollsInWords({ rolls }: RecordedCheck): string {
  const faces = rolls.map(({ face, against, sides }) =>
    against ? `${face} (${against})` : `${face} on a d${sides}`,
  )
  return faces.length ? `Rolled ${faces.join(', ')}.` : ''
}

function entryLine(entry: Entry): string {
  const { clock, title, text, gmText, secret, check } = entry
  const parts = [
    clock !== undefined && timeOf(clock),
    `**${plain(title) || 'Note'}**`,
    secret && '(secret)',
    plain(text),
    check && plain(rollsInWords(check)),
    gmText && `(For the GM: ${plain(gmText)})`,
  ]
  return `- ${parts.filter(Boolean).join(' ')}`
}

export function journalMarkdown({ name, journal = [] }: PartyFile): string {
  const lines = [`# ${plain(displayName({ name }))}`]
  let day: number | undefined
  for (const entry of journal.toSorted((a, b) => a.at - b.at)) {
    const its = entry.clock === undefined ? (day ?? 1) : dayOf(entry.clock)
    if (its !== day) lines.push('', `## Day ${its}`, '')
    day = its
    lines.push(entryLine(entry))
  }
  if (!journal.length) lines.push('', 'The journal is empty.')
  return `${lines.join('\n')}\n`
}
