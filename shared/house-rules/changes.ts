import { capitalised, listed, nameFromId } from '../core/text'
import { GAMES, settingOf } from '../games'
import { SLOT_TABLES } from '../games/adnd2e/proficiencies/slots'
import { CLASS_GROUPS } from '../model/adnd2e/definitions'
import { madeFor } from '../model/d20/made-for'
import { idOf, kindsIn, storedIn, type Kind } from '../model/definitions/content'
import { figure, FIGURES, type FigureId } from '../model/figures'
import type { Game } from '../model/game'
import type { HouseRules } from '../model/house-rules'
import { SWITCHES } from '../model/switches'
import { differencesBetween } from './describe'

const MIDNIGHT_TABLES = [
  ['evade', 'evading'],
  ['counterTrack', 'counter-tracking'],
  ['forage', 'foraging'],
] as const

/** Every switch and figure in words, by its label. A MIDNIGHT DC is there only if the table has set it. */
export function settingsOf(rules: HouseRules): Map<string, string> {
  const slots = (['weapon', 'nonweapon'] as const).flatMap((pool) =>
    CLASS_GROUPS.map((group) => {
      const { initial, every } = rules.slots?.[pool]?.[group] ?? SLOT_TABLES[pool][group]
      return [`${capitalised(group)} ${pool} slots`, `${initial} and one more every ${every} levels`] as const
    }),
  )
  const dcs = MIDNIGHT_TABLES.flatMap(([table, name]) =>
    Object.entries(rules.midnight?.[table] ?? {}).map(
      ([row, dc]) => [`MIDNIGHT ${name} (${nameFromId(row)})`, `DC ${dc}`] as const,
    ),
  )
  return new Map([
    ...SWITCHES.map(({ id, label }) => [label, rules[id] ? 'on' : 'off'] as const),
    [
      'Classes with no surcharge on the survival list',
      listed((rules.survivalListClasses ?? []).toSorted()) || 'none',
    ],
    ...slots,
    ...(Object.keys(FIGURES) as FigureId[]).map(
      (id) => [FIGURES[id].label, String(figure(rules, id).value)] as const,
    ),
    ...dcs,
  ])
}

function definitionChanges(before: HouseRules, after: HouseRules, game: Game, kind: Kind): string[] {
  const stored = [after, before].flatMap((rules) => storedIn(rules, game.system, kind))
  const entries = new Map(stored.map((each) => [`${idOf(kind, each)} ${madeFor(each)}`, each]))
  return [...entries.values()].flatMap((entry) => {
    const setting = settingOf({ setting: madeFor(entry) })
    const [was, is] = [before, after].map((rules) =>
      game.content(rules, undefined, setting?.layer)[kind].get(idOf(kind, entry)),
    )
    const what = kind === 'proficiency' ? '' : `The ${setting ? `${setting.name} ` : ''}${kind} `
    const name = `${what}${(is ?? was ?? entry).name}`
    if (!was !== !is) return `${name} is ${is ? 'added' : 'removed'}`
    if (!was || !is) return []
    return differencesBetween(game, kind, was, is, game.content(before, after, setting?.layer)).map(
      ({ label, mine, table }) =>
        `${name}, ${label.toLowerCase()}: ${table || 'none'} (was ${mine || 'none'})`,
    )
  })
}

/** What replacing one set of house rules with another would change, a line for each thing. */
export function houseRuleChanges(before: HouseRules, after: HouseRules): string[] {
  const definitions = Object.values(GAMES).flatMap((game) =>
    kindsIn(game.system).flatMap((kind) => definitionChanges(before, after, game, kind)),
  )
  const [old, next] = [settingsOf(before), settingsOf(after)]
  const settings = [...new Set([...next.keys(), ...old.keys()])]
    .filter((label) => old.get(label) !== next.get(label))
    .map((label) => `${label}: ${next.get(label) ?? 'the default'} (was ${old.get(label) ?? 'the default'})`)
  return [...definitions, ...settings]
}
