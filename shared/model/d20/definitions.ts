import { z } from 'zod'
import { identifier, listOf, shortText, whole } from '../../core/parse'
import { prerequisiteSchema } from '../../core/prerequisites'
import { PARENT_ABILITIES } from '../abilities'
import {
  bestowingShape,
  classShape,
  featureGrants,
  namedShape,
  raceShape,
  trainingShape,
} from '../definitions/common'
import { CASTING_STYLES } from '../spells/caster'

export const D20_SAVES = ['fortitude', 'reflex', 'will'] as const
export type D20Save = (typeof D20_SAVES)[number]

export const d20RaceSchema = z.object({ ...raceShape, ...trainingShape, vision: shortText.optional() })
export type D20Race = z.infer<typeof d20RaceSchema>

export const SLOT_TABLES = ['cleric', 'wizard', 'sorcerer', 'bard', 'paladin', 'adept'] as const

const castingSchema = z.looseObject({
  /** Its key in a spell's `levels`. */
  list: identifier,
  style: z.enum(CASTING_STYLES),
  /** The class whose spells a day it has. */
  table: z.enum(SLOT_TABLES),
  ability: z.enum(PARENT_ABILITIES),
  /** Its caster level is half its level. */
  halfLevel: z.boolean().optional(),
  /** Armour spoils its spells, but with `lightArmor` not light armour. */
  arcane: z.boolean().optional(),
  lightArmor: z.boolean().optional(),
  /** Metal armour or a metal shield stops its spells. */
  shunsMetal: z.boolean().optional(),
  /** It casts no spell of an alignment that is opposed to its own. */
  aligned: z.boolean().optional(),
  /** The tags of the spells that it casts in place of prepared ones. */
  converts: listOf(identifier).optional(),
})
export type D20Casting = z.infer<typeof castingSchema>

export const d20ClassSchema = z.object({
  ...classShape,
  attack: z.enum(['good', 'average', 'poor']),
  goodSaves: z.array(z.enum(D20_SAVES)).max(3),
  skillPoints: whole(0, 20),
  ...trainingShape,
  classSkills: listOf(identifier),
  casting: castingSchema.optional(),
  /** It has a slot of each level for the spells of its domains, and only it has their class skills. */
  domains: z.boolean().optional(),
})
export type D20Class = z.infer<typeof d20ClassSchema>

export const featSchema = z.object({
  ...namedShape,
  ...bestowingShape,
  ...trainingShape,
  /** What it brings that is used or counted. */
  features: featureGrants,
  /** The lists of bonus feats that it is on, such as `fighter` and `metamagic`. */
  tags: listOf(identifier).optional(),
  /** Metamagic: how many levels higher a slot the spell takes. */
  spellLevels: whole(0, 9).optional(),
  /** What is chosen each time that it is taken. */
  specialty: z.enum(['skill', 'weapon', 'school', 'tradition']).optional(),
  /** All that it can be taken for, in place of the game's own list. */
  among: listOf(identifier).optional(),
  /** It is taken only for a weapon that the character is proficient with. */
  needsProficiency: z.boolean().optional(),
  /** It can be taken again, and adds up. */
  stacks: z.boolean().optional(),
  prerequisite: prerequisiteSchema.optional(),
})
export type FeatDefinition = z.infer<typeof featSchema>
