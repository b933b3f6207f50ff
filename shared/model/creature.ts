import { z } from 'zod'
import { identifier, listOf, longText, shortText, whole } from '../core/parse'
import { PARENT_ABILITIES } from './abilities'
import { SIZES } from './size'

const strikeSchema = z.looseObject({
  name: shortText,
  count: whole(1, 20),
  /** THAC0 in 2e, and the attack bonus in d20. */
  toHit: whole(-20, 100),
  damage: shortText,
  /** How many times a Strength bonus is in the damage, unless once. */
  strength: z.number().min(0).max(2).optional(),
  /** What a hit brings besides: "poison". */
  plus: shortText.optional(),
  /** It is made in place of the attacks before it. */
  instead: z.boolean().optional(),
})
export type Strike = z.infer<typeof strikeSchema>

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
  speeds: z.partialRecord(z.enum(['fly', 'swim', 'climb', 'burrow']), whole(1, 500)).optional(),
  /** It cannot walk, so its `movement` is its swimming. */
  waterOnly: z.boolean().optional(),
  /** A full round's. */
  attacks: listOf(strikeSchema),
  abilities: z.record(z.enum(PARENT_ABILITIES), whole(1, 60)).optional(),
  /** The part of `ac` that is its hide. */
  naturalArmor: whole(0, 100).optional(),
  initiative: whole(-20, 100).optional(),
  /** By the id of a saving throw. */
  saves: z.record(identifier, whole(-20, 100)).optional(),
  /** It attacks by Dexterity where that is better than Strength. */
  finesse: z.boolean().optional(),
  /** "trip", "improved grab". Whoever takes its shape gains these, and not its `qualities`. */
  specialAttacks: listOf(shortText).optional(),
  /** "scent", "low-light vision". */
  qualities: listOf(shortText).optional(),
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
export const strike = (
  name: string,
  count: number,
  toHit: number,
  damage: string,
  more: Pick<Strike, 'strength' | 'plus' | 'instead'> = {},
): Strike => ({ name, count, toHit, damage, ...more })
