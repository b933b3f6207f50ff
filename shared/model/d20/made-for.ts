// A table's own d20 entry may be made for one setting. It then says so in `setting`, and exists nowhere else.
import { KINDS, kindsIn, type Content, type Definition, type Layer } from '../definitions/content'
import type { Definitions } from '../definitions/stored'
import { settingOf } from '../setting'

export const madeFor = (definition: Definition): string | undefined =>
  (definition as { setting?: string }).setting

type Stored = Definition & { id: string; system?: string }

/**
 * The table's entries that count in the plain game, or under this layer. `plain` and `here` are the books' lists for each.
 * A change to the plain gnome is no change to a setting that has another gnome, or none.
 */
export function entriesFor(table: Definitions, plain: Content, here: Content, layer?: Layer): Definitions {
  return kindsIn('d20').reduce((sofar, kind) => {
    const all = (table[KINDS[kind].list] ?? []) as Stored[]
    const kept = all.filter((each) => {
      const [setting, { id, system = 'd20' }] = [madeFor(each), each]
      if (system !== 'd20') return true
      if (setting) return layer !== undefined && settingOf({ setting })?.layer === layer
      return !layer || !plain[kind].has(id) || plain[kind].get(id) === here[kind].get(id)
    })
    return kept.length === all.length ? sofar : { ...sofar, [KINDS[kind].list]: kept }
  }, table)
}
