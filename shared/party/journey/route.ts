// Planning a route, passing from leg to leg, and arriving.
import { refuse } from '../../core/answer'
import { hundredths } from '../../core/explained'
import { parse } from '../../core/parse'
import { same, withFields } from '../../core/plain-data'
import { nameFromId, plural } from '../../core/text'
import { withJourney, withSecrets } from '../../model/party/journey'
import { routeSchema, type Leg, type Party, type Route } from '../../model/party/party'
import { lengthOf, milesLostToday, milesOffRoute, progressOf } from '../../model/party/route'
import { withSurroundings } from '../../model/party/surroundings'
import { noted, type PartyEvent } from '../event'
import { inTerrain } from './surroundings'

/** "Light forest, trackless". */
export const groundInWords = ({ terrain, way = 'trackless', watered }: Leg): string =>
  `${nameFromId(terrain)}, ${way}${watered ? ', water' : ''}`

export function onLeg(party: Party, { id, terrain, way, region, watered }: Leg): Party {
  const there = withSurroundings(inTerrain(party, terrain), {
    route: way,
    watered: watered || undefined,
    ...(region && { region }),
  })
  return withJourney(there, { leg: id })
}

const withoutMilesOffRoute = (party: Party): Party =>
  party.secrets?.offRoute ? withSecrets(party, { offRoute: undefined }) : party

/** The players learn where they truly are, and are lost no longer. */
export function findTheWay(party: Party): PartyEvent {
  const astray = milesOffRoute(party)
  if (!astray) refuse('not-allowed', 'The party is where it believes it is.')
  const { milesAstray = 0 } = party.secrets!
  const told = withSecrets(withJourney(party, { along: hundredths(progressOf(party)!.along - astray) }), {
    offRoute: undefined,
    lost: undefined,
    wayFound: undefined,
    milesAstray: hundredths(milesAstray + milesLostToday(party)),
  })
  const { route, left, stretch } = progressOf(told)!
  return noted(
    stretch!.leg.id === told.journey!.leg ? told : onLeg(told, stretch!.leg),
    'The party finds that it was lost',
    `${plural(astray, 'mile')} led nowhere, which leaves ${left} to ${route.destination}.`,
  )
}

/** What follows from the miles just walked: new country, or the end of the way. A party that strayed finds out there. */
export function onReaching(party: Party): PartyEvent {
  const progress = progressOf(party)
  if (!progress || progress.stretch?.leg.id === party.journey?.leg) return { party, notes: [] }
  const { route, stretch } = progress
  if (stretch)
    return noted(
      onLeg(party, stretch.leg),
      `The party reaches ${stretch.leg.name}`,
      `${groundInWords(stretch.leg)}.`,
    )
  if (milesOffRoute(party)) return findTheWay(party)
  const there = withSurroundings(withJourney(party, { leg: undefined }), { camped: true })
  return noted(there, `The party arrives at ${route.destination}`)
}

/** `along` is how many of its miles are behind the party. Miles that led nowhere are forgotten if that changes. */
export function setRoute(party: Party, planned: Route, along: number): PartyEvent {
  const legs = planned.legs.map((leg, place) => ({ ...leg, name: leg.name.trim() || `Leg ${place + 1}` }))
  const destination = planned.destination.trim() || 'the journey’s end'
  const route = parse(routeSchema, { ...planned, destination, legs }, 'The route')
  const length = lengthOf(route)
  if (!(along >= 0 && along <= length))
    refuse(
      'bad-input',
      `The route is ${plural(length, 'mile')} long, so ${along} cannot be behind the party.`,
    )

  const before = progressOf(party)
  let next = withJourney({ ...party, route }, { along })
  if (along !== before?.along) next = withoutMilesOffRoute(next)
  const leg = progressOf(next)!.stretch?.leg
  if (!leg) next = withJourney(next, { leg: undefined })
  else if (!same(leg, before?.stretch?.leg)) next = onLeg(next, leg)
  // Only its arrival had put it in camp.
  if (leg && before && !before.stretch) next = withSurroundings(next, { camped: undefined })
  return noted(
    next,
    `The route to ${destination} is ${before ? 'changed' : 'planned'}`,
    `${plural(length, 'mile')} in ${plural(legs.length, 'leg')}.`,
  )
}

export const dropRoute = (party: Party): PartyEvent =>
  noted(
    withoutMilesOffRoute(
      withJourney(withFields(party, { route: undefined }), { along: undefined, leg: undefined }),
    ),
    'The route is removed',
  )
