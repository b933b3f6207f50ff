// What drinking a potion shares between the games.
import { refuse } from '../../core/answer'
import { dice, type Rolling } from '../../core/dice'
import type { CharacterBase } from '../character-base'
import type { Content } from '../definitions/content'
import { isAtHand } from './carrying'
import { damageDice } from './damage'

interface Drinker {
  character: CharacterBase
  basis: { content: Content }
}

const potionsAtHand = ({ character, basis }: Drinker) =>
  (character.gear ?? []).filter(isAtHand).flatMap((item) => {
    const potion = basis.content.item.get(item.id ?? '')?.potion
    return potion ? { id: item.id!, item, potion } : []
  })

export function potionInput(drinker: Drinker, example: string) {
  const names = new Map(potionsAtHand(drinker).map(({ id, item }) => [id, item.name]))
  const options = [...names].map(([value, label]) => ({ value, label }))
  return { id: { options, example: options[0]?.value ?? example } }
}

export const potionCalled = (wanted: string, drinker: Drinker & { name: string }) =>
  potionsAtHand(drinker).find(({ id }) => id === wanted) ??
  refuse('not-allowed', `${drinker.name} has no such potion at hand.`)

export function* rolled(written: string | undefined, label: string): Rolling<number> {
  const { count, sides, add } = damageDice(written ?? '') ?? { count: 0, sides: 0, add: 0 }
  return Math.max(0, (yield* dice(count, sides, label)) + add)
}
