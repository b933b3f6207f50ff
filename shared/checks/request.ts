import { answer } from '../core/answer'
import { fieldUnder, type Field } from '../core/inputs'
import type { Character } from '../model/character'
import type { HouseRules } from '../model/house-rules'
import type { Procedure, Values } from '../model/procedure'
import { bind } from './check'

/** All that a roll depends on, besides what the user types and the dice. */
export interface Circumstances {
  character: Character
  houseRules: HouseRules
  /** Inputs that a party or a log fills in. */
  filled: Values
  /** Why the journey rules this roll out, where no input of the procedure can say so. */
  refusal?: string | null
}

/** None, if the character cannot attempt it. */
export function fieldsFor(
  procedure: Procedure,
  { character, houseRules }: Circumstances,
): Record<string, Field> {
  const bound = answer(() => bind(procedure, character, houseRules))
  return bound.ok ? bound.value.fields : {}
}

/** What the user has typed outranks what is filled in, and that outranks the sheet. */
export function requestOf(procedure: Procedure, circumstances: Circumstances, typed: Values) {
  const { character, houseRules, filled } = circumstances
  const given = Object.entries(fieldsFor(procedure, circumstances)).map(([name, field]) => {
    const value = name in typed ? typed[name] : (filled[name] ?? field.example)
    return { name, field, value: value ?? field.default }
  })
  const all = Object.fromEntries(given.map(({ name, value }) => [name, value]))
  // A field that the form hides has no say.
  const inputs = given.filter(
    ({ field, value }) => value !== undefined && (field.required || fieldUnder(field, all)),
  )
  return {
    character,
    houseRules,
    procedure: procedure.id,
    with: Object.fromEntries(inputs.map(({ name, value }) => [name, value])) as Values,
  }
}

/** Keeps the values that the procedure asks for, and brings its numbers within range. */
export function fitted({ inputs }: Procedure, values: Values): Values {
  const entries = Object.entries(inputs).flatMap(([name, field]) => {
    const value = values[name]
    if (value === undefined) return []
    return [[name, field.kind === 'number' ? Math.min(field.max, Math.max(field.min, Number(value))) : value]]
  })
  return Object.fromEntries(entries)
}
