import { SOURCE } from '../core/explained'
import { contentFor, gameOf } from '../games'
import type { Character } from '../model/character'
import {
  idOf,
  KINDS,
  storedIn,
  withStored,
  type Content,
  type Definition,
  type Kind,
  type Listed,
} from '../model/definitions/content'
import type { HouseRules } from '../model/house-rules'
import { ongoingOf } from '../model/ongoing'
import { entryOf } from '../model/spells/as-cast'
import { referencesOf, targetsNamed, type Reference } from './references'

const namedBy = (character: Character, content: Content): Reference[] => [
  ['race', character.race],
  ...character.classes.map(({ id }): Reference => ['class', id]),
  ...(character.features ?? []).map(({ id }): Reference => ['feature', id]),
  ...ongoingOf(character).map(({ kind, id }): Reference => [kind, id]),
  ...(character.gear ?? []).flatMap(({ id = '', bonuses }): Reference[] => [
    ['item', id],
    ...targetsNamed(bonuses),
  ]),
  ...(character.spells ?? []).map((spell): Reference => ['spell', entryOf(spell, content)?.id ?? '']),
  ...gameOf(character).named(character, content),
]

/** Every definition that the character uses, with all that those depend on. */
export function definitionsUsed(
  character: Character,
  content: Content,
): { kind: Kind; id: string; definition: Listed<Definition> }[] {
  const used = new Map(namedBy(character, content).map((each) => [each.join(' '), each]))
  // A map's iterator also visits what is added on the way, so this takes in what the additions depend on.
  for (const [kind, id] of used.values()) {
    const definition = content[kind].get(id)
    for (const each of definition ? referencesOf(kind, definition) : []) used.set(each.join(' '), each)
  }
  return [...used.values()].flatMap(([kind, id]) => {
    const definition = content[kind].get(id)
    return definition ? { kind, id, definition } : []
  })
}

/** Copies in the table's definitions that the character uses and does not carry yet. What it carries is kept as it is. */
export function withDefinitionsCarried<C extends Character>(character: C, rules: HouseRules): C {
  const { system, definitions } = character
  if (!Object.values(KINDS).some(({ list }) => rules[list]?.length)) return character
  const lacking = definitionsUsed(character, contentFor(character, rules)).filter(
    ({ kind, id, definition }) =>
      definition.source === SOURCE.houseRule &&
      !storedIn(definitions, system, kind).some((each) => idOf(kind, each) === id),
  )
  if (!lacking.length) return character
  return {
    ...character,
    definitions: lacking.reduce(
      (sofar, { kind, id, definition }) => withStored(sofar, system, kind, id, definition),
      definitions ?? {},
    ),
  }
}
