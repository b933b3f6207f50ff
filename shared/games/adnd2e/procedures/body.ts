// What the body can take in, and how long it can last.
import { refuse } from '../../../core/answer'
import { check, die } from '../../../core/dice'
import { flag, number } from '../../../core/inputs'
import { outcome } from '../../../model/procedure'
import { plural } from '../../../core/text'
import { procedure } from './define'

export const drinkDeep = procedure({
  id: 'drinking.fill',
  name: 'Drink deep',
  family: 'Drinking',
  rule: 'On a success, drink twice as much at a sitting and go twice as long before thirst tells.',
  proficiency: 'drinking',
  reminders: ['With alcohol, a success means twice as much before it takes effect.'],
  *resolve({ name, target, modifier }) {
    const { success } = yield* check(target(modifier))
    const summary = success
      ? `${name} drinks a double share, and can go twice as long without more.`
      : `${name} manages only the usual amount.`
    return outcome(success, summary, { multiplier: success ? 2 : 1 })
  },
})

export const eatWell = procedure({
  id: 'eating.fill',
  name: 'Eat well',
  family: 'Eating',
  rule: 'On a success, eat twice as much at a sitting and go twice as long before hunger tells.',
  proficiency: 'eating',
  *resolve({ name, target, modifier }) {
    const { success } = yield* check(target(modifier))
    const summary = success
      ? `${name} eats a double share, and can go twice as long without more.`
      : `${name} manages only an ordinary meal.`
    return outcome(success, summary, { multiplier: success ? 2 : 1 })
  },
})

const push = procedure({
  id: 'endurance.push',
  name: 'Push on',
  family: 'Endurance',
  rule: 'Keep up hard work for twice as long as others before tiring. Only an extreme effort needs a check.',
  proficiency: 'endurance',
  inputs: {
    hours: number('How long others last', {
      required: true,
      example: 4,
      max: 1000,
      unit: 'hours',
      fractions: true,
    }),
    extreme: flag('Extreme effort'),
  },
  reminders: ['Endurance is no help against hunger or thirst.'],
  *resolve({ name, target, input, modifier }) {
    const success = !input.extreme || (yield* check(target(modifier))).success
    const hours = success ? 2 * input.hours : input.hours
    const summary = success
      ? `${name} keeps going for ${plural(hours, 'hour')}, twice as long as others.`
      : `${name} tires after ${plural(hours, 'hour')}, like anyone else.`
    return outcome(success, summary, { hours })
  },
})

export const HOURS_BETWEEN_FEASTS = 4

export const heartFeast = procedure({
  id: 'heart-feast.eat',
  name: 'Feast',
  family: 'Heart Feast',
  rule: 'Spend 10 minutes preparing a foe’s heart. On a success, eating it heals 1d8 plus twice the character’s level. It works once in 4 hours.',
  proficiency: 'heart-feast',
  sinceSuccess: 'hoursSinceLast',
  inputs: {
    hoursSinceLast: number('Since the last feast that healed', {
      max: 1_000_000,
      unit: 'hours',
      fractions: true,
      hint: 'In the game’s time. Leave it empty if there has been none.',
    }),
  },
  reminders: ['The heart must be that of a foe who was once alive. It heals nobody else.'],
  *resolve({ name, sheet, target, input: { hoursSinceLast = Infinity }, modifier }) {
    if (hoursSinceLast < HOURS_BETWEEN_FEASTS)
      refuse(
        'not-allowed',
        `Heart Feast heals only once in ${HOURS_BETWEEN_FEASTS} hours, and the last was ${plural(hoursSinceLast, 'hour')} ago.`,
      )
    if (!(yield* check(target(modifier))).success)
      return outcome(false, `${name} spends 10 minutes on the heart, but it heals nothing.`, { healed: 0 })
    const face = yield* die(8, 'Healing')
    const healed = face + 2 * sheet.level
    return outcome(
      true,
      `${name} spends 10 minutes on the heart, and heals up to ${healed} hit points (${face} on the die, ${2 * sheet.level} for level). No other will work for ${HOURS_BETWEEN_FEASTS} hours.`,
      { healed },
      [{ kind: 'heal', amount: healed }],
    )
  },
})

export const BODY_PROCEDURES = [drinkDeep, eatWell, push, heartFeast]
