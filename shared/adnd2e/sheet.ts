import { hitPointsOf, type SheetBase } from '../character/sheet-base'
import type { Explained } from '../core/explained'
import { applyWaivers } from '../core/problems'
import { worn } from '../gear/carrying'
import type { HouseRules } from '../house-rules/schema'
import type { Abilities } from './abilities'
import { classProblems } from './class-problems'
import { levelOf } from './classes'
import { armorClassOf, thac0Of } from './combat'
import { encumbranceOf, type Encumbrance } from './encumbrance'
import { hitPointLines } from './hit-points'
import { perksOf } from './perks'
import { holderOf, rowOf, type HeldProficiency } from './proficiencies/held'
import { proficiencyProblems } from './proficiencies/problems'
import { slotProblems, slotsOf, type Slots } from './proficiencies/slots'
import { savesOf, type Save } from './saves'
import type { Adnd2eCharacter } from './schema'

export interface Adnd2eSheet extends SheetBase, Encumbrance {
  system: 'adnd2e'
  abilities: Abilities
  slots: Slots
  proficiencies: HeldProficiency[]
  thac0: Explained
  saves: Record<Save, Explained>
}

export function adnd2eSheet(character: Adnd2eCharacter, rules: HouseRules = {}): Adnd2eSheet {
  const holder = holderOf(character, rules)
  const { abilities } = holder
  const proficiencies = holder.holdings.map((holding) => rowOf(holding, holder))
  const slots = slotsOf(holder, proficiencies)
  const problems = [...classProblems(character), ...proficiencyProblems(holder), ...slotProblems(slots)]
  return {
    system: 'adnd2e',
    level: levelOf(character),
    abilities,
    slots,
    proficiencies,
    perks: perksOf(proficiencies, abilities.fitness),
    hitPoints: hitPointsOf(character, hitPointLines(character)),
    ac: armorClassOf(character, abilities),
    thac0: thac0Of(character),
    saves: savesOf(character, abilities),
    ...encumbranceOf(character),
    metalArmor: worn(character, 'armor').some(({ metal }) => metal),
    ...applyWaivers(problems, character.waivers),
  }
}
