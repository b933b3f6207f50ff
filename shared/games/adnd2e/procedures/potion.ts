import { refuse } from '../../../core/answer'
import { dice } from '../../../core/dice'
import { text } from '../../../core/inputs'
import { plural } from '../../../core/text'
import type { Effect } from '../../../model/effect'
import { isAtHand } from '../../../model/gear/carrying'
import { damageDice } from '../../../model/gear/damage'
import { outcome } from '../../../model/procedure'
import { ROUND_SECONDS } from '../sheet'
import { procedure, type Roller } from './define'

const ROUNDS_A_TURN = 10

const potionsAtHand = ({ character, basis }: Roller) =>
  (character.gear ?? []).filter(isAtHand).flatMap((item) => {
    const potion = basis.content.item.get(item.id ?? '')?.potion
    return potion ? { id: item.id!, item, potion } : []
  })

function* total(written: string | undefined, label: string) {
  const { count, sides, add } = damageDice(written ?? '') ?? { count: 0, sides: 0, add: 0 }
  return Math.max(0, (yield* dice(count, sides, label)) + add)
}

export const drinkPotion = procedure({
  id: 'potion',
  name: 'Drink a potion',
  family: 'Drink a potion',
  rule: 'Roll for what it heals, or for how long it lasts.',
  inputs: { id: text('Potion', { required: true }) },
  fromSheet: (roller) => {
    const names = new Map(potionsAtHand(roller).map(({ id, item }) => [id, item.name]))
    const options = [...names].map(([value, label]) => ({ value, label }))
    return { id: { options, example: options[0]?.value ?? 'potion-of-healing' } }
  },
  *resolve(attempt) {
    const { name, sheet, input } = attempt
    const { item, potion } =
      potionsAtHand(attempt).find(({ id }) => id === input.id) ??
      refuse('not-allowed', `${name} has no such potion at hand.`)
    const healed = yield* total(potion.heals, 'Healing')
    const rounds = potion.feature
      ? (yield* total(potion.lasts, 'Duration')) * (potion.inTurns ? ROUNDS_A_TURN : 1)
      : 0
    const effects: Effect[] = [{ kind: 'use-up', name: item.name, uid: item.uid }]
    if (healed) effects.push({ kind: 'heal', amount: healed })
    if (rounds)
      effects.push({
        kind: 'put-in-effect',
        name: item.name,
        feature: potion.feature!,
        level: sheet.level,
        seconds: rounds * ROUND_SECONDS,
      })
    const summary = [
      `${name} drinks: ${item.name}.`,
      healed && `It heals ${plural(healed, 'hit point')}.`,
      rounds && `It lasts ${plural(rounds, 'round')}.`,
    ]
    return outcome(true, summary.filter(Boolean).join(' '), { healed, rounds }, effects)
  },
})
