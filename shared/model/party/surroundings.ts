// Where the party is, and under what sky.
import { withFields } from '../../core/plain-data'
import { nameFromId } from '../../core/text'
import { dayAndTime } from './clock'
import { journeyOf, withJourney } from './journey'
import type { Party, StoredSurroundings } from './party'
import { progressInWords, progressOf } from './route'
import type { Cover, Surface, TerrainId, Weather } from './terms'

/** Each terrain's ground and cover, unless the GM says otherwise. */
// prettier-ignore
const USUAL: Record<TerrainId, [Surface, Cover]> = {
  farmland: ['firm', 'sparse'], plains: ['firm', 'none'], scrub: ['firm', 'sparse'],
  moor: ['soft', 'sparse'], coast: ['soft', 'sparse'],
  'rolling-hills': ['firm', 'sparse'], 'steep-hills': ['firm', 'moderate'],
  'light-forest': ['firm', 'moderate'], 'medium-forest': ['firm', 'dense'], 'heavy-forest': ['firm', 'dense'],
  jungle: ['soft', 'dense'], 'heavy-jungle': ['soft', 'dense'], swamp: ['very-soft', 'moderate'],
  'low-mountains': ['firm', 'moderate'], mountains: ['hard', 'moderate'], 'high-mountains': ['hard', 'sparse'],
  'rocky-desert': ['hard', 'sparse'], 'sand-desert': ['soft', 'none'],
  tundra: ['firm', 'none'], glacier: ['hard', 'none'], caves: ['hard', 'dense'], 'open-sea': ['hard', 'none'],
}

/** The books' pace tables have no row for these. */
export const RULED_TERRAINS: readonly TerrainId[] = ['coast', 'caves', 'open-sea']

/** °F by day, where none has been rolled or set. */
const USUAL_DEGREES: Partial<Record<Weather, number>> = { snow: 25, 'great-heat': 100 }
const [MILD, NIGHT_CHILL] = [65, 15]

const COLD_COUNTRY: TerrainId[] = ['tundra', 'glacier', 'high-mountains']
const climateOf = (terrain: TerrainId): NonNullable<StoredSurroundings['climate']> =>
  terrain.endsWith('desert') ? 'desert' : COLD_COUNTRY.includes(terrain) ? 'cold' : 'temperate'

export function surroundingsOf(party: Party) {
  const stored = party.journey?.conditions ?? {}
  const { terrain = 'plains', route = 'trackless', weather = 'clear', light = 'daylight' } = stored
  const { surface = USUAL[terrain][0], cover = USUAL[terrain][1], camped = false, region } = stored
  const { storm = 'none', climate = climateOf(terrain), season, watered = false } = stored
  const { byDay = USUAL_DEGREES[weather] ?? MILD, byNight = byDay - NIGHT_CHILL } = stored
  // prettier-ignore
  return { terrain, route, weather, storm, byDay, byNight, climate, season, watered, light, surface, cover, camped, region }
}
export type Surroundings = ReturnType<typeof surroundingsOf>

/** The field stored as `route` is shown as the way: a route is the party's planned legs. */
const WORDS: Partial<Record<keyof Surroundings, string>> = {
  route: 'way',
  byDay: '°F by day',
  byNight: '°F by night',
}
export const surroundingWord = (key: keyof Surroundings): string => WORDS[key] ?? key

export const withSurroundings = (party: Party, change: Partial<StoredSurroundings>): Party =>
  withJourney(party, { conditions: withFields(party.journey?.conditions ?? {}, change) })

export const isWet = ({ weather }: Surroundings): boolean => weather === 'rain' || weather === 'snow'

/** "Day 12, 14:00 · light forest · rain · daylight". */
export function whenAndWhere(party: Party): string {
  const { terrain, route, weather, light, camped } = surroundingsOf(party)
  const words = [terrain, route !== 'trackless' && `on a ${route}`, weather, light, camped && 'in camp']
  const around = words.flatMap((word) => (word ? nameFromId(word).toLowerCase() : []))
  const progress = progressOf(party)
  return [
    dayAndTime(journeyOf(party).clock),
    ...around,
    ...(progress ? [progressInWords(progress)] : []),
  ].join(' · ')
}
