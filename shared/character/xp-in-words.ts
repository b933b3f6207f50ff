import { thousands } from '../core/text'
import { gameOf } from '../games'
import type { Character } from '../model/character'
import type { SheetBase } from '../model/sheet'

/** "1,334 of 2,000 / 1,466 of 2,500 XP": each class in order, or once where they all agree. Empty if none can rise. */
export function xpInWords(character: Character, sheet: SheetBase): string {
  const each = character.classes.flatMap(({ id, former }) => {
    const progress = !former && gameOf(character).levelling.progress(character, sheet, id)
    return progress ? `${thousands(progress.has)} of ${thousands(progress.needs)}` : []
  })
  return each.length ? `${new Set(each).size > 1 ? each.join(' / ') : each[0]} XP` : ''
}
