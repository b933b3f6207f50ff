// Living off the land: food, water, materials and fire.
import { refuse } from '../../../core/answer'
import { check, dice } from '../../../core/dice'
import { choice, flag, text } from '../../../core/inputs'
import { outcome } from '../../../model/procedure'
import { plural } from '../../../core/text'
import { figure } from '../../../model/figures'
import { procedure, targetOf, type Roller } from './define'
import { specialtiesHeld } from './specialty'
import { whoseFigure } from './wording'

const TERRAIN = text('Terrain', { required: true, example: 'woodland' })

function terrainsHeld(who: Roller) {
  const options = specialtiesHeld(who, 'survival')
  return options[0] ? { terrain: { options, example: options[0].value } } : {}
}

const people = (count: number) => plural(count, 'person', 'people')

export const provision = procedure({
  id: 'survival.provision',
  name: 'Find food or water',
  family: 'Survival',
  rule: 'Find barely enough food or water in a terrain that the character knows. After a failure there is no second try that day.',
  proficiency: 'survival',
  inputs: {
    terrain: TERRAIN,
    seek: choice('Looking for', ['food', 'water'], { default: 'food' }),
    failedToday: flag('Already failed today'),
  },
  fromSheet: terrainsHeld,
  reminders: ({ rules }) => {
    const feeds = figure(rules, 'survivalFeeds')
    return [
      `A success sustains ${people(feeds.value)} for a day ${whoseFigure(feeds)}.`,
      'With no check, the character knows how to lessen exposure here, and can teach and help others.',
    ]
  },
  *resolve({ name, held, rules, input: { terrain, seek, failedToday }, modifier }) {
    const survival = held('survival', terrain)
    if (failedToday) refuse('not-allowed', 'After a failed Survival check there is no second try that day.')
    const { success } = yield* check(targetOf(survival, modifier))
    const sustains = success ? figure(rules, 'survivalFeeds').value : 0
    const summary = success
      ? `${name} finds just enough ${seek} to sustain ${people(sustains)} for a day.`
      : `${name} finds no ${seek}, and cannot try again today.`
    return outcome(success, summary, { retryToday: success, sustains })
  },
})

export const assess = procedure({
  id: 'survival.assess',
  name: 'Is it safe?',
  family: 'Survival',
  rule: 'In a terrain that the character knows, tell whether a plant, some water or a lasting hazard is safe.',
  proficiency: 'survival',
  secret: true,
  inputs: { terrain: TERRAIN },
  fromSheet: terrainsHeld,
  reminders: ['It covers only dangers that are always there, and tells nothing of animals or monsters.'],
  *resolve({ name, held, input, modifier }) {
    const { success } = yield* check(targetOf(held('survival', input.terrain), modifier))
    return outcome(success, `${name} ${success ? 'knows' : 'cannot tell'} whether it is safe.`)
  },
})

export const findWater = procedure({
  id: 'water-finding.search',
  name: 'Search',
  family: 'Water Finding',
  rule: 'Once a day, spend an hour at half pace looking for one person’s water. Shared out, it helps nobody.',
  proficiency: 'water-finding',
  inputs: { usedToday: flag('Already searched today'), shared: flag('Sharing what is found') },
  reminders: ['The water stops thirst from getting worse. It does not undo it.'],
  *resolve({ name, target, input: { usedToday, shared }, modifier }) {
    if (usedToday) refuse('not-allowed', 'Water Finding can be used only once a day.')
    const { success } = yield* check(target(modifier))
    const found = shared
      ? 'water, but too little to help anyone once it is shared'
      : 'one person’s water for the day'
    const summary = `After an hour at half pace, ${name} finds ${success ? found : 'no water, and cannot search again today'}.`
    return outcome(success, summary, { hours: 1, waterDays: success && !shared ? 1 : 0 })
  },
})

export const forage = procedure({
  id: 'foraging.search',
  name: 'Search',
  family: 'Foraging',
  rule: 'Search the wild for 2d4 hours for a little of some material, such as a herb, kindling or a bow stave. It does not find meals.',
  proficiency: 'foraging',
  secret: true,
  inputs: {
    present: flag('It is there to be found', {
      default: true,
      hint: 'The GM decides, and says nothing until the search is over.',
    }),
  },
  *resolve({ name, target, input, modifier }) {
    const hours = yield* dice(2, 4, 'Hours of searching')
    const success = input.present && (yield* check(target(modifier))).success
    // A failed check and an empty place read alike, so that players cannot tell which it was.
    const summary = success
      ? `After ${hours} hours, ${name} finds it: a handful, unless the GM allows more.`
      : `After ${hours} hours, ${name} has found none. Another area would take another 2d4 hours.`
    return outcome(success, summary, { hours })
  },
})

export const identifyFungus = procedure({
  id: 'fungi-recognition.identify',
  name: 'Identify',
  family: 'Fungi Recognition',
  rule: 'Tell an edible fungus from a harmful one. Ten minutes’ study in good light needs no check, but haste or poor sight does.',
  proficiency: 'fungi-recognition',
  secret: true,
  inputs: {
    careful: flag('Good light, and 10 minutes to study it', { hint: 'Infravision is seldom good enough.' }),
  },
  reminders: [
    'About half of all underground fungi are poisonous, and some kill. Nobody without this proficiency can harvest the edible ones.',
  ],
  *resolve({ name, target, input, modifier }) {
    if (input.careful)
      return outcome(true, `After 10 minutes, ${name} knows whether the fungus is edible.`, { minutes: 10 })
    const { success } = yield* check(target(modifier))
    const summary = `${name} ${success ? 'knows at a glance' : 'cannot tell'} whether the fungus is edible.`
    return outcome(success, summary, { minutes: 0 })
  },
})

export const lightFire = procedure({
  id: 'fire-building.light',
  name: 'Light a fire',
  family: 'Fire-building',
  rule: 'Start a fire with no tinderbox in 2d20 minutes. In bad conditions it takes 3d20 minutes and a check.',
  proficiency: 'fire-building',
  inputs: { adverse: flag('Wet wood, high wind or the like') },
  reminders: ['It needs wood and some tinder, but no flint or steel.'],
  *resolve({ name, target, input: { adverse }, modifier }) {
    const minutes = yield* dice(adverse ? 3 : 2, 20, 'Minutes')
    const success = !adverse || (yield* check(target(modifier))).success
    const summary = success
      ? `${name} has a fire going in ${minutes} minutes.`
      : `${name} tries for ${minutes} minutes, but the fire will not catch.`
    return outcome(success, summary, { minutes })
  },
})

export const CAMP_PROCEDURES = [provision, assess, findWater, forage, identifyFungus, lightFire]
