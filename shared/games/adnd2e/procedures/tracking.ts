import { refuse } from '../../../core/answer'
import { lookUp, type Bands } from '../../../core/bands'
import { check, hopelessCheck } from '../../../core/dice'
import {
  explained,
  line,
  lineIfAny,
  SOURCE,
  type Explained,
  type Line,
  type MaybeLine,
} from '../../../core/explained'
import { choice, flag, number, type ValuesOf } from '../../../core/inputs'
import { plural } from '../../../core/text'
import type { StatBlock } from '../../../model/actor'
import { outcome } from '../../../model/procedure'
import { procedure, type Roller } from './define'

const TRACKING = { family: 'Tracking', proficiency: 'tracking' }
const GROUND = { soft: 'Soft', normal: 'Normal', rocky: 'Rocky' }
const HOURS = { default: 0, max: 99_999, unit: 'hours', fractions: true } as const

const TRAIL_INPUTS = {
  ground: choice('Ground', GROUND, {
    default: 'normal',
    hint: 'Mud is soft, a wood floor normal, and shallow water counts as rocky.',
  }),
  creatures: number('Creatures tracked', { default: 1, min: 1, max: 99_999 }),
  hours: number('Age of the trail', HOURS),
  rainHours: number('Rain or snow', HOURS),
  trackers: number('Trackers (the best rolls)', { default: 1, min: 1, max: 1000 }),
  brush: flag('Brush or reeds'),
  signs: flag('Dust or signs'),
  poorLight: flag('Poor light'),
  hidden: flag('Trail hidden'),
  leavesTrail: flag('Leaves a trail', { default: true }),
}
type Tracker<I = ValuesOf<typeof TRAIL_INPUTS>> = Pick<Roller, 'name' | 'target'> & {
  input: I
  modifier: Line | null
}

/** A stat block tracks by its own figure. */
function asTracker<T extends { block: StatBlock }>(attempt: T): T & Pick<Roller, 'target'> {
  const { name, tracking = refuse('not-proficient', `${name} cannot track.`) } = attempt.block
  return { ...attempt, target: (...lines) => explained(line('Tracking', tracking, SOURCE.gm), ...lines) }
}

/** The survival list's table. A fact that is not given does not apply. */
export function trailLines(input: Partial<Tracker['input']>): MaybeLine[] {
  const { ground, creatures = 1, hours = 0, rainHours = 0, trackers = 1 } = input
  const wholeHours = (count: number) => plural(Math.floor(count), 'hour')
  return [
    ground === 'soft' && line('Soft or muddy ground', 4, SOURCE.list),
    ground === 'rocky' && line('Rocky ground or shallow water', -10, SOURCE.list),
    input.brush && line('Thick brush, vines or reeds', 3, SOURCE.list),
    input.signs && line('Signs of passage', 2, SOURCE.list),
    lineIfAny(`${creatures} creatures`, Math.floor(creatures / 2), SOURCE.list),
    lineIfAny(`Trail ${wholeHours(hours)} old`, -Math.floor(hours / 12), SOURCE.list),
    lineIfAny(`${wholeHours(rainHours)} of rain or snow`, -5 * Math.floor(rainHours), SOURCE.list),
    input.poorLight && line('Poor light (moon or stars)', -6, SOURCE.list),
    input.hidden && line('Trail hidden', -5, SOURCE.list),
    trackers > 1 && line('More than one tracker', 1, SOURCE.list),
  ]
}

const trackingTarget = ({ target, input, modifier }: Tracker): Explained =>
  target(...trailLines(input), modifier)

const PACES: Bands<{ share: number; words: string }> = [
  [1, { share: 0.25, words: 'a quarter' }],
  [7, { share: 0.5, words: 'half' }],
  [15, { share: 0.75, words: 'three quarters' }],
]

/** The share of normal pace at which a tracker with this target follows a trail. */
export const trackingPace = (target: number) => lookUp(PACES, target)

function paceReminder(tracker: Tracker): string | false {
  const { value } = trackingTarget(tracker)
  return (
    value > 0 &&
    `At a target of ${value}, tracking goes at ${trackingPace(value).words} of normal pace (Complete Ranger’s Handbook).`
  )
}

interface Ending {
  passed: string
  failed: string
  retryMinutes?: number
}

/** The one check that finding, following and identifying share. */
function* track(tracker: Tracker, { passed, failed, retryMinutes }: Ending) {
  if (!tracker.input.leavesTrail)
    refuse(
      'not-allowed',
      'Tracking needs a trail, and flying or bodiless creatures leave none. A GM who allows a try should set a heavy penalty.',
    )
  const target = trackingTarget(tracker)
  if (target.value < 0) {
    yield* hopelessCheck(target)
    const others =
      tracker.input.trackers > 1 ? 'It is lost to the whole group.' : 'Another tracker may still try.'
    const summary = `The target is below 0, so ${tracker.name} loses the trail for good, even if conditions improve. ${others}`
    return outcome(false, summary, { lostForGood: true, retryMinutes: null })
  }
  const { success } = yield* check(target)
  return outcome(success, success ? passed : failed, {
    lostForGood: false,
    retryMinutes: success ? null : (retryMinutes ?? null),
  })
}

const FIND_INPUTS = {
  ...TRAIL_INPUTS,
  indoors: flag('Indoors'),
  minutesSinceSeen: number('Since it was last seen', {
    default: 0,
    max: 1_000_000,
    unit: 'minutes',
    fractions: true,
    when: { indoors: true },
  }),
  evidence: flag('Seen, reported, or plainly nearby', { default: true, when: { indoors: false } }),
}

function* finding(tracker: Tracker<ValuesOf<typeof FIND_INPUTS>>) {
  const { name, input } = tracker
  if (input.indoors && input.minutesSinceSeen > 30)
    refuse('not-allowed', 'Indoors, a tracker must have seen the creature in the last 30 minutes.')
  if (!input.indoors && !input.evidence)
    refuse('not-allowed', 'Outdoors, a tracker needs a sighting, a witness or plain signs of the creature.')
  return yield* track(tracker, {
    passed: `${name} finds the trail.`,
    failed: `${name} finds no trail, and cannot try again until the circumstances change.`,
  })
}

export const findTrail = procedure({
  ...TRACKING,
  id: 'tracking.find',
  name: 'Find',
  rule: 'Pick up a trail. Indoors, the tracker must have seen the creature in the last 30 minutes. Outdoors, there must be a sighting, a witness or plain signs of it.',
  inputs: FIND_INPUTS,
  reminders: (tracker) => [
    tracker.input.indoors && 'Indoors, the search must start where the creature was last seen.',
    paceReminder(tracker),
  ],
  resolve: finding,
  asStatBlock: (attempt) => finding(asTracker(attempt)),
})

const FOLLOW_INPUTS = { ...TRAIL_INPUTS, secondTry: flag('Second try, after an hour’s search') }

function* following(tracker: Tracker<ValuesOf<typeof FOLLOW_INPUTS>>) {
  const { name, input } = tracker
  const passed = `${name} follows the trail, at ${trackingPace(trackingTarget(tracker).value).words} of normal pace.`
  if (!input.secondTry) {
    const failed = `${name} loses the trail. An hour’s search allows one more try.`
    return yield* track(tracker, { passed, failed, retryMinutes: 60 })
  }
  const toAll = input.trackers > 1 ? ' It is lost to the whole group.' : ''
  return yield* track(tracker, {
    passed,
    failed: `${name} cannot regain the trail, and has no more tries.${toAll}`,
  })
}

export const followTrail = procedure({
  ...TRACKING,
  id: 'tracking.follow',
  name: 'Follow',
  rule: 'Keep to a trail that has been found. After a failure, an hour’s search allows one more try. If the target falls below 0, that tracker has lost the trail for good.',
  inputs: FOLLOW_INPUTS,
  reminders: (tracker) => [
    'Check again when the target drops, when another track crosses this one, and after any halt.',
    paceReminder(tracker),
  ],
  resolve: following,
  asStatBlock: (attempt) => following(asTracker(attempt)),
})

export const identifyTrail = procedure({
  ...TRACKING,
  id: 'tracking.identify',
  name: 'Identify',
  rule: 'Tell what kind of creatures made a trail, and roughly how many. It can be tried once for each check to follow.',
  inputs: TRAIL_INPUTS,
  reminders: [
    'One try for each check to follow. The tracker can name only creatures that they know something of.',
  ],
  *resolve(tracker) {
    return yield* track(tracker, {
      passed: `${tracker.name} can tell what made the trail, and roughly how many.`,
      failed: `${tracker.name} cannot tell what made the trail. The next check to follow it allows another try.`,
    })
  },
})

export const TRACKING_PROCEDURES = [findTrail, followTrail, identifyTrail]
