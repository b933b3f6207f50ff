// The choices of guided creation, for any game.
import { sum } from '../core/explained'
import { withoutUndefined } from '../core/plain-data'
import type { Problem } from '../core/problems'
import { capitalised, signed } from '../core/text'
import { contentFor, editing, gameOf, settingOf, sheetOf } from '../games'
import { PARENT_ABILITIES, type ParentAbility } from '../model/abilities'
import type { Character } from '../model/character'
import { changing, type Command } from '../model/command'
import { nameIn, type Content } from '../model/definitions/content'
import { displayName } from '../model/describe'
import { afterGaining, gp, priceText } from '../model/gear/coins'
import type { HouseRules } from '../model/house-rules'
import { setHeroicPath } from './commands/identity'

type Scores = Record<string, number>

/** The adjustments that a race leaves to the player, each with the ability that it has been given to. */
export const freeAdjustments = (character: Character, race = character.race) =>
  (settingOf(character)?.races[race]?.freeAdjustments ?? []).map((by, place) => ({
    by,
    ability: (character.adjusted as (ParentAbility | null)[] | undefined)?.[place] ?? null,
  }))

/** Each stored score with what this race adds to it. An adjustment moves every half of its ability. */
function adjustedScores(
  character: Character,
  race: string,
  content: Content,
): [score: string, adjustment: number][] {
  const { adjustments = {} } = content.race.get(race) ?? {}
  const chosen = (ability: ParentAbility) =>
    sum(freeAdjustments(character, race).map((each) => (each.ability === ability ? each.by : 0)))
  return PARENT_ABILITIES.flatMap((ability) =>
    gameOf(character)
      .creation.halvesOf(ability)
      .map((score): [string, number] => [score, (adjustments[ability] ?? 0) + chosen(ability)]),
  )
}

/** The scores as they were rolled, before the race's adjustments. */
export function rolledScores(character: Character, content: Content): Scores {
  const stored = character.abilities as Scores
  const rolled = Object.fromEntries(
    adjustedScores(character, character.race, content).map(([score, by]) => [score, stored[score]! - by]),
  )
  const { rolledIntelligence } = character
  return typeof rolledIntelligence === 'number' && 'intelligence' in rolled
    ? { ...rolled, intelligence: rolledIntelligence }
    : rolled
}

/** Stores these rolled scores with the race's adjustments added. */
function withRolledScores(
  character: Character,
  content: Content,
  rolled: Scores,
  race = character.race,
): Character {
  const all = { ...rolledScores(character, content), ...rolled }
  const scores: Scores = Object.fromEntries(
    adjustedScores(character, race, content).map(([score, by]) => [score, Math.max(1, all[score]! + by)]),
  )
  const { leastIntelligence } = gameOf(character).creation
  const floored = scores.intelligence! < leastIntelligence
  const abilities = { ...character.abilities, ...scores, ...(floored && { intelligence: leastIntelligence }) }
  return withoutUndefined({
    ...character,
    race,
    abilities,
    rolledIntelligence: floored ? all.intelligence : undefined,
  }) as Character
}

export const setRolledScores =
  (label: string, rolled: Scores, { typed = false } = {}): Command =>
  ({ character, content }) => ({
    label,
    character: withRolledScores(character, content, rolled),
    ...(typed && { field: label }),
  })

/** One score from its dice: the best three count. */
export const scoreFromDice = (faces: readonly number[]): number =>
  sum(faces.toSorted((a, b) => b - a).slice(0, 3))

/** How far a half may move when a parent score is split: 2 either way, and both halves stay within 3 and `highest`. */
export const splitRoom = (parent: number, highest: number): number =>
  Math.max(0, Math.min(2, parent - 3, highest - parent))

export const chooseRace =
  (id: string): Command =>
  ({ character, content }) => ({
    label: `Choose ${nameIn(content, 'race', id).toLowerCase()}`,
    character: withRolledScores(character, content, {}, id),
  })

/** An ability takes one of them at most. */
export const placeAdjustment =
  (place: number, ability: ParentAbility): Command =>
  ({ character, content }) => {
    const adjusted = freeAdjustments(character).map((each, its) =>
      its === place ? ability : each.ability === ability ? null : each.ability,
    )
    return {
      label: `Adjust ${capitalised(ability)}`,
      character: withRolledScores({ ...character, adjusted }, content, rolledScores(character, content)),
    }
  }

const classNames = (ids: string[], content: Content) =>
  ids.map((id) => nameIn(content, 'class', id).toLowerCase()).join(' / ')

/** The spells that were picked for a class go with it. */
export const chooseClasses =
  (ids: string[]): Command =>
  ({ character, content }) =>
    changing(character, `Choose ${classNames(ids, content)}`, {
      classes: ids.map((id) => character.classes.find((each) => each.id === id) ?? { id, level: 1 }),
      spells: character.spells?.filter(
        (spell) => ids.includes(spell.class) || !character.classes.some(({ id }) => id === spell.class),
      ),
    })

export interface Choice {
  name: string
  detail: string
  chosen: boolean
  /** Why the rules do not allow it to this character. Empty if they do. */
  closedBy: Problem[]
  command: Command
}

function problemsAfter(
  command: Command,
  character: Character,
  rules: HouseRules,
  codes: string[],
): Problem[] {
  const { character: next } = command(editing(character, rules))
  return sheetOf(next, rules).problems.filter(({ code }) => codes.includes(code))
}

/** The race that the character's own is, or is a subrace of. */
const stockOf = ({ race }: Character, content: Content) =>
  content.race.get(content.race.get(race)?.parent ?? '')?.id ?? race

export function raceChoices(character: Character, rules: HouseRules): Choice[] {
  const content = contentFor(character, rules)
  const races = [...content.race.values()].filter(
    ({ id, parent = id }) => parent === id || !content.race.has(parent),
  )
  return races.map(({ id, name, text, adjustments = {} }) => {
    const changes = [
      ...Object.entries(adjustments).map(([ability, by]) => `${capitalised(ability)} ${signed(by)}`),
      ...freeAdjustments(character, id).map(({ by }) => `${signed(by)} to any score`),
    ]
    return {
      name,
      detail: [
        changes.join(', ') || 'No adjustments',
        text,
        gameOf(character).creation.raceDetail(id, content),
      ]
        .filter(Boolean)
        .join('. '),
      chosen: id === stockOf(character, content),
      closedBy: problemsAfter(chooseRace(id), character, rules, ['race-limit']),
      command: chooseRace(id),
    }
  })
}

export const pathChoices = (character: Character, rules: HouseRules): Choice[] =>
  (settingOf(character)?.paths ?? []).map(({ id, name, text }) => ({
    name,
    detail: text,
    chosen: id === character.heroicPath,
    closedBy: problemsAfter(setHeroicPath(id), character, rules, ['path-limit']),
    command: setHeroicPath(id),
  }))

/** The subraces of the chosen race, after that race itself. Empty if it has none. */
export function subraceChoices(character: Character, rules: HouseRules): Choice[] {
  const content = contentFor(character, rules)
  const stock = stockOf(character, content)
  const subraces = [...content.race.values()].filter(({ id, parent }) => parent === stock && id !== stock)
  if (!subraces.length) return []
  return [{ id: stock, name: 'None', text: 'No subrace in particular' }, ...subraces].map(
    ({ id, name, text = '' }) => ({
      name,
      detail: text,
      chosen: id === character.race,
      closedBy: [],
      command: chooseRace(id),
    }),
  )
}

/** Every class, and the multi-class combinations of the character's race. */
export function classChoices(character: Character, rules: HouseRules): Choice[] {
  const [content, { creation }] = [contentFor(character, rules), gameOf(character)]
  const held = character.classes.map(({ id }) => id).join()
  return [
    ...[...content.class.keys()].map((id) => [id]),
    ...creation.combinations(character.race, content),
  ].map((ids) => ({
    name: capitalised(classNames(ids, content)),
    detail:
      ids.length > 1
        ? 'Multi-class: experience and hit points are shared'
        : creation.classDetail(ids[0]!, content),
    chosen: ids.join() === held,
    closedBy: problemsAfter(chooseClasses(ids), character, rules, [
      'class-minimum',
      'race-class',
      'alignment',
    ]),
    command: chooseClasses(ids),
  }))
}

/** What has been bought is paid for out of the new purse. If that cannot cover it, it goes back to the shop. */
export const setStartingMoney =
  (gold: number, faces: number[]): Command =>
  ({ character }) => {
    const spent = sum((character.gear ?? []).map(({ paid = 0 }) => paid))
    const [label, rolled] = ['Roll the starting money', `Rolled ${faces.join(', ')}: ${gold} gp to spend`]
    if (spent <= gp(gold)) {
      const told = `${rolled}${spent ? `, less ${priceText(spent)} for what is bought` : ''}.`
      return changing(character, label, { coins: afterGaining({}, gp(gold) - spent) }, { told })
    }
    const told = `${rolled}. That does not cover what was bought, which goes back to the shop.`
    return changing(
      character,
      label,
      { coins: { gp: gold }, gear: character.gear!.filter(({ paid }) => !paid) },
      { told },
    )
  }

/** Drops what only guided creation needs. */
export const finishCreation =
  (): Command =>
  ({ character }) =>
    changing(character, `Finish ${displayName(character)}`, {
      draft: undefined,
      rolledIntelligence: undefined,
      adjusted: undefined,
      gear: character.gear?.map(({ paid, ...item }) => item),
    })
