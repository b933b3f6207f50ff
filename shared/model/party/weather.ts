// Reading the day's weather.
import { nameFromId, numeral } from '../../core/text'
import type { Surroundings } from './surroundings'

/** °F. Below `cold` or above `hot` the unprotected suffer, and past the `severe` marks far more. */
export const DEGREES = { severeCold: 0, snow: 30, freezing: 32, cold: 40, hot: 90, severeHeat: 110 }

export const isHot = ({ weather, byDay }: Surroundings): boolean =>
  weather === 'great-heat' || byDay > DEGREES.hot

export function weatherName({ weather, storm, climate }: Surroundings): string {
  if (storm === 'none') return nameFromId(weather)
  const powerful = storm === 'powerful'
  if (weather === 'snow') return powerful ? 'Blizzard' : 'Snowstorm'
  if (weather === 'rain') return powerful ? 'Hurricane' : climate === 'desert' ? 'Downpour' : 'Thunderstorm'
  return climate === 'desert' ? 'Duststorm' : 'Windstorm'
}

/** "Snow, 24 °F by day, 9 °F by night". */
export const weatherInWords = (around: Surroundings): string =>
  `${weatherName(around)}, ${numeral(around.byDay)} °F by day, ${numeral(around.byNight)} °F by night`
