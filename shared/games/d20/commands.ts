// The commands that only a d20 sheet has.
import { refuse } from '../../core/answer'
import { withoutUndefined } from '../../core/plain-data'
import { capitalised, idFromName, withSpecialty } from '../../core/text'
import { changing, PICK, REMOVAL, withEntry, type Command } from '../../model/command'
import type { D20Character, SkillPick } from '../../model/d20/character'
import { findNamed } from '../../model/definitions/content'
import type { D20Ability } from './abilities'
import { basisOf, type Basis } from './basis'
import { levelsOf, RAISE_EVERY, raisesOwed } from './classes'
import type { HeldFeat } from './feats'
import { withScoreRaised } from './levelling'
import type { D20Sheet } from './sheet'
import { fullId, skillById } from './skills/list'
import { withRanks } from './skills/prices'
import type { SkillRow } from './skills/rows'

type D20Command = Command<D20Character, D20Sheet>

export const setXp =
  (xp: number): D20Command =>
  ({ character }) =>
    changing(character, 'Change experience', { xp }, { field: 'xp' })

const withRaise = (character: D20Character, level: number, raised: D20Ability | undefined): D20Character => ({
  ...character,
  levels: withEntry(levelsOf(character), (_, below) => below + 1 === level, { raised }),
})

/** Takes a raise that was put off. */
export const raiseAbility =
  (level: number, ability: D20Ability): D20Command =>
  ({ character }) => {
    if (!raisesOwed(character).includes(level))
      refuse('not-allowed', `Level ${level} has no raise left to take.`)
    return {
      label: `Raise ${capitalised(ability)}`,
      character: withScoreRaised(withRaise(character, level, ability), ability),
    }
  }

/** Says which score a level raised, where the stored score has the point already. */
export const recordRaise =
  (level: number, ability: D20Ability | undefined): D20Command =>
  ({ character }) => ({
    label: `Record the raise of level ${level}`,
    character: withRaise(character, level, ability),
  })

/** One point more, while the latest raise is not accounted for, is taken to be that raise. */
export const setScoreOrRaise =
  (ability: D20Ability, score: number): D20Command =>
  ({ character }) => {
    const levels = levelsOf(character)
    const level = raisesOwed(character)[0] ?? levels.length - (levels.length % RAISE_EVERY)
    const label = `Change ${capitalised(ability)}`
    if (score !== character.abilities[ability] + 1 || !level || levels[level - 1]!.raised)
      return changing(character, label, { abilities: { ...character.abilities, [ability]: score } })
    const told = `That counts as the raise of level ${level}. If it was not, change it under Classes and experience.`
    return { label, character: withScoreRaised(withRaise(character, level, ability), ability), told }
  }

type Row = Pick<SkillRow, 'id' | 'name' | 'specialty' | 'index'>

const rowName = ({ name, specialty }: Row) => withSpecialty(name, specialty)

/** A skill with nothing left to say leaves the list. */
const onSkill =
  (row: Row, change: (pick: SkillPick, basis: Basis) => SkillPick): D20Command =>
  ({ character, rules }) => {
    const { skills = [] } = character
    const old = row.index === null ? skills.find((each) => fullId(each) === fullId(row)) : skills[row.index]
    if (row.index !== null && old?.id !== row.id) refuse('bad-input', 'That skill is no longer on the sheet.')
    const next = change(
      old ?? { id: row.id, ...(row.specialty && { specialty: row.specialty }), ranks: 0 },
      basisOf(character, rules),
    )
    const kept = next.ranks > 0 || next.specialty ? [next] : []
    return changing(
      character,
      `Change ${rowName(row)}`,
      { skills: old ? skills.toSpliced(skills.indexOf(old), 1, ...kept) : [...skills, ...kept] },
      PICK,
    )
  }

export const setRanks = (row: Row, ranks: number) =>
  onSkill(row, (pick, basis) => withRanks(basis, pick, ranks))

export const setDoublePriced = (row: Row, ranks: number) =>
  onSkill(row, (pick) => ({ ...pick, crossClassRanks: Math.min(ranks, pick.ranks) }))

export const addSpecialty =
  (id: string, specialty: string): D20Command =>
  (now) => {
    const row = { id, name: skillById(id)!.name, specialty, index: null }
    return {
      ...onSkill(row, (pick, basis) => withRanks(basis, pick, pick.ranks + 1))(now),
      label: `Add ${rowName(row)}`,
    }
  }

export const dropSkill =
  (row: Row): D20Command =>
  ({ character }) =>
    changing(
      character,
      `Remove ${rowName(row)}`,
      { skills: character.skills?.filter(({ id }, index) => index !== row.index || id !== row.id) },
      REMOVAL,
    )

/** A name that no list has is kept as it was typed. */
export const addFeat =
  (typed: string, specialty?: string): D20Command =>
  ({ character, content }) => {
    const known = findNamed(content, 'feat', typed)
    const feat = withoutUndefined({
      id: known?.id ?? idFromName(typed),
      name: known ? undefined : typed.trim(),
      specialty,
    })
    return changing(
      character,
      `Add ${known?.name ?? typed.trim()}`,
      { feats: [...(character.feats ?? []), feat] },
      PICK,
    )
  }

export const dropFeat =
  ({ id, name, specialty, index }: HeldFeat): D20Command =>
  ({ character }) =>
    changing(
      character,
      `Remove ${withSpecialty(name, specialty)}`,
      { feats: character.feats?.filter((each, place) => place !== index || each.id !== id) },
      REMOVAL,
    )
