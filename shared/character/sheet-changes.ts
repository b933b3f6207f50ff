import { sum } from '../core/explained'
import { numeral, plural } from '../core/text'
import { gameOf, settingOf } from '../games'
import type { Character } from '../model/character'
import type { Figure, Unspent } from '../model/game'
import type { FeatureRow, SheetBase } from '../model/sheet'
import { spellFiguresOf, spellsUnspent } from '../model/spells/levelling'
import { freeAdjustments } from './creation'

const featureFigure = ({ figure, uses, weekly, picks }: FeatureRow) =>
  [figure, uses && `${uses.value} a ${weekly ? 'week' : 'day'}`, picks && plural(picks.allowed, 'pick')]
    .filter(Boolean)
    .join(', ') || 'gained'

const figuresOf = (sheet: SheetBase) =>
  new Map<Figure[0], Figure[1]>([
    ['Hit points', sheet.hitPoints.max.value],
    ['AC', sheet.ac.value],
    ['Movement', sheet.movement.value],
    ...gameOf(sheet).levelling.figures(sheet),
    ...spellFiguresOf(sheet),
    ...sheet.features.map((row): Figure => [row.name, featureFigure(row)]),
    ...sheet.perks.map(({ name, text }): Figure => [name, text]),
  ])

export interface SheetChange {
  label: string
  /** Null for what is new. */
  from: string | null
  to: string
}

const shown = (value: string | number) => (typeof value === 'number' ? numeral(value) : value)

/** What a new level changes on the sheet. */
export function changesBetween(before: SheetBase, after: SheetBase): SheetChange[] {
  const old = figuresOf(before)
  return [...figuresOf(after)].flatMap(([label, value]) => {
    const was = old.get(label)
    return value === undefined || value === was
      ? []
      : { label, from: was === undefined ? null : shown(was), to: shown(value) }
  })
}

/** The pools that have more to spend after an edit than before it. */
export function poolsAddedTo(before: Unspent[], after: Unspent[]): Unspent['pool'][] {
  const had = (what: string) => before.find((each) => each.what === what)?.left ?? 0
  return [...new Set(after.filter(({ what, left }) => left > had(what)).map(({ pool }) => pool))]
}

/** What there is to spend, with the pool that it belongs to. */
export const unspent = (character: Character, sheet: SheetBase): Unspent[] =>
  [
    ...gameOf(sheet).levelling.unspent(character, sheet),
    {
      pool: 'choices' as const,
      left: sum(sheet.features.map(({ picks }) => Math.max(0, picks?.left ?? 0))),
      what: 'choice',
    },
    {
      pool: 'choices' as const,
      left: Number(Boolean(settingOf(character)?.paths.length) && !character.heroicPath),
      what: 'heroic path',
    },
    {
      pool: 'abilities' as const,
      left: character.draft ? freeAdjustments(character).filter(({ ability }) => !ability).length : 0,
      what: 'racial adjustment',
    },
    ...spellsUnspent(sheet),
  ].filter(({ left }) => left > 0)
