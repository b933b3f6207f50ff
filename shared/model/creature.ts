import { z } from 'zod'
import { identifier, listOf, longText, shortText, whole } from '../core/parse'
import { SIZES } from './size'

export const creatureSchema = z.looseObject({
  id: identifier,
  name: shortText,
  text: longText,
  /** Where its figures come from. Its food and water are always Trailmark's. */
  source: shortText.optional(),
  animal: z.boolean().optional(),
  /** It can be hired or bought, so a party may take it along. */
  tame: z.boolean().optional(),
  size: z.enum(SIZES),
  /** As its game writes them: "3+3", or "3d8+6". */
  hitDice: shortText,
  hitPoints: whole(1, 10_000),
  ac: whole(-10, 100),
  /** The movement rate in 2e, speed in feet in d20. */
  movement: whole(1, 200),
  /** A full round's. `toHit` is THAC0 in 2e, and the attack bonus in d20. */
  attacks: listOf(
    z.looseObject({ name: shortText, count: whole(1, 20), toHit: whole(-20, 100), damage: shortText }),
  ),
  /** By the id of a proficiency or skill: its 2e target, or its d20 bonus. */
  skills: z.record(identifier, whole(-50, 100)).optional(),
  /** The same, for following a trail. */
  tracking: whole(-50, 100).optional(),
  /** What it takes from the packs each day, where a person takes 1 of each. */
  food: z.number().min(0).max(100),
  water: z.number().min(0).max(100),
})
export type Creature = z.infer<typeof creatureSchema>

/** For a list's rows: `strike('hooves', 2, 4, '1d4+3')`. */
export const strike = (name: string, count: number, toHit: number, damage: string) => ({
  name,
  count,
  toHit,
  damage,
})
