import { z } from 'zod'
import { adnd2eCharacterSchema } from './adnd2e/character'
import { d20CharacterSchema } from './d20/character'

export const UNKNOWN_SYSTEM = {
  error: (issue: { code: string }) => (issue.code === 'invalid_union' ? 'must be adnd2e or d20' : undefined),
}

export const characterSchema = z.discriminatedUnion(
  'system',
  [adnd2eCharacterSchema, d20CharacterSchema],
  UNKNOWN_SYSTEM,
)
export type Character = z.infer<typeof characterSchema>
export type System = Character['system']
