// What a day's end does: the meal, the rest, and the clearing of the day's limits.
import { hundredths } from '../../core/explained'
import { LIMITS } from '../../core/limits'
import { withFields, withoutUndefined } from '../../core/plain-data'
import { capitalised, nameFromId, plural } from '../../core/text'
import { namesOf, withParty, type Company } from '../../model/party/company'
import { journeyOf, secretDeeds, trueDeeds, withJourney, withSecrets } from '../../model/party/journey'
import type { Deed, Follower, Member, Party } from '../../model/party/party'
import { milesLostToday, milesOffRoute, progressOf } from '../../model/party/route'
import { SUPPLIES, WANT, type Supply } from '../../model/party/supplies'
import { surroundingsOf, withSurroundings } from '../../model/party/surroundings'
import { weatherName } from '../../model/party/weather'
import { sentences, type DayMark, type Note } from '../event'
import { waterRoomOf, withStockAt, withUsedUp, withWaterRefilled } from '../packs/stores'
import { someOf } from '../roster/followers'
import { ruleOf } from '../rules'
import { afterSleep } from './rest'
import { fodderEaten, foundOwn, shareOut, type Sharing } from './supplies'

function mealInWords(
  company: Company,
  supply: Supply,
  { found, taken, left, without, sated }: Sharing,
): string {
  const [name, verb, want] = supply === 'food' ? ['Food', 'eaten', 'Hungry'] : ['Water', 'drunk', 'Thirsty']
  const members = new Map(company.present.map((who) => [who.id, who]))
  const going = [...without].map(([id, { heads, days }]) => {
    const who =
      members.get(id)?.name ??
      someOf(
        company.followers.find((each) => each.id === id)!,
        heads,
      )
    return { name: `${who} (${plural(days, 'day')})` }
  })
  return sentences(
    `${name}: ${found ? `${found} found, ` : ''}${taken} ${verb}, ${left} left.`,
    going.length > 0 && `${want}: ${namesOf(going)}.`,
    sated.length > 0 && `${namesOf(sated.map((id) => members.get(id)!))} will need none tomorrow.`,
  )
}

function afterMeals(company: Company, meals: Record<Supply, Sharing>): Pick<Party, 'members' | 'followers'> {
  const travelling = new Set(company.present.map(({ id }) => id))

  /** Undefined when all have eaten and drunk. */
  function companionsWants(ownerId: string): Member['companions'] {
    const wanting = company.followers.flatMap(({ id, owner }) => {
      const [hungry, thirsty] = SUPPLIES.map((supply) => meals[supply].without.get(id)?.days)
      return owner?.id === ownerId && (hungry || thirsty)
        ? [[owner.uid, withoutUndefined({ hungry, thirsty })]]
        : []
    })
    return wanting.length ? Object.fromEntries(wanting) : undefined
  }

  const member = (before: Member): Member => {
    const id = before.characterId
    const craftingDays = Math.max(0, (before.craftingDays ?? 0) - 1) || undefined
    if (!travelling.has(id)) return withFields(before, { craftingDays })
    const sated = SUPPLIES.filter((supply) => meals[supply].sated.includes(id))
    // What was found for oneself alone stops a want from growing, and does not cure it.
    const [hungry, thirsty] = SUPPLIES.map((supply) =>
      foundOwn(company, id, supply) ? before[WANT[supply]] : meals[supply].without.get(id)?.days,
    )
    const reserves = before.reserves?.filter((supply) => (supply === 'food' ? hungry : thirsty))
    return withFields(before, {
      craftingDays,
      hungry,
      thirsty,
      sated: sated.length ? sated : undefined,
      reserves: reserves?.length ? reserves : undefined,
      companions: companionsWants(id),
    })
  }

  const follower = (before: Follower): Follower => {
    const [food, water] = SUPPLIES.map((supply) => meals[supply].without.get(before.id))
    const short = (food || water) && withoutUndefined({ food: food?.heads, water: water?.heads })
    return withFields(before, { hungry: food?.days, thirsty: water?.days, short })
  }

  return { members: company.party.members?.map(member), followers: company.party.followers?.map(follower) }
}

export type Meals = Record<Supply, Sharing>

/** `gathered` is what the evening has brought, besides the day's finds. */
export function afterMeal(start: Company, gathered: Partial<Record<Supply, number>> = {}) {
  const meals: Meals = {
    food: shareOut(start, 'food', gathered.food),
    water: shareOut(start, 'water', gathered.water),
  }
  const fed = withFields(start.party, afterMeals(start, meals))
  let company = withParty(start, withJourney(fed, { waterRoom: waterRoomOf(start) || undefined }))
  company = withUsedUp(company, 'fodder', fodderEaten(start))
  for (const supply of SUPPLIES) company = withStockAt(company, supply, meals[supply].left)
  if (surroundingsOf(company.party).watered) company = withWaterRefilled(company)
  return { company, meals }
}

export function mealMarks(company: Company, meals: Meals): DayMark[] {
  const { food, water } = meals
  const short = SUPPLIES.flatMap((supply): DayMark[] => {
    const { without, ranOut } = meals[supply]
    const those = [...company.everyone, ...company.followers].filter(({ id }) => without.has(id))
    if (!those.length) return []
    if (!ranOut) return [{ text: `Half shares of ${supply}`, tone: 'warn' }]
    return [{ text: `${capitalised(WANT[supply])}: ${namesOf(those)}`, tone: 'warn' }]
  })
  const words = (verb: string, { taken, found }: Sharing) =>
    `${verb} ${taken}${found ? `, found ${found}` : ''}`
  return [
    { text: words('Ate', food), tone: 'plain' },
    { text: surroundingsOf(company.party).watered ? 'Water at hand' : words('Drank', water), tone: 'plain' },
    ...short,
  ]
}

/** "5 miles · The Ashwood · snow". */
export function headlineOf(party: Party): string {
  const around = surroundingsOf(party)
  const { milesToday } = journeyOf(party)
  const progress = progressOf(party)
  const place = progress?.stretch?.leg.name ?? nameFromId(around.terrain).toLowerCase()
  const where =
    progress && !progress.stretch
      ? `${milesToday ? `${plural(milesToday, 'mile')} · reached` : 'At'} ${progress.route.destination}`
      : milesToday
        ? `${plural(milesToday, 'mile')} · ${place}`
        : `${around.camped ? 'In camp' : 'No headway'} · ${place}`
  return `${where} · ${weatherName(around).toLowerCase()}`
}

export interface Closed {
  company: Company
  note: Note
}

/** The last of a day's end. `evening` is the company before its meal, and the clock already shows the next morning. */
export function turnDay(evening: Company, company: Company, meals: Meals, marks: DayMark[]): Closed {
  const { clock, day, miles, milesToday, deeds } = journeyOf(company.party)
  const stillCounts = (deed: Deed) => clock - deed.clock < (ruleOf(deed)?.lasts ?? -Infinity)
  const { lost, wayFound, milesAstray = 0 } = company.party.secrets ?? {}

  let party = withJourney(company.party, {
    day: day + 1,
    miles: hundredths(miles + milesToday),
    milesToday: undefined,
    minutesMarched: undefined,
    milesSure: undefined,
    attempts: deeds.filter(stillCounts),
  })
  party = withSecrets(inDaylight(party), {
    lost: undefined,
    wayFound: undefined,
    noticed: undefined,
    settled: undefined,
    checkedUntil: undefined,
    milesAstray: hundredths(milesAstray + milesLostToday(company.party)),
    offRoute: milesOffRoute(company.party) || undefined,
    attempts: secretDeeds(party).filter(stillCounts),
  })

  const finished = evening.everyone.filter(({ member }) => member.craftingDays === 1)
  const gmText = sentences(
    lost && `The party was lost, so ${wayFound ? 'some of ' : ''}the day’s miles led nowhere.`,
    ...new Set(trueDeeds(company.party).map((deed) => ruleOf(deed)?.nextMorning?.(deed))),
  )
  const crafted = finished.length > 0 && `${namesOf(finished)} finished crafting`
  const text = sentences(
    `${plural(milesToday, 'mile')}.`,
    ...SUPPLIES.map((supply) => mealInWords(evening, supply, meals[supply])),
    ...marks.map((mark) => `${mark.text}.`),
    crafted && `${crafted}.`,
  )
  const all = [
    ...mealMarks(evening, meals),
    ...marks,
    ...(crafted ? [{ text: crafted, tone: 'good' as const }] : []),
  ]
  const card = { headline: headlineOf(company.party), marks: all.slice(0, LIMITS.listLength) }
  return {
    company: withParty(company, party),
    note: { title: `Day ${day} ended`, text, card, ...(gmText && { gmText }) },
  }
}

/** A day's end with no die rolled. */
export function closeDay(evening: Company): Closed {
  const { company: fed, meals } = afterMeal(evening)
  const { company, marks } = afterSleep(fed)
  return turnDay(evening, company, meals, marks)
}

/** The light of a new morning, which never reaches a cave. */
const inDaylight = (party: Party): Party =>
  surroundingsOf(party).terrain === 'caves' ? party : withSurroundings(party, { light: undefined })
