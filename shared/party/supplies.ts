// Who needs what today, and who gets it.
import { hundredths, explained, line, lineIfAny, SOURCE, sum, type Explained } from '../core/explained'
import { sizeOf, type Company } from './company'
import { followerName } from './followers'
import { attemptsToday, conditionsOf, journeyOf } from './journey'

export const SUPPLIES = ['food', 'water'] as const
export type Supply = (typeof SUPPLIES)[number]

/** The stored count of days without each. */
export const WANT = { food: 'hungry', water: 'thirsty' } as const
const DOUBLE_HELPING = { food: 'eating.fill', water: 'drinking.fill' } as const

interface Mouth {
  id: string
  name: string
  /** Members are served first, then hirelings, then animals. */
  rank: number
  daysWithout: number
  /** Rations on a day with no check made. */
  usual: number
  needs: number
  /** May take a second helping, against tomorrow. */
  doubles: boolean
}

function mouthsOf(company: Company, supply: Supply): Mouth[] {
  const heat = supply === 'water' && conditionsOf(company.party).weather === 'great-heat' ? 2 : 1
  const today = attemptsToday(company.party)
  const members = company.present.map((traveller): Mouth => {
    const { id, name, member } = traveller
    const passed = (procedure: string) =>
      today.some((each) => each.characterId === id && each.procedure === procedure && each.success)
    const usual = heat * (company.system === 'd20' && sizeOf(traveller) === 'small' ? 1 / 2 : 1)
    const covered = member.sated?.includes(supply) || (supply === 'water' && foundOwnWater(company, id))
    const share = covered ? 0 : supply === 'water' && passed('heat-protection.water') ? 1 / 2 : 1
    const daysWithout = member[WANT[supply]] ?? 0
    return {
      id,
      name,
      rank: 0,
      daysWithout,
      usual,
      needs: usual * share,
      doubles: passed(DOUBLE_HELPING[supply]),
    }
  })
  const followers = company.followers.map((follower): Mouth => {
    const usual = heat * (follower[supply] ?? 1) * (follower.count ?? 1)
    const [rank, daysWithout] = [follower.animal ? 2 : 1, follower[WANT[supply]] ?? 0]
    return {
      id: follower.id,
      name: followerName(follower),
      rank,
      daysWithout,
      usual,
      needs: usual,
      doubles: false,
    }
  })
  return [...members, ...followers]
}

/** Water Finding keeps the finder alone, so it never joins what is shared out. */
export const foundOwnWater = ({ party }: Company, characterId: string): boolean =>
  attemptsToday(party).some(
    (each) => each.characterId === characterId && each.procedure === 'water-finding.search' && each.figure,
  )

export const foundToday = ({ party }: Company, supply: Supply): number =>
  sum(attemptsToday(party).map((attempt) => attempt[supply] ?? 0))

/** Rations that the party takes on a day with no check made. */
export function dailyNeed(company: Company, supply: Supply): Explained {
  const mouths = mouthsOf(company, supply)
  const members = sum(mouths.filter(({ rank }) => rank === 0).map(({ usual }) => usual))
  return explained(
    lineIfAny('Members', members, company.system === 'd20' ? SOURCE.srd : SOURCE.ruling),
    ...mouths.filter(({ rank }) => rank > 0).map(({ name, usual }) => line(name, usual, SOURCE.ruling)),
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
  without: { id: string; name: string; days: number }[]
  /** Those who took a second helping. */
  sated: { id: string; name: string }[]
}

/** Among equals, whoever has gone longest without is served first. Second helpings come last of all. */
export function shareOut(company: Company, supply: Supply): Sharing {
  const found = foundToday(company, supply)
  const stock = hundredths(journeyOf(company.party)[supply] + found)
  let left = stock
  const take = (rations: number) => {
    const enough = hundredths(rations) <= left
    if (enough) left = hundredths(left - rations)
    return enough
  }
  const mouths = mouthsOf(company, supply).sort((a, b) => a.rank - b.rank || b.daysWithout - a.daysWithout)
  const unfed = mouths.filter(({ needs }) => !take(needs))
  const sated = mouths.filter(
    (mouth) => mouth.doubles && !unfed.includes(mouth) && take(mouth.needs || mouth.usual),
  )
  return {
    found,
    taken: hundredths(stock - left),
    left,
    without: unfed.map(({ id, name, daysWithout }) => ({ id, name, days: daysWithout + 1 })),
    sated: sated.map(({ id, name }) => ({ id, name })),
  }
}
