// Noticing danger, and keeping out of its sight.
import { check, die, type Rolling } from '../../../core/dice'
import { line, SOURCE } from '../../../core/explained'
import { choice, flag, number } from '../../../core/inputs'
import { outcome } from '../../../model/procedure'
import { plural } from '../../../core/text'
import { figure } from '../../../model/figures'
import type { HouseRules } from '../../../model/house-rules'
import { procedure } from './define'
import { duration, whoseFigure } from './wording'

const surprise = procedure({
  id: 'alertness.surprise',
  name: 'Sense trouble',
  family: 'Alertness',
  rule: 'Notice a disturbance nearby. A success lowers the chance of being surprised by 1.',
  proficiency: 'alertness',
  secret: true,
  *resolve({ name, target, modifier }) {
    const { success } = yield* check(target(modifier))
    const summary = success
      ? `${name} senses something, and is surprised only on 1–2 on a d10.`
      : `${name} senses nothing, and is surprised on the usual 1–3 on a d10.`
    return outcome(success, summary, { surprisedOn: success ? 2 : 3 })
  },
})

const identifyVenom = procedure({
  id: 'venom-handling.identify',
  name: 'Identify',
  family: 'Venom Handling',
  rule: 'Tell whether a plant, an animal or a monster is poisonous or venomous. A roll of 20 gives a wrong answer.',
  proficiency: 'venom-handling',
  secret: true,
  reminders: ['Using a poison, mundane or magical, takes no check: nobody is poisoned by accident.'],
  *resolve({ name, target, modifier }) {
    const { success, face } = yield* check(target(modifier))
    if (success) return outcome(true, `${name} knows whether it is poisonous.`, { reading: 'identified' })
    return face === 20
      ? outcome(false, `${name} takes it for something else. Give a wrong answer as if it were true.`, {
          reading: 'misidentified',
        })
      : outcome(false, `${name} cannot tell whether it is poisonous.`, { reading: 'nothing' })
  },
})

const SUBJECTS = {
  person: 'People',
  cart: 'A cart',
  building: 'A building',
}

function* minutesToHide(subject: keyof typeof SUBJECTS, people: number, rules: HouseRules): Rolling<number> {
  if (subject === 'cart') return 60 * (1 + (yield* die(2, 'Hours of work past the first')))
  return subject === 'building' ? figure(rules, 'buildingMinutes').value : 30 * people
}

export const conceal = procedure({
  id: 'camouflage.conceal',
  name: 'Conceal',
  family: 'Camouflage',
  rule: 'Hide people or things from passers-by, with one check for the whole group. A person takes half an hour, a cart two or three hours, and a small building half a day.',
  proficiency: 'camouflage',
  secret: true,
  inputs: {
    subject: choice('What to hide', SUBJECTS, { default: 'person', hint: 'Or a thing of that size.' }),
    people: number('People', { default: 1, min: 1, max: 1000, when: { subject: 'person' } }),
    byScent: flag('The searcher hunts by scent', { hint: 'Or by another keen sense.' }),
  },
  reminders: ({ input, rules }) => {
    const building = figure(rules, 'buildingMinutes')
    return [
      'It needs materials. Woods supply them, but barren land calls for paint, special clothes or digging in.',
      input.subject === 'person' && 'A sneeze, a cry or a bump from a passer-by still gives a person away.',
      input.subject === 'building' &&
        `Half a day’s work is ${duration(building.value)} ${whoseFigure(building)}.`,
      'What is already out of sight, behind a wall or buried, needs no camouflage.',
    ]
  },
  *resolve({ name, target, input: { subject, people, byScent }, modifier, rules }) {
    const minutes = yield* minutesToHide(subject, people, rules)
    const what = subject === 'person' ? plural(people, 'person', 'people') : `the ${subject}`
    const work = `${name} spends ${duration(minutes)} hiding ${what}`
    if (byScent) return outcome(false, `${work}, but camouflage does not fool a nose.`, { minutes })
    const { success } = yield* check(
      target(
        subject === 'cart' && line('As big as a cart', -1, SOURCE.list),
        subject === 'building' && line('As big as a building', -3, SOURCE.list),
        modifier,
      ),
    )
    const summary = success ? `${work}. Passers-by see nothing.` : `${work}, but passers-by are not fooled.`
    return outcome(success, summary, { minutes })
  },
})

export const SENSE_PROCEDURES = [surprise, conceal, identifyVenom]
