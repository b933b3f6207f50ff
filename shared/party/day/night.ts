// The camp, the meal and the night's rest, as rows of the day.
import { plural } from '../../core/text'
import { namesOf, type Company } from '../../model/party/company'
import { hasArrived } from '../../model/party/route'
import { amountOf } from '../../model/party/supplies'
import { surroundingsOf, withSurroundings } from '../../model/party/surroundings'
import { weatherInWords } from '../../model/party/weather'
import { careOf, fireOf, shelterOf, watchersOf } from '../journey/camp'
import { afterMeal, mealMarks, turnDay, type Closed } from '../journey/evening'
import { exposedIn, type Exposed } from '../journey/exposure'
import { afterSleep, type Sleep } from '../journey/rest'
import { rollWeather } from '../journey/weather'
import { withUsedUp } from '../packs/stores'
import { sufferFollowersWant, sufferWant } from './harm'
import { verdict, type Sitting } from './sitting'
import { conjure, unwarded } from './spells'

/** A fire is rolled for, and burns fuel, only if someone would be cold without it. */
export function hasFire(day: Sitting, night: boolean): boolean {
  if (Object.hasOwn(day.settled, 'lit')) return day.settled.lit!
  const fire = fireOf(day.company)
  if (!fire.maker) return false
  const isNeeded = unwarded(day, exposedIn(day.company, { night, fire: false })).some(
    ({ kind }) => kind === 'cold',
  )
  if (!isNeeded) return true
  let lit = true
  if (fire.inTheWet) {
    const head = {
      key: 'fire',
      kind: 'camp',
      title: 'Light a fire',
      who: fire.maker.name,
      detail: 'In the wet',
    } as const
    const made = day.roll(head, day.company.travel.outdoors.kindling(fire.maker))
    if (made) made.row.marks = [verdict(made.value, 'It catches', 'It will not catch')]
    // Until it is rolled, the camp is shown as it will be with a fire.
    lit = made ? made.value : day.rows.at(-1)!.state === 'due'
  }
  if (lit && fire.burnsFuel) day.company = withUsedUp(day.company, 'fuel', 1)
  return (day.settled.lit = lit)
}

export function tellCamp(day: Sitting, lit: boolean, exposed: Exposed[]): void {
  const { company } = day
  const fire = fireOf(company)
  const about = `${shelterOf(company).words}, ${lit ? 'a fire' : fire.maker ? 'no fire' : fire.why}`
  const detail = exposed.length
    ? `Too ${exposed[0]!.kind === 'cold' ? 'cold' : 'hot'} to sleep for ${namesOf(exposed.map(({ who }) => who))}`
    : 'Fit for sleep'
  day.tell({ key: 'camp', kind: 'camp', title: 'Make camp', who: about, detail })
  const watchers = watchersOf(company)
  const sleepers = company.present.filter((who) => !watchers.includes(who))
  day.tell({
    key: 'watch',
    kind: 'watch',
    title: 'Watches',
    who: namesOf(watchers) || 'nobody',
    detail: !watchers.length
      ? 'Whatever comes will surprise them all'
      : watchers.length === 1 && company.party.hardship
        ? 'One who watches alone gets no rest'
        : sleepers.length
          ? `Sleeping through: ${namesOf(sleepers)}`
          : 'Everyone takes a turn',
  })
}

function gather(day: Sitting): number {
  let found = 0
  for (const { title, who, detail, rolling } of day.company.travel.outdoors.errands(day.company)) {
    const made = day.roll({ key: day.keyOf(title, who), kind: 'work', title, who: who.name, detail }, rolling)
    if (!made) continue
    const { success, food = 0 } = made.value
    found += food
    made.row.marks = [verdict(success, amountOf('food', food), 'Nothing')]
    day.note({ title: `${who.name}: ${title}`, text: `${made.row.marks[0]!.text}.`, characterId: who.id })
  }
  return found
}

function tend(day: Sitting): Pick<Sleep, 'healer' | 'tended'> {
  const { healer, patients } = careOf(day.company)
  if (!healer || !patients.length) return {}
  const head = {
    key: 'care',
    kind: 'care',
    title: 'Tend the hurt',
    who: healer.name,
    detail: namesOf(patients),
  } as const
  const made = day.roll(head, day.company.travel.outdoors.tending(healer))
  if (made) made.row.marks = [verdict(made.value, `${plural(patients.length, 'patient')} tended`)]
  return made?.value ? { healer, tended: patients.map(({ id }) => id) } : {}
}

/** `sleepless` are the ids of those whom the weather keeps awake. The clock already shows the next morning. */
export function closeTheDay(day: Sitting, morning: Company, sleepless: string[]): Closed {
  day.company = morning
  const gathered = { food: hasArrived(day.party) ? 0 : gather(day), water: 0 }
  conjure(day, gathered)

  const evening = day.company
  const { company: fed, meals } = afterMeal(evening, gathered)
  const { food, water } = meals
  day.company = fed
  const left = `Leaves ${amountOf('food', food.left)}${surroundingsOf(day.party).watered ? '' : ` and ${amountOf('water', water.left)}`}`
  day.tell({ key: 'meal', kind: 'meal', title: 'The meal', detail: left }, 'told', mealMarks(evening, meals))
  Object.assign(day.tally, { hungry: food.ranOut, thirsty: water.ranOut })
  if (food.ranOut || water.ranOut) day.alerts.push(`The ${food.ranOut ? 'food' : 'water'} runs short`)
  sufferWant(day, evening)
  sufferFollowersWant(day, evening)

  const care = tend(day)
  const isRested = !day.draft.struck?.includes('rest')
  const slept = isRested
    ? afterSleep(day.company, { sleepless, ...care })
    : { company: day.company, marks: [] }
  const head = {
    key: 'rest',
    kind: 'rest',
    title: 'Rest',
    detail: 'A night’s sleep',
  } as const
  day.tell(head, isRested ? 'rolled' : 'struck', slept.marks)
  const closed = turnDay(evening, slept.company, meals, [...day.marks, ...slept.marks])
  day.company = closed.company

  const around = surroundingsOf(day.party)
  const detail = `${around.climate} climate, ${around.season}`
  const made =
    around.season &&
    day.roll(
      { key: 'weather', kind: 'weather', title: 'Tomorrow’s weather', detail: `A ${detail}` },
      rollWeather(around),
    )
  if (made) {
    day.party = withSurroundings(day.party, made.value)
    made.row.marks = [
      { text: weatherInWords(surroundingsOf(day.party)), tone: made.value.storm ? 'warn' : 'plain' },
    ]
  }
  return { company: day.company, note: closed.note }
}
