// The day's jobs: what each one rolls, and who would do it best.
import type { Values } from '../model/procedure'
import { procedureById } from '../checks/procedures'
import { has, rowsOf, skillBonus, survivalFor, type Company, type Traveller } from './company'
import { conditionsOf } from './journey'
import type { Intent } from './roll'
import type { Member } from '../model/party/party'
import type { JobId } from '../model/party/terms'
import { currentQuarry, nextTrackingRoll } from './trails'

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

export type JobRoll = Omit<Intent, 'characterId'> & { label: string; with?: Values }

export interface Job {
  id: JobId
  /** What it does for the party, and what it costs. */
  effect: string
  rolls: JobRoll[]
}

function trackerJob(company: Company, effect: string): Job {
  const trail = currentQuarry(company.party)
  const procedure = nextTrackingRoll(company, trail)
  const label =
    { 'tracking.find': 'Find a trail', 'tracking.follow': 'Follow the trail' }[procedure] ?? 'Track'
  return { id: 'tracker', effect, rolls: [{ label, procedure, ...(trail && { trailId: trail.id }) }] }
}

function adnd2eJobs(company: Company): Job[] {
  const { terrain } = conditionsOf(company.party)
  const course = { label: 'Keep the course', procedure: 'travel.keep-course' }
  const aid =
    terrain === 'open-sea' ? 'navigation.plot' : terrain === 'caves' ? 'spelunking.navigate' : undefined
  return [
    {
      id: 'guide',
      effect: 'Keeps the party from getting lost.',
      rolls: aid ? [{ label: 'Plot a course', procedure: aid }, course] : [course],
    },
    {
      id: 'forager',
      effect: 'An hour for each search.',
      rolls: [
        { label: 'Find food', procedure: 'survival.provision', with: { seek: 'food' } },
        { label: 'Find water', procedure: 'survival.provision', with: { seek: 'water' } },
        { label: 'Water Finding', procedure: 'water-finding.search' },
      ],
    },
    {
      id: 'hunter',
      effect: 'Two hours for each hunt.',
      rolls: [{ label: 'Hunt', procedure: 'hunting.stalk' }],
    },
    trackerJob(company, 'Slower, the harder the trail.'),
    {
      id: 'trail-marker',
      effect: 'Marks the way back, at ⅔ pace.',
      rolls: [],
    },
    { id: 'trail-hider', effect: '−5 to pursuers, at half pace.', rolls: [] },
  ]
}

function d20Jobs(company: Company): Job[] {
  const midnight = company.party.setting === 'midnight'
  const inMidnight = (label: string, procedure: string) => (midnight ? [{ label, procedure }] : [])
  return [
    {
      id: 'guide',
      effect: midnight ? 'Keeps the way, and keeps clear of patrols.' : 'Keeps the party from getting lost.',
      rolls: [
        { label: 'Keep the course', procedure: 'd20.avoid-hazard', guiding: true },
        ...inMidnight('Evade patrols', 'midnight.evade'),
        { label: 'Face the weather', procedure: 'd20.weather' },
      ],
    },
    {
      id: 'forager',
      effect: 'Hunts and forages, at half pace.',
      rolls: [{ label: 'Forage', procedure: midnight ? 'midnight.forage' : 'd20.get-along' }],
    },
    trackerJob(company, 'Half pace, unless the tracker hurries.'),
    {
      id: 'trailblazer',
      effect: 'Wins back a quarter of the pace in hard country.',
      rolls: [{ label: 'Blaze a trail', procedure: 'd20.trailblaze' }],
    },
    {
      id: 'trail-hider',
      effect: midnight ? 'Raises the pursuers’ DC, at half pace.' : '+5 to the pursuers’ DC, at half pace.',
      rolls: inMidnight('Counter-track', 'midnight.counter-track'),
    },
  ]
}

export const jobsOf = (company: Company): Job[] =>
  company.system === 'd20' ? d20Jobs(company) : adnd2eJobs(company)

export interface Candidate {
  who: Traveller
  /** The 2e target or d20 bonus that the job leans on. Null for one who can only tag along. */
  merit: number | null
}

function meritAt({ party }: Company, job: JobId, who: Traveller): number | null {
  if (who.sheet.system === 'd20') return skillBonus(who, 'survival')
  const { terrain } = conditionsOf(party)
  const best = (id: string) => rowsOf(who, id)[0]
  const row = {
    guide: best(terrain === 'open-sea' ? 'navigation' : terrain === 'caves' ? 'spelunking' : 'orienteering'),
    forager: survivalFor(who, terrain) ?? best('water-finding'),
    hunter: best('hunting'),
    tracker: best('tracking'),
    trailblazer: undefined,
    'trail-marker': best('trail-marking'),
    'trail-hider': best('tracking'),
  }[job]
  return row?.target?.value ?? null
}

/** Anyone can take these on, trained or not. */
const OPEN_TO_ALL: JobId[] = ['guide', 'hunter', 'trail-hider']

/** Those who can do the job or have it already, in the roster's order. */
export const candidatesFor = (company: Company, job: JobId): Candidate[] =>
  company.present
    .map((who) => ({ who, merit: meritAt(company, job, who) }))
    .filter(({ who, merit }) => merit !== null || OPEN_TO_ALL.includes(job) || who.member.jobs?.includes(job))

/** Of equals, the first in the roster. Undefined if nobody has the training. */
export const bestOf = (candidates: Candidate[]): Traveller | undefined =>
  candidates.filter(({ merit }) => merit !== null).sort((a, b) => b.merit! - a.merit!)[0]?.who

/** The job's rolls that this member has the proficiency for. */
export const rollsFor = (job: Job, who: Traveller): JobRoll[] =>
  job.rolls.filter(({ procedure }) => {
    const needed = procedureById(procedure)?.proficiency
    return !needed || has(who, needed)
  })
