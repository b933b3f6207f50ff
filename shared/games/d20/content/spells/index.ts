// Every spell of the SRD.
import type { SpellDefinition } from '../../../../model/definitions/common'
import {
  lastingReader,
  listIn,
  namedIn,
  rowsOf,
  withoutEmpty,
} from '../../../../model/definitions/spell-table'
import { A_TO_C } from './a-to-c'
import { D_TO_G } from './d-to-g'
import { H_TO_M } from './h-to-m'
import { N_TO_R } from './n-to-r'
import { spellPowers } from './powers'
import { S_TO_Z } from './s-to-z'

const ROUND_SECONDS = 6
const lastingIn = lastingReader(ROUND_SECONDS)

/** "druid 2, ranger 2". */
const levelsIn = (cell: string | undefined) =>
  Object.fromEntries(listIn(cell).map((each) => [each.slice(0, -2), Number(each.at(-1))]))

export function readSpells(): SpellDefinition[] {
  const powers = spellPowers()
  return [A_TO_C, D_TO_G, H_TO_M, N_TO_R, S_TO_Z].flatMap(rowsOf).map((row) => {
    const [name, levels, kinds, components, time, range, lasts, area, save, resisted, effect, text] = row
    const named = namedIn(name)
    return withoutEmpty({
      ...named,
      text,
      levels: levelsIn(levels),
      schools: listIn(kinds).slice(0, 1),
      tags: listIn(kinds).slice(1),
      components,
      castingTime: time || '1 standard action',
      range,
      ...lastingIn(lasts),
      area,
      save,
      resistible: Boolean(resisted),
      effect,
      ...powers[named.id],
    })
  })
}
