import { text } from '../../../core/inputs'
import { plural } from '../../../core/text'
import type { Effect } from '../../../model/effect'
import { potionCalled, potionInput, rolled } from '../../../model/gear/potions'
import { endingInWords, usualEnding } from '../../../model/ongoing'
import { outcome } from '../../../model/procedure'
import { ROUND_SECONDS } from '../sheet'
import { procedure } from './define'

export const drinkPotion = procedure({
  id: 'd20.potion',
  name: 'Drink a potion',
  family: 'Drink a potion',
  rule: 'Roll for what it heals. A spell in it works on the drinker, at the level of its maker.',
  inputs: { id: text('Potion', { required: true }) },
  fromSheet: (roller) => potionInput(roller, 'potion-of-cure-light-wounds'),
  *resolve(attempt) {
    const { name, basis, input } = attempt
    const { item, potion } = potionCalled(input.id, attempt)
    const { heals, level = 1 } = potion
    const healed = yield* rolled(heals, 'Healing')
    const spell = basis.content.spell.get(potion.spell ?? '')
    const ending = spell ? usualEnding(spell, level, ROUND_SECONDS) : {}
    const effects: Effect[] = [{ kind: 'use-up', name: item.name, uid: item.uid }]
    if (healed) effects.push({ kind: 'heal', amount: healed })
    if (spell)
      effects.push({
        kind: 'put-spell-on',
        name: spell.name,
        spell: spell.id,
        level,
        seconds: ending.secondsLeft,
      })
    const summary = [
      `${name} drinks: ${item.name}.`,
      healed && `It heals ${plural(healed, 'hit point')}.`,
      ending.secondsLeft && `It lasts ${endingInWords(ending, ROUND_SECONDS)}.`,
    ]
    return outcome(true, summary.filter(Boolean).join(' '), { healed }, effects)
  },
})
