// Where today's march will take the party, since the country there decides some of its checks.
import type { Company } from '../../model/party/company'
import { journeyOf } from '../../model/party/journey'
import type { Leg } from '../../model/party/party'
import { progressOf, stretchesOf } from '../../model/party/route'
import { afterMinutes, marchLeft, milesIn } from '../journey/time'

function leavesItsLeg(company: Company, minutes: number): boolean {
  const { stretch, along = 0 } = progressOf(company.party) ?? {}
  return Boolean(stretch) && minutes > 0 && along + milesIn(company, minutes) >= stretch!.to
}

/** The company as far as its surroundings go, when the clock shows `until`. */
export function companyAt(company: Company, until: number): Company {
  const minutes = Math.min(marchLeft(company), until - journeyOf(company.party).clock)
  return leavesItsLeg(company, minutes) ? afterMinutes(company, minutes, { marching: true }).company : company
}

/** Those after the present one that today's march walks on. */
export function legsAhead(company: Company): Leg[] {
  const evening = companyAt(company, Infinity)
  if (evening === company) return []
  const [now, then] = [progressOf(company.party)!, progressOf(evening.party)!]
  return stretchesOf(now.route).flatMap(({ leg, from }) => (from > now.along && from < then.along ? leg : []))
}
