import { adjustable } from '../../model/sheet'
import { line, lineIfAny, SOURCE } from '../../core/explained'
import { problem, type Problem } from '../../core/problems'
import { listed, nameFromId, withSpecialty } from '../../core/text'
import { budget, type Budget } from '../../core/budget'
import { classesOf, levelIn, levelOf } from './classes'
import { featById, type Feat } from './content/feats'
import type { D20Character, FeatPick } from '../../model/d20/character'
import { fullIdFrom } from './skills/list'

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
const choiceKey = (text: string | null | undefined) => fullIdFrom(text ?? '').replaceAll('-', '')

export function featsOf(character: D20Character): HeldFeat[] {
  const granted = new Map(
    classesOf(character).flatMap(({ id, level, grantedFeats = [] }) =>
      grantedFeats.filter(([from]) => level >= from).map(([, feat]) => [feat, id] as const),
    ),
  )
  const row = ({ id, name, specialty }: FeatPick, index: number | null): HeldFeat => ({
    id,
    name: featById(id)?.name ?? (name || nameFromId(id)),
    specialty: specialty?.trim() || null,
    description: featById(id)?.description ?? '',
    grantedBy: granted.get(id) ?? null,
    index,
  })
  const picks = character.feats ?? []
  const onlyGranted = [...granted.keys()].filter((id) => !picks.some((pick) => pick.id === id))
  return [...onlyGranted.map((id) => row({ id }, null)), ...picks.map(row)]
}

/** With `names`, the feat must have been taken for one of them. */
export const hasFeat = (feats: readonly HeldFeat[], id: string, ...names: string[]): boolean =>
  feats.some(
    (feat) =>
      feat.id === id &&
      (!names.length || names.some((name) => choiceKey(name) === choiceKey(feat.specialty))),
  )

export function featSlotsOf(character: D20Character, feats: HeldFeat[]): Budget {
  const level = levelOf(character)
  const fromClasses = classesOf(character).map(({ id, level, bonusFeatLevels = [] }) =>
    lineIfAny(
      `${nameFromId(id)} bonus feats`,
      bonusFeatLevels.filter((from) => level >= from).length,
      SOURCE.srd,
    ),
  )
  const total = adjustable(
    character,
    'feats',
    line('First level', 1, SOURCE.srd),
    lineIfAny('Every third level', Math.floor(level / 3), SOURCE.srd),
    character.race === 'human' && line('Human', 1, SOURCE.srd),
    ...fromClasses,
  )
  return budget(total, feats.filter(({ grantedBy }) => !grantedBy).length)
}

export function featProblems(character: D20Character, feats: HeldFeat[], baseAttack: number): Problem[] {
  const lacking = ({ specialty }: HeldFeat, needs: Feat['needs'] = {}) =>
    [
      baseAttack < (needs.baseAttack ?? 0) && `a base attack of +${needs.baseAttack}`,
      levelIn(character, 'fighter') < (needs.fighterLevel ?? 0) && `fighter level ${needs.fighterLevel}`,
      !!needs.feat &&
        !hasFeat(feats, needs.feat, specialty ?? '') &&
        withSpecialty(featById(needs.feat)!.name, specialty),
    ].filter((part) => part !== false)

  const seen = new Set<string>()
  // The rules of a typed-in feat are not known, so it is never at fault.
  return feats.flatMap((held) => {
    const feat = featById(held.id)
    if (!feat) return []
    const subject = `feat.${held.id}.${feat.specialty ? choiceKey(held.specialty) : ''}`
    const name = withSpecialty(held.name, held.specialty)
    const repeated = seen.has(subject) && !feat.stacks
    seen.add(subject)
    if (repeated) return [problem('duplicate', subject, `${name} is listed twice, and counts once.`)]
    const missing = lacking(held, feat.needs)
    return [
      !!feat.specialty &&
        !held.specialty &&
        problem('missing-specialty', subject, `${name} needs its ${feat.specialty} named.`),
      missing.length > 0 && problem('missing-prerequisite', subject, `${name} needs ${listed(missing)}.`),
    ].filter((each) => each !== false)
  })
}
