// Reading an encounter table, as a GM writes or pastes one.
import Papa from 'papaparse'
import { answer, refuse } from '../../core/answer'
import { die, type Rolling } from '../../core/dice'
import { mostOf, readDice } from '../../core/dice-expression'
import { parse } from '../../core/parse'
import { folded } from '../../core/text'
import type { Creature } from '../../model/creature'
import type { Company } from '../../model/party/company'
import { ENCOUNTER_LIMITS, foeSchema, type Foe } from '../../model/party/encounter'

export interface TableLine {
  from: number
  to: number
  /** How many, as dice. */
  count: string
  foe: Pick<Foe, 'name' | 'ac' | 'hitPoints' | 'attacks' | 'morale' | 'creature' | 'xp'>
}

/** The Dungeon Master Guide's ratings. */
const MORALE = { peaceful: 3, predator: 7, other: 12 }
const GRAZERS = ['antelope', 'bison', 'camel', 'pony', 'donkey', 'mule']

const RANGE = /^(\d{1,3})(?:\s*(?:[-–—−]|to)\s*(\d{1,3}))?(?:[.:)]|(?=[\s,;|]|$))[\s,;|]*/
const DICE = String.raw`\d*d\d+(?:\s*[+\-−]\s*\d+)?`
const COUNT_FIRST = new RegExp(String.raw`^(${DICE}|\d+)(?:\s*[x×](?=\s))?(?:[\s,;|]+|$)`, 'i')
const COUNT_LAST = new RegExp(String.raw`\s*(?:\((${DICE}|\d+)\)|[,;|]\s*(${DICE}|\d+)\s*(?=$|[,;|]))`, 'i')
const FIGURE =
  /\b(ac|hp|attack|thac0|damage|dmg|morale|xp)\s*[:=]?\s*([+\-−]?\d+(?:,\d{3})*(?!\d*d)|\d*d\d+(?:\s*[+\-−]\s*\d+)?)/gi
const FIGURE_NAMES = /^(ac|hp|attack|thac0|damage|dmg|morale|xp)$/i

const singulars = (name: string) => [
  name,
  name.replace(/s$/, ''),
  name.replace(/es$/, ''),
  name.replace(/ves$/, 'f'),
  name.replace(/ies$/, 'y'),
]

function creatureCalled({ travel }: Company, name: string): Creature | undefined {
  const names = singulars(folded(name))
  return travel.creatures.find(
    (each) => names.includes(folded(each.name)) || names.includes(each.id.replaceAll('-', ' ')),
  )
}

function foeOf(company: Company, name: string, figures: Map<string, string>): TableLine['foe'] {
  const kind = creatureCalled(company, name)
  const { usualFoe } = company.travel.fighting
  const number = (key: string) =>
    figures.has(key) ? Number(figures.get(key)!.replace('−', '-').replaceAll(',', '')) : undefined
  const [toHit, damage] = [number('attack') ?? number('thac0'), figures.get('damage') ?? figures.get('dmg')]
  const strikes = kind?.attacks
    .filter(({ instead }) => !instead)
    .flatMap(({ name, count, toHit, damage }) =>
      Array.from({ length: count }, () => ({ name, toHit, damage })),
    )
  const usual = strikes?.[0] ?? usualFoe.attacks[0]!
  if (damage) readDice(damage)
  const { id, ...foe } = parse(
    foeSchema,
    {
      id: 'foe',
      name: kind?.name ?? name,
      ac: number('ac') ?? kind?.ac ?? usualFoe.ac,
      hitPoints: number('hp') ?? kind?.hitPoints ?? usualFoe.hitPoints,
      attacks:
        toHit === undefined && !damage
          ? (strikes ?? usualFoe.attacks)
          : [{ ...usual, toHit: toHit ?? usual.toHit, damage: damage ?? usual.damage }],
      morale:
        number('morale') ??
        MORALE[!kind?.animal ? 'other' : GRAZERS.includes(kind.id) ? 'peaceful' : 'predator'],
      ...(kind && { creature: kind.id }),
      ...(figures.has('xp') && { xp: number('xp') }),
    },
    name.slice(0, 40),
  )
  return foe
}

/** "2d4 wolves, XP 65" or "Orc (1d6); AC 13; hp 5". */
export function readFoes(company: Company, text: string): Pick<TableLine, 'count' | 'foe'> {
  const figures = new Map<string, string>()
  let rest = text
    .replace(FIGURE, (_, key: string, value: string) => (figures.set(key.toLowerCase(), value), ''))
    .trim()
  const found = COUNT_FIRST.exec(rest) ?? COUNT_LAST.exec(rest)
  const count = found?.[1] ?? found?.[2] ?? '1'
  if (found) rest = rest.replace(found[0], '')
  const name = rest
    .split(/[,;|]/)
    .map((part) => part.trim())
    .filter(Boolean)
    .join(', ')
  if (!/\p{L}/u.test(name)) refuse('bad-input', 'It names no creature.')
  if (mostOf(count) > ENCOUNTER_LIMITS.foes || mostOf(count) < 1)
    refuse(
      'bad-input',
      `It can bring ${mostOf(count)} foes, and a line must bring 1 to ${ENCOUNTER_LIMITS.foes}.`,
    )
  return { count, foe: foeOf(company, name, figures) }
}

/** Each line that has anything in it. A spreadsheet's header gives its columns' figures their names. */
function linesOf(text: string): { number: number; text: string }[] {
  let columns: string[] = []
  return text.split(/\r\n?|\n/).flatMap((line, place) => {
    const [cells = []] = Papa.parse<string[]>(line.trim(), {
      delimiter: ['\t', '|', ';'].find((each) => line.includes(each)) ?? ',',
    }).data
    const tidy = cells.map((cell) => cell.trim())
    if (!tidy.some((cell) => /[\p{L}\d]/u.test(cell))) return []
    if (tidy.some((cell) => FIGURE_NAMES.test(cell))) return ((columns = tidy), [])
    const named = tidy.map((cell, column) =>
      cell && FIGURE_NAMES.test(columns[column] ?? '') ? `${columns[column]} ${cell}` : cell,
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
  const lines = hasFaces ? below : all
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
    const foes = answer(() => readFoes(company, rest))
    return foes.ok ? { from, to, ...foes.value } : wrong(foes.error.message)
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

export function* rollOn(lines: TableLine[]): Rolling<TableLine> {
  let total = 0
  for (const sides of diceFor(lines)) total += sides > 1 ? yield* die(sides, 'The table') : 1
  return lines.find(({ to }) => total <= to)!
}
