// The GM's list of trails: what each is called, and the rolls that it offers.
import { withFields } from '../../core/plain-data'
import { headCount, namesOf, withJob, type Company, type Traveller } from '../../model/party/company'
import { journeyOf, withJourney } from '../../model/party/journey'
import type { JourneyRule } from '../../model/party/journey-rule'
import type { Party, Trail } from '../../model/party/party'
import { surroundingsOf } from '../../model/party/surroundings'
import type { TrailState } from '../../model/party/terms'
import { stateOf, trackersOf, withTrail } from '../../model/party/trail'
import type { Values } from '../../model/procedure'
import { unseenEvent, type PartyEvent } from '../event'
import { weathered } from '../journey/time'
import { ruleOf } from '../rules'

const STATE_NAMES: Record<Exclude<TrailState, 'retry'>, string> = {
  unfound: 'Not yet found',
  missed: 'Searched for in vain',
  found: 'Found',
  followed: 'Followed',
  lost: 'Lost to all',
}

export const trailName = ({ name }: Trail): string => name.trim() || 'Unnamed trail'

export function stateInWords({ travel }: Company, trail: Trail): string {
  if (trail.kind === 'marked' && !trail.state) return 'Marked'
  if (trail.kind === 'own' && !trail.state) return 'Awaits the pursuers'
  const state = stateOf(trail)
  return state === 'retry' ? travel.tracking.retryName : STATE_NAMES[state]
}

/** "Orc warband: followed; lost to Pip." */
export function trailReport(company: Company, trail: Trail): string {
  const lostTo = company.everyone.filter(({ id }) => trail.lostTo?.includes(id))
  const more = lostTo.length > 0 && trail.state !== 'lost' ? `; lost to ${namesOf(lostTo)}` : ''
  return `${trailName(trail)}: ${stateInWords(company, trail).toLowerCase()}${more}.`
}

export const newQuarry = (party: Party, id: string, name: string): Trail => ({
  id,
  name,
  kind: 'quarry',
  madeAt: journeyOf(party).clock,
  surface: surroundingsOf(party).surface,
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

/** `what` says what became of it: "added". */
export const putTrail = (party: Party, trail: Trail, what: string): PartyEvent =>
  unseenEvent(withTrail(party, trail), `${trailName(trail)}: ${what}.`)

export const removeTrail = (party: Party, trail: Trail): PartyEvent =>
  unseenEvent(
    withFields(party, { trails: party.trails?.filter(({ id }) => id !== trail.id) }),
    `${trailName(trail)}: removed.`,
  )

/** The search before a roll comes first: the roll meets the trail older by that much, and rained on meanwhile. */
export function searchOn(company: Company, trail: Trail, rule: JourneyRule, typed: Values) {
  const { clock } = journeyOf(company.party)
  const until = Math.max(clock, trail.searchedUntil ?? clock) + (rule.trail?.search?.(trail, typed) ?? 0)
  const later = withJourney(company.party, { clock: until })
  return { until, filled: rule.trail?.fills(weathered(company, trail, until - clock), later) }
}

/** The best few are offered. Anyone else can roll from the grid. */
const TRACKERS_OFFERED = 3

export function rollsOn(
  company: Company,
  trail: Trail,
): { who: Traveller; procedure: string; label: string }[] {
  const { next, identify, backtrack } = company.travel.tracking
  const marker = company.present.find(({ id }) => id === trail.markedBy)
  const trackers = trackersOf(company, trail).slice(0, TRACKERS_OFFERED)
  const state = stateOf(trail)
  const label =
    state === 'retry' ? 'Search and retry' : state === 'found' || state === 'followed' ? 'Follow' : 'Find'
  return [
    { who: marker, procedure: backtrack?.id, label: 'Backtrack' },
    ...trackers.map((who) => ({ who, procedure: next(trail).id, label })),
    { who: trackers[0], procedure: identify?.id, label: 'Identify' },
  ].flatMap(({ who, procedure, label }) =>
    who && procedure && !ruleOf({ procedure })?.trail?.refusal(trail, who) ? { who, procedure, label } : [],
  )
}
