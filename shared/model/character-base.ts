// What characters of both systems store. Objects are loose, so that unknown fields survive.
import { z } from 'zod'
import { LIMITS } from '../core/limits'
import { identifier, listOf, longText, shortText, whole } from '../core/parse'
import { companionSchema } from './companion'
import { carriedSchema } from './definitions/stored'
import { coinsSchema, itemSchema } from './gear/item'
import { heldConditionSchema, inEffectSchema } from './ongoing'
import { missedSpells, storedSpells } from './spells/stored'
import { FORMAT_VERSION } from './version'

const classSchema = z.looseObject({
  id: identifier,
  level: whole(1, 30),
  xp: whole(0, 100_000_000).optional(),
  /** The hit die rolled at each level. Null where it is not known. */
  hitDice: z.array(whole(1, 12).nullable()).max(30).optional(),
  /** 2e: a dual-classed character has left this class. */
  former: z.boolean().optional(),
})
export type ClassLevel = z.infer<typeof classSchema>

const waiverSchema = z.looseObject({ problem: longText, extent: z.number().optional(), note: longText })

/** `on` is the `key` or the `itemKey` of an explained number. */
const adjustmentSchema = z.looseObject({ on: longText, amount: whole(-10_000, 10_000), reason: shortText })

const points = whole(0, 100_000).optional()

export const PERSONAL_DETAILS = ['age', 'height', 'weight', 'deity', 'looks'] as const

/** In the player's own words and units. A file may give a bare number. */
const measure = z.union([shortText, z.number()]).optional()

export const characterBaseSchema = z.looseObject({
  format: z.literal('trailmark/character'),
  version: z.literal(FORMAT_VERSION),
  id: identifier.optional(),
  name: shortText,
  player: shortText.optional(),
  /** The world whose races, classes and magic the character has, in place of its game's own. */
  setting: shortText.optional(),
  /** One of the setting's. */
  heroicPath: shortText.optional(),
  race: identifier,
  classes: z.array(classSchema).min(1).max(12),
  alignment: shortText.optional(),
  languages: listOf(shortText).optional(),
  age: measure,
  height: measure,
  weight: measure,
  deity: shortText.optional(),
  looks: longText.optional(),
  portrait: z
    .string()
    .max(LIMITS.portraitLength)
    .regex(/^data:image\/(png|jpeg|webp);base64,[A-Za-z0-9+/=]+$/, 'must be a PNG, JPEG or WebP data URL')
    .optional(),
  hitPoints: z
    .looseObject({
      /** A typed maximum takes the place of the hit dice. */
      max: whole(1, 10_000).optional(),
      damage: points,
      nonlethal: points,
      /** They are lost first, and never healed. */
      temporary: points,
    })
    .optional(),
  /** Points lost from each score, until they heal. */
  abilityDamage: z.record(identifier, whole(0, 100)).optional(),
  conditions: listOf(heldConditionSchema).optional(),
  inEffect: listOf(inEffectSchema).optional(),
  /** Features that were picked for the choice `of` another, or added by hand. */
  features: listOf(
    z.looseObject({
      id: identifier,
      of: identifier.optional(),
      specialty: shortText.optional(),
      times: whole(1, 100).optional(),
    }),
  ).optional(),
  /** The uses of each feature, and the slots of a caster who prepares none, that are spent until the next rest. */
  usesSpent: z.record(identifier, whole(0, 10_000)).optional(),
  companions: listOf(companionSchema).optional(),
  spells: storedSpells(0),
  spellsMissed: missedSpells,
  gear: listOf(itemSchema).optional(),
  coins: coinsSchema.optional(),
  adjustments: listOf(adjustmentSchema).optional(),
  waivers: listOf(waiverSchema).optional(),
  /** The step that guided creation has reached. Absent once it is finished. */
  draft: shortText.optional(),
  notes: longText.optional(),
  gmNotes: longText.optional(),
  /** The table's own definitions that the character uses, so that it opens whole anywhere. */
  definitions: carriedSchema.optional(),
})
export type CharacterBase = z.infer<typeof characterBaseSchema>

export type FeaturePick = NonNullable<CharacterBase['features']>[number]
