import { withApplied } from '../../checks/applying'
import type { CheckRequest } from '../../checks/check'
import { entryOf } from '../../checks/entry'
import { procedureById } from '../../checks/procedures'
import type { CheckResult } from '../../checks/run-procedure'
import { gameOf } from '../../games'
import { isDown } from '../../model/downed'
import { namesOf, type Company, type Traveller } from '../../model/party/company'
import type { PartyCheck } from '../../model/party/travel'
import type { Talent } from '../../model/talents'
import { sound, type Records, type Writes } from '../../model/writes'
import { sentences, writesOf } from '../event'
import { tryCheck } from './circumstances'
import { afterRolls } from './consequences'

type Row = Pick<Talent, 'id' | 'specialty'>

export interface GroupCheck {
  requests: ({ who: Traveller; request: CheckRequest } & Pick<PartyCheck, 'trailId'>)[]
  /** Why a member who has what it takes may not roll. */
  refusals: string[]
}

/** Everyone present who can, rolls. A rule that needs more facts, or has no die, gives way to the plain check. */
export function groupCheck(company: Company, row: Row, dc: number): GroupCheck {
  const named = { id: row.id, ...(row.specialty && { specialty: row.specialty }) }
  const plain: PartyCheck = { procedure: gameOf(company).talents.plainCheck.id, with: { ...named, dc } }
  const own = company.travel.groupCheck?.(company, row)
  const group: GroupCheck = { requests: [], refusals: [] }
  for (const who of own?.by ? [own.by] : company.present.filter(({ sheet }) => !isDown(sheet))) {
    const first = own && tryCheck(company, who, own)
    const fits =
      first && (first.ok ? first.value.result.needs || own.diceless : first.error.code !== 'bad-input')
    const tried = fits ? first : tryCheck(company, who, plain)
    if (tried.ok)
      group.requests.push({ who, request: tried.value.request, trailId: fits ? own?.trailId : undefined })
    else if (tried.error.code === 'not-allowed') group.refusals.push(tried.error.message)
  }
  return group
}

/** `results` go with the group's requests, and are null for one that failed. Secret results are not applied. */
export function groupWrites(
  company: Company,
  label: string,
  { requests, refusals }: GroupCheck,
  results: (CheckResult | null)[],
  records: Records,
): Writes {
  const rolls = requests.flatMap(({ who, request, trailId }, place) => {
    const result = results[place]
    const secret = Boolean(procedureById(request.procedure)?.secret)
    return result ? { who, trailId, entry: entryOf(request, result, records.stamp(), secret) } : []
  })
  const writes = writesOf(
    company,
    afterRolls(
      company,
      rolls.map(({ entry, trailId }) => ({ entry, trailId })),
    ),
    records.stamp,
  )
  const those = (success: boolean) =>
    namesOf(rolls.filter(({ entry }) => entry.check!.success === success).map(({ who }) => who))
  const notice = sentences(
    `${label}.`,
    those(true) && `Passed: ${those(true)}.`,
    those(false) && `Failed: ${those(false)}.`,
    refusals[0],
    writes.notice,
  )
  const applied = writes.entries
    .filter(({ effects, secret }) => effects && !secret)
    .reduce((sofar, entry) => withApplied(sofar, entry, records), writes)
  return sound({ ...applied, label: `Group check: ${label}`, notice })
}
