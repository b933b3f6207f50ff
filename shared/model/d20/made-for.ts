// A table's own d20 entry may be made for one setting. It then says so in `setting`, and exists nowhere else.
import {
  idOf,
  KINDS,
  kindsIn,
  storedIn,
  type Content,
  type Definition,
  type Layer,
} from '../definitions/content'
import type { Definitions } from '../definitions/stored'
import { settingOf } from '../setting'

export const madeFor = (definition: Definition): string | undefined =>
  (definition as { setting?: string }).setting

/**
 * The table's entries that count in the plain game, or under this layer. `plain` and `here` are the books' lists for each.
 * A change to the plain gnome is no change to a setting that has another gnome, or none.
 */
export function entriesFor(table: Definitions, plain: Content, here: Content, layer?: Layer): Definitions {
  return kindsIn('d20').reduce((sofar, kind) => {
    const foreign = storedIn(table, 'd20', kind).filter((each) => {
      const [setting, id] = [madeFor(each), idOf(kind, each)]
      if (setting) return !layer || settingOf({ setting })?.layer !== layer
      return layer && plain[kind].has(id) && plain[kind].get(id) !== here[kind].get(id)
    })
    if (!foreign.length) return sofar
    const { list } = KINDS[kind]
    return { ...sofar, [list]: (table[list] as Definition[]).filter((each) => !foreign.includes(each)) }
  }, table)
}
