import type { Rolling } from '../core/dice'
import type { Field, Inputs } from '../core/inputs'
import type { Actor } from './actor'
import type { System } from './character'
import type { Effect } from './effect'
import type { HouseRules } from './house-rules'

export type Facts = Record<string, string | number | boolean | null>

export interface Outcome<F extends Facts = Facts> {
  success: boolean
  facts: F
  /** One or two plain sentences for the table. */
  summary: string
  /** What the result does, if the user applies it. */
  effects?: Effect[]
}

export const outcome = <F extends Facts = Record<never, never>>(
  success: boolean,
  summary: string,
  facts: F = {} as F,
  effects?: Effect[],
): Outcome<NoInfer<F>> => ({ success, summary, facts, effects })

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
  /** That it was rolled at all gives a secret away, so players see no line for it. */
  telltale?: boolean
  /** The panel gives the chance of failing, as this: "getting lost". */
  risk?: string
  /** The input that takes the hours since it last succeeded. A character's log fills it in. */
  sinceSuccess?: string
  /** The d20 rules let the player take 10. */
  takeTen?: boolean
  /** Belongs to this setting alone. */
  setting?: string
  /** The proficiency that it needs. */
  proficiency?: string
  /** Other proficiencies or skills whose row on the sheet leads here. */
  alsoFrom?: string[]
  /** The palette lists it once for each option of this input, with this word after: "Reflex save". */
  listedBy?: { input: string; word: string }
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

/** A procedure to open, with those of these inputs that it has. */
export interface CheckChoice {
  procedure: string
  with?: Values
}

/** A procedure with its actor and house rules in place. */
export interface BoundProcedure {
  /** The inputs, with what this character's sheet knows filled in. */
  fields: Record<string, Field>
  resolve(values: Values): Rolling<Outcome>
  reminders(values: Values): string[]
  chart(values: Values): Chart | null
  /** The check that a success with these facts leads to. */
  sequel(facts: Facts): (CheckChoice & { label: string }) | null
}

/** `I` and `F` are the types of its inputs and facts. */
export interface Procedure<I = Values, F = Facts> extends ProcedureInfo {
  system: System
  inputs: Inputs
  /** The actor is of this procedure's system. Refuses one who cannot attempt it. */
  bind(actor: Actor, rules: HouseRules): BoundProcedure
  /** Never set: it only carries the types. */
  readonly types?: { inputs: I; facts: F }
}

/** The procedures that a proficiency or skill leads to. Its own come before those that it only helps. */
export const reachedFrom = (id: string, among: Procedure[]): Procedure[] => [
  ...among.filter(({ proficiency }) => proficiency === id),
  ...among.filter(({ alsoFrom }) => alsoFrom?.includes(id)),
]
