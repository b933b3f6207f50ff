import { adnd2eSheet, type Adnd2eSheet } from './adnd2e/sheet'
import type { Character } from './character/schema'
import { refuse } from './core/answer'
import type { HouseRules } from './house-rules/schema'

export type Sheet = Adnd2eSheet

export function sheetOf(character: Character, rules: HouseRules = {}): Sheet {
  return character.system === 'adnd2e'
    ? adnd2eSheet(character, rules)
    : refuse('wrong-system', 'Only 2e characters have a sheet.')
}
