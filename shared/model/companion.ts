// A companion, familiar or mount, as its owner's record holds it, and what a feature makes of one.
import { z } from 'zod'
import { identifier, listOf, longText, shortText, whole } from '../core/parse'
import { PARENT_ABILITIES } from './abilities'
import { bonusesSchema } from './bonus'
import { creatureSchema } from './creature'

const figuresSchema = creatureSchema
  .omit({ id: true, name: true, text: true, source: true, tame: true, tracking: true })
  .extend({ abilities: z.partialRecord(z.enum(PARENT_ABILITIES), whole(1, 60)).optional() })
export type CompanionFigures = z.infer<typeof figuresSchema>

export const companionSchema = z
  .looseObject({
    /** Its own identity. One that arrives without is given one. */
    uid: identifier.optional(),
    name: shortText,
    /** The game's creature whose stat block it has. */
    creature: identifier.optional(),
    /** Typed in. Each takes the place of its creature's. */
    figures: figuresSchema.partial().optional(),
    /** The owner's feature that it grows with. */
    feature: identifier.optional(),
    damage: whole(0, 100_000).optional(),
    /** It has died of its wounds, and stays dead though its maximum rises. */
    dead: z.boolean().optional(),
    /** Left behind or dismissed, so it is not with the party. */
    away: z.boolean().optional(),
    note: longText.optional(),
  })
  .refine(({ creature, figures }) => creature || figures, 'needs a `creature` or its own `figures`')
export type Companion = z.infer<typeof companionSchema>

const gain = whole(0, 100).optional()

/** d20: how the creature that a feature brings grows with its owner. */
export const bondSchema = z.looseObject({
  /** The last row that the level has reached holds. What the rows `give` adds up. */
  steps: listOf(
    z.looseObject({
      level: whole(1, 30),
      hitDice: gain,
      naturalArmor: gain,
      strength: gain,
      dexterity: gain,
      speed: gain,
      tricks: gain,
      /** Its score, in place of its kind's. */
      intelligence: whole(1, 60).optional(),
      gives: listOf(identifier).optional(),
    }),
  ),
  /** The usual kinds. One may count the owner as so many levels `behind`, or give the owner `bonuses`. */
  kinds: listOf(
    z.looseObject({
      creature: identifier,
      behind: whole(0, 29).optional(),
      bonuses: bonusesSchema.optional(),
    }),
  ).optional(),
  /** It grows with the times that its feature is picked, and not with level. */
  byPicks: z.boolean().optional(),
  /** It uses its owner's base saves where they are better. */
  sharesSaves: z.boolean().optional(),
  /** It has half its owner's hit points, and the owner's base attack. */
  sharesBody: z.boolean().optional(),
})
export type Bond = z.infer<typeof bondSchema>

/** How the keys of one companion's numbers begin. */
export const companionKeyStem = (uid: string): string => `companion.${uid}.`
