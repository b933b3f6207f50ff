import { budget, type Budget } from '../../core/budget'
import { line, lineIfAny, SOURCE } from '../../core/explained'
import { missingPart, type Applicant } from '../../core/prerequisites'
import { found, problem, type Problem } from '../../core/problems'
import { nameFromId, withSpecialty } from '../../core/text'
import type { D20Character, FeatPick } from '../../model/d20/character'
import type { FeatDefinition } from '../../model/d20/definitions'
import { describeNeed, type Content } from '../../model/definitions/content'
import { casterLevelOf, type Chooser } from '../../model/feature-choices'
import { featuresOf, type Origin } from '../../model/features'
import { giverFrom, type Giver } from '../../model/grants'
import { adjustable } from '../../model/sheet'
import { byAbility } from './abilities'
import type { Basis } from './basis'
import { filledSlots, listInWords } from './bonus-feats'
import { budgetProblems } from './budget-problems'
import { levelOf } from './classes'
import { isProficientWithChoice } from './proficiency'
import { covers } from './skills/list'
import { choiceKey, grantedFeatsOf, slotsOf, spellingKey, type FeatSlot, type Teacher } from './training'

export interface HeldFeat {
  id: string
  name: string
  specialty: string | null
  description: string
  /** The class, race, feature or feat that gives it free. */
  grantedBy: string | null
  /** Why it does nothing just now. */
  barred?: string
  /** Its place in the character's own list. Null if it is only given. */
  index: number | null
}

/** A feat that was picked and is also given is listed once, and costs nothing. One that adds up counts both times. */
function featsOf(character: D20Character, teachers: Teacher[], content: Content): HeldFeat[] {
  type Named = Pick<FeatPick, 'id' | 'name' | 'specialty'>
  const isSame = (a: Named, b: Named) => {
    const { stacks, specialty } = content.feat.get(a.id) ?? {}
    return (
      a === b ||
      (a.id === b.id && !stacks && (!specialty || choiceKey(a.specialty) === choiceKey(b.specialty)))
    )
  }
  const granted = teachers.flatMap(grantedFeatsOf)
  const giftOf = (feat: Named) => granted.find((each) => isSame(each, feat))
  const row = (feat: Named, index: number | null): HeldFeat => ({
    id: feat.id,
    name: content.feat.get(feat.id)?.name ?? (feat.name || nameFromId(feat.id)),
    specialty: feat.specialty?.trim() || null,
    description: content.feat.get(feat.id)?.text ?? '',
    grantedBy: giftOf(feat)?.by ?? null,
    index,
  })
  const picks = character.feats ?? []
  const onlyGranted = granted.filter(
    (each) => giftOf(each) === each && !picks.some((pick) => isSame(each, pick)),
  )
  return [...onlyGranted.map((each) => row(each, null)), ...picks.map(row)]
}

/** A ranger's combat style lapses in heavier armour. */
function withLapses(
  feats: HeldFeat[],
  teachers: Teacher[],
  content: Content,
  hindrances: Map<string, string>,
) {
  const slots = teachers.flatMap(slotsOf)
  if (!slots.some(({ unless }) => unless.some((each) => hindrances.has(each)))) return feats
  const { slotOf } = filledSlots(slots, chosenOf(feats), () => false, content)
  return feats.map((held) => {
    const hindrance = slotOf(held)
      ?.unless.map((each) => hindrances.get(each))
      .find(Boolean)
    return hindrance ? { ...held, barred: `not ${hindrance}` } : held
  })
}

/** Features can give feats, and feats can give features and feats, so this goes round until nothing is added. */
export function trainingOf(
  character: D20Character,
  origins: (Origin & Teacher)[],
  content: Content,
  hindrances: Map<string, string>,
) {
  const level = levelOf(character)
  let taken: ReturnType<typeof listedFeats> = []
  for (;;) {
    // A feat's own bonuses come through `featGivers`, which knows its weapon or skill.
    const bringing = taken.flatMap(({ feat: { name, source, features }, held: { barred } }) =>
      features ? { definition: { name, source, features }, level, barred } : [],
    )
    const teachers: Teacher[] = [
      ...origins,
      ...featuresOf(character, [...origins, ...bringing], level, content).features,
      ...taken.map(({ feat, held }) => ({ definition: feat, level, specialty: held.specialty })),
    ].filter(({ barred }: Teacher) => !barred)
    const feats = withLapses(featsOf(character, teachers, content), teachers, content, hindrances)
    const now = listedFeats(feats, content).filter(({ repeated }) => !repeated)
    // A feat that adds up could give itself for ever, so the count is of different feats.
    const kinds = (all: typeof now) => new Set(all.map(({ subject }) => subject)).size
    if (kinds(now) <= kinds(taken)) return { feats, teachers, bringing }
    taken = now
  }
}

/** Waivers store it, so it goes by the choice as written. */
const subjectOf = ({ id, specialty }: HeldFeat, feat: FeatDefinition) =>
  `feat.${id}.${feat.specialty ? spellingKey(specialty) : ''}`

/** The feats that are on a list, each marked if it only repeats an earlier one. A typed-in feat has no rules. */
function listedFeats(feats: HeldFeat[], content: Content) {
  const seen = new Set<string>()
  return feats.flatMap((held) => {
    const feat = content.feat.get(held.id)
    if (!feat) return []
    const taken = `${held.id}.${feat.specialty ? choiceKey(held.specialty) : ''}`
    const repeated = seen.has(taken) && !feat.stacks
    seen.add(taken)
    return { held, feat, subject: subjectOf(held, feat), repeated }
  })
}

export const featGivers = (feats: HeldFeat[], content: Content, level: number): Giver[] =>
  listedFeats(feats, content).flatMap(({ held, feat, repeated }) =>
    repeated ? [] : giverFrom(feat, level, { choice: choiceKey(held.specialty), barred: held.barred }),
  )

const chosenOf = (feats: HeldFeat[]) => feats.filter(({ grantedBy }) => !grantedBy)

export function featSlotsOf({ character, teachers, feats, grants }: Basis): Budget {
  const total = adjustable(
    character,
    'feats',
    line('First level', 1, SOURCE.srd),
    lineIfAny('Every third level', Math.floor(levelOf(character) / 3), SOURCE.srd),
    ...grants.to(['feats']),
    ...teachers.map((teacher) => {
      const { name, source } = teacher.definition
      return lineIfAny(/feat/i.test(name) ? name : `${name} bonus feats`, slotsOf(teacher).length, source)
    }),
  )
  return budget(total, chosenOf(feats).length)
}

/** The figures of the sheet that a prerequisite asks about. */
export type Standing = Pick<Chooser, 'baseAttack' | 'spellcasting'>

/** An item can bring a score up to a prerequisite, and no passing weakness takes a feat away. */
const applicantOf = (
  { character, race, abilities, feats, features, grants }: Basis,
  standing: Standing,
  choice: string | null,
): Applicant => ({
  abilities: byAbility((each) => Math.max(character.abilities[each], abilities[each])),
  level: levelOf(character),
  classes: grants.giverOf('fighters-feats')
    ? [...character.classes, { id: 'fighter', level: standing.baseAttack?.value ?? 0 }]
    : character.classes,
  race: character.race,
  parentRace: race.parent,
  baseAttack: standing.baseAttack?.value,
  casterLevel: casterLevelOf(standing),
  features: features.map(({ definition: { id }, specialty }) => ({ id, specialty })),
  hasFeat(id, same, specialty) {
    if (grants.giverOf(id)) return true
    const wanted = same ? choice : specialty
    return feats.some(
      (held) => held.id === id && (!wanted || choiceKey(held.specialty) === choiceKey(wanted)),
    )
  },
  ranksIn: (skill) =>
    Math.max(0, ...(character.skills ?? []).map((pick) => (covers(skill, pick) ? pick.ranks : 0))),
})

/** What the character lacks for a feat, in words, or null. */
export function lackForFeat(
  basis: Basis,
  standing: Standing,
  id: string,
  choice: string | null,
): string | null {
  const { prerequisite, needsProficiency } = basis.content.feat.get(id) ?? {}
  const missing = missingPart(prerequisite, applicantOf(basis, standing, choice))
  if (missing) return describeNeed(missing, basis.content, choice)
  return needsProficiency && choice && !isProficientWithChoice(basis, choice)
    ? 'proficiency with the weapon'
    : null
}

/** Which of the chosen feats pays for each bonus feat that has a list. */
export const bonusFeatsOf = (basis: Basis, standing: Standing) =>
  filledSlots(
    basis.teachers.flatMap(slotsOf),
    chosenOf(basis.feats),
    ({ id, specialty }) => lackForFeat(basis, standing, id, specialty) !== null,
    basis.content,
  )

/** Some bonus feats must come from a list, so other feats cannot be paid for with them. */
function misspentSlots(open: FeatSlot[], { left }: Budget, content: Content): Problem[] {
  const misspent = open.length - Math.max(0, left)
  const words = open.map(
    ({ teacher, level, from }) =>
      `${teacher.definition.name}: the feat of level ${level} must be ${listInWords(from, content)}.`,
  )
  return misspent > 0 && left >= 0 ? [problem('bonus-feat', 'feats', words.join(' '), misspent)] : []
}

export function featProblems(basis: Basis, slots: Budget, standing: Standing): Problem[] {
  const { open, excused } = bonusFeatsOf(basis, standing)
  const ofFeats = listedFeats(basis.feats, basis.content).flatMap(({ held, feat, subject, repeated }) => {
    const name = withSpecialty(held.name, held.specialty)
    // One that was typed in before it was listed had nowhere to name its weapon or school.
    const wasTyped = !held.specialty && feat.specialty && basis.character.feats?.[held.index ?? -1]?.name
    if (wasTyped) return []
    if (repeated) return problem('duplicate', subject, `${name} is listed twice, and counts once.`)
    const lack =
      !held.grantedBy && !excused.includes(held) && lackForFeat(basis, standing, held.id, held.specialty)
    return found([
      feat.specialty &&
        !held.specialty &&
        problem('missing-specialty', subject, `${name} needs its ${feat.specialty} named.`),
      !!lack && problem('missing-prerequisite', subject, `${name} needs ${lack}.`),
    ])
  })
  return [...ofFeats, ...budgetProblems(slots, 'feats', 'feat'), ...misspentSlots(open, slots, basis.content)]
}
