import { reach } from '../../../core/dice'
import { explained, lineIfAny, plus, SOURCE } from '../../../core/explained'
import { number } from '../../../core/inputs'
import { numeral } from '../../../core/text'
import {
  attackCalled,
  attacksOnOffer,
  damageOf,
  dealtInWords,
  WHICH_ATTACK,
} from '../../../model/companion-attack'
import { outcome } from '../../../model/procedure'
import { procedure } from './define'

export const companionAttack = procedure({
  id: 'companion-attack',
  listedBy: { input: 'attack', word: 'attack' },

  name: 'Companion’s attack',
  family: 'Companion’s attack',
  rule: 'Roll a d20 that reaches its THAC0 less the foe’s Armour Class. A natural 20 always hits and a 1 always misses.',
  inputs: { attack: WHICH_ATTACK, ac: number('Foe’s Armour Class', { default: 10, min: -10, max: 10 }) },
  fromSheet: attacksOnOffer,
  *resolve(attempt) {
    const { input, modifier } = attempt
    const { attack, who } = attackCalled(attempt, input.attack)
    const foe = `AC ${numeral(input.ac)}`
    const needed = plus(
      attack.toHit,
      lineIfAny(`Armour Class ${numeral(input.ac)}`, -input.ac, SOURCE.handbook),
    )
    const { success, result } = yield* reach(explained(modifier), needed, 'Attack', { naturals: true })
    const damage = success ? yield* damageOf(attack) : null
    const what = success ? `hits ${foe}${dealtInWords(attack, damage)}` : `misses ${foe}`
    return outcome(success, `${who} ${what}.`, { acHit: attack.toHit.value - result, damage })
  },
})
