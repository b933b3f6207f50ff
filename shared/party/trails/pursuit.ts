// The pursuers' roll on the party's own trail.
import type { CheckRequest } from '../../checks/check'
import { recordOf } from '../../checks/entry'
import { fitted } from '../../checks/request'
import type { CheckResult } from '../../checks/run-procedure'
import type { StatBlock } from '../../model/actor'
import type { Company } from '../../model/party/company'
import type { Trail } from '../../model/party/party'
import { withTrail } from '../../model/party/trail'
import type { PartyEvent } from '../event'
import { madeOf } from '../rolls/consequences'
import { ruleOf } from '../rules'
import { searchOn, trailReport } from './trails'

/** The creatures that can follow a trail. */
export const pursuersOf = ({ system, travel }: Company): StatBlock[] =>
  travel.creatures
    .filter(({ tracking }) => tracking !== undefined)
    .map((creature) => ({ ...creature, system }))

export function pursuitRequest(company: Company, trail: Trail, pursuer: StatBlock): CheckRequest<StatBlock> {
  const procedure = company.travel.tracking.next(trail)
  const { filled = {} } = searchOn(company, trail, ruleOf({ procedure: procedure.id })!, {})
  const character = { ...pursuer, name: `The ${pursuer.name.toLowerCase()}` }
  return { character, procedure: procedure.id, with: fitted(procedure, filled) }
}

/** Players see no line for it: its DC, and how many such rolls there are, would give the trail's state away. */
export function afterPursuit(
  company: Company,
  trail: Trail,
  request: CheckRequest<StatBlock>,
  result: CheckResult,
): PartyEvent {
  const rule = ruleOf(request)!
  const check = recordOf(request, result)
  const after = {
    ...rule.trail!.after(trail, madeOf(check), { id: request.character.id, trackers: [] }),
    // Their hours of searching are their own, and leave the party's clock alone.
    searchedUntil: searchOn(company, trail, rule, check.with).until,
  }
  const note = {
    title: 'The GM makes a roll',
    text: result.summary,
    gmText: trailReport(company, after),
    check,
  }
  return { party: withTrail(company.party, after), notes: [{ ...note, secret: true, unseen: true }] }
}
