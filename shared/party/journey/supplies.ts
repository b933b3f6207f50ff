// Who needs what today, and who gets it.
import { explained, hundredths, line, lineIfAny, SOURCE, sum, type Explained } from '../../core/explained'
import { nameFromId, plural } from '../../core/text'
import type { Company } from '../../model/party/company'
import { journeyOf, knownDeeds, withJourney } from '../../model/party/journey'
import type { Party } from '../../model/party/party'
import { headsShort, UNITS, WANT, type Supply } from '../../model/party/supplies'
import { surroundingsOf } from '../../model/party/surroundings'
import { noted, type PartyEvent } from '../event'
import { followerName } from '../roster/followers'
import { ruleOf } from '../rules'

/** Those of one row who have gone equally long without. */
interface Mouths {
  id: string
  /** Members are served first, then hirelings, then animals. */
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

const thirstIn = ({ party }: Company, supply: Supply) =>
  supply === 'water' && surroundingsOf(party).weather === 'great-heat' ? 2 : 1

function mouthsOf(company: Company, supply: Supply): Mouths[] {
  const heat = thirstIn(company, supply)
  const members = company.present.map((who): Mouths => {
    const { id, member } = who
    const helpings = helpingsOf(company, id, supply)
    const usual = heat * company.travel.appetite.of(who)
    const covered = member.sated?.includes(supply) || helpings.includes('own')
    const needs = covered ? 0 : helpings.includes('half') ? usual / 2 : usual
    const daysWithout = member[WANT[supply]] ?? 0
    return { id, rank: 0, heads: 1, daysWithout, usual, needs, doubles: helpings.includes('double') }
  })
  const followers = company.followers.flatMap((follower): Mouths[] => {
    const usual = heat * (follower[supply] ?? 1)
    const row = { id: follower.id, rank: follower.animal ? 2 : 1, usual, needs: usual }
    const short = headsShort(follower, supply)
    return [
      { ...row, heads: short, daysWithout: follower[WANT[supply]] ?? 0 },
      { ...row, heads: (follower.count ?? 1) - short, daysWithout: 0 },
    ]
  })
  return [...members, ...followers]
}

export const foundToday = ({ party }: Company, supply: Supply): number =>
  sum(knownDeeds(party).map((deed) => deed[supply] ?? 0))

/** What the party takes on a day with no check made. */
export function dailyNeed(company: Company, supply: Supply): Explained {
  const { present, followers, travel } = company
  const heat = thirstIn(company, supply)
  return explained(
    lineIfAny('Members', heat * sum(present.map(travel.appetite.of)), travel.appetite.source),
    ...followers.map((each) =>
      line(followerName(each), heat * (each[supply] ?? 1) * (each.count ?? 1), SOURCE.ruling),
    ),
  )
}

/** Whole days that the packs and today's finds will last. Null if nobody needs any. */
export function daysLeft(company: Company, supply: Supply): number | null {
  const need = dailyNeed(company, supply).value
  const stock = journeyOf(company.party)[supply] + foundToday(company, supply)
  return need > 0 ? Math.floor(hundredths(stock / need)) : null
}

export interface Sharing {
  found: number
  taken: number
  /** In the packs afterwards. */
  left: number
  /** By id: how many of that row went without, and the most days that any of them has. */
  without: Map<string, { heads: number; days: number }>
  /** The ids of those who took a second helping. */
  sated: string[]
}

/** Among equals, whoever has gone longest without is served first. Second helpings come last of all. */
export function shareOut(company: Company, supply: Supply): Sharing {
  const found = foundToday(company, supply)
  const stock = hundredths(journeyOf(company.party)[supply] + found)
  let left = stock
  /** Returns how many were served. */
  const serve = (heads: number, each: number) => {
    const served = each > 0 ? Math.min(heads, Math.floor(left / each + 1e-9)) : heads
    left = Math.max(0, hundredths(left - served * each))
    return served
  }
  const mouths = mouthsOf(company, supply).sort((a, b) => a.rank - b.rank || b.daysWithout - a.daysWithout)
  const without: Sharing['without'] = new Map()
  for (const { id, heads, needs, daysWithout } of mouths) {
    const unfed = heads - serve(heads, needs)
    const earlier = without.get(id) ?? { heads: 0, days: daysWithout + 1 }
    if (unfed) without.set(id, { ...earlier, heads: earlier.heads + unfed })
  }
  const sated = mouths.filter(
    ({ id, doubles, needs, usual }) => doubles && !without.has(id) && serve(1, needs || usual),
  )
  return { found, taken: hundredths(stock - left), left, without, sated: sated.map(({ id }) => id) }
}

export const setSupply = (party: Party, supply: Supply, amount: number): PartyEvent =>
  noted(
    withJourney(party, { [supply]: amount }),
    `${nameFromId(supply)} in the packs: ${plural(amount, UNITS[supply])}`,
  )
