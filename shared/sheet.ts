import { adnd2eSheet, type Adnd2eSheet } from './adnd2e/sheet'
import type { Character } from './character/schema'
import { d20Sheet, type D20Sheet } from './d20/sheet'
import type { HouseRules } from './house-rules/schema'

export type Sheet = Adnd2eSheet | D20Sheet

export const sheetOf = (character: Character, rules: HouseRules = {}): Sheet =>
  character.system === 'adnd2e' ? adnd2eSheet(character, rules) : d20Sheet(character, rules)
