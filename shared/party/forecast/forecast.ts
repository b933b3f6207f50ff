// The odds of a journey, worked out exactly. It imports no code, so the worker that runs it stays small.
import type { Spread } from '../../model/party/travel'

export interface Stock {
  have: number
  /** Taken each day. */
  need: number
  /** What each search of a day finds. */
  searches: Spread[]
  /** Those that are left today, if they are not all. */
  searchesToday?: Spread[]
}

interface March {
  /** Miles made good in a day that is not spent lost. */
  dailyMiles: Spread
  /** The chance that it is. */
  lost: number
}

/** What a forecast is worked out from. */
export interface ForecastFigures extends March {
  miles: number
  /** What is left of today, if it is not a day like the others. */
  today?: March
  /** The chance on any one day. */
  noticed: number
  food: Stock
  water: Stock
}

export interface Outlook {
  /** Nobody has gone without. */
  food: number
  water: number
  /** It has happened at least once. */
  lost: number
  noticed: number
}

export interface Forecast {
  /** The chances for a party that travels on through each day, and that of having arrived by its end. */
  days: (Outlook & { arrived: number })[]
  /** The chances over the whole journey, however long it takes. Null if it may well outlast `MOST_DAYS`. */
  whole: Outlook | null
}

export const MOST_DAYS = 365
/** Chances below this are dropped, which keeps the work small and changes no figure that is shown. */
const NEGLIGIBLE = 1e-12
const CERTAIN = 1 - 1e-7

type Chances = Map<number, number>

/** Amounts are counted in hundredths, so that equal sums are equal keys. */
const units = (amount: number) => Math.round(amount * 100)

function added(chances: Chances, spread: Spread): Chances {
  const next: Chances = new Map()
  for (const [amount, chance] of chances) {
    if (chance < NEGLIGIBLE) continue
    for (const [more, its] of spread) {
      const key = amount + units(more)
      next.set(key, (next.get(key) ?? 0) + chance * its)
    }
  }
  return next
}

const keeping = (chances: Chances, keeps: (amount: number) => boolean): Chances =>
  new Map([...chances].filter(([amount]) => keeps(amount)))

const total = (chances: Chances) => [...chances.values()].reduce((sum, chance) => sum + chance, 0)

/** The chance of arriving on each day. */
function arrivals(figures: ForecastFigures, allowLost = true): number[] {
  const { miles } = figures
  const [first, later] = [figures.today ?? figures, figures].map(({ dailyMiles, lost }): Spread => [
    ...dailyMiles.map(([made, chance]): Spread[number] => [made, chance * (1 - lost)]),
    [0, allowLost ? lost : 0],
  ])
  const each: number[] = []
  let onTheWay: Chances = new Map([[0, 1]])
  while (each.length < MOST_DAYS && total(onTheWay) > 1 - CERTAIN) {
    const evening = added(onTheWay, each.length ? later! : first!)
    onTheWay = keeping(evening, (made) => made < units(miles))
    each.push(total(keeping(evening, (made) => made >= units(miles))))
  }
  return each
}

/** The chance that nobody has gone without by the end of each day. */
function lasting({ have, need, searches, searchesToday = searches }: Stock, days: number): number[] {
  const [first, later] = [searchesToday, searches].map((each) =>
    [...each.reduce(added, new Map([[0, 1]]))].map(([found, chance]): Spread[number] => [
      found / 100 - need,
      chance,
    ]),
  )
  let stock: Chances = new Map([[units(have), 1]])
  let safe = 0
  return Array.from({ length: days }, (_, past) => {
    const evening = keeping(added(stock, past ? later! : first!), (left) => left >= 0)
    // A stock that would last to the end with no more finds needs no more tracking.
    const plenty = units(need) * (days - past - 1)
    safe += total(keeping(evening, (left) => left >= plenty))
    stock = keeping(evening, (left) => left < plenty)
    return Math.min(1, safe + total(stock))
  })
}

export function forecastOf(figures: ForecastFigures): Forecast {
  const arriving = arrivals(figures)
  const [food, water] = [lasting(figures.food, arriving.length), lasting(figures.water, arriving.length)]
  const lostToday = (figures.today ?? figures).lost
  let arrived = 0
  const days = arriving.map((chance, past) => ({
    arrived: Math.min(1, (arrived += chance)),
    food: food[past]!,
    water: water[past]!,
    lost: 1 - (1 - lostToday) * (1 - figures.lost) ** past,
    noticed: 1 - (1 - figures.noticed) ** (past + 1),
  }))
  if (arrived < 0.9995) return { days, whole: null }
  // Finds and patrols do not depend on the way, so each day's chance is weighed by that of arriving then.
  const onArrival = (key: keyof Outlook) =>
    days.reduce((sum, day, past) => sum + day[key] * arriving[past]!, 0) / arrived
  const neverLost = arrivals(figures, false).reduce((sum, chance) => sum + chance, 0)
  const lost = figures.lost + lostToday > 0 ? 1 - neverLost : 0
  return {
    days,
    whole: { food: onArrival('food'), water: onArrival('water'), noticed: onArrival('noticed'), lost },
  }
}
