// What a typed name finds among the spells of one level.
import { folded, matcher } from '@shared/core/text'
import type { SpellOffer } from '@shared/model/spells/offers'

interface Asked<Offer> {
  /** Of this level, and not yet on the sheet. */
  offers: Offer[]
  /** The rest of the caster's list: other levels, and what it has already. */
  others: SpellOffer[]
  level: number
  withBarred: boolean
}

/** A spell's name counts for more than its words, and a barred spell is found by its name. */
export function searchSpells<Offer extends SpellOffer & { kinds: string }>(
  query: string,
  { offers, others, level, withBarred }: Asked<Offer>,
) {
  const [typed, matches] = [folded(query.trim()), matcher(query)]
  const isNamed = ({ spell }: SpellOffer) => Boolean(typed) && matches(folded(spell.name))
  const isExact = ({ spell }: SpellOffer) => folded(spell.name) === typed
  const rank = (offer: SpellOffer) => (isExact(offer) ? 0 : !isNamed(offer) ? 3 : offer.objection ? 2 : 1)

  const shown = offers
    .filter((offer) => !offer.objection || withBarred || isNamed(offer))
    .filter(({ spell, kinds }) => matches(folded(`${spell.name} ${kinds} ${spell.text ?? ''}`)))
    .sort((a, b) => rank(a) - rank(b))
  const better = shown.some(isExact)
    ? undefined
    : (others.find(isExact) ?? (shown.some(isNamed) ? undefined : others.find(isNamed)))
  /** Why the spell that was most likely meant is not on offer. */
  const elsewhere =
    better &&
    `${better.spell.name} is ${better.level === level ? 'on the sheet already' : `a level ${better.level} spell`}.`
  return { shown, elsewhere }
}
