// Keeping the way at sea, on land and underground.
import { refuse } from '../../../core/answer'
import { check } from '../../../core/dice'
import { choice, flag, number } from '../../../core/inputs'
import { outcome } from '../../../model/procedure'
import { procedure } from './define'

const lostChanceInput = (example: number) =>
  number('Chance of getting lost', { required: true, example, max: 100, unit: '%' })

const lostChanceChange = (before: number, after: number): string =>
  `The chance of getting lost ${after < before ? `falls from ${before}% to` : 'stays at'} ${after}%.`

export const plotCourse = procedure({
  id: 'navigation.plot',
  name: 'Plot a course',
  family: 'Navigation',
  rule: 'At sea, steer by stars, currents and signs of land. A success takes 20 points off the chance of getting lost.',
  proficiency: 'navigation',
  secret: true,
  inputs: { lostChance: lostChanceInput(20), atSea: flag('At sea', { default: true }) },
  *resolve({ name, target, input, modifier }) {
    if (!input.atSea) refuse('not-allowed', 'Navigation works only at sea. On land, use Orienteering.')
    const { success } = yield* check(target(modifier))
    const lostChance = success ? Math.max(0, input.lostChance - 20) : input.lostChance
    const course = success ? `${name} plots a true course.` : `${name} cannot fix the course.`
    return outcome(success, `${course} ${lostChanceChange(input.lostChance, lostChance)}`, { lostChance })
  },
})

export const keepBearing = procedure({
  id: 'orienteering.travel',
  name: 'Travel',
  family: 'Orienteering',
  rule: 'With the sky or a compass, keep a party on a straight line over trackless land. A good map then leads to a chosen place with no check, and a flawed one with a check.',
  proficiency: 'orienteering',
  inputs: {
    sky: flag('The sky is in sight', { default: true }),
    compass: flag('Has a compass'),
    map: choice('Map', { none: 'None', good: 'Good', flawed: 'Flawed or sketchy' }, { default: 'none' }),
  },
  reminders: ({ input }) => [
    input.map === 'flawed' && 'The GM may make the check harder for poor weather or a very bad map.',
  ],
  *resolve({ name, target, input: { sky, compass, map }, modifier }) {
    if (!sky && !compass) {
      const summary = `With neither sky nor compass, ${name} cannot keep a bearing, and may get lost.`
      return outcome(false, summary, { keepsBearing: false, arrives: false })
    }
    if (map === 'none') {
      const summary = `${name} keeps the party on a straight line. Finding an exact place would take a map.`
      return outcome(true, summary, { keepsBearing: true, arrives: false })
    }
    const arrives = map === 'good' || (yield* check(target(modifier))).success
    const summary = `${name} keeps the bearing, ${arrives ? 'and arrives at' : 'but misses'} the place on the map.`
    return outcome(arrives, summary, { keepsBearing: true, arrives })
  },
})

const CAVES = { family: 'Spelunking', proficiency: 'spelunking', secret: true }

const hazards = procedure({
  ...CAVES,
  id: 'spelunking.hazards',
  name: 'Hazards',
  rule: 'Judge how likely a cave-in, a flash flood or another natural hazard is. It works only on stone that nobody has worked or shored up.',
  inputs: {
    natural: flag('Natural stone', { default: true, hint: 'Not shored up, bricked in or otherwise worked.' }),
  },
  reminders: ['With no check, the character knows which hazards are possible, and what gear a party needs.'],
  *resolve({ name, target, input, modifier }) {
    if (!input.natural)
      refuse('not-allowed', 'Spelunking cannot judge the hazards of worked or shored stone.')
    const { success } = yield* check(target(modifier))
    const verb = success ? 'knows' : 'cannot tell'
    return outcome(success, `${name} ${verb} how likely a cave-in, a flood or another hazard is here.`)
  },
})

const excavate = procedure({
  ...CAVES,
  id: 'spelunking.excavate',
  name: 'Rubble',
  rule: 'Judge how long it would take to dig through a blocked passage.',
  *resolve({ name, target, modifier }) {
    const { success } = yield* check(target(modifier))
    return outcome(success, `${name} ${success ? 'knows' : 'cannot tell'} how long the digging will take.`)
  },
})

export const keepTheWay = procedure({
  ...CAVES,
  id: 'spelunking.navigate',
  name: 'Find the way',
  rule: 'In a maze of caverns, a success in good light holds the chance of getting hopelessly lost to 30% at most.',
  inputs: { lostChance: lostChanceInput(50), goodLight: flag('Good light', { default: true }) },
  reminders: ({ input }) => [!input.goodLight && 'Without good light, even a success changes nothing.'],
  *resolve({ name, target, input, modifier }) {
    const { success } = yield* check(target(modifier))
    const lostChance = success && input.goodLight ? Math.min(30, input.lostChance) : input.lostChance
    const onSuccess = input.goodLight
      ? 'keeps track of the passages'
      : 'knows caves, but has too little light'
    const way = `${name} ${success ? onSuccess : 'cannot tell the passages apart'}.`
    return outcome(success, `${way} ${lostChanceChange(input.lostChance, lostChance)}`, { lostChance })
  },
})

export const WAYFINDING_PROCEDURES = [plotCourse, keepBearing, hazards, excavate, keepTheWay]
