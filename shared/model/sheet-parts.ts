// The parts of a sheet that every game works out alike.
import { line, numbersIn, SOURCE, type MaybeLine } from '../core/explained'
import { applyWaivers, problem, type Problem } from '../core/problems'
import type { CharacterBase } from './character-base'
import { nameIn, type Content } from './definitions/content'
import { replacerOf, type Gathered } from './givers'
import type { Giver, Grants } from './grants'
import { endingInWords, ongoingOf } from './ongoing'
import {
  adjustable,
  itemKeyStem,
  type FeatureRow,
  type HitPoints,
  type LifeState,
  type OngoingRow,
} from './sheet'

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

export const featureRows = ({ character, features, grants }: BasisBase): FeatureRow[] =>
  features.map(({ definition: { id, name, text = '', uses, source }, from, level }) => ({
    id,
    name,
    text,
    from,
    level,
    ...(uses && {
      uses: adjustable(
        character,
        `uses.${id}`,
        line(`${name} at level ${level}`, grants.usesOf(uses, level), source),
      ),
    }),
    spent: Object.hasOwn(character.usesSpent ?? {}, id) ? character.usesSpent![id]! : 0,
  }))

export const ongoingRows = ({ character, content }: BasisBase, roundSeconds: number): OngoingRow[] =>
  ongoingOf(character).map((held) => {
    const replacedBy = held.kind === 'condition' && replacerOf(held.id, character, content)
    return {
      ...held,
      name: nameIn(content, held.kind, held.id),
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
export function withProblems<S extends object>(basis: BasisBase, numbers: S, own: Problem[]) {
  const all = [...own, ...basis.problems, ...strayAdjustments(basis.character, numbers)]
  return { ...numbers, ...applyWaivers(all, basis.character.waivers) }
}
