import { z } from 'zod'
import { identifier, listOf, shortText, whole } from '../../core/parse'
import { PARENT_ABILITIES } from '../abilities'
import { characterBaseSchema } from '../character-base'

const score = whole(1, 60)
const ranks = z.number().min(0).max(100).multipleOf(0.5)

export const d20CharacterSchema = characterBaseSchema.extend({
  system: z.literal('d20'),
  abilities: z.looseObject({
    strength: score,
    dexterity: score,
    constitution: score,
    intelligence: score,
    wisdom: score,
    charisma: score,
  }),
  /** In a draft: the Intelligence that was rolled, where the floor of 3 hides it. */
  rolledIntelligence: score.optional(),
  /** In a draft: the abilities that take the race's free adjustments, in their order. */
  adjusted: listOf(z.enum(PARENT_ABILITIES).nullable()).optional(),
  xp: whole(0, 100_000_000).optional(),
  /** The levels in the order taken, as far as that is known. A null `raised` is a raise still to be chosen. */
  levels: listOf(
    z.looseObject({ class: identifier, raised: z.enum(PARENT_ABILITIES).nullable().optional() }),
  ).optional(),
  skills: listOf(
    z.looseObject({
      id: identifier,
      specialty: shortText.optional(),
      ranks,
      crossClassRanks: ranks.optional(),
    }),
  ).optional(),
  /** `name` keeps the spelling of a feat that is not in the list. */
  feats: listOf(
    z.looseObject({ id: identifier, name: shortText.optional(), specialty: shortText.optional() }),
  ).optional(),
  /** A cleric's domains by name. They count as picks: see `picksOf`. */
  domains: listOf(shortText).optional(),
})
export type D20Character = z.infer<typeof d20CharacterSchema>
export type SkillPick = NonNullable<D20Character['skills']>[number]
export type FeatPick = NonNullable<D20Character['feats']>[number]
