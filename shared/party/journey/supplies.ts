// Who needs what today, and who gets it.
import { explained, hundredths, line, lineIfAny, SOURCE, sum, type Explained } from '../../core/explained'
import { withFields } from '../../core/plain-data'
import { nameFromId, plural } from '../../core/text'
import { figure } from '../../model/figures'
import { ableFollowers, type Company, type Traveller } from '../../model/party/company'
import { journeyOf, knownDeeds, withJourney, withMember } from '../../model/party/journey'
import { hasUseOf, partyHas } from '../../model/party/kit'
import type { Party } from '../../model/party/party'
import { headsShort, UNITS, WANT, type Supply } from '../../model/party/supplies'
import { surroundingsOf } from '../../model/party/surroundings'
import { isHot } from '../../model/party/weather'
import { noted, type PartyEvent } from '../event'
import { stockOf, waterRoomOf } from '../packs/stores'
import { followerName } from '../roster/followers'
import { ruleOf } from '../rules'

/** Those of one row who have gone equally long without. */
interface Mouths {
  id: string
  /** Members are served first, then hirelings, then animals, then whoever the GM has put last. */
  rank: number
  heads: number
  daysWithout: number
  /** What each takes on a day with no check made. */
  usual: number
  needs: number
  /** May take a second helping, against tomorrow. */
  doubles?: boolean
}

const helpingsOf = ({ party }: Company, id: string, supply: Supply) =>
  knownDeeds(party).map((deed) => deed.characterId === id && ruleOf(deed)?.meal?.(deed)[supply])

/** What was found for oneself alone never joins what is shared out. */
export const foundOwn = (company: Company, id: string, supply: Supply): boolean =>
  helpingsOf(company, id, supply).includes('own')

export const isHalved = ({ journey }: Party, supply: Supply): boolean =>
  journey?.halved?.includes(supply) ?? false

const isAtHand = ({ party }: Company, supply: Supply) => supply === 'water' && surroundingsOf(party).watered

/** What the heat and half rations make of a usual share. */
function shareIn(company: Company, supply: Supply): number {
  const heat = supply === 'water' && isHot(surroundingsOf(company.party)) ? 2 : 1
  return isAtHand(company, supply) ? 0 : isHalved(company.party, supply) ? heat / 2 : heat
}

const appetiteOf = ({ travel }: Company, who: Traveller) =>
  hasUseOf(who, 'sustains') ? 0 : travel.appetite.of(who)

const LAST = 3

/** How many animals have fodder today. */
export const fodderEaten = (company: Company): number => {
  const animals = sum(
    ableFollowers(company).map(({ animal, count = 1, food = 1 }) => (animal && food ? count : 0)),
  )
  return animals && Math.min(animals, partyHas(company, 'fodder'))
}

function mouthsOf(company: Company, supply: Supply): Mouths[] {
  const share = shareIn(company, supply)
  const members = company.present.map((who): Mouths => {
    const { id, member } = who
    const helpings = helpingsOf(company, id, supply)
    const usual = share * appetiteOf(company, who)
    const covered = member.sated?.includes(supply) || helpings.includes('own')
    const needs = covered ? 0 : helpings.includes('half') ? usual / 2 : usual
    const daysWithout = member[WANT[supply]] ?? 0
    const rank = member.servedLast ? LAST : 0
    return { id, rank, heads: 1, daysWithout, usual, needs, doubles: helpings.includes('double') }
  })
  let fodder = supply === 'food' ? fodderEaten(company) : 0
  const followers = ableFollowers(company).flatMap((follower): Mouths[] => {
    const { id, animal, count = 1, servedLast } = follower
    const usual = share * (follower[supply] ?? 1)
    const row = { id, rank: servedLast ? LAST : animal ? 2 : 1, usual, needs: usual }
    const foddered = animal && usual ? Math.min(count, fodder) : 0
    fodder -= foddered
    const short = Math.max(0, headsShort(follower, supply) - foddered)
    return [
      { ...row, heads: short, daysWithout: follower[WANT[supply]] ?? 0 },
      { ...row, heads: count - foddered - short, daysWithout: 0 },
    ]
  })
  return [...members, ...followers]
}

/** What today's meal will take, if there is enough. */
export const needToday = (company: Company, supply: Supply): number =>
  hundredths(sum(mouthsOf(company, supply).map(({ heads, needs }) => heads * needs)))

export const foundToday = ({ party }: Company, supply: Supply): number =>
  sum(knownDeeds(party).map((deed) => deed[supply] ?? 0))

/** What the party takes on a day with no check made. */
export function dailyNeed(company: Company, supply: Supply): Explained {
  const { present, travel } = company
  const share = shareIn(company, supply)
  return explained(
    lineIfAny('Members', share * sum(present.map((who) => appetiteOf(company, who))), travel.appetite.source),
    ...ableFollowers(company).map((each) =>
      line(followerName(each), share * (each[supply] ?? 1) * (each.count ?? 1), SOURCE.ruling),
    ),
  )
}

/** Whole days that the packs and today's finds will last. Null if nobody needs any. */
export function daysLeft(company: Company, supply: Supply): number | null {
  const need = dailyNeed(company, supply).value
  const stock = stockOf(company, supply).value + foundToday(company, supply)
  return need > 0 ? Math.floor(hundredths(stock / need)) : null
}

export interface Sharing {
  found: number
  taken: number
  /** In the packs afterwards. */
  left: number
  /** Someone got nothing. */
  ranOut: boolean
  /** By id: how many of that row went short, and the most days that any of them has. */
  without: Map<string, { heads: number; days: number }>
  /** The ids of those who took a second helping. */
  sated: string[]
}

const DAYS_OF_FINDS = { food: 7, water: 1 }

/** Where weight tells, finds do not pile up for ever: the party keeps what it had, what its vessels hold, or so many days' worth. */
function mostKept(company: Company, supply: Supply, before: number): number {
  if (!company.party.hardship) return Infinity
  const room = supply === 'water' ? waterRoomOf(company) - journeyOf(company.party).water : 0
  return hundredths(Math.max(before + room, DAYS_OF_FINDS[supply] * dailyNeed(company, supply).value))
}

/** Among equals, whoever has gone longest without is served first. Second helpings come last of all. */
export function shareOut(company: Company, supply: Supply, gathered = 0): Sharing {
  const found = hundredths(foundToday(company, supply) + gathered)
  const stock = hundredths(stockOf(company, supply).value + found)
  const halfDay = isHalved(company.party, supply) ? figure(company.rules, 'halfRationWant').value / 100 : 0
  let left = stock
  /** Returns how many were served. */
  const serve = (heads: number, each: number) => {
    const served = each > 0 ? Math.min(heads, Math.floor(left / each + 1e-9)) : heads
    left = Math.max(0, hundredths(left - served * each))
    return served
  }
  const mouths = mouthsOf(company, supply).sort((a, b) => a.rank - b.rank || b.daysWithout - a.daysWithout)
  const without: Sharing['without'] = new Map()
  let ranOut = false
  for (const { id, heads, needs, daysWithout } of mouths) {
    const unfed = heads - serve(heads, needs)
    const short = halfDay && needs ? heads : unfed
    const earlier = without.get(id) ?? { heads: 0, days: 0 }
    const days = Math.max(earlier.days, hundredths(daysWithout + (unfed ? 1 : halfDay)))
    if (short) without.set(id, { heads: earlier.heads + short, days })
    ranOut ||= unfed > 0
  }
  const sated = mouths.filter(
    ({ id, doubles, needs, usual }) => doubles && !without.has(id) && serve(1, needs || usual),
  )
  return {
    found,
    taken: hundredths(stock - left),
    left: Math.min(left, mostKept(company, supply, stock - found)),
    ranOut,
    without,
    sated: sated.map(({ id }) => id),
  }
}

export const setSupply = (party: Party, supply: Supply, amount: number): PartyEvent =>
  noted(
    withJourney(party, { [supply]: amount }),
    `${nameFromId(supply)} held in common: ${plural(amount, UNITS[supply])}`,
  )

export const setWaterRoom = (party: Party, gallons: number): PartyEvent =>
  noted(withJourney(party, { waterRoom: gallons }), `The common vessels hold ${plural(gallons, 'gallon')}`)

export function setHalved(party: Party, supply: Supply, halved: boolean): PartyEvent {
  const others = (party.journey?.halved ?? []).filter((each) => each !== supply)
  return noted(
    withJourney(party, { halved: halved ? [...others, supply] : others }),
    `${halved ? 'Half' : 'Full'} shares of ${supply}`,
  )
}

/** For a member or a follower. */
export function setServedLast(
  party: Party,
  { id, name }: { id: string; name: string },
  last: boolean,
): PartyEvent {
  const change = { servedLast: last || undefined }
  const followers = party.followers?.map((each) => (each.id === id ? withFields(each, change) : each))
  return noted(
    withFields(withMember(party, id, change), { followers }),
    `${name} is served ${last ? 'last' : 'in turn'}`,
  )
}
