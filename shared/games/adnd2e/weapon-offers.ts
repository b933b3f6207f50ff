// The weapons that a slot could be spent on, and which of them a typed name means.
import { folded, matcher } from '../../core/text'
import { usedAs } from '../../model/gear/catalogue'
import type { Basis } from './basis'
import { weaponIdFrom } from './weapon-kinds'
import { weaponObjection } from './weapon-limits'
import { trainingIn } from './weapon-proficiencies'

export interface WeaponOffer {
  id: string
  name: string
  /** Its dice against a foe up to man size, and a large one. Empty if it has none of its own. */
  damage: string
  held: boolean
  objection: string | null
}

export interface WeaponSearch {
  offers: WeaponOffer[]
  /** The id for the typed name, if it is no weapon of the catalogue. */
  own: string | null
  /** What Enter learns. Null while the name could mean several, or one that is held. */
  meant: string | null
}

/** With nothing typed, the weapons that are open to the character. A search also finds those barred or held. */
export function searchWeapons(basis: Basis, typed: string): WeaponSearch {
  const { character, content } = basis
  const isHeld = (id: string) => ['proficient', 'specialist'].includes(trainingIn(character, id))
  const all = [...content.item.values()]
    .filter(({ kind, id }) => kind === 'weapon' && usedAs(id, content) === id)
    .map(({ id, name, weapon }) => ({
      id,
      name,
      damage: [weapon?.damage, weapon?.largeDamage].filter(Boolean).join(' / '),
      held: isHeld(id),
      objection: weaponObjection(basis, id),
    }))
  const id = usedAs(weaponIdFrom(typed, content), content)
  if (!id) return { offers: all.filter(({ held, objection }) => !held && !objection), own: null, meant: null }

  const matches = matcher(typed)
  const offers = all.filter(
    (each) => each.id === id || matches(folded(`${each.name} ${each.id.replaceAll('-', '')}`)),
  )
  const exact = offers.find((each) => each.id === id)
  const meant = exact?.id ?? (offers.length > 1 ? null : (offers[0]?.id ?? id))
  return { offers, own: exact || isHeld(id) ? null : id, meant: meant && !isHeld(meant) ? meant : null }
}
