import type { Explained } from '../../core/explained'
import { applyWaivers } from '../../core/problems'
import { remembered } from '../../core/remembered'
import type { Abilities, SubAbility } from '../../model/adnd2e/abilities'
import type { Adnd2eCharacter } from '../../model/adnd2e/character'
import { worn } from '../../model/gear/carrying'
import type { HouseRules } from '../../model/house-rules'
import { hitPointsOf, type SheetBase } from '../../model/sheet'
import { abilityBonusesOf, abilityNotesOf, type AbilityBonuses } from './ability-bonuses'
import { armorProblems } from './armor-limits'
import { classProblems } from './class-problems'
import { backstabOf, classSkillProblems, classSkillsOf, type ClassSkills } from './class-skills'
import { levelOf } from './classes'
import { armorClassOf, thac0Of } from './combat'
import { encumbranceOf, type Encumbrance } from './encumbrance'
import { experienceOf, type Experience } from './experience'
import { hitPointLines } from './hit-points'
import { holds, perksOf } from './perks'
import { holderOf, rowOf, type HeldProficiency } from './proficiencies/held'
import { proficiencyProblems } from './proficiencies/problems'
import { slotProblems, slotsOf, type Slots } from './proficiencies/slots'
import { saveNotesOf, savesOf, type Save } from './saves'
import { spellcastingOf, spellProblems, type Spellcasting } from './spells'
import { weaponProblems, weaponProficienciesOf, type WeaponProficiency } from './weapon-proficiencies'
import { weaponsOf, type WeaponRow } from './weapons'

export interface Adnd2eSheet extends SheetBase, Encumbrance {
  system: 'adnd2e'
  abilities: Abilities
  slots: Slots
  proficiencies: HeldProficiency[]
  thac0: Explained
  saves: Record<Save, Explained>
  /** Bonuses that depend on the attack, in words. */
  saveNotes: string[]
  abilityBonuses: AbilityBonuses
  /** What each score gives, in a few words. */
  abilityNotes: Record<SubAbility, string>
  experience: Experience[]
  weaponProficiencies: WeaponProficiency[]
  weapons: WeaponRow[]
  classSkills: ClassSkills[]
  /** A thief's damage multiplier. */
  backstab: Explained | null
  spellcasting: Spellcasting[]
}

function derive(character: Adnd2eCharacter, rules: HouseRules): Adnd2eSheet {
  const holder = holderOf(character, rules)
  const { abilities } = holder
  const proficiencies = holder.holdings.map((holding) => rowOf(holding, holder))
  const slots = slotsOf(holder, proficiencies)
  const classSkills = classSkillsOf(character)
  const spellcasting = spellcastingOf(character)
  const problems = [
    ...classProblems(character),
    ...proficiencyProblems(holder),
    ...slotProblems(slots),
    ...weaponProblems(character),
    ...armorProblems(character),
    ...classSkillProblems(classSkills),
    ...spellProblems(spellcasting),
  ]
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
    saveNotes: saveNotesOf(character, abilities),
    abilityBonuses: abilityBonusesOf(character),
    abilityNotes: abilityNotesOf(character),
    experience: experienceOf(character),
    weaponProficiencies: weaponProficienciesOf(character),
    weapons: weaponsOf(character, holds(proficiencies, 'rope-use')),
    classSkills,
    backstab: backstabOf(character),
    spellcasting,
    ...encumbranceOf(character),
    metalArmor: worn(character, 'armor').some(({ metal }) => metal),
    ...applyWaivers(problems, character.waivers),
  }
}

export const adnd2eSheet = remembered(derive)
