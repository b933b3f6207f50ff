import { z } from 'zod'
import { identifier, listOf, longText, shortText, whole } from '../../core/parse'
import { prerequisiteSchema } from '../../core/prerequisites'
import { PARENT_ABILITIES } from '../abilities'
import { bonusesSchema } from '../bonus'
import {
  bestowingShape,
  byAbility,
  classShape,
  featureGrants,
  namedShape,
  raceShape,
} from '../definitions/common'
import { ARMOR_TYPES } from '../gear/item'
import { ABILITIES } from './abilities'

export const CLASS_GROUPS = ['warrior', 'wizard', 'priest', 'rogue'] as const
export type ClassGroup = (typeof CLASS_GROUPS)[number]
export const PROFICIENCY_GROUPS = ['general', ...CLASS_GROUPS] as const

export const SKILL_TABLE_IDS = ['thief', 'bard', 'ranger'] as const
export const SPELL_TABLE_IDS = ['wizard', 'priest', 'druid', 'bard', 'paladin', 'ranger'] as const

export const pickSchema = z.looseObject({
  id: identifier,
  specialty: shortText.optional(),
  extraSlots: whole(0, 50).optional(),
})
export type ProficiencyPick = z.infer<typeof pickSchema>

const freePicks = listOf(pickSchema.omit({ extraSlots: true }))

export const proficiencySchema = z.object({
  id: identifier,
  name: identifier,
  slots: whole(0, 10),
  /** Null where there is no check. */
  ability: z.enum(ABILITIES).nullable(),
  modifier: whole(-20, 20),
  groups: z.array(z.enum(PROFICIENCY_GROUPS)).max(5),
  /** One line, for the catalogue and the printed sheet. */
  description: longText,
  /** What must be chosen with each purchase, such as "terrain". */
  specialty: shortText.optional(),
  specialtyOptional: z.boolean().optional(),
  specialtyExamples: listOf(shortText).optional(),
  aliases: listOf(shortText).optional(),
  prerequisite: prerequisiteSchema.optional(),
  bonuses: bonusesSchema.optional(),
  /** A short form of `bonuses`, where `to` is a proficiency's id. */
  standingBonuses: listOf(
    z.looseObject({ to: identifier, amount: whole(-20, 20), label: shortText.optional() }),
  ).optional(),
})
export type ProficiencyDefinition = z.infer<typeof proficiencySchema>

/** A character names its kit, so a kit has no id but its name. */
export const kitSchema = z.object({
  name: identifier,
  text: namedShape.text,
  grants: freePicks,
  ...bestowingShape,
  features: featureGrants,
})
export type KitDefinition = z.infer<typeof kitSchema>

/** A race or class that is open to another, with its level limit if there is one. */
const openings = listOf(z.looseObject({ id: identifier, levelLimit: whole(1, 30).optional() })).optional()

export const adnd2eRaceSchema = z.object({
  ...raceShape,
  /** The limits of each score before the adjustments, where they are not 3 and 18. */
  least: byAbility(1, 25),
  most: byAbility(1, 25),
  /** Every class is open to it, to any level. */
  anyClass: z.boolean().optional(),
  classes: openings,
  /** As "fighter/thief". */
  multiClasses: listOf(shortText).optional(),
  dualClass: z.boolean().optional(),
  noExceptionalStrength: z.boolean().optional(),
  /** A multi-class wizard of this race casts in elven chain. */
  castsInElvenChain: z.boolean().optional(),
  /** Other names that an import may give it. */
  aliases: listOf(shortText).optional(),
})
export type Adnd2eRace = z.infer<typeof adnd2eRaceSchema>

export const adnd2eClassSchema = z.object({
  ...classShape,
  /** It gives THAC0, saves, slots, starting money and the levels at which hit dice are rolled. */
  group: z.enum(CLASS_GROUPS),
  /** The proficiency groups open to it besides the general one and its own. */
  crossovers: z.array(z.enum(CLASS_GROUPS)).max(4).optional(),
  minimums: byAbility(1, 25),
  primeRequisites: z.array(z.enum(PARENT_ABILITIES)).max(6).optional(),
  /** The points for level 2, level 3 and so on. Each level past the last takes `xpThereafter` more. */
  xpLevels: z.array(whole(1, 100_000_000)).max(29),
  xpThereafter: whole(1, 10_000_000),
  /** Races that may take it, besides those that list it themselves. */
  races: openings,
  grants: freePicks.optional(),
  /** Absent where any will do. */
  armor: z
    .looseObject({
      allowed: z.array(z.enum(ARMOR_TYPES)).max(6),
      /** `skills`: other armour is legal, but stops the class's skills. `vow`: no other class excuses it. */
      strictness: z.enum(['skills', 'vow']).optional(),
      /** The rule in words. */
      rule: shortText.optional(),
    })
    .optional(),
  /** Absent where any will do. */
  weapons: z
    .looseObject({
      allowed: listOf(identifier).optional(),
      /** Any bludgeoning weapon is allowed as well. */
      bludgeons: z.boolean().optional(),
      /** No other class excuses it. */
      vow: z.boolean().optional(),
      /** The rule in words. */
      rule: shortText.optional(),
    })
    .optional(),
  noShield: z.boolean().optional(),
  specialises: z.boolean().optional(),
  skillTable: z.enum(SKILL_TABLE_IDS).optional(),
  spellTable: z.enum(SPELL_TABLE_IDS).optional(),
  /** A specialist has one more slot of each level, for this school. */
  school: shortText.optional(),
  /** The schools that a specialist may not use. */
  opposed: listOf(identifier).optional(),
  /** A priest's spheres: to any level, and to level 3. With neither, every sphere is open. */
  majorSpheres: listOf(identifier).optional(),
  minorSpheres: listOf(identifier).optional(),
  spellNote: longText.optional(),
})
export type Adnd2eClass = z.infer<typeof adnd2eClassSchema>

/** With its standing bonuses written out among the rest. */
export function inOneForm({
  standingBonuses = [],
  ...definition
}: ProficiencyDefinition): ProficiencyDefinition {
  const standing = standingBonuses.map(({ to, ...rest }) => ({ ...rest, to: `proficiency.${to}` }))
  return standing.length
    ? { ...definition, bonuses: [...standing, ...(definition.bonuses ?? [])] }
    : definition
}
