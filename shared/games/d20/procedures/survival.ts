import { refuse } from '../../../core/answer'
import { reach } from '../../../core/dice'
import { lineIfAny, SOURCE } from '../../../core/explained'
import { flag, number } from '../../../core/inputs'
import { percent, plural } from '../../../core/text'
import { figure } from '../../../model/figures'
import { outcome } from '../../../model/procedure'
import { situations } from '../../../model/situations'
import { SURVIVAL_USES } from '../survival-uses'
import {
  difficulty,
  paceReminder,
  helpers,
  NO_RETRY,
  procedure,
  survivalBonus,
  survivalTicks,
  type Roller,
} from './define'

const dcOf = (id: keyof typeof SURVIVAL_USES) =>
  difficulty(SURVIVAL_USES[id].name, SURVIVAL_USES[id].difficulty)

const SURVIVAL = {
  family: 'Survival',
  takeTen: true,
  alsoFrom: ['survival'],
  fromSheet: (who: Roller) => ({ situations: { options: survivalTicks(who) } }),
}

/** The guide eats first. Each `step` points over the DC feed one more. */
export function fedBy(
  name: string,
  { success, result, over }: { success: boolean; result: number; over: number },
  step: number,
) {
  const fed = success ? 1 + Math.floor(over / step) : 0
  const summary = success
    ? `${name} finds the day’s food and water for ${plural(fed, 'person', 'people')}, the guide included.`
    : `${name} finds too little to live on. Today’s food and water come from supplies.`
  return outcome(success, summary, { result, fed })
}

export const getAlong = procedure({
  ...SURVIVAL,
  id: 'd20.get-along',
  name: 'Find food and water',
  rule: 'Hunt and forage at half pace, at DC 10. Success feeds and waters the guide, and one more person for each 2 points over.',
  inputs: { situations, helpers },
  *resolve(attempt) {
    return fedBy(attempt.name, yield* reach(survivalBonus(attempt), dcOf('d20.get-along')), 2)
  },
  reminders: (who) => [paceReminder(who), NO_RETRY],
})

export const weather = procedure({
  ...SURVIVAL,
  id: 'd20.weather',
  name: 'Weather',
  rule: 'Prepare for severe weather, at DC 15: +2 to Fortitude saves at up to half pace, or +4 when staying put. Each point over shelters one more person.',
  inputs: { stationary: flag('Staying in one place'), situations, helpers },
  *resolve(attempt) {
    const { name, input } = attempt
    const { success, result, over } = yield* reach(survivalBonus(attempt), dcOf('d20.weather'))
    if (!success)
      return outcome(false, `${name} finds no way to keep the weather off. Saves gain nothing.`, {
        result,
        saveBonus: 0,
        others: 0,
      })
    const saveBonus = input.stationary ? 4 : 2
    const who = over > 0 ? `${name} and ${plural(over, 'other')} gain` : `${name} alone gains`
    return outcome(true, `${who} +${saveBonus} to Fortitude saves against the weather.`, {
      result,
      saveBonus,
      others: over,
    })
  },
  reminders: (attempt) => [
    attempt.input.stationary ? 'The +4 holds only while staying put.' : paceReminder(attempt),
    NO_RETRY,
  ],
})

export const avoidHazard = procedure({
  ...SURVIVAL,
  id: 'd20.avoid-hazard',
  name: 'Hazard',
  rule: 'Keep from getting lost, or avoid a natural hazard such as quicksand, at DC 18.',
  secret: true,
  inputs: { situations, helpers },
  fromSheet: (who) => ({ situations: { options: survivalTicks(who, 'hazards') } }),
  *resolve(attempt) {
    const { success, result } = yield* reach(survivalBonus(attempt), dcOf('d20.avoid-hazard'))
    const summary = success
      ? 'keeps to the way and clear of danger'
      : 'loses the way, or walks into the hazard'
    return outcome(success, `${attempt.name} ${summary}.`, { result })
  },
  reminders: [NO_RETRY],
})

export const chooseDirection = procedure({
  ...SURVIVAL,
  id: 'd20.choose-direction',
  name: 'Direction',
  rule: 'Read from the land which way a place lies, at DC 20. A failure picks the wrong way, which shows at the next junction or on the next day.',
  secret: true,
  inputs: { situations, helpers },
  fromSheet: (who) => ({ situations: { options: survivalTicks(who, 'hazards') } }),
  *resolve(attempt) {
    const { success, result } = yield* reach(survivalBonus(attempt), dcOf('d20.choose-direction'))
    const summary = success
      ? 'chooses the right direction.'
      : 'chooses the wrong direction. GM: reveal the mistake at the next junction, or on the next day.'
    return outcome(success, `${attempt.name} ${summary}`, { result })
  },
  reminders: [
    'Only for a place that the surroundings can point to: a lair, the nearest water, the way out of a cave.',
    NO_RETRY,
  ],
})

const BLAZED_FREE = 5

export const trailblaze = procedure({
  ...SURVIVAL,
  id: 'd20.trailblaze',
  name: 'Trailblaze',
  rule: 'Cut a way through slow country, at DC 15. Success adds a quarter to the pace, up to full speed. It is harder for more than five people, and impossible in combat.',
  inputs: {
    pace: number('The terrain’s pace', {
      required: true,
      example: 0.5,
      max: 1,
      fractions: true,
      unit: '× full speed',
      hint: 'Trackless forest is 0.5, jungle 0.25 and moor 0.75.',
    }),
    people: number('People, the guide included', { default: 1, min: 1, max: 100_000 }),
    inCombat: flag('In combat'),
    situations,
    helpers,
  },
  *resolve(attempt) {
    const { name, rules, input } = attempt
    if (input.inCombat) refuse('not-allowed', 'Trailblazing cannot be used in combat.')
    const [group, penalty] = [figure(rules, 'trailblazeGroup'), figure(rules, 'trailblazePenalty')]
    const extra = Math.max(0, input.people - BLAZED_FREE)
    const crowd = lineIfAny(
      `${plural(extra, 'person', 'people')} past five`,
      -penalty.value * Math.ceil(extra / group.value),
      group.source === SOURCE.houseRule ? group.source : penalty.source,
    )
    const { success, result } = yield* reach(survivalBonus(attempt, crowd), dcOf('d20.trailblaze'))
    const pace = success ? Math.min(1, input.pace + 1 / 4) : input.pace
    const summary = success ? 'blazes a trail: the party moves' : 'finds no quicker way: the party stays'
    return outcome(success, `${name} ${summary} at ${pace === 1 ? '' : `${percent(pace)} of `}full speed.`, {
      result,
      pace,
    })
  },
  reminders: [
    'Trailmark’s ruling: the quarter is added to the terrain’s pace, so a half becomes three quarters.',
    NO_RETRY,
  ],
})
