// Where the definitions that a character carries disagree with its table's, and the two ways to settle it.
import { same, withFields } from '../core/plain-data'
import { contentFor, gameOf, settingOf } from '../games'
import type { Character } from '../model/character'
import { changing, type Command } from '../model/command'
import type { ItemDefinition } from '../model/definitions/common'
import { idOf, kindsIn, storedIn, withStored, type Definition, type Kind } from '../model/definitions/content'
import { itemOf } from '../model/gear/catalogue'
import type { Item } from '../model/gear/item'
import type { HouseRules } from '../model/house-rules'
import { differencesBetween, type FieldDifference } from './describe'

export interface DefinitionDifference {
  kind: Kind
  id: string
  name: string
  table: Definition
  fields: FieldDifference[]
  /** The player has seen this very version of the table's, and kept their own. */
  kept: boolean
}

/** A definition that the table lacks is no difference: the character simply brings it along. */
export function definitionDifferences(character: Character, rules: HouseRules): DefinitionDifference[] {
  const { system, definitions } = character
  if (!definitions) return []
  const game = gameOf(character)
  const [tables, content] = [
    game.content(rules, undefined, settingOf(character)?.layer),
    contentFor(character, rules),
  ]
  return kindsIn(system).flatMap((kind) =>
    storedIn(definitions, system, kind).flatMap((mine) => {
      const id = idOf(kind, mine)
      const table = tables[kind].get(id)
      const fields = table ? differencesBetween(game, kind, mine, table, content) : []
      if (!table || !fields.length) return []
      const seen = storedIn(definitions.declined, system, kind).find((each) => idOf(kind, each) === id)
      const kept = Boolean(seen && !differencesBetween(game, kind, seen, table, content).length)
      return { kind, id, name: mine.name, table, fields, kept }
    }),
  )
}

/** An item's figures follow its entry, but for those that its owner has changed. */
function withItemsRenewed(character: Character, mine: ItemDefinition, table: ItemDefinition): Character {
  const [old, next] = [itemOf(mine), itemOf(table)]
  const fields = Object.keys({ ...old, ...next }).filter((field) => field !== 'quantity')
  const renewed = (item: Item) =>
    withFields(
      item,
      Object.fromEntries(
        fields.filter((field) => same(item[field], old[field])).map((field) => [field, next[field]]),
      ),
    )
  return withFields(character, {
    gear: character.gear?.map((item) => (item.id === mine.id ? renewed(item) : item)),
  })
}

/** Drops the character's own version. It then carries the table's, as it would any other. */
export const takeTablesVersion =
  ({ kind, id, name, table }: DefinitionDifference): Command =>
  ({ character, content }) => {
    const { system, definitions: { declined, ...carried } = {} } = character
    const definitions = {
      ...withStored(carried, system, kind, id),
      ...(declined && { declined: withStored(declined, system, kind, id) }),
    }
    const renewed =
      kind === 'item'
        ? withItemsRenewed(character, content.item.get(id)!, table as ItemDefinition)
        : character
    return changing(
      renewed,
      `Use the table’s ${name}`,
      { definitions },
      { told: `${name} now follows the table’s rules.` },
    )
  }

/** Remembers the choice until the table's version changes again. */
export const keepOwnVersion =
  ({ kind, id, name, table }: DefinitionDifference): Command =>
  ({ character }) => {
    const declined = withStored(character.definitions?.declined ?? {}, character.system, kind, id, table)
    return changing(
      character,
      `Keep own ${name}`,
      { definitions: { ...character.definitions, declined } },
      { told: `${name} stays as the character has it.` },
    )
  }
