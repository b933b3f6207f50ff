import { CLASS_GROUPS } from '../games/adnd2e/classes'
import { catalogueOf, kitNamed } from '../games/adnd2e/proficiencies/catalogue'
import { SLOT_TABLES } from '../games/adnd2e/proficiencies/slots'
import { capitalised, listed, nameFromId } from '../core/text'
import { kitDifferences, proficiencyDifferences, type FieldDifference } from './differences'
import { figure, FIGURES, type FigureId } from '../model/figures'
import type { HouseRules } from '../model/house-rules'
import { SWITCHES } from '../model/switches'

const MIDNIGHT_TABLES = [
  ['evade', 'evading'],
  ['counterTrack', 'counter-tracking'],
  ['forage', 'foraging'],
] as const

/** Every switch and figure in words, by its label. A MIDNIGHT DC is there only if the table has set it. */
function settingsOf(rules: HouseRules): Map<string, string> {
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

function definitionChange<T>(
  name: string,
  old: T | undefined,
  next: T | undefined,
  compare: (a: T, b: T) => FieldDifference[],
) {
  if (!old || !next) return [`${name} is ${next ? 'added' : 'removed'}`]
  return compare(old, next).map(
    ({ label, mine, table }) => `${name}, ${label.toLowerCase()}: ${table || 'none'} (was ${mine || 'none'})`,
  )
}

/** What replacing one set of house rules with another would change, a line for each thing. */
export function houseRuleChanges(before: HouseRules, after: HouseRules): string[] {
  const [oldList, newList, names] = [catalogueOf(before), catalogueOf(after), catalogueOf(before, after)]
  const ids = new Set([before, after].flatMap(({ proficiencies = [] }) => proficiencies.map(({ id }) => id)))
  const proficiencies = [...ids].flatMap((id) =>
    definitionChange(names.get(id)!.name, oldList.get(id), newList.get(id), (a, b) =>
      proficiencyDifferences(a, b, names),
    ),
  )

  const goneKits = (before.kits ?? []).filter(({ name }) => !kitNamed(name, after))
  const kits = [...(after.kits ?? []), ...goneKits].flatMap(({ name }) =>
    definitionChange(`The kit ${name}`, kitNamed(name, before), kitNamed(name, after), (a, b) =>
      kitDifferences(a, b, names),
    ),
  )

  const [old, next] = [settingsOf(before), settingsOf(after)]
  const settings = [...new Set([...next.keys(), ...old.keys()])]
    .filter((label) => old.get(label) !== next.get(label))
    .map((label) => `${label}: ${next.get(label) ?? 'the default'} (was ${old.get(label) ?? 'the default'})`)
  return [...proficiencies, ...kits, ...settings]
}
