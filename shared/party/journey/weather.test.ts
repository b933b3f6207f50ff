import { expect, test } from 'vitest'
import { throwing } from '../../core/throwing'
import { weatherInWords } from '../../model/party/weather'
import { rollWeather } from './weather'

// The SRD's table. The second die places the day in its band, and the last is the night's 11 to 20 degrees.
test.each([
  ['temperate', 'spring', [70, 50, 5], 'Clear, 50 °F by day, 35 °F by night'],
  ['temperate', 'summer', [71, 100, 50, 1], 'Great heat, 95 °F by day, 84 °F by night'],
  ['temperate', 'winter', [80, 10, 51, 10], 'Clear, −6 °F by day, −26 °F by night'],
  ['temperate', 'autumn', [81, 50, 30, 1], 'Fog, 50 °F by day, 39 °F by night'],
  ['temperate', 'winter', [90, 75, 31, 1], 'Snow, 30 °F by day, 19 °F by night'],
  ['temperate', 'winter', [90, 80, 31, 1], 'Rain, 32 °F by day, 21 °F by night'],
  ['temperate', 'summer', [99, 20, 1], 'Thunderstorm, 65 °F by day, 54 °F by night'],
  ['cold', 'summer', [71, 50, 31, 1], 'Clear, 10 °F by day, −1 °F by night'],
  ['cold', 'summer', [85, 100, 1], 'Snow, 30 °F by day, 19 °F by night'],
  ['cold', 'winter', [100, 50, 1], 'Blizzard, 20 °F by day, 9 °F by night'],
  ['desert', 'winter', [90, 100, 1], 'Great heat, 110 °F by day, 99 °F by night'],
  ['desert', 'summer', [91, 20, 1], 'Duststorm, 90 °F by day, 79 °F by night'],
  ['desert', 'summer', [100, 20, 1], 'Downpour, 90 °F by day, 79 °F by night'],
])('%s %s on %j: %s', (climate, season, faces, words) => {
  const { value, thrown } = throwing(rollWeather({ climate, season }), faces)
  expect([weatherInWords({ climate, ...value, storm: value.storm ?? 'none' }), thrown.length]).toEqual([
    words,
    faces.length,
  ])
})
