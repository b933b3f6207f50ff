import { line, SOURCE, type Explained, type Line } from '../../core/explained'
import { capitalised } from '../../core/text'
import { PARENT_ABILITIES, type ParentAbility } from '../../model/abilities'
import type { D20Character } from '../../model/d20/character'
import { adjustable } from '../../model/sheet'

export const D20_ABILITIES = PARENT_ABILITIES
export type D20Ability = ParentAbility
export type Modifiers = Record<D20Ability, Explained>

export const modifierOf = (score: number): number => Math.floor((score - 10) / 2)

/** "Wis". */
export const abbreviated = (ability: D20Ability): string => capitalised(ability.slice(0, 3))

export const byAbility = <T>(valueOf: (ability: D20Ability) => T) =>
  Object.fromEntries(D20_ABILITIES.map((ability) => [ability, valueOf(ability)])) as Record<D20Ability, T>

/** "Dexterity 14", or "Dexterity 12 (14, fatigued)". */
function scoreLabel(ability: D20Ability, { value, lines: [stored, ...changes] }: Explained): string {
  const why = changes.length
    ? ` (${[stored!.amount, ...changes.map(({ label }) => label.toLowerCase())].join(', ')})`
    : ''
  return `${capitalised(ability)} ${value}${why}`
}

export const modifiersOf = (character: D20Character, scores: Record<D20Ability, Explained>): Modifiers =>
  byAbility((ability) =>
    adjustable(
      character,
      `modifier:${ability}`,
      line(scoreLabel(ability, scores[ability]), modifierOf(scores[ability].value), SOURCE.srd),
    ),
  )

/** An ability's part in another number, as one line. A manual adjustment to the modifier carries through. */
export function abilityLine({ modifiers }: { modifiers: Modifiers }, ability: D20Ability): Line {
  const { value, lines } = modifiers[ability]
  return line(`${lines[0]!.label}${lines.length > 1 ? ', adjusted' : ''}`, value, SOURCE.srd)
}
