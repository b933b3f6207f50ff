// The files that Trailmark writes.
import { z } from 'zod'
import { LIMITS } from '../core/limits'
import { identifier } from '../core/parse'
import { adnd2eCharacterSchema } from '../model/adnd2e/character'
import { d20CharacterSchema } from '../model/d20/character'
import { UNKNOWN_SYSTEM } from '../model/definitions/stored'
import { houseRulesSchema } from '../model/house-rules'
import { entriesSchema } from '../model/journal'
import { partySchema } from '../model/party/party'
import { FORMAT_VERSION } from '../model/version'

const inFile = { redacted: z.boolean().optional(), log: entriesSchema.optional() }

export const characterFileSchema = z.discriminatedUnion(
  'system',
  [adnd2eCharacterSchema.extend(inFile), d20CharacterSchema.extend(inFile)],
  UNKNOWN_SYSTEM,
)
export type CharacterFile = z.infer<typeof characterFileSchema>

export const partyFileSchema = partySchema.extend({
  characters: z.array(characterFileSchema).max(LIMITS.characters),
  journal: entriesSchema.optional(),
  redacted: z.boolean().optional(),
})
export type PartyFile = z.infer<typeof partyFileSchema>

export const houseRulesFileSchema = z.looseObject({
  format: z.literal('trailmark/house-rules'),
  version: z.literal(FORMAT_VERSION),
  houseRules: houseRulesSchema,
})
export type HouseRulesFile = z.infer<typeof houseRulesFileSchema>

/** Records are checked one by one when restored, so that a damaged one never stops the rest. */
const records = z.array(z.looseObject({ id: identifier }))

/** Every table of the database, record for record. */
export const backupFileSchema = z.looseObject({
  format: z.literal('trailmark/backup'),
  version: z.literal(FORMAT_VERSION),
  characters: records,
  parties: records,
  journal: records,
  baselines: records,
  bin: records,
  settings: records,
})
export type BackupFile = z.infer<typeof backupFileSchema>
