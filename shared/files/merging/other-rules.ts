// The part of the house rules that no character carries, and where two tables differ in it.
import { fieldsOf, withoutUndefined } from '../../core/plain-data'
import { contentFor } from '../../games'
import { definitionsUsed } from '../../house-rules/carried'
import { settingsOf } from '../../house-rules/changes'
import { definitionDifferences } from '../../house-rules/differences'
import { SOURCE } from '../../core/explained'
import type { Character, System } from '../../model/character'
import { idOf, storedIn } from '../../model/definitions/content'
import type { HouseRules } from '../../model/house-rules'
import { SWITCHES } from '../../model/switches'
import { RULINGS } from '../../reference/rulings'

const TABLES_OF: Record<System, string[]> = { adnd2e: ['slots', 'survivalListClasses'], d20: ['midnight'] }

function settingsWhere(rules: HouseRules, game: System, ofGame: boolean): HouseRules {
  const inGame = <T extends { system: unknown }>(all: readonly T[]) =>
    all.filter(({ system }) => (system ?? game) === game)
  const fields = [...TABLES_OF[game], ...inGame(SWITCHES).map(({ id }) => id)]
  const figureIds: string[] = inGame(RULINGS).flatMap(({ figures = [] }) => figures)
  const among = (record: unknown, names: string[]) =>
    [...fieldsOf(record)].filter(([name]) => names.includes(name) === ofGame)
  const figures = among(rules.figures, figureIds)
  return withoutUndefined({
    ...Object.fromEntries(among(rules, fields)),
    figures: figures.length ? (Object.fromEntries(figures) as HouseRules['figures']) : undefined,
  })
}

/** One game's switches, tables and figures. */
export const settingsFor = (rules: HouseRules, game: System): HouseRules => settingsWhere(rules, game, true)

export const withoutSettingsFor = (rules: HouseRules, game: System): HouseRules =>
  settingsWhere(rules, game, false)

/** Why its sender may see other numbers on this sheet, a line for each thing. */
export function otherRulesOf(character: Character, madeUnder: HouseRules, here: HouseRules): string[] {
  const { system, definitions } = character
  const [theirs, ours] = [settingsOf(settingsFor(madeUnder, system)), settingsOf(settingsFor(here, system))]
  const settings = [...new Set([...theirs.keys(), ...ours.keys()])]
    .filter((label) => theirs.get(label) !== ours.get(label))
    .map(
      (label) =>
        `${label}: ${theirs.get(label) ?? 'the default'} there, ${ours.get(label) ?? 'the default'} here`,
    )
  const carried = definitionDifferences(character, here)
    .filter(({ kept }) => !kept)
    .map(({ name }) => `${name}: the character carries another version`)
  const uncarried = definitionsUsed(character, contentFor(character, here))
    .filter(({ definition }) => definition.source === SOURCE.houseRule)
    .filter(({ kind, id }) => !storedIn(definitions, system, kind).some((each) => idOf(kind, each) === id))
    .map(({ definition }) => `${definition.name}: a house rule here, and not there`)
  return [...settings, ...carried, ...uncarried]
}
