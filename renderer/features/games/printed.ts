// Apart from the screens, so that the print page loads no tab.
import { sheetOf } from '@shared/games'
import type { Character, System } from '@shared/model/character'
import type { HouseRules } from '@shared/model/house-rules'
import type { SystemPart } from '../paper/blocks'
import { adnd2ePart } from './adnd2e/printed'
import { d20Part } from './d20/printed'

type Printer = (character: never, sheet: never, rules: HouseRules) => SystemPart

const PRINTERS: Record<System, Printer> = { adnd2e: adnd2ePart, d20: d20Part }

export const partFor = (character: Character, rules: HouseRules): SystemPart =>
  PRINTERS[character.system](character as never, sheetOf(character, rules) as never, rules)
