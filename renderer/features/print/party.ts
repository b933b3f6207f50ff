import { marksOf } from '@shared/character/standing'
import { numeral, plural, signed } from '@shared/core/text'
import type { PartyFile } from '@shared/files/formats'
import { gameOf, settingOf } from '@shared/games'
import { displayName, raceAndClass, SYSTEM_NAMES } from '@shared/model/describe'
import type { Game } from '@shared/model/game'
import { milesOffRoute } from '@shared/model/party/route'
import { whenAndWhere } from '@shared/model/party/surroundings'
import { companyOf } from '@shared/party/roster/company'
import { gridOf, type Grid, type GridCell } from '@shared/party/roster/grid'
import { jobNames } from '@shared/party/roster/jobs'
import {
  joined,
  list,
  notesOf,
  shortened,
  table,
  withoutEmpty,
  type Band,
  type Cell,
  type Printed,
} from '../paper/blocks'
import { journeyBands } from './journey'

/** What one page holds and keeps readable. Past the roomy sizes, type is smaller and names stand upright. */
const MOST = { columns: 24, rows: 38 }
const ROOMY = { columns: 9, rows: 26 }

const NAME_LETTERS = 26

const numberText = (grid: Grid, { number }: GridCell) =>
  !number ? 'yes' : grid.signed ? signed(number.value) : numeral(number.value)
const howToRoll = (grid: Grid) => (grid.signed ? 'Add to a d20' : 'Roll this or less on a d20')

function fullGrid(grid: Grid, { talents, travel }: Game): Band[] {
  const { columns, rows } = grid
  const upright = columns.length > ROOMY.columns
  const ofEach = (label: string, valueOf: (member: Grid['columns'][number]) => string): Cell[] => [
    label,
    ...columns.map(valueOf),
  ]
  const block = table(
    'Who is best at what',
    [
      { title: talents.noun, width: '44mm' },
      ...columns.map(({ name, member }) => ({
        title: joined([shortened(name, NAME_LETTERS), member.absent && '(absent)'], ' '),
        kind: 'small-figure' as const,
      })),
    ],
    [
      ofEach('Level', ({ sheet }) => String(sheet.level)),
      ofEach('Hit points now', ({ sheet }) => numeral(sheet.hitPoints.current)),
      ofEach('Hit points when well', ({ sheet }) => numeral(sheet.hitPoints.max.value)),
      ofEach('Armour Class', ({ sheet }) => numeral(sheet.ac.value)),
      ofEach(travel.movementName, ({ sheet }) => numeral(sheet.movement.value)),
      ...(columns.some(({ sheet }) => sheet.problems.length)
        ? [ofEach('Rule problems', ({ sheet }) => String(sheet.problems.length || ''))]
        : []),
      ...rows.map(({ label, cells }) => [
        label,
        ...cells.map((cell) => (cell ? { text: numberText(grid, cell), best: cell.best } : '')),
      ]),
    ],
    { aside: `${howToRoll(grid)} · the best is ringed`, upright, dense: upright || rows.length > ROOMY.rows },
  )
  return [[block]]
}

/** For a large party: only the best at each thing, and the members in brief. Their own sheets have the rest. */
function shortGrid(grid: Grid): Band[] {
  const best = grid.rows.map(({ label, cells }) => {
    const holders = grid.columns.filter((_, column) => cells[column])
    const leaders = grid.columns.filter((_, column) => cells[column]?.best)
    const [first, ...equals] = leaders.length ? leaders : holders
    const number = numberText(grid, cells.find((cell) => cell?.best) ?? cells.find(Boolean)!)
    return {
      name: label,
      text: `${shortened(first!.name, NAME_LETTERS)}${equals.length ? ` and ${equals.length} more` : ''}: ${number}`,
    }
  })
  const members = grid.columns.map(({ name, member, sheet }) => ({
    name: joined(
      [shortened(name, NAME_LETTERS), member.absent && '(absent)', sheet.problems.length > 0 && '!'],
      ' ',
    ),
    text: `${numeral(sheet.hitPoints.current)} hp, AC ${numeral(sheet.ac.value)}`,
  }))
  return [
    [list('Who is best at what', best, 3, { figures: true, dense: true, aside: howToRoll(grid) })],
    [list('Members', members, 4, { figures: true, dense: true, aside: '! marks a rule problem' })],
  ]
}

/** The journey and the grid, which come before the members' sheets. */
export function printedParty(party: PartyFile): Printed {
  const company = companyOf(party, party.characters)
  const grid = gridOf(company)
  const small = grid.columns.length <= MOST.columns && grid.rows.length <= MOST.rows
  const followers = company.followers.map(({ name, count = 1 }) => (count > 1 ? `${name} × ${count}` : name))
  // A member's own problems are on that member's sheet.
  const gaps = grid.gaps.filter(({ characterId }) => !characterId).map(({ text }) => ({ name: '', text }))
  const standing = grid.columns
    .map(({ name, character, sheet }) => ({
      name,
      text: marksOf(character, sheet)
        .map(({ text }) => text)
        .join('; '),
    }))
    .filter(({ text }) => text)
  return {
    name: displayName(party),
    subtitle: joined([
      plural(grid.columns.length, 'member'),
      settingOf(party)?.name ?? SYSTEM_NAMES[company.system],
      party.journey && whenAndWhere(party),
    ]),
    details: [
      ...(grid.columns.length <= ROOMY.columns
        ? grid.columns.map(({ character, member }) => ({
            name: displayName(character),
            text: joined([raceAndClass(character), jobNames(member).join(', ').toLowerCase()], ': '),
          }))
        : []),
      ...(followers.length ? [{ name: 'With them', text: followers.join(', ') }] : []),
    ],
    figures: [],
    sides: [
      withoutEmpty([
        ...journeyBands(company),
        ...(!grid.columns.length ? [] : small ? fullGrid(grid, gameOf(company)) : shortGrid(grid)),
        [list('Just now', standing, 2)],
        [list('Gaps', gaps, 2)],
        ...notesOf(party.notes, party.gmNotes),
      ]),
    ],
    forGm: Boolean(party.gmNotes?.trim() || party.trails?.length || milesOffRoute(party)),
  }
}
