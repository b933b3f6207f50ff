// The other plans that a forecast can be tried with.
import type { Company } from '../../model/party/company'
import type { PartyEvent } from '../event'
import { isHalved, setHalved } from '../journey/supplies'
import { setForcedMarch } from '../journey/surroundings'
import { candidatesFor, JOB_NAMES, setJob } from '../roster/jobs'

export interface Plan {
  id: string
  name: string
  /** What taking it up does. */
  event(): PartyEvent
}

const USUAL_FORCED_HOURS = 2

export function otherPlans(company: Company): Plan[] {
  const { party, travel } = company
  const [halved, forced] = [isHalved(party, 'food'), Boolean(party.journey?.forcedHours)]
  const marching = {
    id: 'forced',
    name: forced ? 'No forced march' : 'A forced march',
    event: () => setForcedMarch(party, forced ? 0 : USUAL_FORCED_HOURS),
  }
  return [
    {
      id: 'rations',
      name: halved ? 'Full rations' : 'Half rations',
      event: () => setHalved(party, 'food', !halved),
    },
    ...(party.hardship ? [marching] : []),
    ...travel.jobs(company).flatMap((job) =>
      candidatesFor(company, job).flatMap(({ who, merit }) => {
        const has = who.member.jobs?.includes(job.id) ?? false
        const name = `${who.name} ${has ? 'gives up' : 'takes'}: ${JOB_NAMES[job.id].toLowerCase()}`
        return has || merit !== null
          ? { id: `${job.id} ${who.id}`, name, event: () => setJob(party, who, job.id, !has) }
          : []
      }),
    ),
  ]
}
