// A table's own definitions, as its house rules hold them and as a character carries them.
import { z } from 'zod'
import { listOf } from '../../core/parse'
import { listed } from '../../core/text'
import { adnd2eClassSchema, adnd2eRaceSchema, kitSchema, proficiencySchema } from '../adnd2e/definitions'
import type { System } from '../character'
import { d20ClassSchema, d20RaceSchema, featSchema } from '../d20/definitions'
import { conditionSchema, featureSchema, itemDefinitionSchema, spellSchema, SYSTEMS } from './common'

const MADE_FOR = {
  /** The one setting that a d20 entry is for, if it is not for them all. */
  setting: z.string().optional(),
}

const inAnyGame = <T extends z.ZodRawShape>({ shape }: z.ZodObject<T>) =>
  z.looseObject({ system: z.enum(SYSTEMS), ...MADE_FOR, ...shape })

const inGame = <S extends System, T extends z.ZodRawShape>(system: S, { shape }: z.ZodObject<T>) =>
  z.looseObject({ system: z.literal(system), ...shape })

export const UNKNOWN_SYSTEM = {
  error: (issue: { code: string }) =>
    issue.code === 'invalid_union' ? `must be ${listed(SYSTEMS, 'or')}` : undefined,
}

export const definitionsSchema = z.looseObject({
  races: listOf(
    z.discriminatedUnion(
      'system',
      [inGame('adnd2e', adnd2eRaceSchema), inGame('d20', d20RaceSchema.extend(MADE_FOR))],
      UNKNOWN_SYSTEM,
    ),
  ).optional(),
  classes: listOf(
    z.discriminatedUnion(
      'system',
      [inGame('adnd2e', adnd2eClassSchema), inGame('d20', d20ClassSchema.extend(MADE_FOR))],
      UNKNOWN_SYSTEM,
    ),
  ).optional(),
  // One game has each of these three, so they name none.
  kits: listOf(kitSchema.loose()).optional(),
  proficiencies: listOf(proficiencySchema.loose()).optional(),
  feats: listOf(featSchema.extend(MADE_FOR).loose()).optional(),
  features: listOf(inAnyGame(featureSchema)).optional(),
  spells: listOf(inAnyGame(spellSchema)).optional(),
  items: listOf(inAnyGame(itemDefinitionSchema)).optional(),
  conditions: listOf(inAnyGame(conditionSchema)).optional(),
})
export type Definitions = z.infer<typeof definitionsSchema>

/** What a character carries. `declined` holds the table's versions that its player has seen and turned down. */
export const carriedSchema = definitionsSchema.extend({ declined: definitionsSchema.optional() })
