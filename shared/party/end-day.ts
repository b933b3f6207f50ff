import { hundredths } from '../core/explained'
import { plural } from '../core/text'
import { sentences, type Change } from './change'
import { morningOf } from '../model/party/clock'
import { namesOf, type Company } from './company'
import {
  conditionsOf,
  journeyOf,
  patched,
  trueAttempts,
  withConditions,
  withJourney,
  withSecrets,
} from './journey'
import { FEAST_WAIT } from './limits'
import type { Attempt, Member } from '../model/party/party'
import { foundOwnWater, shareOut, SUPPLIES, type Sharing, type Supply } from './supplies'
import { afterMarching, afterMinutes, marchLeft } from './time'

function mealInWords(supply: Supply, { found, taken, left, without, sated }: Sharing): string {
  const [name, verb, want] = supply === 'food' ? ['Food', 'eaten', 'Hungry'] : ['Water', 'drunk', 'Thirsty']
  const going = without.map(({ name, days }) => ({ name: `${name} (${plural(days, 'day')})` }))
  return sentences(
    `${name}: ${found ? `${found} found, ` : ''}${taken} ${verb}, ${left} left.`,
    going.length > 0 && `${want}: ${namesOf(going)}.`,
    sated.length > 0 && `${namesOf(sated)} will need none tomorrow.`,
  )
}

/** Marches what is left of the day, shares out food and water, and wakes the party next morning. */
export function endDay(company: Company): Change {
  const marched = afterMarching(company, marchLeft(company))
  const { clock, day, miles, milesToday } = journeyOf(marched)
  const meals = { food: shareOut(company, 'food'), water: shareOut(company, 'water') }
  const daysById = ({ without }: Sharing) => new Map(without.map(({ id, days }) => [id, days]))
  const wanting = { food: daysById(meals.food), water: daysById(meals.water) }
  const daysWithout = (supply: Supply, id: string) => wanting[supply].get(id)
  const travelling = new Set(company.present.map(({ id }) => id))

  const rested = (member: Member): Member => {
    const id = member.characterId
    const craftingDays = Math.max(0, (member.craftingDays ?? 0) - 1) || undefined
    if (!travelling.has(id)) return patched(member, { craftingDays })
    const sated = SUPPLIES.filter((supply) => meals[supply].sated.some((each) => each.id === id))
    // Water that was only found stops thirst from growing, and does not cure it.
    const thirsty = foundOwnWater(company, id) ? member.thirsty : daysWithout('water', id)
    return patched(member, {
      craftingDays,
      hungry: daysWithout('food', id),
      thirsty,
      sated: sated.length ? sated : undefined,
    })
  }

  const morning = Math.max(clock, morningOf(day + 1))
  const stillCounts = (each: Attempt) =>
    each.procedure === 'heart-feast.eat' && morning - each.clock < FEAST_WAIT
  let party = withJourney(afterMinutes(marched, morning - clock), {
    day: day + 1,
    food: meals.food.left,
    water: meals.water.left,
    miles: hundredths(miles + milesToday),
    milesToday: undefined,
    attempts: journeyOf(marched).attempts.filter(stillCounts),
  })
  if (conditionsOf(party).terrain !== 'caves') party = withConditions(party, { light: undefined })
  party = patched(party, {
    members: party.members?.map(rested),
    followers: party.followers?.map((each) =>
      patched(each, { hungry: daysWithout('food', each.id), thirsty: daysWithout('water', each.id) }),
    ),
  })

  const { lost, milesAstray = 0, attempts } = party.secrets ?? {}
  party = withSecrets(party, {
    lost: undefined,
    noticed: undefined,
    milesAstray: hundredths(milesAstray + (lost ? milesToday : 0)),
    attempts: attempts?.filter(stillCounts),
  })

  const finished = company.everyone.filter(({ member }) => member.craftingDays === 1)
  const wrongTurn = trueAttempts(marched).some(
    (each) => each.procedure === 'd20.choose-direction' && !each.success,
  )
  const gmText = sentences(
    lost && 'The party was lost, so the day’s miles led nowhere.',
    wrongTurn && 'They chose the wrong direction, and realise it this morning.',
  )
  const text = sentences(
    `${plural(milesToday, 'mile')}.`,
    ...SUPPLIES.map((supply) => mealInWords(supply, meals[supply])),
    finished.length > 0 && `${namesOf(finished)} finished crafting.`,
  )
  return { party, note: { title: `Day ${day} ended`, text, clock, ...(gmText && { gmText }) } }
}
