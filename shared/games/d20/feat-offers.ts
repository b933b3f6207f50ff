// The feats that a character could take, for the list that they are chosen from.
import { capitalised, withSpecialty } from '../../core/text'
import type { FeatDefinition } from '../../model/d20/definitions'
import { describeNeed } from '../../model/definitions/content'
import type { Basis } from './basis'
import { fits, listInWords } from './bonus-feats'
import { SCHOOLS } from './content/spells/lists'
import { bonusFeatsOf, lackForFeat } from './feats'
import type { D20Sheet } from './sheet'
import { choiceKey, weaponsTaughtBy } from './training'

export interface FeatOffer {
  feat: FeatDefinition
  /** All of its prerequisites, in words. */
  needs: string | null
  /** Those that the character does not meet, and no bonus feat excuses. */
  lack: string | null
  /** The class or feature whose open bonus feat it would be. */
  bonusOf: string | null
}

/** Those that can be taken come first, and of them those that a list asks for. */
export function featOffers(basis: Basis, sheet: D20Sheet): FeatOffer[] {
  const { content, grants } = basis
  const { open } = bonusFeatsOf(basis, sheet)
  const isHeld = (id: string) => sheet.feats.some((held) => held.id === id) || grants.giverOf(id)
  const taught = basis.teachers.flatMap(weaponsTaughtBy)
  const isNeedless = (id: string) => taught.some((kind) => id === `${kind}-weapon-proficiency`)
  const rank = ({ lack, bonusOf }: FeatOffer) => (lack ? 2 : bonusOf ? 0 : 1)
  return [...content.feat.values()]
    .filter(({ id, specialty, stacks }) => (specialty || stacks || !isHeld(id)) && !isNeedless(id))
    .map((feat) => {
      const slots = open.filter((slot) => fits(slot, feat.id, content))
      return {
        feat,
        needs: feat.prerequisite ? describeNeed(feat.prerequisite, content) : null,
        lack: slots.some(({ noPrerequisites }) => noPrerequisites)
          ? null
          : lackForFeat(basis, sheet, feat.id, null),
        bonusOf: slots[0]?.teacher.definition.name ?? null,
      }
    })
    .sort((a, b) => rank(a) - rank(b) || a.feat.name.localeCompare(b.feat.name, 'en'))
}

/** "Fighter: any fighter feat (2)", for each list that still has a feat to give. */
export function openListsInWords(basis: Basis, sheet: D20Sheet): string[] {
  const all = bonusFeatsOf(basis, sheet).open.map(
    ({ teacher, from }) => `${teacher.definition.name}: ${listInWords(from, basis.content)}`,
  )
  return [...new Set(all)].map((words) => {
    const count = all.filter((each) => each === words).length
    return count > 1 ? `${words} (${count})` : words
  })
}

/** The skills, weapons or schools that a feat can still be taken for. The weapons carried come first. */
export function specialtiesFor(feat: FeatDefinition, basis: Basis, sheet: D20Sheet): string[] {
  const taken = basis.feats.flatMap(({ id, specialty }) =>
    id === feat.id && !feat.stacks ? choiceKey(specialty) : [],
  )
  return everySpecialty(feat, basis, sheet).filter((each) => !taken.includes(choiceKey(each)))
}

function everySpecialty(
  { specialty, among }: FeatDefinition,
  { character, content }: Basis,
  sheet: D20Sheet,
): string[] {
  if (among || specialty === 'tradition') return among ?? []
  if (specialty === 'school') return SCHOOLS.filter((school) => school !== 'universal').map(capitalised)
  if (specialty === 'skill')
    return sheet.skills.filter(({ bonus }) => bonus).map((row) => withSpecialty(row.name, row.specialty))
  const weapons = [...(character.gear ?? []), ...content.item.values()].filter(
    ({ kind }) => kind === 'weapon',
  )
  return [...new Set(weapons.map(({ name }) => name))]
}
