// The files that Trailmark writes.
import { z } from 'zod'
import { LIMITS } from '../core/limits'
import { identifier } from '../core/parse'
import { adnd2eCharacterSchema } from '../model/adnd2e/character'
import { d20CharacterSchema } from '../model/d20/character'
import { SYSTEMS } from '../model/definitions/common'
import { UNKNOWN_SYSTEM } from '../model/definitions/stored'
import { houseRulesSchema } from '../model/house-rules'
import { entriesSchema } from '../model/journal'
import { partySchema } from '../model/party/party'
import { FORMAT_VERSION } from '../model/version'

/** By a state's name, the keys of the values that date from it. */
export const lineageSchema = z.record(
  z.string().regex(/^\d{1,15}-[a-z0-9]{1,20}$/),
  z.array(z.string().max(2000)),
)
export type Lineage = z.infer<typeof lineageSchema>

/** The seal is a fingerprint of the lineage and of what it describes, so it shows an edit by hand. */
const descentSchema = z.object({ lineage: lineageSchema, seal: identifier })

/** What a copy descends from. Only an export writes it. */
export const exchangeSchema = z.object({
  open: descentSchema,
  /** Only in a full copy. */
  secrets: descentSchema.optional(),
  /** For a character on its own: the switches, slots and figures that its sheet was worked out under. */
  madeUnder: houseRulesSchema.optional(),
})
export type Exchange = z.infer<typeof exchangeSchema>

const inAnyFile = { redacted: z.boolean().optional(), exchange: exchangeSchema.optional() }
const inFile = { ...inAnyFile, log: entriesSchema.optional() }

export const characterFileSchema = z.discriminatedUnion(
  'system',
  [adnd2eCharacterSchema.extend(inFile), d20CharacterSchema.extend(inFile)],
  UNKNOWN_SYSTEM,
)
export type CharacterFile = z.infer<typeof characterFileSchema>

export const partyFileSchema = partySchema.extend({
  characters: z.array(characterFileSchema).max(LIMITS.characters),
  journal: entriesSchema.optional(),
  ...inAnyFile,
})
export type PartyFile = z.infer<typeof partyFileSchema>

export const houseRulesFileSchema = z.looseObject({
  format: z.literal('trailmark/house-rules'),
  version: z.literal(FORMAT_VERSION),
  houseRules: houseRulesSchema,
  /** For these games, what the pack leaves out is meant to be as the books have it. */
  completeFor: z.array(z.enum(SYSTEMS)).max(SYSTEMS.length).optional(),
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
