// The words that a party's file may use.

export const SURFACES = ['very-soft', 'soft', 'firm', 'hard'] as const
export type Surface = (typeof SURFACES)[number]

// prettier-ignore
export const TERRAIN_IDS = [
  'farmland', 'plains', 'scrub', 'moor', 'coast', 'rolling-hills', 'steep-hills',
  'light-forest', 'medium-forest', 'heavy-forest', 'jungle', 'heavy-jungle', 'swamp',
  'low-mountains', 'mountains', 'high-mountains', 'rocky-desert', 'sand-desert',
  'tundra', 'glacier', 'caves', 'open-sea',
] as const
export type TerrainId = (typeof TERRAIN_IDS)[number]

export const ROUTES = ['trackless', 'trail', 'highway'] as const

export const WEATHERS = ['clear', 'overcast', 'fog', 'rain', 'snow', 'great-heat'] as const
export type Weather = (typeof WEATHERS)[number]

export const LIGHTS = ['daylight', 'moonlight', 'darkness'] as const
export type Light = (typeof LIGHTS)[number]

export const COVERS = ['dense', 'moderate', 'sparse', 'none'] as const
export type Cover = (typeof COVERS)[number]

// prettier-ignore
export const JOB_IDS = ['guide', 'forager', 'hunter', 'tracker', 'trailblazer', 'trail-marker', 'trail-hider'] as const
export type JobId = (typeof JOB_IDS)[number]

export const TRAIL_STATES = ['unfound', 'missed', 'found', 'followed', 'retry', 'lost'] as const
export type TrailState = (typeof TRAIL_STATES)[number]

export const STORMS = ['none', 'storm', 'powerful'] as const
export const CLIMATES = ['temperate', 'cold', 'desert'] as const
export const SEASONS = ['spring', 'summer', 'autumn', 'winter'] as const
