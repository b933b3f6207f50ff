import { die, reach } from '../../../core/dice'
import { line, plus, SOURCE } from '../../../core/explained'
import { flag, number } from '../../../core/inputs'
import { numeral } from '../../../core/text'
import {
  attackCalled,
  attacksOnOffer,
  damageOf,
  dealtInWords,
  WHICH_ATTACK,
} from '../../../model/companion-attack'
import { outcome } from '../../../model/procedure'
import { DC_RANGE, difficulty, procedure } from './define'

export const companionAttack = procedure({
  id: 'd20.companion-attack',
  listedBy: { input: 'attack', word: 'attack' },

  name: 'Companion’s attack',
  family: 'Companion’s attack',
  rule: 'Roll a d20 and add its attack bonus. Reaching the foe’s AC hits, and a 1 always misses. A 20 always hits and is rolled again: a second hit doubles the damage.',
  inputs: {
    attack: WHICH_ATTACK,
    ac: number('The foe’s AC', { required: true, example: 15, ...DC_RANGE }),
    flanking: flag('Flanking'),
  },
  fromSheet: attacksOnOffer,
  *resolve(attempt) {
    const { input, modifier } = attempt
    const { attack, who } = attackCalled(attempt, input.attack)
    const bonus = plus(attack.toHit, input.flanking && line('Flanking', 2, SOURCE.srd), modifier)
    const ac = difficulty('The foe’s AC', input.ac, SOURCE.gm)
    const { success, result, face } = yield* reach(bonus, ac, 'Attack', { naturals: true })
    const second = face === 20 ? yield* die(20, 'Confirm the critical') : 1
    const critical = second === 20 || (second > 1 && second + bonus.value >= input.ac)
    const damage = success ? yield* damageOf(attack, critical ? 2 : 1) : 0

    const what = critical ? 'scores a critical hit' : success ? 'hits' : 'misses'
    const how =
      face === 1 || face === 20 ? `a natural ${face}` : `${numeral(result)} against AC ${numeral(input.ac)}`
    const dealt = success ? dealtInWords(attack, damage) : ''
    return outcome(success, `${who} ${what}, with ${how}${dealt}.`, { result, damage, critical })
  },
})
