// What can be picked for a feature's choice, and what is wrong with the picks so far.
import type { Explained } from '../core/explained'
import { missingPart, type Applicant } from '../core/prerequisites'
import { found, problem, type Problem } from '../core/problems'
import { idFromName, plural, sameSpecialty, withSpecialty } from '../core/text'
import type { CharacterBase, FeaturePick } from './character-base'
import type { FeatureDefinition } from './definitions/common'
import { describeNeed, type Content, type Listed } from './definitions/content'
import { picksOf } from './features'
import type { FeatureRow, SheetBase } from './sheet'

/** A game's sheet leaves out what it does not have. */
export interface Chooser extends Pick<SheetBase, 'level' | 'abilities' | 'features'> {
  feats?: { id: string; specialty: string | null }[]
  baseAttack?: Explained
  skills?: { id: string; specialty?: string | null; ranks?: number }[]
  spellcasting?: { casterLevel: number }[]
}

export const casterLevelOf = ({ spellcasting = [] }: Pick<Chooser, 'spellcasting'>): number =>
  Math.max(0, ...spellcasting.map(({ casterLevel }) => casterLevel))

const applicantOf = (
  character: CharacterBase,
  { level, abilities, features, feats = [], skills = [], ...sheet }: Chooser,
): Applicant => ({
  abilities,
  level,
  classes: character.classes,
  race: character.race,
  features: features.map(({ feature, specialty }) => ({ id: feature, specialty })),
  baseAttack: sheet.baseAttack?.value,
  casterLevel: casterLevelOf(sheet),
  hasFeat: (id, _, specialty) =>
    feats.some((held) => held.id === id && (!specialty || sameSpecialty(held.specialty, specialty))),
  ranksIn: (skill) =>
    Math.max(
      0,
      ...skills.map(({ id, specialty, ranks = 0 }) =>
        [id, idFromName(`${id} ${specialty}`)].includes(skill) ? ranks : 0,
      ),
    ),
})

/** What the character lacks to pick it, in words, or null. */
export function lackFor(
  option: FeatureDefinition,
  character: CharacterBase,
  sheet: Chooser,
  content: Content,
): string | null {
  const missing = missingPart(option.prerequisite, {
    ...applicantOf(character, sheet),
    parentRace: content.race.get(character.race)?.parent,
  })
  return missing && describeNeed(missing, content)
}

/** The features that have something to pick at this level, or a pick to take back. */
export const choiceRows = ({ features }: Pick<SheetBase, 'features'>): FeatureRow[] =>
  features.filter(({ picks }) => picks && (picks.total || picks.left))

export const choiceOptions = ({ feature }: FeatureRow, content: Content): Listed<FeatureDefinition>[] =>
  content.feature.get(feature)?.choice?.from.flatMap((id) => content.feature.get(id) ?? []) ?? []

/** Whether a choice that is for `new` or `held` picks only could take this one. */
export function admits(
  character: CharacterBase,
  choice: string,
  content: Content,
  id: string,
  specialty?: string,
): boolean {
  const isIt = (pick: FeaturePick) => pick.id === id && sameSpecialty(pick.specialty, specialty)
  if (content.feature.get(choice)?.choice?.only === 'held')
    return (character.features ?? []).some((pick) => isIt(pick) && pick.of !== choice)
  return !picksOf(character, choice).some(isIt) || isRepeatable(choice, id, content)
}

const isRepeatable = (choice: string, id: string, content: Content) =>
  Boolean(content.feature.get(id)?.stacks) && content.feature.get(choice)?.choice?.only !== 'new'

export function choiceProblems(character: CharacterBase, sheet: Chooser, content: Content): Problem[] {
  return sheet.features.flatMap((row) => {
    if (!row.picks) return []
    const options = choiceOptions(row, content)
    const ofPicks = picksOf(character, row.feature).flatMap(({ id, specialty, times = 1 }) => {
      const option = content.feature.get(id)
      if (!option) return []
      const [name, subject] = [
        withSpecialty(option.name, specialty),
        `feature.${id}.${idFromName(specialty ?? '')}`,
      ]
      const lack = lackFor(option, character, sheet, content)
      return found([
        !options.includes(option) &&
          problem('not-offered', subject, `${name} is not among the choices of ${row.name}.`),
        times > 1 &&
          !isRepeatable(row.feature, id, content) &&
          problem(
            'duplicate',
            subject,
            `${name} is picked twice${option.stacks ? ` for ${row.name}` : ', and counts once'}.`,
          ),
        content.feature.get(row.feature)!.choice!.only === 'held' &&
          !admits(character, row.feature, content, id, specialty) &&
          problem('not-offered', subject, `${row.name} can only add to what is held, and ${name} is not.`),
        option.specialty &&
          !specialty?.trim() &&
          problem(
            'missing-specialty',
            subject,
            `${name} needs its ${option.specialty.label.toLowerCase()} named.`,
          ),
        lack !== null && problem('missing-prerequisite', subject, `${name} needs ${lack}.`),
      ])
    })
    const over = -row.picks.left
    return over > 0
      ? [
          ...ofPicks,
          problem('too-many-picks', row.id, `${row.name}: ${plural(over, 'pick')} too many.`, over),
        ]
      : ofPicks
  })
}
