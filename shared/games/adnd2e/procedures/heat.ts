import { check } from '../../../core/dice'
import { number } from '../../../core/inputs'
import { outcome } from '../../../model/procedure'
import { plural } from '../../../core/text'
import { chainLengths } from './chart'
import { procedure } from './define'

const HEAT = { family: 'Heat Protection', proficiency: 'heat-protection' }
const ROUNDS_A_CHECK = 5
const MOST_ROUNDS = 1000

export const saveWater = procedure({
  ...HEAT,
  id: 'heat-protection.water',
  name: 'Save water',
  rule: 'Dress and pace for desert heat. On a success, half the usual water is enough for the day.',
  *resolve({ name, target, modifier }) {
    const { success } = yield* check(target(modifier))
    const summary = `${name} needs ${success ? 'only half the usual' : 'the full share of'} water today.`
    return outcome(success, summary, { waterShare: success ? 0.5 : 1 })
  },
})

const oneRound = procedure({
  ...HEAT,
  id: 'heat-protection.round',
  name: 'One round',
  rule: 'A fighter in metal armour checks each round, to avoid that round’s attack penalties for heat and exhaustion.',
  *resolve({ name, target, modifier }) {
    const { success } = yield* check(target(modifier))
    const summary = `${name} ${success ? 'avoids' : 'takes'} the attack penalties for heat and exhaustion this round.`
    return outcome(success, summary, { penaltyAvoided: success })
  },
})

const longFight = procedure({
  ...HEAT,
  id: 'heat-protection.fight',
  name: 'Long fight',
  rule: 'In the heat, a character lasts as many rounds of combat as Fitness. Each check passed buys five more, and the first failure is a collapse.',
  inputs: {
    rounds: number('Length of the fight', { required: true, example: 20, max: MOST_ROUNDS, unit: 'rounds' }),
  },
  fromSheet: ({ sheet }) => ({ rounds: { example: sheet.abilities.fitness + ROUNDS_A_CHECK } }),
  reminders: ({ sheet }) => [`No check for ${plural(sheet.abilities.fitness, 'round')}, the Fitness score.`],
  chart: ({ sheet, input }) => ({
    title: 'Chance of lasting, by rounds of fighting',
    input: 'rounds',
    values: chainLengths(sheet.abilities.fitness - ROUNDS_A_CHECK, ROUNDS_A_CHECK, input.rounds, MOST_ROUNDS),
  }),
  *resolve({ name, sheet, target, input: { rounds }, modifier }) {
    const toGoOn = target(modifier)
    for (let fought = sheet.abilities.fitness; fought < rounds; fought += ROUNDS_A_CHECK) {
      if (!(yield* check(toGoOn, `After round ${fought}`)).success) {
        const summary = `${name} collapses from exhaustion after ${plural(fought, 'round')} of ${rounds}.`
        return outcome(false, summary, { roundsFought: fought, collapsed: true })
      }
    }
    const summary = `${name} lasts the whole fight of ${plural(rounds, 'round')}.`
    return outcome(true, summary, { roundsFought: rounds, collapsed: false })
  },
})

export const HEAT_PROCEDURES = [saveWater, oneRound, longFight]
