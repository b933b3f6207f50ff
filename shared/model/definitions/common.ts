// The definitions whose shape is the same in every game. Built-in lists and a table's own share these schemas.
import { z } from 'zod'
import { identifier, listOf, longText, shortText, whole } from '../../core/parse'
import { PARENT_ABILITIES } from '../abilities'
import { ALIGNMENT_LIMITS, type AlignmentLimit } from '../alignments'
import { amountSchema, bonusesSchema, type Bonus } from '../bonus'
import { ITEM_FIGURES, ITEM_KINDS, ITEM_POWERS } from '../gear/item'
import { durationSchema } from '../ongoing'

export const SYSTEMS = ['adnd2e', 'd20'] as const

export const namedShape = {
  /** Fixed: characters know it by this, whatever becomes of its name. */
  id: identifier,
  name: identifier,
  /** One line, for lists and the printed sheet. */
  text: longText.optional(),
}

export const bestowingShape = {
  bonuses: bonusesSchema.optional(),
  /** Rules without a figure, from the game's vocabulary. */
  traits: listOf(identifier).optional(),
}

export interface Bestowing {
  name: string
  bonuses?: Bonus[]
  traits?: string[]
}

const featureGrantSchema = z.looseObject({ id: identifier, level: whole(1, 30).optional() })
export type FeatureGrant = z.infer<typeof featureGrantSchema>
export const featureGrants = listOf(featureGrantSchema).optional()

export const byAbility = (min: number, max: number) =>
  z.partialRecord(z.enum(PARENT_ABILITIES), whole(min, max)).optional()

export const raceShape = {
  ...namedShape,
  ...bestowingShape,
  features: featureGrants,
  size: z.enum(['small', 'medium']),
  /** 2e: the movement rate. d20: speed in feet. */
  movement: whole(0, 200),
  /** Applied once, when the character is made: stored scores are final. */
  adjustments: byAbility(-10, 10),
}
export type RaceBase = z.infer<z.ZodObject<typeof raceShape>>

export const classShape = {
  ...namedShape,
  ...bestowingShape,
  features: featureGrants,
  hitDie: whole(2, 12),
  alignment: z.enum(Object.keys(ALIGNMENT_LIMITS) as AlignmentLimit[]).optional(),
}
export type ClassBase = z.infer<z.ZodObject<typeof classShape>>

export const featureSchema = z.object({
  ...namedShape,
  ...bestowingShape,
  /** Uses a day. Absent where they are not counted. */
  uses: amountSchema.optional(),
  /** The bonuses that it gives for its duration, once it is used. */
  inUse: bonusesSchema.optional(),
  duration: durationSchema.optional(),
})
export type FeatureDefinition = z.infer<typeof featureSchema>

export const spellSchema = z.object({
  ...namedShape,
  ...bestowingShape,
  /** Its level on each list that has it. */
  levels: z.record(identifier, whole(0, 9)),
  duration: durationSchema.optional(),
})
export type SpellDefinition = z.infer<typeof spellSchema>

export const conditionSchema = z.object({
  ...namedShape,
  ...bestowingShape,
  /** Milder conditions, which do nothing beside this one. */
  replaces: listOf(identifier).optional(),
  /** What a rest leaves in its place. */
  easesTo: identifier.optional(),
  untilRest: z.boolean().optional(),
  duration: durationSchema.optional(),
})
export type ConditionDefinition = z.infer<typeof conditionSchema>

const weaponFiguresSchema = z.looseObject({
  /** 2e: against a foe of man size or less. Absent for a lasso, and for a 2e launcher, whose ammunition has it. */
  damage: shortText.optional(),
  /** 2e: against a large foe. */
  largeDamage: shortText.optional(),
  /** d20: when made for a Small wielder. */
  smallDamage: shortText.optional(),
  /** It is of no use in melee. */
  ranged: z.boolean().optional(),
  thrown: z.boolean().optional(),
  /** The ids of what it shoots, the usual one first. */
  ammunition: listOf(identifier).optional(),
  /** 2e: B, P or S. */
  type: shortText.optional(),
  /** 2e: its speed factor. */
  speed: whole(0, 20).optional(),
  /** 2e: the yards at which short, medium and long range end, where no built-in weapon's serve. */
  ranges: z
    .array(whole(1, 10_000))
    .refine(({ length }) => length === 0 || length === 3, 'must be three numbers')
    .optional(),
  /** d20: "19–20/×2". */
  critical: shortText.optional(),
  /** d20: the range increment, in feet. */
  range: whole(1, 1000).optional(),
  /** d20: it takes both hands in melee. */
  twoHanded: z.boolean().optional(),
})
export type WeaponFigures = z.infer<typeof weaponFiguresSchema>

export const itemDefinitionSchema = z.object({
  ...namedShape,
  ...ITEM_FIGURES,
  ...ITEM_POWERS,
  kind: z.enum(ITEM_KINDS),
  /** In copper, for the whole quantity. Absent for what no shop sells. */
  price: whole(0, 10_000_000_000).optional(),
  /** The weapon or ammunition whose proficiency, feats, ranges and launchers serve for it. */
  usedAs: identifier.optional(),
  /** Weapons and 2e ammunition have these. */
  weapon: weaponFiguresSchema.optional(),
})
export type ItemDefinition = z.infer<typeof itemDefinitionSchema>
