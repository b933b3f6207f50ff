import type { StoredCharacter } from '@/storage/tables'
import { bind } from '@shared/checks/check'
import { answer } from '@shared/core/answer'
import { fieldUnder, type Field } from '@shared/core/inputs'
import type { Procedure, Values } from '@shared/model/procedure'
import type { HouseRules } from '@shared/model/house-rules'

/** All that a roll depends on, besides what the user types and the dice. */
export interface Situation {
  character: StoredCharacter
  houseRules: HouseRules
  /** Inputs that a party fills in. */
  filled: Values
  refusal?: string | null
}

/** None, if the character cannot attempt it. */
export function fieldsOf(procedure: Procedure, { character, houseRules }: Situation): Record<string, Field> {
  const bound = answer(() => bind(procedure, character, houseRules))
  return bound.ok ? bound.value.fields : {}
}

/** What the user has typed outranks what the party fills in, and that outranks the sheet. */
export function requestOf(procedure: Procedure, situation: Situation, typed: Values) {
  const { character, houseRules, filled } = situation
  const given = Object.entries(fieldsOf(procedure, situation)).map(([name, field]) => {
    const value = name in typed ? typed[name] : (filled[name] ?? field.default ?? field.example)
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
