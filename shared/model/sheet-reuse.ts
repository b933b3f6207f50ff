// Most edits at the table are a wound or a note, and change no other number. Those reuse the last sheet.
import { remembered } from '../core/remembered'
import type { CharacterBase } from './character-base'
import type { HouseRules } from './house-rules'
import type { HitPoints, SheetBase } from './sheet'

/** Besides the maximum, all that a sheet makes of hit points goes by this. */
function standingOf({ current, temporary, nonlethal }: HitPoints): string {
  const standing = current + temporary
  return `${Math.min(1, standing)} ${Math.sign(nonlethal - standing)}`
}

/** The sheet with this character's wounds. Null if they would change more than its hit points. */
export function withWoundsOf<S extends SheetBase>(character: CharacterBase, sheet: S): S | null {
  const { damage = 0, temporary = 0, nonlethal = 0 } = character.hitPoints ?? {}
  const hitPoints = { ...sheet.hitPoints, current: sheet.hitPoints.max.value - damage, temporary, nonlethal }
  return standingOf(hitPoints) === standingOf(sheet.hitPoints) ? { ...sheet, hitPoints } : null
}

/** No number is worked out from these. */
const WORDS_ONLY = ['notes', 'gmNotes', 'looks', 'player', 'portrait']

const differOnlyInWounds = (a: CharacterBase, b: CharacterBase) =>
  a.hitPoints?.max === b.hitPoints?.max &&
  Object.keys({ ...a, ...b }).every(
    (key) => a[key] === b[key] || key === 'hitPoints' || WORDS_ONLY.includes(key),
  )

/** The window also asks for a character's sheet with no spell on it, so one is too few. */
const SHEETS_KEPT = 4

export function reusing<C extends CharacterBase, S extends SheetBase>(
  sheetOf: (character: C, rules: HouseRules) => S,
) {
  let recent: { character: C; rules: HouseRules; sheet: S }[] = []
  return remembered((character: C, rules: HouseRules): S => {
    const like = recent.find((each) => each.rules === rules && differOnlyInWounds(each.character, character))
    const sheet = (like && withWoundsOf(character, like.sheet)) ?? sheetOf(character, rules)
    recent = [{ character, rules, sheet }, ...recent.filter((each) => each !== like)].slice(0, SHEETS_KEPT)
    return sheet
  })
}
