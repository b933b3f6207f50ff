// What a day's end does: the meal, and the clearing of the day's limits.
import { hundredths } from '../../core/explained'
import { withFields, withoutUndefined } from '../../core/plain-data'
import { plural } from '../../core/text'
import { namesOf, type Company } from '../../model/party/company'
import { journeyOf, secretDeeds, trueDeeds, withJourney, withSecrets } from '../../model/party/journey'
import type { Deed, Follower, Member, Party } from '../../model/party/party'
import { milesOffRoute } from '../../model/party/route'
import { SUPPLIES, WANT, type Supply } from '../../model/party/supplies'
import { surroundingsOf, withSurroundings } from '../../model/party/surroundings'
import { sentences, type Note } from '../event'
import { someOf } from '../roster/followers'
import { ruleOf } from '../rules'
import { foundOwn, shareOut, type Sharing } from './supplies'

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
    return withFields(before, {
      craftingDays,
      hungry,
      thirsty,
      sated: sated.length ? sated : undefined,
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

/** The clock already shows the next morning. */
export function closeDay(company: Company): { party: Party; note: Note } {
  const { clock, day, miles, milesToday, deeds } = journeyOf(company.party)
  const meals = { food: shareOut(company, 'food'), water: shareOut(company, 'water') }
  const stillCounts = (deed: Deed) => clock - deed.clock < (ruleOf(deed)?.lasts ?? -Infinity)
  const { lost, milesAstray = 0 } = company.party.secrets ?? {}

  let party = withJourney(withFields(company.party, afterMeals(company, meals)), {
    day: day + 1,
    food: meals.food.left,
    water: meals.water.left,
    miles: hundredths(miles + milesToday),
    milesToday: undefined,
    attempts: deeds.filter(stillCounts),
  })
  party = withSecrets(inDaylight(party), {
    lost: undefined,
    noticed: undefined,
    milesAstray: hundredths(milesAstray + (lost ? milesToday : 0)),
    offRoute: milesOffRoute(company.party) || undefined,
    attempts: secretDeeds(party).filter(stillCounts),
  })

  const finished = company.everyone.filter(({ member }) => member.craftingDays === 1)
  const gmText = sentences(
    lost && 'The party was lost, so the day’s miles led nowhere.',
    ...new Set(trueDeeds(company.party).map((deed) => ruleOf(deed)?.nextMorning?.(deed))),
  )
  const text = sentences(
    `${plural(milesToday, 'mile')}.`,
    ...SUPPLIES.map((supply) => mealInWords(company, supply, meals[supply])),
    finished.length > 0 && `${namesOf(finished)} finished crafting.`,
  )
  return { party, note: { title: `Day ${day} ended`, text, ...(gmText && { gmText }) } }
}

/** The light of a new morning, which never reaches a cave. */
export const inDaylight = (party: Party): Party =>
  surroundingsOf(party).terrain === 'caves' ? party : withSurroundings(party, { light: undefined })
