import type { Explained } from '../../core/explained'
import { ABILITIES, type Abilities, type Ability, type SubAbility } from '../../model/adnd2e/abilities'
import type { Adnd2eCharacter } from '../../model/adnd2e/character'
import { companionRows } from '../../model/companion-rows'
import { countingWounds } from '../../model/downed'
import { worn } from '../../model/gear/carrying'
import type { HouseRules } from '../../model/house-rules'
import type { SheetBase } from '../../model/sheet'
import { hitPointsOf, ongoingRows, withProblems } from '../../model/sheet-parts'
import { reusing } from '../../model/sheet-reuse'
import { spellcastingOf } from '../../model/spells/spellcasting'
import { abilityBonusesOf, abilityCheckOf, type AbilityBonuses } from './ability-bonuses'
import { abilityNotesOf } from './ability-figures'
import { armorProblems } from './armor-limits'
import { basisOf } from './basis'
import { castersOf } from './casters'
import { classProblems } from './class-problems'
import { backstabOf, classSkillProblems, classSkillsOf, type ClassSkills } from './class-skills'
import { levelOf } from './classes'
import { armorClassOf, initiativeOf, thac0Of } from './combat'
import { COMPANIONS } from './companions'
import { encumbranceOf, type Encumbrance, type Load } from './encumbrance'
import { experienceOf, type Experience } from './experience'
import { adnd2eFeatureRows } from './feature-rows'
import { fitnessChange, hitPointLines, naturalHealingOf, stateAt } from './hit-points'
import { perksOf } from './perks'
import { rowOf, type HeldProficiency } from './proficiencies/held'
import { proficiencyProblems } from './proficiencies/problems'
import { slotProblems, slotsOf, type Slots } from './proficiencies/slots'
import { saveNotesOf, savesOf, type Save } from './saves'
import { strengthText, type StrengthHalf } from './strength'
import { twoWeaponPerks } from './two-weapons'
import { weaponProblems, weaponProficienciesOf, type WeaponProficiency } from './weapon-proficiencies'
import { weaponsOf, type WeaponRow } from './weapons'

export interface Adnd2eSheet extends SheetBase, Encumbrance {
  system: 'adnd2e'
  abilities: Abilities
  scores: Record<SubAbility, Explained>
  load: Load
  slots: Slots
  proficiencies: HeldProficiency[]
  /** The hit points that a day's rest brings back. */
  naturalHealing: Explained
  thac0: Explained
  saves: Record<Save, Explained>
  /** Bonuses that depend on the attack, in words. */
  saveNotes: string[]
  abilityBonuses: AbilityBonuses
  /** The target of a plain check of each score. */
  abilityChecks: Record<Ability, Explained>
  /** What each score gives, in a few words. */
  abilityNotes: Record<SubAbility, string>
  /** The halves of Strength as the book writes them: "18/76". */
  strengthTexts: Record<StrengthHalf, string>
  experience: Experience[]
  weaponProficiencies: WeaponProficiency[]
  weapons: WeaponRow[]
  classSkills: ClassSkills[]
  /** A thief's damage multiplier. */
  backstab: Explained | null
}

export const ROUND_SECONDS = 60

function sheetOf(character: Adnd2eCharacter, rules: HouseRules): Adnd2eSheet {
  const basis = basisOf(character, rules)
  const { abilities, scores } = basis
  const proficiencies = basis.holdings.map((holding) => rowOf(holding, basis))
  const slots = slotsOf(basis, proficiencies)
  const classSkills = classSkillsOf(basis)
  const spellcasting = spellcastingOf(basis, castersOf(character, rules), ROUND_SECONDS)
  const saves = savesOf(basis)
  const numbers = {
    system: 'adnd2e' as const,
    level: levelOf(character),
    size: basis.race?.size ?? 'medium',
    abilities,
    scores,
    slots,
    proficiencies,
    perks: [...perksOf(proficiencies, abilities.fitness), ...twoWeaponPerks(basis)],
    features: adnd2eFeatureRows(basis),
    ongoing: ongoingRows(basis, ROUND_SECONDS),
    companions: companionRows(character, COMPANIONS),
    hitPoints: hitPointsOf(
      basis,
      hitPointLines(basis),
      (hitPoints) => stateAt(hitPoints, rules),
      fitnessChange(basis),
    ),
    naturalHealing: naturalHealingOf(basis),
    ac: armorClassOf(basis),
    initiative: initiativeOf(basis),
    thac0: thac0Of(basis),
    saves,
    saveNotes: saveNotesOf(basis, saves),
    abilityBonuses: abilityBonusesOf(basis),
    abilityChecks: Object.fromEntries(ABILITIES.map((each) => [each, abilityCheckOf(basis, each)])) as Record<
      Ability,
      Explained
    >,
    abilityNotes: abilityNotesOf(basis),
    strengthTexts: { muscle: strengthText(basis, 'muscle'), stamina: strengthText(basis, 'stamina') },
    experience: experienceOf(basis),
    weaponProficiencies: weaponProficienciesOf(basis),
    weapons: weaponsOf(basis),
    classSkills,
    backstab: backstabOf(basis),
    spellcasting,
    ...encumbranceOf(basis),
    metalArmor: worn(character, 'armor').some(({ metal }) => metal),
  }
  return withProblems(basis, numbers, [
    ...classProblems(basis),
    ...proficiencyProblems(basis),
    ...slotProblems(slots),
    ...weaponProblems(basis),
    ...armorProblems(basis),
    ...classSkillProblems(classSkills),
  ])
}

export const adnd2eSheet = reusing(countingWounds(sheetOf))
