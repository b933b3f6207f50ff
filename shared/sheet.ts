import { adnd2eSheet, type Adnd2eSheet } from './adnd2e/sheet'
import type { Character } from './character/schema'
import { d20Sheet, type D20Sheet } from './d20/sheet'
import type { HouseRules } from './house-rules/schema'

export type Sheet = Adnd2eSheet | D20Sheet
export type SheetOf<C extends Character> = Extract<Sheet, { system: C['system'] }>

export const NO_HOUSE_RULES: HouseRules = {}

/** Characters and rules are never mutated, and one roll asks for the same sheet many times. */
const derived = new WeakMap<HouseRules, WeakMap<Character, Sheet>>()

export function sheetOf<C extends Character>(character: C, rules = NO_HOUSE_RULES): SheetOf<C> {
  const sheets = derived.get(rules) ?? derived.set(rules, new WeakMap()).get(rules)!
  if (!sheets.has(character)) {
    sheets.set(
      character,
      character.system === 'adnd2e' ? adnd2eSheet(character, rules) : d20Sheet(character, rules),
    )
  }
  return sheets.get(character) as SheetOf<C>
}
