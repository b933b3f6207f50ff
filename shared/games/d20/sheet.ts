import type { Budget } from '../../core/budget'
import { plus, type Explained } from '../../core/explained'
import type { D20Character } from '../../model/d20/character'
import { countingWounds } from '../../model/downed'
import { worn } from '../../model/gear/carrying'
import type { HouseRules } from '../../model/house-rules'
import { settingOf } from '../../model/setting'
import type { SheetBase } from '../../model/sheet'
import { hitPointsOf, ongoingRows, withProblems } from '../../model/sheet-parts'
import { reusing } from '../../model/sheet-reuse'
import { spellcastingOf } from '../../model/spells/spellcasting'
import { byAbility, type D20Ability, type Modifiers } from './abilities'
import { attacksOf, type Attacks } from './attacks'
import { basisOf } from './basis'
import { budgetProblems } from './budget-problems'
import { castersOf } from './casting/casters'
import { classProblems } from './class-problems'
import { levelOf, xpForLevel } from './classes'
import { companionsOf } from './companions'
import { defenceOf, type Defence } from './defence'
import { encumbranceOf, type D20Load, type Encumbrance } from './encumbrance'
import { featProblems, featSlotsOf, type HeldFeat } from './feats'
import { d20FeatureRows } from './feature-rows'
import { constitutionChange, hitPointLines, stateAt } from './hit-points'
import { perksOf } from './perks'
import { attacksInShape, inOwnShape } from './shape'
import { skillPointsOf, skillProblems } from './skills/points'
import { skillRowsOf, type SkillRow } from './skills/rows'

export interface D20Sheet extends SheetBase, Encumbrance, Defence, Attacks {
  system: 'd20'
  /** The id of the setting whose rules it has. */
  setting?: string
  abilities: Record<D20Ability, number>
  scores: Record<D20Ability, Explained>
  load: D20Load
  modifiers: Modifiers
  /** What is added to a plain check of each ability. */
  abilityChecks: Modifiers
  skills: SkillRow[]
  skillPoints: Budget
  feats: HeldFeat[]
  featSlots: Budget
  nextLevelXp: number
}

export const ROUND_SECONDS = 6

function sheetOf(character: D20Character, rules: HouseRules): D20Sheet {
  const basis = basisOf(character, rules)
  const { abilities, scores, modifiers, feats, grants } = basis
  const [level, setting] = [levelOf(character), settingOf(character)]
  const encumbrance = encumbranceOf(basis)
  const featSlots = featSlotsOf(basis)
  const skills = skillRowsOf(basis, encumbrance)
  const skillPoints = skillPointsOf(basis, skills)
  const attacks = attacksInShape(basis, attacksOf(basis))
  // A borrowed shape's Constitution does not change hit points.
  const body = basis.shape ? basisOf(inOwnShape(basis.character), rules) : basis
  const numbers = {
    system: 'd20' as const,
    level,
    size: basis.size,
    nextLevelXp: xpForLevel(level + 1),
    abilities,
    scores,
    modifiers,
    abilityChecks: byAbility((each) =>
      plus(modifiers[each], ...grants.to(['ability-check', `ability-check.${each}`])),
    ),
    skills,
    skillPoints,
    feats,
    featSlots,
    perks: perksOf(basis, encumbrance.movement.value),
    ...(setting && { setting: setting.id, languages: setting.languages(character, rules) }),
    features: d20FeatureRows(basis, attacks.baseAttack.value),
    spellcasting: spellcastingOf(basis, castersOf(character, rules), ROUND_SECONDS),
    ongoing: ongoingRows(basis, ROUND_SECONDS),
    hitPoints: hitPointsOf(
      body,
      hitPointLines(body),
      (hitPoints) => stateAt(hitPoints, basis),
      constitutionChange(body),
    ),
    ...attacks,
    ...defenceOf(basis, encumbrance),
    ...encumbrance,
    metalArmor: worn(basis.character, 'armor').some(({ metal }) => metal),
  }
  return withProblems(basis, { ...numbers, companions: companionsOf(basis, numbers) }, [
    ...classProblems(basis),
    ...(setting?.problems(character, rules) ?? []),
    ...skillProblems(skills),
    ...budgetProblems(skillPoints, 'skill-points', 'skill point'),
    ...featProblems(basis, featSlots, numbers),
  ])
}

export const d20Sheet = reusing(countingWounds(sheetOf))
