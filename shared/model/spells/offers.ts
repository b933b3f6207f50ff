// What a caster could add to its spells, or cast in place of one.
import type { SpellDefinition } from '../definitions/common'
import type { Content } from '../definitions/content'
import { asCastFrom } from '../spell-figures'
import { levelOn, levelsFor, objectionTo, type Caster } from './caster'
import { castingsLeft, type Spellcasting, type SpellLevel, type SpellRow } from './spellcasting'

export interface SpellOffer {
  spell: SpellDefinition
  level: number
  objection: string | null
}

/** Every spell of its lists at this level, by name. */
export const offersTo = (caster: Caster, level: number, content: Content): SpellOffer[] =>
  [...content.spell.values()]
    .filter((entry) => levelsFor(caster, entry).includes(level))
    .map((entry) => asCastFrom(entry, caster.list ?? undefined))
    .map((spell) => ({ spell, level, objection: objectionTo(caster, spell, level) }))
    .sort((a, b) => a.spell.name.localeCompare(b.spell.name, 'en'))

/** The spells that it can cast by giving up one that is prepared. */
export const conversionsOf = (caster: Caster, content: Content): Omit<SpellOffer, 'objection'>[] =>
  caster.converts
    ? [...content.spell.values()].flatMap((spell) => {
        const level = levelOn(spell, caster.list)
        return level !== undefined && caster.converts!(spell) ? { spell, level } : []
      })
    : []

function fillsReservedSlot(row: SpellRow, { spells, prepared, total }: SpellLevel): boolean {
  const isAlone = spells.every((each) => each.prepared === (each === row ? 1 : 0) || !each.reserved)
  return row.reserved === 'must' || (row.reserved === 'may' && isAlone && prepared > total.value)
}

/** The ready spells that can be given up for one of this level, lowest first. A domain spell cannot. */
export const spellsToGiveUp = ({ levels }: Spellcasting, level: number): SpellRow[] =>
  levels
    .filter((slots) => slots.level >= level)
    .flatMap((slots) => slots.spells.filter((row) => row.left > 0 && !fillsReservedSlot(row, slots)))

/** A known spell can also be cast from a higher slot, or past the end of its energy if the caster allows it. */
export const canCast = (casting: Spellcasting, row: SpellRow): boolean =>
  casting.style === 'known'
    ? Boolean(casting.energy) ||
      casting.levels.some((slots) => slots.level >= row.slot && castingsLeft(casting, slots) > 0)
    : row.left > 0
