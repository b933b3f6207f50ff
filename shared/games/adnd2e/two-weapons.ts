// Fighting with a weapon in each hand: Player's Handbook, chapter 9.
import { broughtTo, explained, line, SOURCE, type Explained } from '../../core/explained'
import { signed } from '../../core/text'
import { worn } from '../../model/gear/carrying'
import type { Perk } from '../../model/sheet'
import { abilityBonusesOf } from './ability-bonuses'
import { armorWorn } from './armor-limits'
import type { Basis } from './basis'

const HANDS = { main: ['Two weapons, main hand', -2], off: ['Two weapons, off hand', -4] } as const

/** Why this character cannot do it now, or null. */
export function twoWeaponObjection({ character, classes }: Basis): string | null {
  if (!classes.some(({ group }) => group === 'warrior' || group === 'rogue'))
    return 'Only warriors and rogues fight with two weapons.'
  return worn(character, 'shield').length ? 'Two weapons leave no hand for the shield that is worn.' : null
}

export function twoWeaponPenalty(basis: Basis, hand: keyof typeof HANDS): Explained {
  const [label, amount] = HANDS[hand]
  const penalty = explained(
    line(label, amount, SOURCE.handbook),
    ...abilityBonusesOf(basis).reaction.lines.filter((each) => each.amount),
  )
  const isLight = ['none', 'leather', 'padded'].includes(armorWorn(basis.character).type)
  const style = isLight && basis.grants.giverOf('two-weapons')
  return style
    ? broughtTo(penalty, 0, style.name, style.source)
    : broughtTo(penalty, Math.min(0, penalty.value), 'Never a bonus', SOURCE.handbook)
}

export function twoWeaponPerks(basis: Basis): Perk[] {
  if (twoWeaponObjection(basis)) return []
  const [main, off] = [twoWeaponPenalty(basis, 'main').value, twoWeaponPenalty(basis, 'off').value]
  const cost =
    main || off ? `${signed(main)} with the main hand and ${signed(off)} with the other` : 'no penalty'
  return [{ name: 'Two weapons', text: `One more attack a round, at ${cost}` }]
}
