// The marks that stand along a leg in the route's picture.
import type { TerrainId } from '@shared/model/party/terms'

/** A mark is a path whose foot is at 0,0. One stands every `spacing` pixels. */
const SCENERY = {
  grass: { spacing: 13, path: 'M0 0-4-10-1-3 0-13 1-3 5-9Z', colour: '#b39a4f' },
  reeds: { spacing: 15, path: 'M-5 0-6-16-3-2 0-23 1-2 6-14 4 0Z', colour: '#5f8468' },
  pines: { spacing: 15, path: 'M-9 0 0-42 9 0Z', colour: '#3f7557' },
  canopy: { spacing: 24, path: 'M-2 0V-16C-22-14-18-44 0-42 18-44 22-14 2-16V0Z', colour: '#3d8149' },
  hills: { spacing: 52, path: 'M-42 0Q0-72 42 0Z', colour: '#b5a882' },
  peaks: { spacing: 46, path: 'M-38 0-8-46-2-39 6-58 38 0Z', colour: '#8b8c88' },
  dunes: { spacing: 56, path: 'M-46 0Q-6-34 10-16T46 0Z', colour: '#d6b36a' },
  ice: { spacing: 34, path: 'M-24 0-12-13-5-8 5-21 24 0Z', colour: '#9dbccb' },
  waves: { spacing: 24, path: 'M-13 0Q-2-2 3-12 3-2 13 0Z', colour: '#5b8fb0' },
}

// prettier-ignore
const OF_TERRAIN: Record<TerrainId, keyof typeof SCENERY> = {
  farmland: 'grass', plains: 'grass', scrub: 'grass', moor: 'reeds', swamp: 'reeds', coast: 'waves', 'open-sea': 'waves',
  'rolling-hills': 'hills', 'steep-hills': 'hills', 'light-forest': 'pines', 'medium-forest': 'pines', 'heavy-forest': 'pines',
  jungle: 'canopy', 'heavy-jungle': 'canopy', 'low-mountains': 'peaks', mountains: 'peaks', 'high-mountains': 'peaks',
  caves: 'peaks', 'rocky-desert': 'dunes', 'sand-desert': 'dunes', tundra: 'ice', glacier: 'ice',
}

/** Uneven, so that a wood does not look planted. */
const HEIGHTS = [1, 0.7, 1.15, 0.85, 0.62, 1.05, 0.78]

/** The marks between two points of the picture. */
export function sceneryOf(terrain: TerrainId, from: number, to: number) {
  const { spacing, path, colour } = SCENERY[OF_TERRAIN[terrain]]
  const count = Math.max(1, Math.floor((to - from) / spacing))
  return Array.from({ length: count }, (_, place) => ({
    path,
    colour,
    x: from + ((place + 0.5) * (to - from)) / count,
    width: Math.min(1, (to - from) / (2 * spacing)),
    height: HEIGHTS[place % HEIGHTS.length]!,
  }))
}
