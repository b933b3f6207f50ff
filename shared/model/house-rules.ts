import { z } from 'zod'
import { ABILITIES } from './adnd2e/abilities'
import { CLASS_GROUPS, PROFICIENCY_GROUPS } from '../games/adnd2e/classes'
import { identifier, listOf, longText, shortText, whole } from '../core/parse'
import { prerequisiteSchema } from '../core/prerequisites'

export const pickSchema = z.looseObject({
  id: identifier,
  specialty: shortText.optional(),
  extraSlots: whole(0, 50).optional(),
})
export type ProficiencyPick = z.infer<typeof pickSchema>

/** Whoever holds the proficiency adds `amount` to the target of the proficiency `to`. */
const standingBonusSchema = z.looseObject({
  to: identifier,
  amount: whole(-20, 20),
  label: shortText.optional(),
})

/** The built-in lists use this too. */
const proficiencySchema = z.looseObject({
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
  standingBonuses: listOf(standingBonusSchema).optional(),
})
export type ProficiencyDefinition = z.infer<typeof proficiencySchema>

const kitSchema = z.looseObject({
  name: identifier,
  grants: listOf(pickSchema.omit({ extraSlots: true })),
})
export type Kit = z.infer<typeof kitSchema>

const customSchema = z.looseObject({
  proficiencies: listOf(proficiencySchema).optional(),
  kits: listOf(kitSchema).optional(),
})
export type Definitions = z.infer<typeof customSchema>

/** What a character carries. `declined` holds the table's versions that its player has seen and turned down. */
export const definitionsSchema = customSchema.extend({ declined: customSchema.optional() })

const slotRowSchema = z.looseObject({ initial: whole(0, 50), every: whole(1, 30) })
export type SlotRow = z.infer<typeof slotRowSchema>
const slotTableSchema = z.partialRecord(z.enum(CLASS_GROUPS), slotRowSchema).optional()

const dcTable = z.record(identifier, whole(0, 100)).optional()

/** Whatever is absent keeps the sources' figure. */
export const houseRulesSchema = customSchema.extend({
  groupSurcharge: z.boolean().optional(),
  nonRangerTrackingPenalty: z.boolean().optional(),
  /** Knowledge's bonus slots may also buy weapons. */
  knowledgeSlotsForWeapons: z.boolean().optional(),
  /** Classes that pay no surcharge on the survival list. */
  survivalListClasses: listOf(identifier).optional(),
  /** d20: following tracks past DC 10 takes the Track feat, as in the SRD. */
  trackFeatRequired: z.boolean().optional(),
  slots: z.looseObject({ weapon: slotTableSchema, nonweapon: slotTableSchema }).optional(),
  /** Figures in place of the rulings', by the ruling's id. */
  figures: z.record(identifier, z.number()).optional(),
  /** MIDNIGHT's Table 5–4, by cover and by surface, and its foraging DCs by region. */
  midnight: z.looseObject({ evade: dcTable, counterTrack: dcTable, forage: dcTable }).optional(),
})
export type HouseRules = z.infer<typeof houseRulesSchema>

export const NO_HOUSE_RULES: HouseRules = {}
