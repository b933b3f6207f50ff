import { z } from 'zod'
import { adnd2eCharacterSchema } from './adnd2e/character'
import { d20CharacterSchema } from './d20/character'
import type { SYSTEMS } from './definitions/common'
import { UNKNOWN_SYSTEM } from './definitions/stored'

export const characterSchema = z.discriminatedUnion(
  'system',
  [adnd2eCharacterSchema, d20CharacterSchema],
  UNKNOWN_SYSTEM,
)
export type Character = z.infer<typeof characterSchema>
export type System = (typeof SYSTEMS)[number]
