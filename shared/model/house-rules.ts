import { z } from 'zod'
import { identifier, listOf, whole } from '../core/parse'
import { CLASS_GROUPS } from './adnd2e/definitions'
import { definitionsSchema } from './definitions/stored'

const slotRowSchema = z.looseObject({ initial: whole(0, 50), every: whole(1, 30) })
export type SlotRow = z.infer<typeof slotRowSchema>
const slotTableSchema = z.partialRecord(z.enum(CLASS_GROUPS), slotRowSchema).optional()

const dcTable = z.record(identifier, whole(0, 100)).optional()

/** Whatever is absent keeps the sources' figure. */
export const houseRulesSchema = definitionsSchema.extend({
  groupSurcharge: z.boolean().optional(),
  nonRangerTrackingPenalty: z.boolean().optional(),
  /** Knowledge's bonus slots may also buy weapons. */
  knowledgeSlotsForWeapons: z.boolean().optional(),
  /** Classes that pay no surcharge on the survival list. */
  survivalListClasses: listOf(identifier).optional(),
  /** 2e: the Dungeon Master Guide's option of dying slowly. */
  deathAtMinusTen: z.boolean().optional(),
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
