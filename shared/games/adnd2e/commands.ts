// The commands that only a 2e sheet has.
import { listed, withSpecialty } from '../../core/text'
import type { Adnd2eCharacter } from '../../model/adnd2e/character'
import type { ProficiencyPick } from '../../model/adnd2e/definitions'
import { changing, PICK, REMOVAL, withEntry, type Command } from '../../model/command'
import { nameIn } from '../../model/definitions/content'
import { SKILL_NAMES, type ClassSkillId } from './class-skill-tables'
import { targetKey, type HeldProficiency } from './proficiencies/held'
import type { Adnd2eSheet } from './sheet'

type Adnd2eCommand = Command<Adnd2eCharacter, Adnd2eSheet>

export const setExceptionalStrength =
  (percentile?: number): Adnd2eCommand =>
  ({ character }) =>
    changing(
      character,
      'Change exceptional Strength',
      { exceptionalStrength: percentile },
      { field: 'percentile' },
    )

export const setKit =
  (kit: string): Adnd2eCommand =>
  ({ character }) =>
    changing(character, 'Change the kit', { kit }, { field: 'kit' })

export const setClassXp =
  (id: string, xp: number): Adnd2eCommand =>
  ({ character, content }) =>
    changing(
      character,
      `Change ${nameIn(content, 'class', id).toLowerCase()} XP`,
      { classes: withEntry(character.classes, (each) => each.id === id, { xp }) },
      { field: `xp ${id}` },
    )

export const setFormer =
  (id: string, former: boolean): Adnd2eCommand =>
  ({ character }) =>
    changing(character, 'Change dual class', {
      classes: withEntry(character.classes, (each) => each.id === id, { former: former || undefined }),
    })

export const dualClassTo =
  (id: string): Adnd2eCommand =>
  ({ character, content }) => {
    const classes = [...character.classes.map((each) => ({ ...each, former: true })), { id, level: 1 }]
    return changing(
      character,
      `Dual-class to ${nameIn(content, 'class', id).toLowerCase()}`,
      { classes },
      PICK,
    )
  }

export const learnProficiencies =
  (picks: ProficiencyPick[]): Adnd2eCommand =>
  ({ character, content }) => {
    const names = listed(picks.map(({ id }) => nameIn(content, 'proficiency', id)))
    return changing(
      character,
      `Add ${names}`,
      { proficiencies: [...(character.proficiencies ?? []), ...picks] },
      PICK,
    )
  }

/** A row by its place on the sheet, since a proficiency can be held twice. */
type Row = Pick<HeldProficiency, 'id' | 'name' | 'specialty' | 'pick'>

const rowName = ({ name, specialty }: Row) => withSpecialty(name, specialty)

/** A granted proficiency has no pick until something is spent on it or chosen for it. */
const picksWith = (
  { proficiencies = [] }: Adnd2eCharacter,
  { id, specialty, pick }: Row,
  change: Partial<ProficiencyPick>,
) =>
  pick === null
    ? [...proficiencies, { id, ...(specialty && { specialty }), ...change }]
    : withEntry(proficiencies, (each, place) => place === pick && each.id === id, change)

export const spendSlots =
  (row: Row & { extraSlots: number }, more: 1 | -1): Adnd2eCommand =>
  ({ character }) =>
    changing(
      character,
      `${more > 0 ? 'Spend a slot on' : 'Take a slot off'} ${rowName(row)}`,
      { proficiencies: picksWith(character, row, { extraSlots: Math.max(0, row.extraSlots + more) }) },
      more > 0 ? PICK : {},
    )

/** Its manual adjustments go with it. */
export const setSpecialty =
  (row: Row, specialty: string): Adnd2eCommand =>
  ({ character }) =>
    changing(character, `Change ${rowName(row)}`, {
      proficiencies: picksWith(character, row, { specialty }),
      adjustments: character.adjustments?.map((each) =>
        each.on === targetKey(row.id, row.specialty) ? { ...each, on: targetKey(row.id, specialty) } : each,
      ),
    })

export const dropProficiency =
  (row: Row): Adnd2eCommand =>
  ({ character }) => {
    const proficiencies = character.proficiencies?.filter(
      ({ id }, place) => place !== row.pick || id !== row.id,
    )
    return changing(character, `Remove ${rowName(row)}`, { proficiencies }, REMOVAL)
  }

export const learnWeapon =
  (id: string): Adnd2eCommand =>
  ({ character, content }) =>
    changing(
      character,
      `Learn ${nameIn(content, 'item', id)}`,
      { weaponProficiencies: [...(character.weaponProficiencies ?? []), { id }] },
      PICK,
    )

export const specialise =
  (id: string, specialized: boolean): Adnd2eCommand =>
  ({ character, content }) =>
    changing(
      character,
      `${specialized ? 'Specialise' : 'Stop specialising'} in ${nameIn(content, 'item', id)}`,
      {
        weaponProficiencies: withEntry(
          character.weaponProficiencies,
          (each) => each.id === id && Boolean(each.specialized) !== specialized,
          { specialized },
        ),
      },
      PICK,
    )

export const dropWeapon =
  (id: string): Adnd2eCommand =>
  ({ character, content }) => {
    const last = character.weaponProficiencies?.findLast((each) => each.id === id)
    const weaponProficiencies = character.weaponProficiencies?.filter((each) => each !== last)
    return changing(character, `Remove ${nameIn(content, 'item', id)}`, { weaponProficiencies }, REMOVAL)
  }

export const spendSkillPoints =
  (classId: string, id: ClassSkillId, points: number): Adnd2eCommand =>
  ({ character }) => {
    const all = character.classSkills ?? []
    const old = all.find((each) => each.class === classId && each.id === id)
    const classSkills = old
      ? withEntry(all, (each) => each === old, { points })
      : [...all, { class: classId, id, points }]
    return changing(
      character,
      `Change points in ${SKILL_NAMES[id]}`,
      { classSkills },
      { field: `points ${classId} ${id}` },
    )
  }
