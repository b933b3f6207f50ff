// From the party as it stands to the figures that a forecast needs.
import { hundredths } from '../core/explained'
import { facesOf } from '../core/dice'
import { percent, plural } from '../core/text'
import { figure } from '../model/figures'
import { tryCheck } from './circumstances'
import { HOUR } from '../model/party/clock'
import { withJob, type Company, type Traveller } from './company'
import { gameYield, HUNT_MINUTES, SEARCH_MINUTES } from './consequences'
import type { Plan, Spread } from './forecast'
import { jobsOf, type JobRoll } from './jobs'
import { conditionsOf, journeyOf, withJourney } from './journey'
import { MARCH_MINUTES, paceOf } from './pace'
import { dailyNeed, foundToday, type Supply } from './supplies'

const either = (chance: number, amount: number): Spread => [
  [amount, chance],
  [0, 1 - chance],
]

/** Null for a member who cannot make the roll. */
function chanceOf(company: Company, who: Traveller, roll: Omit<JobRoll, 'label'>): number | null {
  const tried = tryCheck(company, who, roll)
  return tried.ok ? tried.value.result.overallChance : null
}

/** The best chance among those who have the job. Null if none of them can roll. */
function bestChance(company: Company, who: Traveller[], roll: Omit<JobRoll, 'label'>): number | null {
  const chances = who.flatMap((each) => chanceOf(company, each, roll) ?? [])
  return chances.length ? Math.max(...chances) : null
}

interface Searches extends Record<Supply, Spread[]> {
  /** Taken out of each day's march. */
  minutes: number
}

/** Foragers search together, once for food and, unless that failed, once for water. The best hunter hunts once. */
function adnd2eSearches(company: Company): Searches {
  const feeds = figure(company.rules, 'survivalFeeds').value
  const foragers = withJob(company, 'forager')
  const chances = foragers.flatMap((who) => chanceOf(company, who, { procedure: 'survival.provision' }) ?? [])
  const finders = foragers.flatMap(
    (who) => chanceOf(company, who, { procedure: 'water-finding.search' }) ?? [],
  )
  const hunt = bestChance(company, withJob(company, 'hunter'), { procedure: 'hunting.stalk' })
  const ownWater = conditionsOf(company.party).weather === 'great-heat' ? 2 : 1
  return {
    food: [
      ...chances.map((chance) => either(chance, feeds)),
      ...(hunt === null ? [] : [either(hunt, gameYield(company))]),
    ],
    water: [
      ...chances.map((chance) => either(chance ** 2, feeds)),
      ...finders.map((chance) => either(chance, ownWater)),
    ],
    minutes:
      (chances.length ? 2 * SEARCH_MINUTES : 0) +
      (finders.length ? HOUR / 2 : 0) +
      (hunt === null ? 0 : HUNT_MINUTES),
  }
}

function d20Searches(company: Company): Searches {
  const roll = jobsOf(company).find(({ id }) => id === 'forager')!.rolls[0]!
  const spreads = withJob(company, 'forager').map((who) =>
    facesOf(20).map((face): Spread[number] => {
      const tried = tryCheck(company, who, roll, () => face)
      return [tried.ok ? Number(tried.value.result.facts.fed) : 0, 1 / 20]
    }),
  )
  return { food: spreads, water: spreads, minutes: 0 }
}

/** With no guide chosen, the best member does the guiding. */
const guidesOf = (company: Company) =>
  withJob(company, 'guide').length ? withJob(company, 'guide') : company.present

function chanceOfStraying(company: Company): number {
  const { route, terrain } = conditionsOf(company.party)
  // A highway cannot be lost, and the d20 rules ask for no check on a trail.
  if (route === 'highway' || (route === 'trail' && company.system === 'd20')) return 0
  const guides = guidesOf(company)
  if (company.system === 'd20')
    return 1 - (bestChance(company, guides, { procedure: 'd20.avoid-hazard' }) ?? 0)
  const unaided = 1 - (bestChance(company, guides, { procedure: 'travel.keep-course' }) ?? 0)
  if (terrain !== 'open-sea' && terrain !== 'caves') return unaided
  const procedure = terrain === 'caves' ? 'spelunking.navigate' : 'navigation.plot'
  const aided = guides.flatMap((who) => {
    const chances = facesOf(20).flatMap((face) => {
      const tried = tryCheck(company, who, { procedure }, () => face)
      return tried.ok ? Number(tried.value.result.facts.lostChance) / 100 / 20 : []
    })
    return chances.length ? chances.reduce((sum, chance) => sum + chance) : []
  })
  return aided.length ? Math.min(...aided) : unaided
}

/** Names the MIDNIGHT figures in use that the book has not confirmed. */
function doubtsOf({ party, rules }: Company): string[] {
  if (party.setting !== 'midnight') return []
  const { cover, region } = conditionsOf(party)
  return [
    rules.midnight?.evade?.[cover] === undefined && 'The patrols’ DC is a stand-in, not the book’s.',
    rules.midnight?.forage?.[region] === undefined && 'The region’s foraging DC is unconfirmed.',
  ].filter((doubt) => doubt !== false)
}

export interface Planned {
  plan: Plan
  /** What the forecast takes for granted, in words. */
  assumptions: string[]
}

/** Whole days from this morning on, in today's conditions and with today's jobs. */
export function planOf(now: Company, miles: number, patrolChecks: number): Planned {
  const company = { ...now, party: withJourney(now.party, { attempts: [] }) }
  const { system, party } = company
  const searches = system === 'd20' ? d20Searches(company) : adnd2eSearches(company)
  const marching = 1 - searches.minutes / MARCH_MINUTES[system]
  const milesADay = (blazed: boolean) => hundredths(paceOf(company, blazed).miles.value * marching)
  const blazing = bestChance(company, withJob(company, 'trailblazer'), { procedure: 'd20.trailblaze' }) ?? 0
  const evading =
    party.setting === 'midnight'
      ? bestChance(company, guidesOf(company), { procedure: 'midnight.evade' })
      : null
  const stock = (supply: Supply) => ({
    have: journeyOf(party)[supply] + foundToday(now, supply),
    need: dailyNeed(company, supply).value,
    searches: searches[supply],
  })
  const plan: Plan = {
    miles,
    dailyMiles: blazing
      ? [
          [milesADay(true), blazing],
          [milesADay(false), 1 - blazing],
        ]
      : [[milesADay(false), 1]],
    lost: chanceOfStraying(company),
    noticed: 1 - (evading ?? 1) ** patrolChecks,
    food: stock('food'),
    water: stock('water'),
  }
  const assumptions = [
    `${plural(milesADay(false), 'mile')} a day${searches.minutes ? ', after the time spent searching' : ''}.`,
    blazing > 0 && `${milesADay(true)} with a blazed trail, on ${percent(blazing)} of days.`,
    plan.lost > 0
      ? `Lost on ${percent(plan.lost)} of days, which then make no progress.`
      : 'The party cannot get lost.',
    evading !== null && `Each patrol is evaded ${percent(evading)} of the time.`,
    searches.food.length + searches.water.length > 0
      ? 'Those with the job search every day.'
      : 'Nobody has the job of finding food or water.',
  ].filter((each) => each !== false)
  return { plan, assumptions: [...assumptions, ...doubtsOf(company)] }
}
