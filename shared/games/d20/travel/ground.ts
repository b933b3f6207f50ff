import { SOURCE } from '../../../core/explained'
import { RULED_TERRAINS, type Surroundings } from '../../../model/party/surroundings'
import { ROUTES, type TerrainId } from '../../../model/party/terms'

/** The share of the usual pace on a highway, on a trail and off both. */
type Shares = readonly [highway: number, trail: number, trackless: number]

// prettier-ignore
const { plains, forest, hills, jungle, moor, mountains, swamp, desert, tundra } = {
  plains: [1, 1, 3 / 4], forest: [1, 1, 1 / 2], hills: [1, 3 / 4, 1 / 2], jungle: [1, 3 / 4, 1 / 4],
  moor: [1, 1, 3 / 4], mountains: [3 / 4, 3 / 4, 1 / 2], swamp: [1, 3 / 4, 1 / 2],
  desert: [1, 1 / 2, 1 / 2], tundra: [1, 3 / 4, 3 / 4],
} as const

// prettier-ignore
const SHARES: Record<TerrainId, Shares> = {
  farmland: plains, plains, scrub: plains, moor, coast: plains, 'rolling-hills': hills, 'steep-hills': hills,
  'light-forest': forest, 'medium-forest': forest, 'heavy-forest': forest, jungle, 'heavy-jungle': jungle, swamp,
  'low-mountains': mountains, mountains, 'high-mountains': mountains, 'rocky-desert': desert, 'sand-desert': desert,
  tundra, glacier: tundra, caves: mountains, 'open-sea': [1, 1, 1],
}

export const groundOf = ({ terrain, route }: Surroundings) => ({
  share: SHARES[terrain][2 - ROUTES.indexOf(route)]!,
  source: RULED_TERRAINS.includes(terrain) ? SOURCE.ruling : SOURCE.srd,
})
