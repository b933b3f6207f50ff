import { text } from '../../../core/inputs'
import { plural } from '../../../core/text'
import type { Effect } from '../../../model/effect'
import { potionCalled, potionInput, rolled } from '../../../model/gear/potions'
import { outcome } from '../../../model/procedure'
import { ROUND_SECONDS } from '../sheet'
import { procedure } from './define'

const ROUNDS_A_TURN = 10

export const drinkPotion = procedure({
  id: 'potion',
  name: 'Drink a potion',
  family: 'Drink a potion',
  rule: 'Roll for what it heals, or for how long it lasts.',
  inputs: { id: text('Potion', { required: true }) },
  fromSheet: (roller) => potionInput(roller, 'potion-of-healing'),
  *resolve(attempt) {
    const { name, sheet, input } = attempt
    const { item, potion } = potionCalled(input.id, attempt)
    const healed = yield* rolled(potion.heals, 'Healing')
    const rounds = potion.feature
      ? (yield* rolled(potion.lasts, 'Duration')) * (potion.inTurns ? ROUNDS_A_TURN : 1)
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
