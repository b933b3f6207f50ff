import { adjustable } from '../../model/sheet'
import { line, SOURCE, type Explained, type Line } from '../../core/explained'
import { capitalised } from '../../core/text'
import type { D20Character } from '../../model/d20/character'

export const D20_ABILITIES = [
  'strength',
  'dexterity',
  'constitution',
  'intelligence',
  'wisdom',
  'charisma',
] as const
export type D20Ability = (typeof D20_ABILITIES)[number]
export type Modifiers = Record<D20Ability, Explained>

export const modifierOf = (score: number): number => Math.floor((score - 10) / 2)

/** "Wis". */
export const abbreviated = (ability: D20Ability): string => capitalised(ability.slice(0, 3))

export const byAbility = <T>(valueOf: (ability: D20Ability) => T) =>
  Object.fromEntries(D20_ABILITIES.map((ability) => [ability, valueOf(ability)])) as Record<D20Ability, T>

function explainedModifier(character: D20Character, ability: D20Ability): Explained {
  const score = character.abilities[ability]
  return adjustable(
    character,
    `modifier:${ability}`,
    line(`${capitalised(ability)} ${score}`, modifierOf(score), SOURCE.srd),
  )
}

export const modifiersOf = (character: D20Character): Modifiers =>
  byAbility((ability) => explainedModifier(character, ability))

/** An ability's part in another number, as one line. A manual adjustment to the modifier carries through. */
export function abilityLine(character: D20Character, ability: D20Ability): Line {
  const { value, lines } = explainedModifier(character, ability)
  return line(`${lines[0]!.label}${lines.length > 1 ? ', adjusted' : ''}`, value, SOURCE.srd)
}
