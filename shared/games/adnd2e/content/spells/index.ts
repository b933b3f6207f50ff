// Every spell of the Player's Handbook.
import { same } from '../../../../core/plain-data'
import type { SpellDefinition } from '../../../../model/definitions/common'
import {
  lastingReader,
  listIn,
  namedIn,
  rowsOf,
  withoutEmpty,
} from '../../../../model/definitions/spell-table'
import { SPELL_POWERS } from './powers'
import { PRIEST } from './priest'
import { WIZARD } from './wizard'

const ROUND_SECONDS = 60
const lastingIn = lastingReader(ROUND_SECONDS)

const read = (list: string, table: string): SpellDefinition[] =>
  rowsOf(table).map((row) => {
    const [name, level, schools, spheres, components, castingTime, range, lasts, area, save, effect, text] =
      row
    return {
      ...namedIn(name),
      text,
      levels: { [list]: Number(listIn(level)[0]) },
      reversible: listIn(level).includes('reversible'),
      schools: listIn(schools),
      spheres: listIn(spheres),
      components,
      castingTime,
      range,
      ...lastingIn(lasts),
      area,
      save,
      effect,
    }
  })

/** A name on both lists is one spell: the wizard's, with whatever the priest's has of its own. */
function onBothLists(wizards: SpellDefinition, priests: SpellDefinition): SpellDefinition {
  const { levels, spheres, lasts, duration, ...figures } = priests
  const own = Object.entries(figures).filter(
    ([field, value]) => !same(value, wizards[field as keyof typeof figures]),
  )
  const lastsAlike = same([lasts, duration], [wizards.lasts, wizards.duration])
  const priest = { ...Object.fromEntries(own), ...(!lastsAlike && withoutEmpty({ lasts, duration })) }
  return { ...wizards, levels: { ...wizards.levels, ...levels }, spheres, onList: { priest } }
}

export function readSpells(): SpellDefinition[] {
  const byId = new Map(read('wizard', WIZARD).map((each) => [each.id, each]))
  for (const spell of read('priest', PRIEST)) {
    const wizards = byId.get(spell.id)
    byId.set(spell.id, wizards ? onBothLists(wizards, spell) : spell)
  }
  return [...byId.values()].map((each) => withoutEmpty({ ...each, ...SPELL_POWERS[each.id] }))
}
