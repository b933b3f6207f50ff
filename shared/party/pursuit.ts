// The pursuers' roll on the party's own trail. They have no sheet, so a plain tracker stands in.
import { SUB_ABILITIES } from '../model/adnd2e/abilities'
import type { Character } from '../model/character'
import type { CheckRequest } from '../checks/check'
import type { CheckResult } from '../checks/run-procedure'
import { D20_ABILITIES } from '../games/d20/abilities'
import { FORMAT_VERSION } from '../model/version'
import type { Change } from './change'
import { fitted, sightIn } from './circumstances'
import type { Company } from './company'
import { conditionsOf, withTrail } from './journey'
import type { Trail } from '../model/party/party'
import { nextTrackingRoll, trailAfter, trailInputs, trailReport } from './trails'

const PURSUER = { id: 'pursuer', name: 'The pursuer' }

const average = (names: readonly string[]) => Object.fromEntries(names.map((name) => [name, 10]))

/** `skill` is the pursuer's Tracking target in 2e, or Survival bonus in d20. */
export function pursuitRequest(company: Company, trail: Trail, skill: number): CheckRequest {
  const { system, party } = company
  const own =
    system === 'd20'
      ? { abilities: average(D20_ABILITIES) }
      : { abilities: { ...average(SUB_ABILITIES), intuition: skill }, proficiencies: [{ id: 'tracking' }] }
  const base = {
    format: 'trailmark/character',
    version: FORMAT_VERSION,
    race: 'human',
    classes: [{ id: 'fighter', level: 1 }],
  }
  const procedure = nextTrackingRoll(company, trail)
  const inputs = {
    ...sightIn(conditionsOf(party)),
    ...trailInputs(party, trail),
    ...(system === 'd20' && { modifier: skill }),
  }
  return {
    character: { ...base, ...PURSUER, system, ...own } as Character,
    procedure,
    with: fitted(procedure, inputs),
  }
}

/** Always secret, since its DC would give the counter-tracking roll away. */
export function afterPursuit(
  company: Company,
  trail: Trail,
  request: CheckRequest,
  result: CheckResult,
): Change {
  const roll = { characterId: PURSUER.id, procedure: request.procedure, with: request.with ?? {}, result }
  const after = trailAfter(trail, roll, [])
  return {
    party: withTrail(company.party, after),
    note: {
      title: 'The GM makes a roll',
      text: result.summary,
      gmText: trailReport(company, after),
      secret: true,
    },
  }
}
