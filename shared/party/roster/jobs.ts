// Giving out the day's jobs.
import { isOpenTo } from '../../checks/choices'
import { procedureById } from '../../checks/procedures'
import type { Company, Traveller } from '../../model/party/company'
import { withMember } from '../../model/party/journey'
import type { Member, Party } from '../../model/party/party'
import type { JobId } from '../../model/party/terms'
import type { Job, JobRoll } from '../../model/party/travel'
import { noted, type PartyEvent } from '../event'

export const JOB_NAMES: Record<JobId, string> = {
  guide: 'Guide',
  forager: 'Forager',
  hunter: 'Hunter',
  tracker: 'Tracker',
  trailblazer: 'Trailblazer',
  'trail-marker': 'Trail marker',
  'trail-hider': 'Hiding the trail',
}

export const jobNames = ({ jobs = [] }: Member): string[] => jobs.map((job) => JOB_NAMES[job])

export const jobOf = (company: Company, id: JobId): Job | undefined =>
  company.travel.jobs(company).find((job) => job.id === id)

export function setJob(
  party: Party,
  { id, name, member }: Traveller,
  job: JobId,
  given: boolean,
): PartyEvent {
  const others = (member.jobs ?? []).filter((each) => each !== job)
  const title = `${name} ${given ? 'takes' : 'gives up'} a job: ${JOB_NAMES[job].toLowerCase()}`
  return noted(withMember(party, id, { jobs: given ? [...others, job] : others }), title)
}

export interface Candidate {
  who: Traveller
  /** The target or bonus that the job leans on. Null for one who can only tag along. */
  merit: number | null
}

/** Those who can do the job or have it already, in the roster's order. */
export const candidatesFor = ({ present }: Company, job: Job): Candidate[] =>
  present
    .map((who) => ({ who, merit: job.merit(who) }))
    .filter(({ who, merit }) => merit !== null || job.openToAll || who.member.jobs?.includes(job.id))

/** Of equals, the first in the roster. Undefined if nobody has the training. */
export const bestOf = (candidates: Candidate[]): Traveller | undefined =>
  candidates.filter(({ merit }) => merit !== null).sort((a, b) => b.merit! - a.merit!)[0]?.who

/** The job's rolls that this member can make. */
export const rollsFor = ({ rules }: Company, job: Job, who: Traveller): JobRoll[] =>
  job.rolls.filter(
    ({ procedure, only = who.id }) =>
      only === who.id && isOpenTo(procedureById(procedure)!, who.character, rules),
  )
