import type { Budget } from '../../core/budget'
import { applyWaivers } from '../../core/problems'
import { remembered } from '../../core/remembered'
import type { D20Character } from '../../model/d20/character'
import { worn } from '../../model/gear/carrying'
import type { HouseRules } from '../../model/house-rules'
import { hitPointsOf, type SheetBase } from '../../model/sheet'
import { byAbility, modifiersOf, type D20Ability, type Modifiers } from './abilities'
import { attacksOf, type Attacks } from './attacks'
import { budgetProblems } from './budget-problems'
import { classProblems } from './class-problems'
import { levelOf, xpForLevel } from './classes'
import { defenceOf, type Defence } from './defence'
import { encumbranceOf, type Encumbrance } from './encumbrance'
import { featProblems, featSlotsOf, featsOf, type HeldFeat } from './feats'
import { hitPointLines } from './hit-points'
import { perksOf } from './perks'
import { skillPointsOf, skillProblems } from './skills/points'
import { skillRowsOf, type SkillRow } from './skills/rows'

export interface D20Sheet extends SheetBase, Encumbrance, Defence, Attacks {
  system: 'd20'
  abilities: Record<D20Ability, number>
  modifiers: Modifiers
  skills: SkillRow[]
  skillPoints: Budget
  feats: HeldFeat[]
  featSlots: Budget
  nextLevelXp: number
}

function derive(character: D20Character, rules: HouseRules): D20Sheet {
  const level = levelOf(character)
  const encumbrance = encumbranceOf(character)
  const feats = featsOf(character)
  const featSlots = featSlotsOf(character, feats)
  const skills = skillRowsOf({ character, feats, checkPenalty: encumbrance.checkPenalty })
  const skillPoints = skillPointsOf(character, skills)
  const attacks = attacksOf(character, feats)
  const problems = [
    ...classProblems(character),
    ...skillProblems(skills),
    ...budgetProblems(skillPoints, 'skill-points', 'skill point'),
    ...featProblems(character, feats, attacks.baseAttack.value),
    ...budgetProblems(featSlots, 'feats', 'feat'),
  ]
  return {
    system: 'd20',
    level,
    nextLevelXp: xpForLevel(level + 1),
    abilities: byAbility((ability) => character.abilities[ability]),
    modifiers: modifiersOf(character),
    skills,
    skillPoints,
    feats,
    featSlots,
    perks: perksOf(character, feats, encumbrance.movement.value, rules),
    hitPoints: hitPointsOf(character, hitPointLines(character, feats)),
    ...attacks,
    ...defenceOf(character, feats, encumbrance),
    ...encumbrance,
    metalArmor: worn(character, 'armor').some(({ metal }) => metal),
    ...applyWaivers(problems, character.waivers),
  }
}

export const d20Sheet = remembered(derive)
