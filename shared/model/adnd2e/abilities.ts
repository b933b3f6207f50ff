import { PARENT_ABILITIES, type ParentAbility } from '../abilities'

export const PAIRS = {
  strength: ['stamina', 'muscle'],
  dexterity: ['aim', 'balance'],
  constitution: ['health', 'fitness'],
  intelligence: ['reason', 'knowledge'],
  wisdom: ['intuition', 'willpower'],
  charisma: ['leadership', 'appearance'],
} as const

export type SubAbility = (typeof PAIRS)[ParentAbility][number]
export type Ability = ParentAbility | SubAbility
export type Scores = Record<SubAbility, number>
export type Abilities = Record<Ability, number>

export const SUB_ABILITIES: SubAbility[] = Object.values(PAIRS).flat()
export const ABILITIES: Ability[] = [...SUB_ABILITIES, ...PARENT_ABILITIES]

/** The twelve scores and their six parents: each pair's mean, rounded up. */
export function abilitiesOf(scores: Scores): Abilities {
  const entries = PARENT_ABILITIES.flatMap((parent) => {
    const [first, second] = PAIRS[parent]
    return [
      [first, scores[first]],
      [second, scores[second]],
      [parent, Math.ceil((scores[first] + scores[second]) / 2)],
    ]
  })
  return Object.fromEntries(entries) as Abilities
}
