import type { TerrainId } from '../../model/party/terms'

/** The Dungeon Master Guide's chance in ten of an encounter, and the hours at which it is checked. Past 24 is the night. */
// prettier-ignore
const { plain, scrub, forest, desert, hills, mountains, swamp, jungle, ocean, arctic } = {
  plain: { danger: 1, hours: [9, 16, 24] },
  scrub: { danger: 1, hours: [9, 16, 20, 28] },
  forest: { danger: 2, hours: [9, 12, 16, 20, 24, 28] },
  desert: { danger: 1, hours: [9, 20, 28] },
  hills: { danger: 2, hours: [12, 20, 28] },
  mountains: { danger: 3, hours: [9, 20, 24] },
  swamp: { danger: 4, hours: [9, 12, 16, 20, 24, 28] },
  jungle: { danger: 3, hours: [9, 12, 16, 20, 24] },
  ocean: { danger: 1, hours: [12, 24] },
  arctic: { danger: 1, hours: [16, 20] },
}

// prettier-ignore
export const DANGERS: Record<TerrainId, { danger: number; hours: number[] }> = {
  farmland: plain, plains: plain, scrub, moor: scrub, coast: scrub, 'rolling-hills': hills, 'steep-hills': hills,
  'light-forest': forest, 'medium-forest': forest, 'heavy-forest': forest, jungle, 'heavy-jungle': jungle, swamp,
  'low-mountains': mountains, mountains, 'high-mountains': mountains, 'rocky-desert': desert, 'sand-desert': desert,
  tundra: arctic, glacier: arctic, caves: mountains, 'open-sea': ocean,
}
