// The one way in which a race, class, feat, item, spell or condition changes a number. Plus is always better.
import { z } from 'zod'
import { identifier, listOf, shortText, whole } from '../core/parse'
import type { Content } from './definitions/content'

const growing = {
  /** `amount` more, 1 by default, for every so many levels past `after`. */
  growth: z
    .looseObject({ every: whole(1, 30), amount: whole(-100, 100).optional(), after: whole(0, 30).optional() })
    .optional(),
  /** Adds this ability's bonus, if it has one. With `steps`, adds the row for its score. */
  ability: identifier.optional(),
  steps: listOf(z.tuple([whole(0, 100), whole(-100, 100)])).optional(),
  /** The largest that it grows, up or down. */
  most: whole(1, 1000).optional(),
}

/** A count that may grow with level or with an ability. */
export const amountSchema = z.looseObject({ amount: whole(-1000, 1000), ...growing })
export type Amount = z.infer<typeof amountSchema>

const bonusSchema = z
  .looseObject({
    to: identifier,
    amount: z.number().min(-1000).max(1000),
    type: shortText.optional(),
    /** By default it adds. `set` makes `amount` the number, and `times` multiplies by it. */
    form: z.enum(['set', 'times']).optional(),
    /** 2e: the percentile of a Strength that is set to 18. */
    percentile: whole(1, 100).optional(),
    /** The situation that it waits for: one of the list, or any words. */
    when: shortText.optional(),
    /** Armour or loads in which it does not count. */
    unless: listOf(identifier).optional(),
    /** Only with a weapon that has one of these ids or tags. */
    weapons: listOf(identifier).optional(),
    /** Only for the weapon or skill that the feat was taken for. */
    chosen: z.boolean().optional(),
    /** Its line in the sum, in place of its giver's name. */
    label: shortText.optional(),
    ...growing,
  })
  .refine(({ amount, form }) => (form === 'times' ? amount >= 0 : Number.isInteger(amount)), {
    path: ['amount'],
    error: 'must be a whole number, or a multiplier of 0 or more',
  })
export type Bonus = z.infer<typeof bonusSchema>

export const bonusesSchema = listOf(bonusSchema)

/** A bonus in a built-in list: `bonus('skill.hide', 5, 'competence')`. */
export const bonus = (to: string, amount: number, more: string | Partial<Bonus> = {}): Bonus => ({
  to,
  amount,
  ...(typeof more === 'string' ? { type: more } : more),
})

/** A number that bonuses can reach. */
export interface Target {
  id: string
  name: string
  /** Its heading in a list. */
  group: string
  /** The forms that it takes, besides adding. */
  forms?: NonNullable<Bonus['form']>[]
  /** A check rolls against it, or it can be stated beside the number, so a bonus can wait for a situation. */
  situational: boolean
}

/** A game's words for what bonuses may say. */
export interface Vocabulary {
  targets(content: Content): Target[]
  /** The target that a `to` names, which may be narrower than any in the list. */
  targetOf(to: string, content: Content): Target | undefined
  types: string[]
  abilities: readonly string[]
  /** The targets that can be set to an 18 with a percentile. */
  takesPercentile?: string[]
  /** The values of `unless`, each with its words: "in armour". */
  hindrances: Record<string, string>
  /** Rules without a figure that a definition can turn on, each with its words. */
  traits: Record<string, string>
}

/** Why this bonus can reach nothing, or null. It completes "Its bonus…". */
export function faultInBonus(given: Bonus, vocabulary: Vocabulary, content: Content): string | null {
  const { to, form, when, unless = [], ability } = given
  const target = vocabulary.targetOf(to, content)
  if (!target) return `goes to “${to}”, which is no number of the sheet`
  if (form && !target.forms?.includes(form))
    return `cannot ${form === 'set' ? 'set' : 'multiply'} ${target.name}`
  if (when?.trim() && (form || !target.situational)) return `to ${target.name} cannot wait for a situation`
  if (ability && !vocabulary.abilities.includes(ability))
    return `grows with “${ability}”, which is no ability`
  const unknown = unless.find((each) => !Object.hasOwn(vocabulary.hindrances, each))
  return unknown ? `lapses with “${unknown}”, which is no kind of armour or load` : null
}
