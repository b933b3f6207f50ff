import { HOUR } from '../../../model/party/clock'
import { onJourney } from '../../../model/party/journey-rule'
import type { Trail } from '../../../model/party/party'
import { isWet, surroundingsOf, type Surroundings } from '../../../model/party/surroundings'
import { closedTo, hoursOfRain, hoursOld } from '../../../model/party/trail'
import type { Tracking } from '../../../model/party/travel'
import { track } from '../procedures/tracking'
import { halfPace, survivalOf } from './traveller'

const PACES = { half: 1 / 2, normal: 1, double: 2 }

export function visibilityIn(surroundings: Surroundings): ('dark' | 'moonlight' | 'fog')[] {
  const { light, weather } = surroundings
  const dark = light === 'darkness' || (light === 'moonlight' && weather === 'overcast')
  const fog = weather === 'fog' || isWet(surroundings)
  return ([dark && 'dark', !dark && light === 'moonlight' && 'moonlight', fog && 'fog'] as const).filter(
    (each) => each !== false,
  )
}

/** A success finds tracks that are not in hand, and follows for a mile those that are. */
const isInHand = ({ state }: Trail) => state === 'found' || state === 'followed'

export const TRACKING_RULE = onJourney(track, {
  fills: ({ surroundings }) => ({ surface: surroundings.surface, visibility: visibilityIn(surroundings) }),
  covers: ({ success }, { trail }, secret) =>
    success && !secret && trail && isInHand(trail) ? { miles: 1 } : {},
  gains: ({ success, input }) => (success ? { pace: PACES[input.speed ?? 'half'] } : {}),
  pace(deeds) {
    const share = deeds.findLast(({ success }) => success !== undefined)?.pace
    return share !== undefined && { ...halfPace('Tracking'), share }
  },
  trail: {
    fills: (trail, party) => ({
      surface: trail.surface ?? 'firm',
      visibility: visibilityIn(surroundingsOf(party)),
      creatures: trail.creatures ?? 1,
      size: trail.size ?? 'medium',
      hours: hoursOld(party, trail),
      rainHours: hoursOfRain(trail),
      freshSnow: trail.snowedOn ?? false,
      hidden: trail.hidden ?? false,
      counterTracking: trail.counterTracking,
    }),
    search: ({ state }, { indoors }) => (state !== 'retry' ? 0 : indoors ? 10 : HOUR),
    refusal: closedTo,
    after(trail, { success }) {
      if (!success) return { ...trail, state: 'retry' }
      return isInHand(trail)
        ? { ...trail, state: 'followed', miles: (trail.miles ?? 0) + 1 }
        : { ...trail, state: 'found' }
    },
  },
})

export const TRACKING: Tracking = {
  skillOf: survivalOf,
  next: () => track,
  // There is no limit on retries.
  retryName: 'Lost for now',
  facts: ['size', 'snowedOn'],
  pursuer: { label: 'Pursuer’s Survival', min: -10, max: 60 },
}
