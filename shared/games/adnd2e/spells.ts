import { lookUp } from '../../core/bands'
import { explained, line, lineIfAny, SOURCE, sum, type Explained, type MaybeLine } from '../../core/explained'
import { withFields } from '../../core/plain-data'
import { problem, type Problem } from '../../core/problems'
import { plural } from '../../core/text'
import type { Adnd2eCharacter } from '../../model/adnd2e/character'
import { nameIn } from '../../model/definitions/content'
import { adjustable } from '../../model/sheet'
import { spellFailure } from './ability-bonuses'
import { armorObjection } from './armor-limits'
import type { Basis } from './basis'
import { dormantWarning, type HeldClass } from './classes'
import { HIGHEST_SPELL, INTUITION_SLOTS, SPELL_TABLES, spellListOf } from './spell-tables'

export interface SpellRow {
  /** Its place in `character.spells`. */
  index: number
  uid?: string
  name: string
  prepared: number
  cast: number
}

export interface SpellLevel {
  level: number
  /** The slots of this level. */
  total: Explained
  prepared: number
  spells: SpellRow[]
}

export interface Spellcasting {
  class: string
  name: string
  /** The list that its spells come from. */
  list: string | null
  casterLevel: number
  levels: SpellLevel[]
  notes: string[]
}

const SPELL_LEVELS = [1, 2, 3, 4, 5, 6, 7, 8, 9]
function slotLines(
  { abilities: { intuition, wisdom } }: Basis,
  held: HeldClass | undefined,
  spellLevel: number,
): MaybeLine[] {
  const listed = held?.spellTable && lookUp(SPELL_TABLES[held.spellTable].slots, held.level)[spellLevel - 1]
  if (!listed) return []
  const priest = held.group === 'priest'
  const slots = explained(
    line(`${held.name}, level ${held.level}`, listed, SOURCE.handbook),
    !!held.school && line(`For a spell of ${held.school}`, 1, SOURCE.handbook),
    priest &&
      lineIfAny(
        `Intuition ${intuition}`,
        lookUp(INTUITION_SLOTS, intuition)[spellLevel - 1] ?? 0,
        SOURCE.handbook,
      ),
  )
  const wisdomNeeded = priest && spellLevel >= 6 ? spellLevel + 11 : 0
  return [
    ...slots.lines,
    wisdom < wisdomNeeded && line(`Needs Wisdom ${wisdomNeeded}`, -slots.value, SOURCE.handbook),
  ]
}

function notesOf(basis: Basis, held: HeldClass, levels: SpellLevel[]): string[] {
  const { intuition, reason } = basis.abilities
  const highest = lookUp(HIGHEST_SPELL, reason)
  const pastReason = spellListOf(held) === 'wizard' && levels.some(({ level }) => level > highest)
  return [
    held.spellNote,
    held.group === 'priest' &&
      intuition < 13 &&
      `With Intuition ${intuition}, ${spellFailure(intuition)}% of spells fail.`,
    pastReason && `Reason ${reason} cannot learn spells above level ${highest}.`,
    held.group === 'wizard' && armorObjection(basis, held),
    dormantWarning(basis, held),
  ].filter((note) => typeof note === 'string')
}

/** Spells of a class or level that has no slots are listed too, so that an edit never hides them. */
export function spellcastingOf(basis: Basis): Spellcasting[] {
  const { character, classes, content } = basis
  const named = (character.spells ?? []).map((spell, index) => ({ ...spell, index }))
  const ids = new Set([
    ...classes.flatMap(({ id, spellTable }) => (spellTable ? id : [])),
    ...named.map((spell) => spell.class),
  ])
  return [...ids].flatMap((id) => {
    const held = classes.find((each) => each.id === id)
    const levels = SPELL_LEVELS.map((level): SpellLevel => {
      const spells = named
        .filter((spell) => spell.class === id && spell.level === level)
        .map(({ index, uid, name, prepared = 0, cast = 0 }) => ({
          index,
          ...(uid && { uid }),
          name,
          prepared,
          cast: Math.min(cast, prepared),
        }))
      const total = adjustable(character, `spells.${id}.${level}`, ...slotLines(basis, held, level))
      return { level, total, prepared: sum(spells.map(({ prepared }) => prepared)), spells }
    }).filter(({ total, spells }) => total.lines.length > 0 || spells.length > 0)
    if (!levels.length) return []
    const table = held?.spellTable && SPELL_TABLES[held.spellTable]
    return {
      class: id,
      name: nameIn(content, 'class', id),
      list: table?.list ?? null,
      casterLevel: table ? Math.max(0, table.casterLevel(held.level)) : 0,
      levels,
      notes: held ? notesOf(basis, held, levels) : [],
    }
  })
}

/** With no class named, those of every class. */
export const withSpellsRegained = (character: Adnd2eCharacter, classId?: string): Adnd2eCharacter =>
  withFields(character, {
    spells: character.spells?.map((each) =>
      each.class === (classId ?? each.class) ? withFields(each, { cast: undefined }) : each,
    ),
  })

export const spellProblems = (all: Spellcasting[]): Problem[] =>
  all.flatMap(({ class: id, levels }) =>
    levels
      .filter(({ prepared, total }) => prepared > Math.max(0, total.value))
      .map(({ level, prepared, total }) =>
        problem(
          'over-budget',
          `spells.${id}.${level}`,
          `${plural(prepared, `${id} spell`)} of level ${level} prepared, with ${plural(total.value, 'slot')}.`,
          prepared - total.value,
        ),
      ),
  )
