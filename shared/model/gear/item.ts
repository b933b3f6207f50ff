import { z } from 'zod'
import { identifier, listOf, longText, shortText, whole } from '../../core/parse'
import { bonusesSchema } from '../bonus'

export const ITEM_KINDS = ['gear', 'weapon', 'ammunition', 'armor', 'shield', 'clothing'] as const
// prettier-ignore
export const BODY_SLOTS = ['head', 'eyes', 'neck', 'shoulders', 'body', 'torso', 'waist', 'arms', 'hands', 'ring', 'feet'] as const
export type BodySlot = (typeof BODY_SLOTS)[number]

/** 2e: the kinds of armour that classes and their skills tell apart. */
export const ARMOR_TYPES = ['leather', 'padded', 'hide', 'elven', 'chain', 'plate'] as const

/** d20: `main` and `off` are the hands of one who fights with two weapons. */
export const GRIPS = ['main', 'off', 'two-hands', 'both-ends'] as const
export type Grip = (typeof GRIPS)[number]

const protection = {
  /** 2e body armour: the AC that it gives. */
  ac: whole(-10, 10).optional(),
  /** A shield in either system, or d20 body armour: by how much it improves AC. */
  armorBonus: whole(0, 20).optional(),
}

const quality = z
  .enum(['sound', 'flawed', 'unusable', 'useless', 'breaks-on-use', 'unbreakable', 'broken'])
  .optional()

/** What an item is given a copy of when it comes from the catalogue. */
export const ITEM_FIGURES = {
  /** Absent for plain gear. */
  kind: z.enum(ITEM_KINDS).optional(),
  quantity: whole(0, 1_000_000).optional(),
  /** Pounds, each. */
  weight: z.number().min(0).max(100_000).optional(),
  metal: z.boolean().optional(),
  /** A magic bonus. */
  plus: whole(-10, 10).optional(),
  /** d20: a `plus` implies it. */
  masterwork: z.boolean().optional(),
  /** d20: the Strength bonus that a composite bow is made for. With none, it matches its owner. */
  strengthRating: whole(0, 20).optional(),
  /** d20 armour and shields. The penalty is a positive number, from which masterwork takes 1. */
  maxDexterity: whole(0, 20).optional(),
  checkPenalty: whole(0, 20).optional(),
  /** The percentage of arcane spells that it spoils. */
  arcaneFailure: whole(0, 100).optional(),
  bulk: z.enum(['light', 'medium', 'heavy']).optional(),
  armorType: z.enum(ARMOR_TYPES).optional(),
  /** The charges that are left. */
  charges: whole(0, 10_000).optional(),
  ...protection,
}

/** What an item takes from its catalogue entry, unless it has its own. */
export const ITEM_POWERS = {
  slot: z.enum(BODY_SLOTS).optional(),
  /** They count while it is worn and not stowed. */
  bonuses: bonusesSchema.optional(),
  /** What the rules know it as: `compass`, `bow`. */
  tags: listOf(identifier).optional(),
}

/** An item holds its own figures, so a catalogue entry and a free-text one behave alike. */
export const itemSchema = z.looseObject({
  /** Its own identity. One that arrives without is given one. */
  uid: identifier.optional(),
  name: shortText,
  /** The catalogue entry that it is. For a weapon, also the proficiency that it needs. */
  id: identifier.optional(),
  worn: z.boolean().optional(),
  /** Left on a mule or in camp, so it adds no weight. */
  stowed: z.boolean().optional(),
  /** A weapon's damage, such as "1d8" or "1d6+1", where the catalogue's does not hold. */
  damage: shortText.optional(),
  grip: z.enum(GRIPS).optional(),
  note: longText.optional(),
  quality,
  /** In a draft: the copper that was paid for it, which comes back if it is removed. */
  paid: whole(0, 10_000_000_000).optional(),
  ...ITEM_FIGURES,
  ...ITEM_POWERS,
  /** The truth that only the GM knows. It overrides what the item seems to be. */
  secret: z
    .looseObject({ quality, ...protection, bonuses: ITEM_POWERS.bonuses, note: longText.optional() })
    .optional(),
})
export type Item = z.infer<typeof itemSchema>

/** Masterwork takes 1 off, and whatever is magic is masterwork. */
export const checkPenaltyOf = ({ checkPenalty = 0, masterwork, plus }: Partial<Item>): number =>
  Math.max(0, checkPenalty - (masterwork || plus ? 1 : 0))

const coins = whole(0, 100_000_000).optional()
export const coinsSchema = z.looseObject({ pp: coins, gp: coins, ep: coins, sp: coins, cp: coins })
export type Coins = z.infer<typeof coinsSchema>
