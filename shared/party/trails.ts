// What a trail allows, and what a roll makes of it.
import { hundredths } from '../core/explained'
import type { Values } from '../model/procedure'
import { HOUR } from '../model/party/clock'
import { has, headCount, namesOf, rowsOf, skillBonus, withJob, type Company, type Traveller } from './company'
import { conditionsOf, journeyOf, patched } from './journey'
import type { PartyRoll } from './roll'
import type { Party, Trail } from '../model/party/party'
import type { Surface, TrailState } from '../model/party/terms'

export const TRAIL_STATE_NAMES: Record<TrailState, string> = {
  unfound: 'Not yet found',
  missed: 'Searched for in vain',
  found: 'Found',
  followed: 'Followed',
  retry: 'One retry left',
  lost: 'Lost to all',
}

export const GROUND: Record<Surface, string> = {
  'very-soft': 'soft',
  soft: 'soft',
  firm: 'normal',
  hard: 'rocky',
}

export const TRAIL_PROCEDURES = [
  'tracking.find',
  'tracking.follow',
  'tracking.identify',
  'd20.track',
  'trail-marking.backtrack',
]

export const stateOf = (trail: Trail): TrailState => trail.state ?? 'unfound'

export const trailName = ({ name }: Trail): string => name.trim() || 'Unnamed trail'

export function stateInWords({ system }: Company, trail: Trail): string {
  if (trail.kind === 'marked' && !trail.state) return 'Marked'
  if (trail.kind === 'own' && !trail.state) return 'Awaits the pursuers'
  // d20 puts no limit on retries.
  return system === 'd20' && trail.state === 'retry' ? 'Lost for now' : TRAIL_STATE_NAMES[stateOf(trail)]
}

export const hoursOld = (party: Party, { madeAt = 0 }: Trail): number =>
  Math.max(0, Math.floor((journeyOf(party).clock - madeAt) / HOUR))

export const hoursOfRain = ({ rainMinutes = 0 }: Trail): number => Math.floor(rainMinutes / HOUR)

export const newQuarry = (party: Party, id: string, name: string): Trail => ({
  id,
  name,
  kind: 'quarry',
  madeAt: journeyOf(party).clock,
  surface: conditionsOf(party).surface,
})

/** The trail that the party leaves from here on. */
export function ownTrail(company: Company, id: string): Trail {
  const { creatures, largest } = headCount(company)
  return {
    ...newQuarry(company.party, id, `The party’s trail, day ${journeyOf(company.party).day}`),
    kind: 'own',
    creatures: Math.min(1000, Math.max(1, creatures)),
    size: largest,
    hidden: withJob(company, 'trail-hider').length > 0,
  }
}

/** The newest trail of others that can still be worked on. */
export const currentQuarry = ({ trails }: Party): Trail | undefined =>
  trails?.findLast(
    ({ kind = 'quarry', state }) => kind === 'quarry' && state !== 'lost' && state !== 'missed',
  )

/** A trail's facts under the names that both systems' tracking rolls use. */
export const trailInputs = (party: Party, trail: Trail): Values => ({
  surface: trail.surface ?? 'firm',
  ground: GROUND[trail.surface ?? 'firm'],
  brush: trail.brush ?? false,
  signs: trail.signs ?? false,
  creatures: trail.creatures ?? 1,
  size: trail.size ?? 'medium',
  hours: hoursOld(party, trail),
  rainHours: hoursOfRain(trail),
  freshSnow: trail.snowedOn ?? false,
  hidden: trail.hidden ?? false,
  counterTracking: trail.counterTracking,
  secondTry: trail.state === 'retry',
  miles: trail.miles,
})

/** Who can still follow the trail, the most adept first. */
export function trackersOf(company: Company, trail?: Trail): Traveller[] {
  const skill = (each: Traveller) =>
    each.sheet.system === 'd20'
      ? skillBonus(each, 'survival')
      : (rowsOf(each, 'tracking')[0]?.target?.value ?? 0)
  return company.present
    .filter(
      (each) => (company.system === 'd20' || has(each, 'tracking')) && !trail?.lostTo?.includes(each.id),
    )
    .sort((a, b) => skill(b) - skill(a))
}

/** The tracking roll that the trail calls for next. */
export function nextTrackingRoll({ system }: Pick<Company, 'system'>, trail?: Trail): string {
  if (system === 'd20') return 'd20.track'
  return !trail || ['unfound', 'missed'].includes(stateOf(trail)) ? 'tracking.find' : 'tracking.follow'
}

/** Why this roll cannot be made on this trail, or null. */
export function trailRefusal(
  trail: Trail,
  who: Pick<Traveller, 'id' | 'name'>,
  procedure: string,
): string | null {
  const state = stateOf(trail)
  if (procedure === 'trail-marking.backtrack') {
    if (trail.markedBy !== who.id) return 'Only whoever marked a trail can follow it back without Tracking.'
    if (!trail.miles) return 'The trail has been followed back to its start.'
    return trail.state && state !== 'followed'
      ? 'The marks are lost. Only Tracking can find them again.'
      : null
  }
  if (state === 'lost') return 'The trail is lost to all: no further attempt can be made.'
  if (trail.lostTo?.includes(who.id))
    return `The trail is lost to ${who.name} for good. Another tracker may try.`
  if (state === 'missed')
    return 'After a failed search there is no new attempt until the circumstances change.'
  if (procedure === 'tracking.find' && state !== 'unfound') return 'The trail is already found: follow it.'
  if (procedure === 'tracking.follow' && state === 'unfound') return 'The trail must be found first.'
  if (procedure === 'tracking.identify' && !trail.mayIdentify)
    return 'One check to identify is allowed for each check to follow the trail.'
  return null
}

function lostToOne(trail: Trail, characterId: string, trackers: readonly string[]): Trail {
  const lostTo = [...(trail.lostTo ?? []), characterId]
  const othersLeft = trackers.some((id) => !lostTo.includes(id))
  return patched(trail, {
    lostTo,
    state: !othersLeft ? 'lost' : trail.state === 'retry' ? 'found' : trail.state,
  })
}

type TrailRoll = Pick<PartyRoll, 'characterId' | 'procedure' | 'with' | 'result'>

/** `trackers` are the ids of all who could follow it before this roll. */
export function trailAfter(trail: Trail, roll: TrailRoll, trackers: readonly string[]): Trail {
  const { success, facts } = roll.result
  const pooled = Number(roll.with.trackers ?? 1) > 1
  const lost = (before: Trail): Trail =>
    pooled ? { ...before, state: 'lost' } : lostToOne(before, roll.characterId, trackers)
  if (facts.lostForGood) return lost(trail)
  switch (roll.procedure) {
    case 'tracking.find':
      return { ...trail, state: success ? 'found' : 'missed' }
    case 'tracking.identify':
      return { ...trail, mayIdentify: false }
    case 'tracking.follow': {
      const tried = { ...trail, mayIdentify: true }
      if (success || !roll.with.secondTry) return { ...tried, state: success ? 'followed' : 'retry' }
      return lost(tried)
    }
    case 'trail-marking.backtrack': {
      const miles = Math.max(0, hundredths((trail.miles ?? 0) - Number(facts.milesFollowed)))
      return { ...trail, miles, state: success ? 'followed' : 'unfound' }
    }
    default:
      if (!success) return { ...trail, state: 'retry' }
      return followsAMile(trail)
        ? { ...trail, state: 'followed', miles: (trail.miles ?? 0) + 1 }
        : { ...trail, state: 'found' }
  }
}

/** d20: a success finds tracks that are not in hand, and follows for a mile those that are. */
export const followsAMile = ({ state }: Trail): boolean => state === 'found' || state === 'followed'

/** "Orc warband: followed; lost to Pip." */
export function trailReport(company: Company, trail: Trail): string {
  const lostTo = company.everyone.filter(({ id }) => trail.lostTo?.includes(id))
  const more = lostTo.length > 0 && trail.state !== 'lost' ? `; lost to ${namesOf(lostTo)}` : ''
  return `${trailName(trail)}: ${stateInWords(company, trail).toLowerCase()}${more}.`
}
