// Miles a day: the slowest traveller, then the terrain and the weather, then the slowest job.
import { broughtTo, explained, hundredths, line, type Explained, type Source } from '../../core/explained'
import { nameFromId, numeral } from '../../core/text'
import { ableFollowers, onTheirFeet, withJob, type Company } from '../../model/party/company'
import { knownDeeds } from '../../model/party/journey'
import type { PaceFactor } from '../../model/party/journey-rule'
import { hasUseOf } from '../../model/party/kit'
import { surroundingsOf } from '../../model/party/surroundings'
import { loadOf, movementUnder } from '../packs/load'
import { ruleOf } from '../rules'

// prettier-ignore
const FRACTIONS = new Map([[1 / 4, '¼'], [1 / 3, '⅓'], [1 / 2, '½'], [2 / 3, '⅔'], [3 / 4, '¾'], [1 / 6, '⅙'], [1 / 8, '⅛']])
const fraction = (share: number) => FRACTIONS.get(share) ?? hundredths(share)

/** A roll slows the party as its job does, whether or not anyone was given the job. */
function slowestWork(company: Company): PaceFactor | undefined {
  const today = knownDeeds(company.party)
  const unslowed = company.present
    .filter((who) => company.travel.keepsPace?.(who, company))
    .map(({ id }) => id)
  const doneBy = (workers: (string | undefined)[], factor: PaceFactor | false | undefined) =>
    factor && factor.share < 1 && workers.every((id = '') => unslowed.includes(id)) ? false : factor
  const fromJobs = company.travel.jobs(company).map((job) => {
    const holders = withJob(company, job.id)
    return (
      holders.length > 0 &&
      doneBy(
        holders.map(({ id }) => id),
        job.pace?.(holders),
      )
    )
  })
  const fromDeeds = [...new Set(today.map(({ procedure }) => procedure))].map((procedure) => {
    const deeds = today.filter((deed) => deed.procedure === procedure)
    return doneBy(
      deeds.map(({ characterId }) => characterId),
      ruleOf({ procedure })?.pace?.(deeds),
    )
  })
  const byLabel = new Map(
    [...fromJobs, ...fromDeeds].flatMap((factor) => (factor ? [[factor.label, factor]] : [])),
  )
  return [...byLabel.values()].sort((a, b) => a.share - b.share)[0]
}

export interface Pace {
  /** Miles in a whole day's march. */
  miles: Explained
  /** The slowest traveller. Null if nobody travels. */
  setBy: string | null
  /** Pounds of the party's packs on each member, if that is what slows it. */
  burden?: number
}

/** Quarters of a mile add up exactly, so the lines always make the total. */
const toQuarters = (miles: number) => (miles > 0 ? Math.max(1, Math.round(miles * 4)) / 4 : 0)

const easedToday = ({ party }: Company) =>
  knownDeeds(party).flatMap((deed) => (deed.success && ruleOf(deed)?.eases) || [])[0]

export function paceOf(company: Company): Pace {
  const { travel, party } = company
  const eased = easedToday(company)
  const walkers = onTheirFeet(company)
  const burden = party.hardship ? loadOf(company).each : 0
  const [slowest] = [
    ...walkers.map((who) => {
      const movement = Math.max(0, movementUnder(company, who, burden))
      return { name: who.name, movement, laden: movement < who.sheet.movement.value }
    }),
    ...ableFollowers(company).flatMap(({ name, movement }) =>
      movement ? { name, movement, laden: false } : [],
    ),
  ].sort((a, b) => a.movement - b.movement)
  if (!slowest || (company.present.length && !walkers.length)) return { miles: explained(), setBy: null }

  const open = travel.stride(slowest.movement)
  let miles = explained(
    line(
      `${slowest.name}, ${open.words}${slowest.laden ? ` under ${numeral(burden)} lb of the packs` : ''}`,
      toQuarters(open.miles),
      open.source,
    ),
  )
  const bring = (share: number, label: string, source: Source) =>
    (miles = broughtTo(miles, toQuarters(open.miles * share), label, source))

  const surroundings = surroundingsOf(party)
  const { terrain, route } = surroundings
  const ground = travel.ground(surroundings)
  const where = `${nameFromId(terrain)}${route === 'trackless' ? '' : `, on a ${route}`}`
  bring(ground.share, `${where} × ${fraction(ground.share)}`, ground.source)
  let share = eased ? Math.min(1, ground.share + eased.share) : ground.share
  if (eased) bring(share, `${eased.label} + ${fraction(eased.share)}`, eased.source)
  const snowshod = surroundings.weather === 'snow' && walkers.every((who) => hasUseOf(who, 'snowshoes'))
  const weather =
    party.hardship && terrain !== 'caves' && travel.outdoors.weatherPace(surroundings, share, snowshod)
  if (weather)
    bring((share *= weather.share), `${weather.label} × ${fraction(weather.share)}`, weather.source)
  const work = slowestWork(company)
  if (work) bring(share * work.share, `${work.label} × ${fraction(work.share)}`, work.source)
  return { miles, setBy: slowest.name, ...(slowest.laden && { burden }) }
}
