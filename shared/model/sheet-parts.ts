// The parts of a sheet that every game works out alike.
import { line, lineIfAny, numbersIn, SOURCE, sum, type Explained, type MaybeLine } from '../core/explained'
import { applyWaivers, problem, type Problem } from '../core/problems'
import { nameFromId, signed, withSpecialty } from '../core/text'
import type { CharacterBase } from './character-base'
import type { Bestowing } from './definitions/common'
import { nameIn, type Content } from './definitions/content'
import { choiceProblems, type Chooser } from './feature-choices'
import { NAMED, picksOf, type HeldFeature } from './features'
import { replacerOf, type Gathered } from './givers'
import { rowAt, type Giver, type Grants } from './grants'
import { endingInWords, ongoingOf, type Ongoing } from './ongoing'
import {
  adjustable,
  itemKeyStem,
  type FeatureRow,
  type HitPoints,
  type LifeState,
  type OngoingRow,
  type SheetBase,
} from './sheet'
import { settingProblems } from './setting'
import { entryOf } from './spells/as-cast'
import { spellProblems } from './spells/problems'

/** What each game's figures start from. */
export interface BasisBase extends Gathered {
  character: CharacterBase
  content: Content
  grants: Grants
}

/** `fromDice` is used unless the player has typed a maximum. */
export function hitPointsOf(
  { character, grants }: BasisBase,
  fromDice: MaybeLine[],
  stateOf: (hitPoints: Omit<HitPoints, 'state'>) => LifeState | null,
  /** What a changed score adds to a typed maximum, which was typed with the stored score in it. */
  fromScore: MaybeLine,
): HitPoints {
  const { max: typed, damage = 0, temporary = 0, nonlethal = 0 } = character.hitPoints ?? {}
  // A maximum that was copied from paper has the feats in it already, but no item, spell or condition.
  const bonuses = grants.to(['hit-points'], [], typed ? isPassing : undefined)
  const max = adjustable(
    character,
    'hit-points',
    ...(typed ? [line('As typed in', typed, SOURCE.sheet), fromScore] : fromDice),
    ...bonuses,
  )
  const hitPoints = { max, current: max.value - damage, temporary, nonlethal }
  const has = (id: string) => character.conditions?.some((each) => each.id === id)
  const state = has('dead') ? 'dead' : stateOf(hitPoints)
  return { ...hitPoints, state: state === 'dying' && has('stable') ? 'stable' : state }
}

const isPassing = ({ lasting }: Giver) => !lasting

export const changesNumbers = ({ bonuses, traits }: Bestowing): boolean =>
  Boolean(bonuses?.length || traits?.length)

function usesOf(
  { character, content, grants }: BasisBase,
  { key, name, definition, times, level }: HeldFeature,
): Explained {
  const { id, uses, source } = definition
  const { timesLevel, eachLevelOf = '' } = uses!
  const own = sum(character.classes.map((each) => (each.id === eachLevelOf ? each.level : 0)))
  const others = own ? sum(character.classes.map((each) => each.level)) - own : level
  return adjustable(
    character,
    `uses.${key}`,
    lineIfAny(`${nameIn(content, 'class', eachLevelOf)} levels`, own, source),
    line(
      own ? 'Other levels' : `${name} at level ${level}`,
      times * (timesLevel ? level : 1) * grants.usesOf(uses!, others),
      source,
    ),
    ...grants.to([`uses.${id}`]),
  )
}

/** A plain bonus, such as "+2", adds up with the picks. */
function figureOf({ definition, level, times }: HeldFeature): string | null {
  const figure = rowAt(definition.figures, level)
  return figure && /^\+\d+$/.test(figure) ? signed(Number(figure) * times) : (figure ?? null)
}

function spellOf({ definition: { spell }, specialty }: HeldFeature, content: Content) {
  // The spell lists are read when first asked for, which most sheets never need.
  if (!spell) return undefined
  return spell === NAMED ? entryOf({ name: specialty ?? '' }, content) : content.spell.get(spell)
}

export const featureRows = (basis: BasisBase): FeatureRow[] =>
  basis.features.map((held) => {
    const { character, content, grants } = basis
    const { key, name, definition, specialty, times, from, level } = held
    const { id, uses, spends, rounds, inUse, affects, choice } = definition
    const spell = spellOf(held, content)
    const total = choice
      ? times * grants.usesOf(choice.count, level) +
        sum(grants.to([`picks.${id}`]).map(({ amount }) => amount))
      : 0
    return {
      id: key,
      feature: id,
      specialty,
      name,
      text: (definition.spell === NAMED && spell?.text) || (definition.text ?? spell?.text ?? ''),
      figure: figureOf(held),
      times,
      from,
      level,
      ...(choice && {
        picks: { allowed: total, left: total - sum(picksOf(character, id).map(({ times = 1 }) => times)) },
      }),
      ...(uses && { uses: usesOf(basis, held) }),
      ...(uses?.pool && { pool: true }),
      ...(uses?.weekly && { weekly: true }),
      usable: Boolean(
        uses || spends || (inUse?.length && affects !== 'allies') || (spell && changesNumbers(spell)),
      ),
      ...(spends && { spends }),
      ...(spell && { spell: spell.id }),
      ...(rounds && { rounds: Math.max(1, grants.usesOf(rounds, level)) }),
      spent: Object.hasOwn(character.usesSpent ?? {}, key) ? character.usesSpent![key]! : 0,
    }
  })

/** "Power Attack 3", "Wild shape (dire wolf)". */
function ongoingName({ kind, id, level, shape, times = 1 }: Ongoing, content: Content): string {
  const name = withSpecialty(nameIn(content, kind, id), shape && nameFromId(shape).toLowerCase())
  if (times > 1) return `${name} × ${times}`
  return kind === 'feature' && content.feature.get(id)?.stance && level ? `${name} ${level}` : name
}

export const ongoingRows = ({ character, content }: BasisBase, roundSeconds: number): OngoingRow[] =>
  ongoingOf(character).map((held) => {
    const replacedBy = held.kind === 'condition' && replacerOf(held.id, character, content)
    return {
      ...held,
      name: ongoingName(held, content),
      text: content[held.kind].get(held.id)?.text ?? '',
      ending: endingInWords(held, roundSeconds),
      ...(replacedBy && { replacedBy }),
    }
  })

/** An item's adjustments wait for it while it is stowed. */
function strayAdjustments({ adjustments = [], gear = [] }: CharacterBase, numbers: object): Problem[] {
  const keys = new Set(adjustments.length ? numbersIn(numbers).map(({ key }) => key) : [])
  return adjustments
    .filter(({ on }) => !keys.has(on) && !gear.some(({ uid }) => uid && on.startsWith(itemKeyStem(uid))))
    .map(({ on, reason }) =>
      problem(
        'unknown-bonus',
        `adjustment.${on}`,
        `The adjustment “${reason}” is to a number that the sheet no longer has.`,
      ),
    )
}

/** The sheet with its problems: the game's own, those of what was gathered, and adjustments that reach nothing. */
export function withProblems<S extends Chooser & Pick<SheetBase, 'spellcasting'>>(
  basis: BasisBase,
  numbers: S,
  own: Problem[],
) {
  const all = [
    ...settingProblems(basis.character),
    ...own,
    ...basis.problems,
    ...choiceProblems(basis.character, numbers, basis.content),
    ...spellProblems(numbers.spellcasting),
    ...strayAdjustments(basis.character, numbers),
  ]
  return { ...numbers, ...applyWaivers(all, basis.character.waivers) }
}
