// The feats, bonus feats, class skills and weapons that a race, class, feature or feat brings.
import type { Training } from '../../model/definitions/common'
import type { Listed } from '../../model/definitions/content'
import { NAMED } from '../../model/features'
import { fullIdFrom } from './skills/list'

/** One of those, as the character has it. */
export interface Teacher {
  definition: Listed<Training & { name: string }>
  level: number
  specialty?: string | null
  /** How often it has been picked. */
  times?: number
  barred?: string
}

/** "Long bow", "longbow" and `long-bow` are one choice. */
export const spellingKey = (text: string | null | undefined): string =>
  fullIdFrom(text ?? '').replaceAll('-', '')

/** For training and feats, the SRD treats a composite bow as the plain one. */
export const choiceKey = (text: string | null | undefined): string =>
  spellingKey(text).replace(/^(?:composite)?(longbow|shortbow)(?:composite)?$/, '$1')

const naming = (text: string, { specialty }: Teacher) => text.replace(NAMED, () => specialty ?? '')

export const grantedFeatsOf = (teacher: Teacher) =>
  (teacher.definition.grantedFeats ?? [])
    .filter(({ level = 1 }) => teacher.level >= level)
    .map(({ id, specialty }) => ({
      id,
      specialty: specialty && naming(specialty, teacher),
      by: teacher.definition.name.toLowerCase(),
    }))

export const classSkillsOf = (teacher: Teacher): string[] =>
  (teacher.definition.classSkills ?? []).map((entry) => fullIdFrom(naming(entry, teacher)))

export const weaponsTaughtBy = (teacher: Teacher): string[] =>
  (teacher.definition.weaponProficiencies ?? []).map((entry) => choiceKey(naming(entry, teacher)))

/** One bonus feat to choose. */
export interface FeatSlot {
  teacher: Teacher
  level: number
  /** Ids and tags. With none, any feat will do. */
  from: string[]
  noPrerequisites: boolean
  inStep: boolean
  /** The armour in which the feat picked does nothing. */
  unless: string[]
}

export const slotsOf = (teacher: Teacher): FeatSlot[] =>
  (teacher.definition.bonusFeats ?? []).flatMap(
    ({ levels, from = [], noPrerequisites = false, inStep = false, unless = [] }) =>
      levels
        .filter((level) => teacher.level >= level)
        .flatMap((level) =>
          Array<FeatSlot>(teacher.times ?? 1).fill({ teacher, level, from, noPrerequisites, inStep, unless }),
        ),
  )
