import {
  line,
  lineIfAny,
  SOURCE,
  type Explained,
  type Line,
  type MaybeLine,
  type SituationalLine,
} from '../../../core/explained'
import { nameFromId, plural, withSpecialty } from '../../../core/text'
import type { D20Character, SkillPick } from '../../../model/d20/character'
import { settingOf } from '../../../model/setting'
import { adjustable } from '../../../model/sheet'
import { abilityLine, type D20Ability } from '../abilities'
import { sizeLine, type Basis } from '../basis'
import { levelOf } from '../classes'
import type { Encumbrance } from '../encumbrance'
import { situationalIn } from '../enemies'
import { choiceKey, classSkillsOf } from '../training'
import { covers, fullId, skillById, SKILLS, type SkillName } from './list'
import { SYNERGIES, SYNERGY_BONUS, SYNERGY_RANKS } from './synergies'

export interface SkillRow {
  id: string
  name: string
  specialty: string | null
  ability: D20Ability | null
  classSkill: boolean
  ranks: number
  /** Those of the ranks that were bought at double price. */
  crossClassRanks: number
  maxRanks: number
  /** Skill points spent. */
  cost: number
  /** False for a skill that is never rolled, or that needs a rank and has none. */
  usable: boolean
  /** Null for a skill that is never rolled. */
  bonus: Explained | null
  situational: SituationalLine[]
  /** Its place in the character's own list. Null if it is not there. */
  index: number | null
}

const skillName = (id: string) => skillById(id)?.name ?? nameFromId(id)

/** The character's classes that have this skill. */
export function classesWith({ classes, teachers }: Basis, skill: SkillName): string[] {
  const fromDomains = teachers.filter((each) => 'spellList' in each.definition).flatMap(classSkillsOf)
  // What a race, feat or other feature makes a class skill is one for every class.
  const fromOthers = teachers.flatMap((each) =>
    'hitDie' in each.definition || 'spellList' in each.definition ? [] : classSkillsOf(each),
  )
  return classes
    .filter(({ domains, classSkills }) =>
      [...classSkills, ...fromOthers, ...(domains ? fromDomains : [])].some((entry) => covers(entry, skill)),
    )
    .map(({ id }) => id)
}

/** The usual ones, in the character's setting. */
export const specialtiesOf = (character: D20Character, id: string): string[] =>
  settingOf(character)?.specialties[id] ?? skillById(id)?.specialties ?? []

/** The specialties that are class skills, where the whole skill is not. */
export const classFields = (basis: Basis, { id, classSkill, index }: SkillRow): string[] =>
  classSkill || index !== null
    ? []
    : specialtiesOf(basis.character, id).filter(
        (specialty) => classesWith(basis, { id, specialty }).length > 0,
      )

/** The pick that has the ranks for a synergy from this skill. */
export const synergyFrom = ({ skills = [] }: D20Character, entry: string): SkillPick | undefined =>
  skills.find((pick) => pick.ranks >= SYNERGY_RANKS && covers(entry, pick))

const synergyLines = (character: D20Character, skill: SkillName): Line[] =>
  [...SYNERGIES, ...(settingOf(character)?.synergies ?? [])].flatMap(([from, to, situation]) => {
    const giver = covers(to, skill) && synergyFrom(character, from)
    const label = giver && `Synergy: ${withSpecialty(skillName(giver.id), giver.specialty)}`
    return label ? { ...line(label, SYNERGY_BONUS, SOURCE.srd), ...(situation && { situation }) } : []
  })

type Hampering = Pick<Encumbrance, 'checkPenalty' | 'movement'>

/** For each full 10 feet: −6 below a speed of 30, and +4 above it. */
function jumpLine(speed: number): MaybeLine {
  const steps = Math.trunc((speed - 30) / 10)
  return lineIfAny(`Speed ${speed} feet`, steps * (steps < 0 ? 6 : 4), SOURCE.srd)
}

function standingLines(basis: Basis, { checkPenalty, movement }: Hampering, skill: SkillName): MaybeLine[] {
  const { armor = 0, ability } = skillById(skill.id) ?? {}
  const targets = ['skill', `skill.${skill.id}`, `skill.${fullId(skill)}`, `skill.${ability}`]
  return [
    ...basis.grants.to(targets, [choiceKey(fullId(skill))]),
    skill.id === 'hide' && sizeLine(basis, 4),
    skill.id === 'jump' && jumpLine(movement.value),
    ...synergyLines(basis.character, skill),
    lineIfAny(
      armor > 1 ? 'Armour or load, doubled' : 'Armour or load',
      armor * Math.min(0, checkPenalty.value),
      SOURCE.srd,
    ),
  ]
}

export function skillRow(
  basis: Basis,
  hampering: Hampering,
  pick: SkillPick,
  index: number | null = null,
): SkillRow {
  const { character } = basis
  const { id, ranks } = pick
  const { ability = null, trainedOnly = false } = skillById(id) ?? {}
  const classSkill = classesWith(basis, pick).length > 0
  const crossClassRanks = Math.min(ranks, pick.crossClassRanks ?? (classSkill ? 0 : ranks))
  const wholeRanks = Math.floor(ranks)
  const bonus =
    ability &&
    adjustable(
      character,
      `skill:${fullId(pick)}`,
      ranks > 0 &&
        line(
          `${plural(ranks, 'rank')} in ${withSpecialty(skillName(id), pick.specialty)}`,
          wholeRanks,
          SOURCE.sheet,
        ),
      abilityLine(basis, ability),
      ...standingLines(basis, hampering, pick),
    )
  return {
    id,
    name: skillName(id),
    specialty: pick.specialty?.trim() || null,
    ability,
    classSkill,
    ranks,
    crossClassRanks,
    maxRanks: (levelOf(character) + 3) / (classSkill ? 1 : 2),
    cost: ranks + crossClassRanks,
    usable: bonus !== null && (!trainedOnly || wholeRanks > 0),
    bonus,
    situational: situationalIn(bonus),
    index,
  }
}

/** Every skill of the list, in its order, then any that the list lacks. A skill has a row for each specialty held. */
export function skillRowsOf(basis: Basis, hampering: Hampering): SkillRow[] {
  const held = (basis.character.skills ?? []).map((pick, index) => skillRow(basis, hampering, pick, index))
  const listed = SKILLS.flatMap(({ id }) => {
    const own = held.filter((row) => row.id === id)
    return own.length > 0 ? own : [skillRow(basis, hampering, { id, ranks: 0 })]
  })
  return [...listed, ...held.filter(({ id }) => !skillById(id))]
}
