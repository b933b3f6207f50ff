// The day's jobs: what each one rolls, and who would do it best.
import type { Values } from '../core/procedure'
import { tryCheck } from './circumstances'
import { rowsOf, skillBonus, withJob, type Company, type Traveller } from './company'
import { conditionsOf, withJourney } from './journey'
import type { Intent } from './roll'
import type { Member } from './schema'
import type { JobId } from './terms'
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
  /** The first is the one that members are compared by. */
  rolls: JobRoll[]
  /** 2e: where there is no roll, the proficiency that members are compared by. */
  proficiency?: string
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
    trackerJob(company, 'A quarter to three quarters of the pace.'),
    {
      id: 'trail-marker',
      effect: 'Marks the way back, at two thirds pace.',
      rolls: [],
      proficiency: 'trail-marking',
    },
    { id: 'trail-hider', effect: '−5 to pursuers, at half pace.', rolls: [], proficiency: 'tracking' },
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

/** The company before any of today's rolls, so that a limit already met does not hide who is able. */
export const atDawn = (company: Company): Company => ({
  ...company,
  party: withJourney(company.party, { attempts: [] }),
})

/** Higher is better. Null for one who cannot do the job. */
function meritAt(company: Company, job: Job, who: Traveller): number | null {
  if (company.system === 'd20') return skillBonus(who, 'survival')
  if (job.proficiency) return rowsOf(who, job.proficiency)[0]?.target?.value ?? null
  for (const [place, roll] of job.rolls.entries()) {
    const tried = tryCheck(atDawn(company), who, roll)
    const bearings = job.id === 'guide' ? (rowsOf(who, 'orienteering')[0]?.target?.value ?? 0) / 1000 : 0
    if (tried.ok) return (tried.value.result.chance ?? 1) + bearings - place
  }
  return null
}

/** The member who would do it best. Of equals, one who has it already, then the least busy. */
export function bestFor(company: Company, job: Job): Traveller | undefined {
  const holders = withJob(company, job.id)
  const busy = (who: Traveller) => (holders.includes(who) ? -1 : (who.member.jobs?.length ?? 0))
  return company.present
    .flatMap((who) => {
      const merit = meritAt(company, job, who)
      return merit === null ? [] : { who, merit }
    })
    .sort((a, b) => b.merit - a.merit || busy(a.who) - busy(b.who))[0]?.who
}
