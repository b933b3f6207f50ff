// Too many spells, and spells that a caster may not have. None of it changes what is stored.
import { sum } from '../../core/explained'
import { found, problem, type Problem } from '../../core/problems'
import { plural } from '../../core/text'
import { spellIdentity, type Spellcasting, type SpellLevel, type SpellRow } from './spellcasting'
import { spellKey } from './stored'

const copies = (rows: SpellRow[]) => sum(rows.map(({ prepared }) => prepared))

function slotProblems({ class: id, name }: Spellcasting, slots: SpellLevel): Problem[] {
  const { level, prepared, total, room, reserved, spells } = slots
  const [key, spell] = [spellKey(id, level), `${name.toLowerCase()} spell`]
  if (prepared > room) {
    const message = `${plural(prepared, spell)} of level ${level} prepared, with ${plural(room, 'slot')}.`
    return [problem('over-budget', key, message, prepared - room - Math.min(0, total.value))]
  }
  if (!reserved || !prepared) return []
  const others = copies(spells.filter((row) => !row.reserved && !row.typed))
  const confined = copies(spells.filter((row) => row.reserved === 'must'))
  return found([
    others >= room &&
      problem('reserved-slot', key, `One slot for ${spell}s of level ${level} is kept for ${reserved.for}.`),
    confined > 1 &&
      problem(
        'reserved-slot',
        `${key}.shared`,
        `${plural(confined, spell)} of level ${level} can go only in the one slot for ${reserved.for}.`,
        confined - 1,
      ),
  ])
}

function knownProblem({ class: id, name, style }: Spellcasting, { level, known, held, spells }: SpellLevel) {
  if (known === undefined || held <= known) return null
  if (style !== 'known' && spells.every(({ typed }) => typed)) return null
  const has = `${plural(held, `${name.toLowerCase()} spell`)} of level ${level}`
  const message = `${has} ${style === 'known' ? 'known' : 'in the book'}, and the most is ${known}.`
  return problem('too-many-spells', spellKey(id, level), message, held - known)
}

function picksProblem({ class: id, name, picks }: Spellcasting) {
  if (!picks?.isLimit || picks.left >= 0) return null
  const has = plural(picks.total.value - picks.left, `${name.toLowerCase()} spell`)
  return problem(
    'too-many-spells',
    `spells.${id}`,
    `${has} known, and the most is ${picks.total.value}.`,
    -picks.left,
  )
}

/** A typed name may be a table's own spell, so it only shows its objection beside it. */
function listProblems({ class: id, levels }: Spellcasting): Problem[] {
  const barred = levels.flatMap(({ spells }) => spells).filter(({ objection, typed }) => objection && !typed)
  return [...new Map(barred.map((row) => [spellIdentity(row), row]))].map(([spell, { name, objection }]) =>
    problem('spell-not-allowed', `spells.${id}.${spell}`, `${name}: ${objection}`),
  )
}

export const spellProblems = (all: Spellcasting[]): Problem[] =>
  all.flatMap((casting) => [
    ...casting.levels.flatMap((slots) => [
      ...slotProblems(casting, slots),
      ...found([knownProblem(casting, slots)]),
    ]),
    ...found([picksProblem(casting)]),
    ...listProblems(casting),
  ])
