import type { Character, System } from '../model/character'
import type { Editing } from '../model/command'
import type { Content } from '../model/definitions/content'
import type { Game } from '../model/game'
import { NO_HOUSE_RULES, type HouseRules } from '../model/house-rules'
import { pathOf, registered, settingOf, type Setting } from '../model/setting'
import { ADND2E } from './adnd2e'
import type { Adnd2eSheet } from './adnd2e/sheet'
import { D20 } from './d20'
import type { D20Sheet } from './d20/sheet'
import { INCLUDED } from './included-settings'

export type Sheet = Adnd2eSheet | D20Sheet
export type SheetOf<C extends Character> = Extract<Sheet, { system: C['system'] }>

export const GAMES: Record<System, Game> = { adnd2e: ADND2E, d20: D20 }

export const SETTINGS: Setting[] = registered(INCLUDED)

export { pathOf, settingOf }

export const gameOf = ({ system }: { system: System }): Game => GAMES[system]

export const sheetOf = <C extends Character>(character: C, rules = NO_HOUSE_RULES) =>
  gameOf(character).sheet(character, rules) as SheetOf<C>

export const contentFor = (character: Character, rules: HouseRules): Content =>
  gameOf(character).content(rules, character.definitions, settingOf(character)?.layer)

/** What a command is given. */
export const editing = <C extends Character>(character: C, rules: HouseRules): Editing<C, SheetOf<C>> => ({
  character,
  sheet: sheetOf(character, rules),
  rules,
  content: contentFor(character, rules),
  game: gameOf(character),
})
