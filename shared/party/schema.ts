import { z } from 'zod'
import { identifier, listOf, longText, shortText } from '../core/parse'
import { houseRulesSchema } from '../house-rules/schema'
import { FORMAT_VERSION } from '../version'

const memberSchema = z.looseObject({ characterId: identifier, absent: z.boolean().optional() })
export type Member = z.infer<typeof memberSchema>

/** A party as stored. Its file adds the characters themselves, and the journal. */
export const partySchema = z.looseObject({
  format: z.literal('trailmark/party'),
  version: z.literal(FORMAT_VERSION),
  id: identifier.optional(),
  name: shortText,
  system: z.enum(['adnd2e', 'd20']).optional(),
  setting: z.literal('midnight').optional(),
  houseRules: houseRulesSchema.optional(),
  members: listOf(memberSchema).optional(),
  notes: longText.optional(),
  gmNotes: longText.optional(),
})
export type Party = z.infer<typeof partySchema>
