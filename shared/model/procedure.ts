import type { Rolling } from '../core/dice'
import type { Field, Inputs } from '../core/inputs'
import type { Character, System } from './character'
import type { Effect } from './effect'
import type { HouseRules } from './house-rules'

export type Facts = Record<string, string | number | boolean | null>

export interface Outcome {
  success: boolean
  facts: Facts
  /** One or two plain sentences for the table. */
  summary: string
  /** What the result does to the character, if the user applies it. */
  effects?: Effect[]
}

export const outcome = (
  success: boolean,
  summary: string,
  facts: Facts = {},
  effects?: Effect[],
): Outcome => ({
  success,
  summary,
  facts,
  effects,
})

/** What a procedure says about itself, whoever rolls it. */
export interface ProcedureInfo {
  id: string
  /** The action, short enough for a tab: "Follow a trail". */
  name: string
  /** Procedures of one family share the check panel: "Tracking". */
  family: string
  /** The rule, in a sentence or two. */
  rule: string
  /** The GM rolls it out of sight by default. */
  secret?: boolean
  /** The d20 rules let the player take 10. */
  takeTen?: boolean
  /** Belongs to this setting alone. */
  setting?: 'midnight'
  /** The proficiency that it needs. */
  proficiency?: string
  /** Other proficiencies or skills whose row on the sheet leads here. */
  alsoFrom?: string[]
  /** The procedure to offer after a failure. */
  onFailure?: string
  /** Refuses inputs that are malformed only in combination, such as neither of two alternatives. */
  checkInputs?(given: Values): void
}

/** Odds to draw beside the form: the whole chance as one input varies. */
export interface Chart {
  title: string
  input: string
  values: number[]
}

export type Values = Record<string, unknown>

/** A procedure with its character and house rules in place. */
export interface BoundProcedure {
  /** The inputs, with what this character's sheet knows filled in. */
  fields: Record<string, Field>
  resolve(values: Values): Rolling<Outcome>
  reminders(values: Values): string[]
  chart(values: Values): Chart | null
}

export interface Procedure extends ProcedureInfo {
  system: System
  inputs: Inputs
  /** The character is of this procedure's system. Refuses one who lacks its proficiency. */
  bind(character: Character, rules: HouseRules): BoundProcedure
}
