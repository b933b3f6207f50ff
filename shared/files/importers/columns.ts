// Which column of a spreadsheet holds what.
import { ABILITIES, SUB_ABILITIES, type Ability } from '../../model/adnd2e/abilities'
import { nameKey } from './names'

const HEADINGS = {
  name: ['character', 'character name', 'pc', 'pc name'],
  player: ['player name', 'played by'],
  system: [],
  race: [],
  class: ['classes'],
  level: ['levels', 'lvl'],
  xp: ['exp', 'experience', 'experience points', 'current xp', 'total xp', 'xp total'],
  kit: [],
  alignment: [],
  exceptionalStrength: ['str %', 'strength %'],
  hp: ['hit points', 'max hp', 'hp max', 'maximum hp'],
  currentHp: ['hp current', 'current hit points'],
  proficiencies: ['profs', 'nwp', 'nwps', 'nonweapon proficiencies', 'nonweapon'],
  weapons: ['weapon proficiencies', 'weapon profs', 'wp', 'wps'],
  skills: ['skill ranks'],
  feats: [],
  heroicPath: [],
  languages: [],
  notes: ['note'],
  gmNotes: ['dm notes'],
} satisfies Record<string, string[]>

export type Column = keyof typeof HEADINGS | Ability

// The parents come last in ABILITIES, so "Int" is Intelligence and not Intuition.
const BY_KEY = new Map<string, Column>([
  ...ABILITIES.flatMap((ability) => [ability, ability.slice(0, 3)].map((key) => [key, ability] as const)),
  ...Object.entries(HEADINGS).flatMap(([column, others]) =>
    [column, ...others].map((heading) => [nameKey(heading), column as Column] as const),
  ),
])

/** A second one of these is not known, where a second of any other is a mistake. */
const MAY_REPEAT: unknown[] = ['xp', 'skills', 'feats', 'heroicPath'] satisfies Column[]

/** Undefined for a heading that is not known. */
export function columnsOf(headings: string[]): (Column | undefined)[] {
  const keys = headings.map((heading) => nameKey(heading.slice(0, 40)))
  const columns = keys.map((key) => BY_KEY.get(key))
  const has = (column: Column) => columns.includes(column)
  // Among the twelve, "Int" stands for the one that is otherwise missing.
  if (keys.includes('int') && has('reason') && has('willpower') && !has('intuition'))
    columns[keys.lastIndexOf('int')] = 'intuition'
  // Without any other of the twelve, "Health" is no score.
  if (has('health') && !SUB_ABILITIES.some((half) => half !== 'health' && has(half)))
    columns[columns.indexOf('health')] = has('hp') ? undefined : 'hp'
  return columns.map((column, index) =>
    MAY_REPEAT.includes(column) && columns.indexOf(column) < index ? undefined : column,
  )
}
