import { z } from 'zod'
import { identifier, shortText, whole } from '../core/parse'
import { itemSchema } from './gear/item'

/** The id of the actor whom it affects. A procedure that names nobody means the roller. */
const on = identifier.optional()

/** What a result does to an actor. It is stored with its roll, until and after it is applied. */
export const effectSchema = z.discriminatedUnion('kind', [
  z.object({ on, kind: z.literal('heal'), amount: whole(0, 100_000) }),
  // Nonlethal damage, with the fatigue that hardship brings.
  z.object({ on, kind: z.literal('wear-down'), amount: whole(1, 100_000) }),
  z.object({ on, kind: z.literal('gain-item'), item: itemSchema }),
  // The flawed armour being worn falls apart, and leaves this AC.
  z.object({ on, kind: z.literal('break-armor'), ac: whole(-10, 10) }),
  z.object({ on, kind: z.literal('use-ammunition'), name: shortText, uid: identifier.optional() }),
  z.object({ on, kind: z.literal('break-weapon'), name: shortText, uid: identifier.optional() }),
  z.object({ on, kind: z.literal('use-up'), name: shortText, uid: identifier.optional() }),
  z.object({ on, kind: z.literal('spend-use'), name: shortText, feature: shortText }),
  z.object({
    on,
    kind: z.literal('put-in-effect'),
    name: shortText,
    feature: identifier,
    level: whole(1, 60),
    seconds: whole(1, 10_000_000_000),
  }),
  z.object({
    on,
    kind: z.literal('put-spell-on'),
    name: shortText,
    spell: identifier,
    level: whole(1, 60),
    seconds: whole(1, 10_000_000_000).optional(),
  }),
])
export type Effect = z.infer<typeof effectSchema>
