// The sheet's `spellcasting`: each caster with its slots, and the character's spells in them.
import { sum, type Explained } from '../../core/explained'
import { idFromName } from '../../core/text'
import type { CharacterBase } from '../character-base'
import type { SpellDefinition } from '../definitions/common'
import { nameIn, type Content } from '../definitions/content'
import { adjustable } from '../sheet'
import { asCastFrom } from '../spell-figures'
import { entryOf, spellAsCast, type SpellAsCast } from './as-cast'
import {
  lapsedCaster,
  levelOn,
  objectionTo,
  type Caster,
  type CastingStyle,
  type ReservedSlot,
} from './caster'
import { isPlain, spellKey, type StoredSpell } from './stored'

export interface SpellRow extends SpellAsCast {
  /** Its place in `character.spells`. */
  index: number
  uid?: string
  name: string
  /** Its entry. Null for a name that no list has. */
  id: string | null
  /** It is stored as a name alone, which was never held to a list. */
  typed: boolean
  text: string
  level: number
  plain: boolean
  prepared: number
  cast: number
  /** How often it can still be cast before a rest. */
  left: number
  /** Whether it may fill its level's reserved slot, or can go nowhere else. */
  reserved: 'may' | 'must' | null
  objection: string | null
  caution: string | null
}

export interface SpellLevel {
  level: number
  /** The slots of this level. */
  total: Explained
  reserved: ReservedSlot | null
  /** The total, with a reserved slot that is apart from it. */
  room: number
  dc: Explained | null
  /** The most spells that may be known, or be in the book. */
  known?: number
  /** How many spells of this level the character has, in whatever form. */
  held: number
  prepared: number
  /** The slots used since the last rest. */
  spent: number
  /** Energy pays for it, in place of slots. */
  takesEnergy: boolean
  /** Those that take a slot of this level. */
  spells: SpellRow[]
}

export interface Spellcasting {
  /** The caster's id. */
  class: string
  name: string
  /** The list that its spells come from. */
  list: string | null
  style: CastingStyle
  casterLevel: number
  levels: SpellLevel[]
  /** `damage` is what has been cast past it since the last rest. */
  energy: { total: Explained; spent: number; damage: number } | null
  /** The spells that come with its levels, and how many of them are still to pick. */
  picks: { total: Explained; left: number; isLimit: boolean } | null
  failure: { label: string; chance: Explained } | null
  /** Why it cannot cast just now. */
  hindrance?: string
  /** What it adds to a d20 to overcome spell resistance. */
  penetration?: Explained
  notes: string[]
}

interface Reading {
  character: CharacterBase
  content: Content
}

export const spentOf = ({ usesSpent = {} }: CharacterBase, key: string): number =>
  Object.hasOwn(usesSpent, key) ? usesSpent[key]! : 0

/** What makes two entries the same spell. */
export const spellIdentity = ({ id, name }: { id?: string | null; name: string }): string =>
  id ?? idFromName(name)

const distinct = (rows: SpellRow[]) => new Set(rows.map(spellIdentity)).size

function reservedFor(caster: Caster, spell: SpellDefinition, level: number): SpellRow['reserved'] {
  if (caster.reservedLists?.some((list) => levelOn(spell, list) === level))
    return levelOn(spell, caster.list) === level ? 'may' : 'must'
  return caster.school && spell.schools?.includes(caster.school) ? 'may' : null
}

function rowOf(caster: Caster, stored: StoredSpell, index: number, content: Content, roundSeconds: number) {
  const { uid, name, level, prepared = 0, cast = 0 } = stored
  const entry = entryOf(stored, content)
  const spell = entry && asCastFrom(entry, caster.list ?? undefined)
  return {
    index,
    ...(uid && { uid }),
    name,
    id: entry?.id ?? null,
    typed: !entry || stored.id !== entry.id,
    text: spell?.text ?? '',
    level,
    plain: isPlain(stored),
    prepared,
    cast: Math.min(cast, prepared),
    left: Math.max(0, prepared - cast),
    reserved: spell ? reservedFor(caster, spell, level) : null,
    objection: spell ? objectionTo(caster, spell, level) : null,
    caution: (spell && caster.caution?.(spell, level)) ?? null,
    ...spellAsCast(caster, stored, entry, roundSeconds),
  } satisfies SpellRow
}

function levelOf(character: CharacterBase, caster: Caster, level: number, rows: SpellRow[]): SpellLevel {
  const reached = caster.levels.find((each) => each.level === level)
  const total = adjustable(character, spellKey(caster.id, level), ...(reached?.slots ?? []))
  const spells = rows.filter(({ slot }) => slot === level)
  const prepares = caster.style !== 'known'
  return {
    level,
    total,
    reserved: reached?.reserved ?? null,
    room: Math.max(0, total.value) + (reached?.reserved?.apart ? 1 : 0),
    dc: caster.dc?.(level) ?? null,
    ...(reached?.known !== undefined && { known: reached.known }),
    held: distinct(rows.filter((row) => row.level === level)),
    prepared: prepares ? sum(spells.map(({ prepared }) => prepared)) : 0,
    spent: prepares ? sum(spells.map(({ cast }) => cast)) : spentOf(character, spellKey(caster.id, level)),
    takesEnergy: Boolean(caster.energy && level > 0 && !reached?.slots.length),
    spells,
  }
}

/** How many more spells a caster who prepares none can cast at this level. */
export const castingsLeft = ({ energy }: Pick<Spellcasting, 'energy'>, slots: SpellLevel): number =>
  Math.max(
    0,
    slots.takesEnergy
      ? Math.floor((energy!.total.value - energy!.spent) / slots.level)
      : slots.room - slots.spent,
  )

function castingOf({ character, content }: Reading, caster: Caster, roundSeconds: number): Spellcasting {
  const { id, name, list, style, casterLevel, notes, picks, failure, hindrance, penetration } = caster
  const rows = (character.spells ?? []).flatMap((stored, index) =>
    stored.class === id ? rowOf(caster, stored, index, content, roundSeconds) : [],
  )
  const adjusted = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9].filter((level) =>
    character.adjustments?.some(({ on }) => on === spellKey(id, level)),
  )
  const shown = new Set([
    ...caster.levels.map(({ level }) => level),
    ...rows.map(({ slot }) => slot),
    ...adjusted,
  ])
  const energyKey = spellKey(id, 'energy')
  const energy = caster.energy
    ? {
        total: adjustable(character, energyKey, ...caster.energy.lines),
        spent: spentOf(character, energyKey),
        damage: spentOf(character, spellKey(id, 'damage')),
      }
    : null
  const levels = [...shown]
    .sort((a, b) => a - b)
    .map((level) => levelOf(character, caster, level, rows))
    .map((slots) => {
      const left = castingsLeft({ energy }, slots)
      return style === 'known' ? { ...slots, spells: slots.spells.map((row) => ({ ...row, left })) } : slots
    })
  const picked = rows.filter((row) => picks?.counts(row.level, content.spell.get(row.id ?? '')))
  return {
    class: id,
    name,
    list,
    style,
    casterLevel,
    levels,
    energy,
    picks: picks
      ? { total: picks.total, left: picks.total.value - distinct(picked), isLimit: Boolean(picks.isLimit) }
      : null,
    failure: failure && failure.chance.value > 0 ? { label: failure.label, chance: failure.chance } : null,
    ...(hindrance && { hindrance }),
    ...(penetration && { penetration }),
    notes,
  }
}

/** The game's casters, then one for each other class that stored spells name. */
export function withLapsed({ character, content }: Reading, casters: Caster[]): Caster[] {
  const once = casters.filter(({ id }, place) => casters.findIndex((each) => each.id === id) === place)
  const others = new Set(character.spells?.map((spell) => spell.class))
  for (const { id } of once) others.delete(id)
  return [...once, ...[...others].map((id) => lapsedCaster(id, nameIn(content, 'class', id)))]
}

export const spellcastingOf = (reading: Reading, casters: Caster[], roundSeconds: number): Spellcasting[] =>
  casters.map((caster) => castingOf(reading, caster, roundSeconds)).filter(({ levels }) => levels.length)

export const rowsOf = ({ levels }: Spellcasting): SpellRow[] => levels.flatMap(({ spells }) => spells)

/** The spells that it may still choose at no cost. */
export const spellsToPick = ({ style, levels, picks }: Spellcasting): number =>
  Math.max(0, picks?.left ?? 0) +
  (style === 'known' ? sum(levels.map(({ known = 0, held }) => Math.max(0, known - held))) : 0)
