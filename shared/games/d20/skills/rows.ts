import { adjustable } from '../../../model/sheet'
import { line, lineIfAny, SOURCE, type Explained, type MaybeLine } from '../../../core/explained'
import { capitalised, nameFromId, plural, specialtyKey, withSpecialty } from '../../../core/text'
import { abilityLine, type D20Ability } from '../abilities'
import { classesOf, DOMAIN_SKILLS, levelIn, levelOf } from '../classes'
import { enduranceOf } from '../defence'
import { FEATS } from '../content/feats'
import { hasFeat, type HeldFeat } from '../feats'
import { raceOf } from '../races'
import type { D20Character, SkillPick } from '../../../model/d20/character'
import { situational, type SituationalBonus } from '../situations'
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
  situational: SituationalBonus[]
  /** Its place in the character's own list. Null if it is not there. */
  index: number | null
}

/** What a skill's bonus depends on. */
export interface Learner {
  character: D20Character
  feats: HeldFeat[]
  checkPenalty: Explained
}

const skillName = (id: string) => skillById(id)?.name ?? nameFromId(id)

/** The character's classes that have this skill. */
export function classesWith(character: D20Character, skill: SkillName): string[] {
  const fromDomains = (character.domains ?? []).flatMap(
    (domain) => DOMAIN_SKILLS.get(specialtyKey(domain)) ?? [],
  )
  return classesOf(character)
    .filter(({ id, classSkills }) =>
      [...classSkills, ...(id === 'cleric' ? fromDomains : [])].some((entry) => covers(entry, skill)),
    )
    .map(({ id }) => id)
}

/** The specialties that are class skills, where the whole skill is not. */
export const classFields = (character: D20Character, { id, classSkill, index }: SkillRow): string[] =>
  classSkill || index !== null
    ? []
    : (skillById(id)?.specialties ?? []).filter(
        (specialty) => classesWith(character, { id, specialty }).length > 0,
      )

/** The pick that has the ranks for a synergy from this skill. */
export const synergyFrom = ({ skills = [] }: D20Character, entry: string): SkillPick | undefined =>
  skills.find((pick) => pick.ranks >= SYNERGY_RANKS && covers(entry, pick))

function synergiesTo(character: D20Character, skill: SkillName) {
  return SYNERGIES.flatMap(([from, to, situation]) => {
    const giver = covers(to, skill) && synergyFrom(character, from)
    return giver
      ? [{ label: `Synergy: ${withSpecialty(skillName(giver.id), giver.specialty)}`, situation }]
      : []
  })
}

function standingLines({ character, feats, checkPenalty }: Learner, skill: SkillName): MaybeLine[] {
  const race = raceOf(character)
  const armor = skillById(skill.id)?.armor ?? 0
  return [
    ...race.skills.map(
      ([entry, amount]) => covers(entry, skill) && line(capitalised(race.id), amount, SOURCE.srd),
    ),
    race.small && skill.id === 'hide' && line('Small', 4, SOURCE.srd),
    ['survival', 'knowledge-nature'].includes(fullId(skill)) &&
      levelIn(character, 'druid') > 0 &&
      line('Druid: nature sense', 2, SOURCE.srd),
    ...FEATS.filter(({ id, skills }) => skills?.includes(skill.id) && hasFeat(feats, id)).map(({ name }) =>
      line(name, 2, SOURCE.srd),
    ),
    hasFeat(feats, 'skill-focus', fullId(skill)) && line('Skill Focus', 3, SOURCE.srd),
    ...synergiesTo(character, skill).map(
      ({ label, situation }) => !situation && line(label, SYNERGY_BONUS, SOURCE.srd),
    ),
    lineIfAny(
      armor > 1 ? 'Armour or load, doubled' : 'Armour or load',
      armor * Math.min(0, checkPenalty.value),
      SOURCE.srd,
    ),
  ]
}

const AGAINST_FAVORED_ENEMY = ['bluff', 'listen', 'sense-motive', 'spot', 'survival']

function situationalOf({ character, feats }: Learner, skill: SkillName): SituationalBonus[] {
  const { id } = skill
  const dwarf = character.race === 'dwarf'
  return [
    ...synergiesTo(character, skill).map(
      ({ label, situation }) => !!situation && situational(situation, label, SYNERGY_BONUS),
    ),
    dwarf && (id === 'appraise' || id === 'craft') && situational('stone-or-metal', 'Dwarf', 2),
    dwarf && id === 'search' && situational('stonework', 'Dwarf', 2),
    AGAINST_FAVORED_ENEMY.includes(id) &&
      levelIn(character, 'ranger') > 0 &&
      situational('favored-enemy', 'Ranger', 2),
    id === 'concentration' &&
      hasFeat(feats, 'combat-casting') &&
      situational('casting-defensively', 'Combat Casting', 4),
    ...(id === 'swim' ? enduranceOf(feats) : []),
  ].filter((each) => each !== false)
}

export function skillRow(learner: Learner, pick: SkillPick, index: number | null = null): SkillRow {
  const { character } = learner
  const { id, ranks } = pick
  const { ability = null, trainedOnly = false } = skillById(id) ?? {}
  const classSkill = classesWith(character, pick).length > 0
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
      abilityLine(character, ability),
      ...standingLines(learner, pick),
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
    situational: situationalOf(learner, pick),
    index,
  }
}

/** Every skill of the list, in its order, then any that the list lacks. A skill has a row for each specialty held. */
export function skillRowsOf(learner: Learner): SkillRow[] {
  const held = (learner.character.skills ?? []).map((pick, index) => skillRow(learner, pick, index))
  const listed = SKILLS.flatMap(({ id }) => {
    const own = held.filter((row) => row.id === id)
    return own.length > 0 ? own : [skillRow(learner, { id, ranks: 0 })]
  })
  return [...listed, ...held.filter(({ id }) => !skillById(id))]
}
