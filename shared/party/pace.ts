// Miles a day: the slowest traveller, then the terrain, then the slowest job.
import { trackingPace } from '../games/adnd2e/procedures/tracking'
import {
  hundredths,
  broughtTo,
  explained,
  line,
  SOURCE,
  type Explained,
  type Source,
} from '../core/explained'
import { nameFromId } from '../core/text'
import { milesADay } from '../games/d20/perks'
import { HOUR } from '../model/party/clock'
import { has, rowsOf, withJob, type Company } from './company'
import { attemptsToday, conditionsOf, type Conditions } from './journey'
import { ROUTES } from '../model/party/terms'
import { RULED_TERRAINS, TERRAINS } from './terrain'

export const MARCH_MINUTES = { adnd2e: 10 * HOUR, d20: 8 * HOUR } as const

// prettier-ignore
const FRACTIONS = new Map([[1 / 4, '¼'], [1 / 3, '⅓'], [1 / 2, '½'], [2 / 3, '⅔'], [3 / 4, '¾'], [1 / 6, '⅙'], [1 / 8, '⅛']])
const times = (share: number) => `× ${FRACTIONS.get(share) ?? hundredths(share)}`

interface Factor {
  label: string
  share: number
  source: Source
}

/** The share of the usual pace that the ground allows. */
export function terrainFactor(system: Company['system'], { terrain, route }: Conditions): Factor {
  const label = `${nameFromId(terrain)}${route === 'trackless' ? '' : `, on a ${route}`}`
  const { cost, shares } = TERRAINS[terrain]
  const ruled = RULED_TERRAINS.includes(terrain)
  if (system === 'd20')
    return { label, share: shares[2 - ROUTES.indexOf(route)]!, source: ruled ? SOURCE.ruling : SOURCE.srd }
  const eased = { trackless: cost, trail: Math.max(1, cost / 2), highway: 1 }[route]
  return {
    label,
    share: 1 / Math.min(cost, eased),
    source: ruled || eased < cost ? SOURCE.ruling : SOURCE.guide,
  }
}

function trackerFactor(company: Company): Factor | false {
  const latest = attemptsToday(company.party).findLast(
    ({ procedure, pace }) => pace && /^(tracking\.|d20\.track$)/.test(procedure),
  )
  const trackers = withJob(company, 'tracker')
  if (!trackers.length) return false
  if (company.system === 'd20')
    return { label: 'Tracking', share: latest?.pace ?? 1 / 2, source: SOURCE.d20Survival }
  const targets = trackers.flatMap((each) => rowsOf(each, 'tracking')[0]?.target?.value ?? [])
  const share = latest?.pace ?? trackingPace(Math.max(...targets)).share
  return targets.length > 0 && { label: 'Tracking', share, source: SOURCE.handbook }
}

/** A roll slows the party as its job does, whether or not anyone was given the job. */
function jobFactors(company: Company): Factor[] {
  const today = attemptsToday(company.party)
  const rolled = (...ids: string[]) => today.some(({ procedure }) => ids.includes(procedure))
  const d20 = company.system === 'd20'
  const half = (label: string, source: Source): Factor => ({ label, share: 1 / 2, source })
  const foraging = withJob(company, 'forager').length > 0 || rolled('d20.get-along', 'midnight.forage')
  const hiding = withJob(company, 'trail-hider').length > 0 || rolled('midnight.counter-track')
  const sheltering = today.some(({ procedure, pace }) => procedure === 'd20.weather' && pace)
  const marking = withJob(company, 'trail-marker').some((each) => has(each, 'trail-marking'))
  return [
    trackerFactor(company),
    d20 && foraging && half('Foraging', SOURCE.d20Survival),
    hiding && half('Hiding the trail', d20 ? SOURCE.d20Survival : SOURCE.ruling),
    sheltering && half('Sheltering from the weather', SOURCE.d20Survival),
    marking && { label: 'Marking the trail', share: 2 / 3, source: SOURCE.list },
  ].filter((factor) => factor !== false)
}

export interface Pace {
  /** Miles in a whole day's march. */
  miles: Explained
  /** The slowest traveller. Null if nobody travels. */
  setBy: string | null
}

/** Quarters of a mile add up exactly, so the lines always make the total. */
const toQuarters = (miles: number) => (miles > 0 ? Math.max(1, Math.round(miles * 4)) / 4 : 0)

const blazedToday = ({ party }: Company) =>
  attemptsToday(party).some(({ procedure, success }) => procedure === 'd20.trailblaze' && success)

export function paceOf(company: Company, blazed = blazedToday(company)): Pace {
  const { system, present, followers, party } = company
  const [slowest] = [
    ...present.map(({ name, sheet }) => ({ name, movement: Math.max(0, sheet.movement.value) })),
    ...followers.flatMap(({ name, movement }) => (movement ? { name, movement } : [])),
  ].sort((a, b) => a.movement - b.movement)
  if (!slowest) return { miles: explained(), setBy: null }

  const open = system === 'd20' ? milesADay(slowest.movement) : slowest.movement * 2
  const rate = system === 'd20' ? `speed ${slowest.movement} feet` : `movement ${slowest.movement}`
  const book = system === 'd20' ? SOURCE.srd : SOURCE.handbook
  let miles = explained(line(`${slowest.name}, ${rate}`, toQuarters(open), book))
  const bring = (exact: number, label: string, source: Source) =>
    (miles = broughtTo(miles, toQuarters(exact), label, source))

  const terrain = terrainFactor(system, conditionsOf(party))
  bring(open * terrain.share, `${terrain.label} ${times(terrain.share)}`, terrain.source)
  const share = blazed ? Math.min(1, terrain.share + 1 / 4) : terrain.share
  bring(open * share, 'Trailblazing + ¼', SOURCE.d20Survival)
  const [job] = jobFactors(company).sort((a, b) => a.share - b.share)
  if (job) bring(open * share * job.share, `${job.label} ${times(job.share)}`, job.source)
  return { miles, setBy: slowest.name }
}
