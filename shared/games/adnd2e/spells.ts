import { adjustable } from '../../model/sheet'
import { lookUp } from '../../core/bands'
import { explained, line, lineIfAny, SOURCE, sum, type Explained, type MaybeLine } from '../../core/explained'
import { problem, type Problem } from '../../core/problems'
import { nameFromId, plural } from '../../core/text'
import { abilitiesOf } from '../../model/adnd2e/abilities'
import { spellFailure } from './ability-bonuses'
import { armorObjection } from './armor-limits'
import { classById, dormantWarning, levelIn } from './classes'
import type { Adnd2eCharacter } from '../../model/adnd2e/character'
import { CASTERS, HIGHEST_SPELL, INTUITION_SLOTS } from './spell-tables'

export interface SpellRow {
  /** Its place in `character.spells`. */
  index: number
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
  casterLevel: number
  levels: SpellLevel[]
  notes: string[]
}

const SPELL_LEVELS = [1, 2, 3, 4, 5, 6, 7, 8, 9]
const isPriest = (id: string) => classById(id)?.group === 'priest'

function slotLines(character: Adnd2eCharacter, id: string, spellLevel: number): MaybeLine[] {
  const [table, level] = [CASTERS.get(id), levelIn(character, id)]
  const listed = table && level && lookUp(table.slots, level)[spellLevel - 1]
  if (!listed) return []
  const { intuition, wisdom } = abilitiesOf(character.abilities)
  const slots = explained(
    line(`${nameFromId(id)}, level ${level}`, listed, SOURCE.handbook),
    id === 'illusionist' && line('For an illusion', 1, SOURCE.handbook),
    isPriest(id) &&
      lineIfAny(
        `Intuition ${intuition}`,
        lookUp(INTUITION_SLOTS, intuition)[spellLevel - 1] ?? 0,
        SOURCE.handbook,
      ),
  )
  const wisdomNeeded = isPriest(id) && spellLevel >= 6 ? spellLevel + 11 : 0
  return [
    ...slots.lines,
    wisdom < wisdomNeeded && line(`Needs Wisdom ${wisdomNeeded}`, -slots.value, SOURCE.handbook),
  ]
}

function notesOf(character: Adnd2eCharacter, id: string, levels: SpellLevel[]): string[] {
  const { intuition, reason } = character.abilities
  const highest = lookUp(HIGHEST_SPELL, reason)
  const pastReason =
    ['mage', 'illusionist', 'bard'].includes(id) && levels.some(({ level }) => level > highest)
  return [
    CASTERS.get(id)?.note,
    isPriest(id) &&
      intuition < 13 &&
      `With Intuition ${intuition}, ${spellFailure(intuition)}% of spells fail.`,
    pastReason && `Reason ${reason} cannot learn spells above level ${highest}.`,
    classById(id)?.group === 'wizard' && armorObjection(character, id),
    dormantWarning(character, id),
  ].filter((note) => typeof note === 'string')
}

/** Spells of a class or level that has no slots are listed too, so that an edit never hides them. */
export function spellcastingOf(character: Adnd2eCharacter): Spellcasting[] {
  const named = (character.spells ?? []).map((spell, index) => ({ ...spell, index }))
  const ids = new Set([
    ...character.classes.map(({ id }) => id).filter((id) => CASTERS.has(id)),
    ...named.map((spell) => spell.class),
  ])
  return [...ids].flatMap((id) => {
    const levels = SPELL_LEVELS.map((level): SpellLevel => {
      const spells = named
        .filter((spell) => spell.class === id && spell.level === level)
        .map(({ index, name, prepared = 0, cast = 0 }) => ({
          index,
          name,
          prepared,
          cast: Math.min(cast, prepared),
        }))
      const total = adjustable(character, `spells.${id}.${level}`, ...slotLines(character, id, level))
      return { level, total, prepared: sum(spells.map(({ prepared }) => prepared)), spells }
    }).filter(({ total, spells }) => total.lines.length > 0 || spells.length > 0)
    const casterLevel = Math.max(0, CASTERS.get(id)?.casterLevel(levelIn(character, id)) ?? 0)
    return levels.length ? { class: id, casterLevel, levels, notes: notesOf(character, id, levels) } : []
  })
}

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
