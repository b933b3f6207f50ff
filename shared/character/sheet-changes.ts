import { numeral } from '../core/text'
import { gameOf } from '../games'
import type { Character } from '../model/character'
import type { Figure, Unspent } from '../model/game'
import type { SheetBase } from '../model/sheet'

const figuresOf = (sheet: SheetBase) =>
  new Map<Figure[0], Figure[1]>([
    ['Hit points', sheet.hitPoints.max.value],
    ['AC', sheet.ac.value],
    ['Movement', sheet.movement.value],
    ...gameOf(sheet).levelling.figures(sheet),
    ...sheet.features.map(({ name, uses }): Figure => [name, uses ? `${uses.value} a day` : 'gained']),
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

/** What there is to spend, with the pool that it belongs to. */
export const unspent = (character: Character, sheet: SheetBase): Unspent[] =>
  gameOf(sheet)
    .levelling.unspent(character, sheet)
    .filter(({ left }) => left > 0)
