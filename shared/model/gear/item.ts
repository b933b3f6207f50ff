import { z } from 'zod'
import { identifier, longText, shortText, whole } from '../../core/parse'

const traits = {
  quality: z
    .enum(['sound', 'flawed', 'unusable', 'useless', 'breaks-on-use', 'unbreakable', 'broken'])
    .optional(),
  /** 2e body armour: the AC that it gives. */
  ac: whole(-10, 10).optional(),
  /** A shield in either system, or d20 body armour: by how much it improves AC. */
  armorBonus: whole(0, 20).optional(),
}

/** An item holds its own figures, so a catalogue entry and a free-text one behave alike. */
export const itemSchema = z.looseObject({
  name: shortText,
  /** Absent for plain gear. */
  kind: z.enum(['gear', 'weapon', 'ammunition', 'armor', 'shield', 'clothing']).optional(),
  /** The catalogue entry that it is. For a weapon, also the proficiency that it needs. */
  id: identifier.optional(),
  quantity: whole(0, 1_000_000).optional(),
  /** Pounds, each. */
  weight: z.number().min(0).max(100_000).optional(),
  /** Armour and shields count only while worn. */
  worn: z.boolean().optional(),
  /** Left on a mule or in camp, so it adds no weight. */
  stowed: z.boolean().optional(),
  metal: z.boolean().optional(),
  /** A magic or masterwork bonus. */
  plus: whole(-10, 10).optional(),
  /** d20 armour and shields. The penalty is given as a positive number. */
  maxDexterity: whole(0, 20).optional(),
  checkPenalty: whole(0, 20).optional(),
  bulk: z.enum(['light', 'medium', 'heavy']).optional(),
  /** A weapon's damage, such as "1d8" or "1d6+1", where the catalogue's does not hold. */
  damage: shortText.optional(),
  note: longText.optional(),
  ...traits,
  /** The truth that only the GM knows. It overrides what the item seems to be. */
  secret: z.looseObject({ ...traits, note: longText.optional() }).optional(),
})
export type Item = z.infer<typeof itemSchema>

const coins = whole(0, 100_000_000).optional()
export const coinsSchema = z.looseObject({ pp: coins, gp: coins, ep: coins, sp: coins, cp: coins })
export type Coins = z.infer<typeof coinsSchema>
