import { z } from 'zod'
import { identifier, listOf, shortText, whole } from '../../core/parse'
import { prerequisiteSchema } from '../../core/prerequisites'
import { bestowingShape, classShape, namedShape, raceShape } from '../definitions/common'

export const D20_SAVES = ['fortitude', 'reflex', 'will'] as const
export type D20Save = (typeof D20_SAVES)[number]

export const d20RaceSchema = z.object({ ...raceShape, vision: shortText.optional() })
export type D20Race = z.infer<typeof d20RaceSchema>

export const d20ClassSchema = z.object({
  ...classShape,
  attack: z.enum(['good', 'average', 'poor']),
  goodSaves: z.array(z.enum(D20_SAVES)).max(3),
  skillPoints: whole(0, 20),
  /** Full ids, so `knowledge` is every field and `knowledge-nature` is one. */
  classSkills: listOf(identifier),
  /** It chooses domains, some of which add class skills. */
  domains: z.boolean().optional(),
  /** One more feat at each of the levels, from these if any are listed. */
  bonusFeats: listOf(
    z.looseObject({ levels: listOf(whole(1, 30)), from: listOf(identifier).optional() }),
  ).optional(),
  grantedFeats: listOf(z.looseObject({ id: identifier, level: whole(1, 30).optional() })).optional(),
})
export type D20Class = z.infer<typeof d20ClassSchema>

export const featSchema = z.object({
  ...namedShape,
  ...bestowingShape,
  /** What is chosen each time that it is taken. */
  specialty: z.enum(['skill', 'weapon']).optional(),
  /** It can be taken again, and adds up. */
  stacks: z.boolean().optional(),
  prerequisite: prerequisiteSchema.optional(),
})
export type FeatDefinition = z.infer<typeof featSchema>
