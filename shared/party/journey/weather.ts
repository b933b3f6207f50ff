// The SRD's random weather, which 2e borrows.
import { die, type Rolling } from '../../core/dice'
import type { Party, StoredSurroundings } from '../../model/party/party'
import { surroundingsOf, withSurroundings, type Surroundings } from '../../model/party/surroundings'
import { DEGREES, weatherInWords } from '../../model/party/weather'
import { noted, type PartyEvent } from '../event'

export type Forecasted = Required<Pick<StoredSurroundings, 'weather' | 'byDay' | 'byNight'>> &
  Pick<StoredSurroundings, 'storm'>

const BANDS = { cold: [0, 40], moderate: [40, 60], warm: [60, 85], hot: [85, 110] } as const
const OF_SEASON = { spring: 'moderate', summer: 'warm', autumn: 'moderate', winter: 'cold' } as const
/** The last face of the d100 for each row of the table. */
const ROWS = { normal: 70, abnormal: 80, inclement: 90, storm: 99 }

export function* rollWeather({ climate, season = 'spring' }: Surroundings): Rolling<Forecasted> {
  const face = yield* die(100, 'Weather')
  const [low, high] = BANDS[climate === 'cold' ? 'cold' : climate === 'desert' ? 'hot' : OF_SEASON[season]]
  let byDay: number = low + Math.round(((high - low) * (yield* die(100, 'Temperature'))) / 100)
  let sky: Pick<Forecasted, 'weather' | 'storm'> = { weather: 'clear' }
  const storm = face > ROWS.storm ? 'powerful' : 'storm'

  if (climate === 'desert') {
    if (face > ROWS.inclement) sky = { weather: storm === 'powerful' ? 'rain' : 'fog', storm: 'storm' }
  } else if (face > ROWS.abnormal) {
    if (climate === 'cold') byDay = Math.min(byDay, DEGREES.snow)
    const falling = byDay <= DEGREES.snow ? 'snow' : 'rain'
    if (face > ROWS.inclement)
      sky = { weather: storm === 'powerful' && falling === 'rain' ? 'overcast' : falling, storm }
    else sky = { weather: climate !== 'cold' && (yield* die(100, 'Fog, on 1 to 30')) <= 30 ? 'fog' : falling }
  } else if (face > ROWS.normal) {
    const waveOn = climate === 'cold' ? 30 : 50
    byDay += (yield* die(100, `A heat wave, on 1 to ${waveOn}`)) <= waveOn ? 10 : -10
  }
  if (sky.weather === 'clear' && byDay > DEGREES.hot) sky = { weather: 'great-heat' }
  return { storm: undefined, ...sky, byDay, byNight: byDay - 10 - (yield* die(10, 'The night’s chill')) }
}

export function setWeather(party: Party, rolled: Forecasted): PartyEvent {
  const after = withSurroundings(party, rolled)
  return noted(after, 'The weather', `${weatherInWords(surroundingsOf(after))}.`)
}
