import { hundredths, SOURCE } from '../../../core/explained'
import { withFields } from '../../../core/plain-data'
import { HOUR } from '../../../model/party/clock'
import { onJourney, type PaceFactor, type Scene } from '../../../model/party/journey-rule'
import type { Party, Trail } from '../../../model/party/party'
import { surroundingsOf } from '../../../model/party/surroundings'
import { closedTo, hoursOfRain, hoursOld, stateOf, trackersOf } from '../../../model/party/trail'
import type { Tracking } from '../../../model/party/travel'
import { findTrail, followTrail, identifyTrail, trackingPace } from '../procedures/tracking'
import { backtrack } from '../procedures/trails'
import { targetIn } from './traveller'

const GROUND = { 'very-soft': 'soft', soft: 'soft', firm: 'normal', hard: 'rocky' } as const

function aroundTheTracker({ company, surroundings, who, trail }: Scene) {
  const trackers = trackersOf(company, trail)
  return {
    ground: GROUND[surroundings.surface],
    poorLight: surroundings.light !== 'daylight',
    // The others lend their eyes to the most adept.
    trackers: trackers[0]?.id === who.id ? trackers.length : 1,
  }
}

const fromTheTrail = (trail: Trail, party: Party) => ({
  ground: GROUND[trail.surface ?? 'firm'],
  poorLight: surroundingsOf(party).light !== 'daylight',
  brush: trail.brush ?? false,
  signs: trail.signs ?? false,
  creatures: trail.creatures ?? 1,
  hours: hoursOld(party, trail),
  rainHours: hoursOfRain(trail),
  hidden: trail.hidden ?? false,
})

/** A tracker who had help loses it for all, and one who rolled alone for themselves. */
function lost(trail: Trail, { trackers: helped = 1 }, roller: { id: string; trackers: string[] }): Trail {
  if (helped > 1) return { ...trail, state: 'lost' }
  const lostTo = [...(trail.lostTo ?? []), roller.id]
  const othersLeft = roller.trackers.some((id) => !lostTo.includes(id))
  return withFields(trail, {
    lostTo,
    state: !othersLeft ? 'lost' : trail.state === 'retry' ? 'found' : trail.state,
  })
}

export const trackingAt = (share: number): PaceFactor => ({
  label: 'Tracking',
  share,
  source: SOURCE.handbook,
})

export const TRACKING_RULES = [
  onJourney(findTrail, {
    fills: aroundTheTracker,
    trail: {
      fills: fromTheTrail,
      refusal: (trail, who) =>
        closedTo(trail, who) ??
        (stateOf(trail) === 'unfound' ? null : 'The trail is already found: follow it.'),
      after: (trail, { input, success, facts }, roller) =>
        facts.lostForGood ? lost(trail, input, roller) : { ...trail, state: success ? 'found' : 'missed' },
    },
  }),

  onJourney(followTrail, {
    fills: aroundTheTracker,
    minutes: ({ input }) => (input.secondTry ? HOUR : 0),
    gains: ({ success, target }) => (success && target !== null ? { pace: trackingPace(target).share } : {}),
    pace: (deeds) => {
      const share = deeds.findLast(({ success }) => success !== undefined)?.pace
      return share !== undefined && trackingAt(share)
    },
    trail: {
      fills: (trail, party) => ({ ...fromTheTrail(trail, party), secondTry: trail.state === 'retry' }),
      search: (trail, { secondTry = trail.state === 'retry' }) => (secondTry ? HOUR : 0),
      refusal: (trail, who) =>
        closedTo(trail, who) ?? (stateOf(trail) === 'unfound' ? 'The trail must be found first.' : null),
      after(trail, { input, success, facts }, roller) {
        if (facts.lostForGood) return lost(trail, input, roller)
        const tried = { ...trail, mayIdentify: true }
        if (success) return { ...tried, state: 'followed' }
        return input.secondTry ? lost(tried, input, roller) : { ...tried, state: 'retry' }
      },
    },
  }),

  onJourney(identifyTrail, {
    fills: aroundTheTracker,
    trail: {
      fills: fromTheTrail,
      refusal: (trail, who) =>
        closedTo(trail, who) ??
        (trail.mayIdentify ? null : 'One check to identify is allowed for each check to follow the trail.'),
      after: (trail, { input, facts }, roller) =>
        facts.lostForGood ? lost(trail, input, roller) : { ...trail, mayIdentify: false },
    },
  }),

  onJourney(backtrack, {
    trail: {
      fills: ({ miles }) => ({ miles }),
      refusal({ markedBy, miles, state = 'followed' }, who) {
        if (markedBy !== who.id) return 'Only whoever marked a trail can follow it back without Tracking.'
        if (!miles) return 'The trail has been followed back to its start.'
        return state === 'followed' ? null : 'The marks are lost. Only Tracking can find them again.'
      },
      after: (trail, { success, facts }) => ({
        ...trail,
        miles: Math.max(0, hundredths((trail.miles ?? 0) - facts.milesFollowed)),
        state: success ? 'followed' : 'unfound',
      }),
    },
  }),
]

export const TRACKING: Tracking = {
  skillOf: (who) => targetIn(who, 'tracking'),
  next: (trail) => (!trail || ['unfound', 'missed'].includes(stateOf(trail)) ? findTrail : followTrail),
  identify: identifyTrail,
  backtrack,
  retryName: 'One retry left',
  facts: ['brush', 'signs'],
  pursuer: { label: 'Pursuer’s Tracking', min: 1, max: 25 },
}
