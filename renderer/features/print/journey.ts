// The head of a party's first page. A copy for players has no trails, and knows nothing of lost miles.
import { hundredths } from '@shared/core/explained'
import { capitalised, numeral, plural } from '@shared/core/text'
import type { Company } from '@shared/model/party/company'
import { journeyOf } from '@shared/model/party/journey'
import { milesOffRoute, progressInWords, progressOf, stretchesOf } from '@shared/model/party/route'
import { SUPPLIES, UNITS } from '@shared/model/party/supplies'
import { surroundingsOf } from '@shared/model/party/surroundings'
import { hoursOld } from '@shared/model/party/trail'
import { weatherInWords } from '@shared/model/party/weather'
import { paceOf } from '@shared/party/journey/pace'
import { groundInWords } from '@shared/party/journey/route'
import { daysLeft, foundToday } from '@shared/party/journey/supplies'
import { coinsInWords } from '@shared/party/packs/stash'
import { stockOf } from '@shared/party/packs/stores'
import { stateInWords, trailName } from '@shared/party/trails/trails'
import { joined, list, table, type Band } from '../paper/blocks'

export function journeyBands(company: Company): Band[] {
  const { party } = company
  const { miles, milesToday } = journeyOf(party)
  const progress = progressOf(party)
  const stocks = SUPPLIES.map((supply) => {
    const [amount, days] = [
      stockOf(company, supply).value + foundToday(company, supply),
      daysLeft(company, supply),
    ]
    return {
      name: capitalised(supply),
      text: `${plural(amount, UNITS[supply])}${days ? `, for ${plural(days, 'day')}` : ''}`,
    }
  })
  const { gear = [], coins = {} } = party.stash ?? {}
  const stash = joined(
    [
      coinsInWords(coins),
      ...gear.map(({ name, quantity = 1 }) => (quantity === 1 ? name : `${name} × ${quantity}`)),
    ],
    ', ',
  )
  const hasSetOut =
    progress ||
    miles ||
    milesToday ||
    party.journey?.food ||
    party.journey?.water ||
    stash ||
    party.trails?.length
  if (!hasSetOut) return []

  const facts = [
    {
      name: 'Miles',
      text: `${numeral(hundredths(miles + milesToday))} so far, at ${numeral(paceOf(company).miles.value)} a day`,
    },
    { name: 'Weather', text: weatherInWords(surroundingsOf(party)) },
    ...stocks,
    ...(stash ? [{ name: 'Stash and purse', text: stash }] : []),
  ]
  const legs = (progress ? stretchesOf(progress.route) : []).map(({ leg, from, to }) => [
    leg.name,
    groundInWords(leg),
    numeral(leg.miles),
    numeral(Math.max(0, Math.min(to, progress!.along) - from)),
  ])
  const trails = (party.trails ?? []).map((trail) => ({
    name: trailName(trail),
    text: `${stateInWords(company, trail)}, ${plural(hoursOld(party, trail), 'hour')} old`,
  }))
  const astray = milesOffRoute(party)
    ? [{ name: 'Lost', text: `${plural(milesOffRoute(party), 'mile')} behind where they believe they are` }]
    : []
  const columns = [
    { title: 'Leg' },
    { title: 'Ground' },
    ...['Miles', 'Walked'].map((title) => ({ title, kind: 'small-figure' as const, width: '18mm' })),
  ]
  return [
    [list('The journey', facts, 2)],
    [table('Route', columns, legs, { aside: progress ? progressInWords(progress) : '' })],
    [list('Trails: not for players', [...astray, ...trails], 2)],
  ]
}
