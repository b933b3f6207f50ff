import { check } from '../../../core/dice'
import { lineIfAny, plus, SOURCE } from '../../../core/explained'
import { choice, flag, number } from '../../../core/inputs'
import { listed, plural } from '../../../core/text'
import { outcome } from '../../../model/procedure'
import { ticksFor } from '../../../model/situations'
import { LOADS } from '../encumbrance'
import { breathRounds, breathShare, divingFeet, holds } from '../perks'
import { chainLengths } from './chart'
import { procedure, type Roller } from './define'

const LOAD = choice('Load', LOADS, { default: 'none' })
const SINKING_LOAD = LOADS.indexOf('moderate')
const MOST_ROUNDS = 1000

export const swim = procedure({
  id: 'swim',
  name: 'Swim',
  family: 'In the water',
  rule: 'Only a character with Swimming stays afloat. Even a swimmer sinks in metal armour, or under a moderate load or more.',
  alsoFrom: ['swimming'],
  inputs: { load: LOAD, metalArmor: flag('Wearing metal armour') },
  fromSheet: ({ sheet }) => ({ load: { default: sheet.load }, metalArmor: { default: sheet.metalArmor } }),
  reminders: ['One who sinks can still hold their breath.'],
  *resolve({ name, sheet, input: { load, metalArmor } }) {
    const causes = [
      !holds(sheet.proficiencies, 'swimming') && 'cannot swim',
      LOADS.indexOf(load) >= SINKING_LOAD && `carries a ${load} load`,
      metalArmor && 'wears metal armour',
    ].filter((cause) => cause !== false)
    return causes.length
      ? outcome(false, `${name} ${listed(causes)}, and so sinks.`, { sinks: true })
      : outcome(true, `${name} stays afloat and can swim.`, { sinks: false })
  },
})

const dive = procedure({
  id: 'dive',
  name: 'Dive',
  family: 'In the water',
  rule: 'A swimmer dives or surfaces 20 feet a round, or 30 with Deep Diving. Each step of load adds 2 going down and takes 2 coming up. A run or a height speeds the first round.',
  proficiency: 'swimming',
  alsoFrom: ['deep-diving'],
  inputs: {
    load: LOAD,
    running: flag('Running start'),
    height: number('Height above the water', { default: 0, max: 10_000, unit: 'feet', fractions: true }),
  },
  fromSheet: ({ sheet }) => ({ load: { default: sheet.load } }),
  reminders: ({ sheet, input }) => [
    `Breath lasts ${plural(breathRounds(sheet.proficiencies, sheet.abilities.fitness), 'round')}, or half that when exerting.`,
    (LOADS.indexOf(input.load) >= SINKING_LOAD || sheet.metalArmor) &&
      'A diver in metal armour, or under a moderate load or more, cannot stay afloat.',
  ],
  *resolve({ name, sheet, input: { load, running, height } }) {
    const speed = divingFeet(sheet.proficiencies)
    const drag = 2 * LOADS.indexOf(load)
    const [descent, ascent] = [speed + drag, speed - drag]
    const firstRound = descent + (running || height > 0 ? 10 : 0) + Math.min(20, 5 * Math.floor(height / 10))
    const down =
      firstRound > descent ? `${firstRound} feet in the first round, then ${descent}` : `${descent} feet`
    return outcome(true, `${name} dives ${down} a round, and surfaces at ${ascent} feet a round.`, {
      descent,
      ascent,
      firstRound,
    })
  },
})

const breathLimit = ({ sheet }: Pick<Roller, 'sheet'>, exerting: boolean) =>
  breathRounds(sheet.proficiencies, sheet.abilities.fitness, exerting)

const holdBreath = procedure({
  id: 'breath.hold',
  name: 'Hold breath',
  family: 'In the water',
  rule: 'Breath lasts a third of Fitness in rounds, half with Hold Breath, or two thirds with Deep Diving, and half as long when exerting. Each further round takes a Fitness check, 2 harder than the last, or 1 with Hold Breath.',
  alsoFrom: ['hold-breath', 'deep-diving', 'swimming'],
  inputs: {
    rounds: number('Time without air', { required: true, example: 8, max: MOST_ROUNDS, unit: 'rounds' }),
    exerting: flag('Exerting', { hint: 'Fighting, or swimming hard.' }),
  },
  fromSheet: (who) => ({
    rounds: { example: breathLimit(who, false) + 2 },
    situations: { options: ticksFor([who.sheet.abilityChecks.fitness]) },
  }),
  reminders: ({ sheet, input }) => [
    `No check for ${plural(breathLimit({ sheet }, input.exerting), 'round')}: ${breathShare(sheet.proficiencies).words} of Fitness ${sheet.abilities.fitness}${input.exerting ? ', halved for exertion' : ''}, rounded up.`,
    holds(sheet.proficiencies, 'deep-diving') &&
      holds(sheet.proficiencies, 'hold-breath') &&
      `Deep Diving and Hold Breath do not add: the longer time counts (${SOURCE.ruling}).`,
  ],
  chart: ({ sheet, input }) => ({
    title: 'Chance of holding on, by rounds without air',
    input: 'rounds',
    values: chainLengths(breathLimit({ sheet }, input.exerting) - 1, 1, input.rounds, MOST_ROUNDS),
  }),
  *resolve({ name, sheet, input: { rounds, exerting }, modifier, now }) {
    const limit = breathLimit({ sheet }, exerting)
    const [step, source] = holds(sheet.proficiencies, 'hold-breath')
      ? [-1, SOURCE.list]
      : [-2, SOURCE.handbook]
    for (let held = limit; held < rounds; held++) {
      const target = plus(
        now(sheet.abilityChecks.fitness),
        lineIfAny(`${plural(held - limit, 'check')} already made`, step * (held - limit), source),
        modifier,
      )
      if (!(yield* check(target, `Round ${held + 1}`)).success) {
        const summary = `${name} holds on for ${plural(held, 'round')} of ${rounds}, and then must breathe. With no air in reach, that means drowning.`
        return outcome(false, summary, { limit, roundsHeld: held })
      }
    }
    return outcome(true, `${name} goes ${plural(rounds, 'round')} without air.`, {
      limit,
      roundsHeld: rounds,
    })
  },
})

export const WATER_PROCEDURES = [swim, dive, holdBreath]
