import { budget, type Budget } from '../../core/budget'
import { line, lineIfAny, SOURCE, sum } from '../../core/explained'
import { missingPart, type Applicant } from '../../core/prerequisites'
import { found, problem, type Problem } from '../../core/problems'
import { listed, nameFromId, withSpecialty } from '../../core/text'
import type { D20Character, FeatPick } from '../../model/d20/character'
import type { FeatDefinition } from '../../model/d20/definitions'
import { describeNeed, nameIn, type Content } from '../../model/definitions/content'
import { giverFrom } from '../../model/givers'
import type { Giver } from '../../model/grants'
import { adjustable } from '../../model/sheet'
import { byAbility } from './abilities'
import type { Basis } from './basis'
import { budgetProblems } from './budget-problems'
import { levelOf, type HeldClass } from './classes'
import { covers, fullIdFrom } from './skills/list'

export interface HeldFeat {
  id: string
  name: string
  specialty: string | null
  description: string
  /** The class that gives it free. */
  grantedBy: string | null
  /** Its place in the character's own list. Null if only a class gives it. */
  index: number | null
}

/** "Long bow", "longbow" and `long-bow` are one choice. */
export const choiceKey = (text: string | null | undefined): string =>
  fullIdFrom(text ?? '').replaceAll('-', '')

export function featsOf(character: D20Character, classes: HeldClass[], content: Content): HeldFeat[] {
  const granted = new Map(
    classes.flatMap(({ name, level, grantedFeats = [] }) =>
      grantedFeats
        .filter((each) => level >= (each.level ?? 1))
        .map(({ id }) => [id, name.toLowerCase()] as const),
    ),
  )
  const row = ({ id, name, specialty }: FeatPick, index: number | null): HeldFeat => ({
    id,
    name: content.feat.get(id)?.name ?? (name || nameFromId(id)),
    specialty: specialty?.trim() || null,
    description: content.feat.get(id)?.text ?? '',
    grantedBy: granted.get(id) ?? null,
    index,
  })
  const picks = character.feats ?? []
  const onlyGranted = [...granted.keys()].filter((id) => !picks.some((pick) => pick.id === id))
  return [...onlyGranted.map((id) => row({ id }, null)), ...picks.map(row)]
}

const subjectOf = ({ id, specialty }: HeldFeat, feat: FeatDefinition) =>
  `feat.${id}.${feat.specialty ? choiceKey(specialty) : ''}`

/** The feats that are on a list, each marked if it only repeats an earlier one. A typed-in feat has no rules. */
function listedFeats(feats: HeldFeat[], content: Content) {
  const seen = new Set<string>()
  return feats.flatMap((held) => {
    const feat = content.feat.get(held.id)
    if (!feat) return []
    const subject = subjectOf(held, feat)
    const repeated = seen.has(subject) && !feat.stacks
    seen.add(subject)
    return { held, feat, subject, repeated }
  })
}

export const featGivers = (feats: HeldFeat[], content: Content, level: number): Giver[] =>
  listedFeats(feats, content).flatMap(({ held, feat, repeated }) =>
    repeated ? [] : giverFrom(feat, level, { choice: choiceKey(held.specialty) }),
  )

const poolsOf = (classes: HeldClass[]) =>
  classes.flatMap(({ name, level, bonusFeats = [] }) =>
    bonusFeats.map(({ levels, from = [] }) => ({
      name,
      from,
      levels: levels.filter((each) => level >= each),
    })),
  )

const chosenOf = (feats: HeldFeat[]) => feats.filter(({ grantedBy }) => !grantedBy)

export function featSlotsOf({ character, classes, feats, grants }: Basis): Budget {
  const fromClasses = classes.map((held) =>
    lineIfAny(
      `${held.name} bonus feats`,
      sum(poolsOf([held]).map(({ levels }) => levels.length)),
      SOURCE.srd,
    ),
  )
  const total = adjustable(
    character,
    'feats',
    line('First level', 1, SOURCE.srd),
    lineIfAny('Every third level', Math.floor(levelOf(character) / 3), SOURCE.srd),
    ...grants.to(['feats']),
    ...fromClasses,
  )
  return budget(total, chosenOf(feats).length)
}

/** Some bonus feats must come from a short list, so other feats cannot be paid for with them. */
function misspentSlots({ classes, feats, content }: Basis, { left }: Budget): Problem[] {
  const unclaimed = chosenOf(feats).map(({ id }) => id)
  const unfilled = poolsOf(classes).flatMap(({ name, from, levels }) =>
    levels.flatMap((level) => {
      const place = unclaimed.findIndex((id) => from.includes(id))
      if (place >= 0) unclaimed.splice(place, 1)
      const names = listed(
        from.map((id) => nameIn(content, 'feat', id)),
        'or',
      )
      return from.length && place < 0
        ? `The ${name.toLowerCase()}’s feat at level ${level} must be ${names}.`
        : []
    }),
  )
  const misspent = unfilled.length - Math.max(0, left)
  return misspent > 0 && left >= 0 ? [problem('bonus-feat', 'feats', unfilled.join(' '), misspent)] : []
}

/** An item can bring a score up to a prerequisite, and no passing weakness takes a feat away. */
export const applicantOf = (
  { character, abilities, feats }: Basis,
  baseAttack: number,
  choice: string | null,
): Applicant => ({
  abilities: byAbility((each) => Math.max(character.abilities[each], abilities[each])),
  level: levelOf(character),
  classes: character.classes,
  race: character.race,
  baseAttack,
  hasFeat: (id, same) =>
    feats.some((held) => held.id === id && (!same || choiceKey(held.specialty) === choiceKey(choice))),
  ranksIn: (skill) =>
    Math.max(0, ...(character.skills ?? []).map((pick) => (covers(skill, pick) ? pick.ranks : 0))),
})

export function featProblems(basis: Basis, slots: Budget, baseAttack: number): Problem[] {
  const ofFeats = listedFeats(basis.feats, basis.content).flatMap(({ held, feat, subject, repeated }) => {
    const name = withSpecialty(held.name, held.specialty)
    if (repeated) return problem('duplicate', subject, `${name} is listed twice, and counts once.`)
    const missing =
      !held.grantedBy && missingPart(feat.prerequisite, applicantOf(basis, baseAttack, held.specialty))
    return found([
      feat.specialty &&
        !held.specialty &&
        problem('missing-specialty', subject, `${name} needs its ${feat.specialty} named.`),
      missing &&
        problem(
          'missing-prerequisite',
          subject,
          `${name} needs ${describeNeed(missing, basis.content, held.specialty)}.`,
        ),
    ])
  })
  return [...ofFeats, ...budgetProblems(slots, 'feats', 'feat'), ...misspentSlots(basis, slots)]
}
