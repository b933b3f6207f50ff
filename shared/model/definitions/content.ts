// All that can be chosen in one game: its own lists, then a setting's, then the table's, then what the character carries.
import { SOURCE, type Source } from '../../core/explained'
import { describePrerequisite, type Prerequisite } from '../../core/prerequisites'
import { onDemand, remembered } from '../../core/remembered'
import { idFromName, nameFromId, specialtyKey } from '../../core/text'
import type { KitDefinition, ProficiencyDefinition } from '../adnd2e/definitions'
import type { Target } from '../bonus'
import type { System } from '../character'
import type { FeatDefinition } from '../d20/definitions'
import type {
  ClassBase,
  ConditionDefinition,
  FeatureDefinition,
  ItemDefinition,
  RaceBase,
  SpellDefinition,
} from './common'
import type { Definitions } from './stored'

interface DefinitionOf {
  race: RaceBase
  class: ClassBase
  kit: KitDefinition
  proficiency: ProficiencyDefinition
  feat: FeatDefinition
  feature: FeatureDefinition
  spell: SpellDefinition
  item: ItemDefinition
  condition: ConditionDefinition
}
export type Kind = keyof DefinitionOf
export type Definition = DefinitionOf[Kind]

/** Where each kind is stored, and the one game that has it, if only one does. */
export const KINDS = {
  race: { list: 'races' },
  class: { list: 'classes' },
  kit: { list: 'kits', only: 'adnd2e' },
  proficiency: { list: 'proficiencies', only: 'adnd2e' },
  feat: { list: 'feats', only: 'd20' },
  feature: { list: 'features' },
  spell: { list: 'spells' },
  item: { list: 'items' },
  condition: { list: 'conditions' },
} as const satisfies Record<Kind, { list: string; only?: System }>

const onlyGameOf = (kind: Kind) => (KINDS[kind] as { only?: System }).only

export const kindsIn = (system: System): Kind[] =>
  (Object.keys(KINDS) as Kind[]).filter((kind) => (onlyGameOf(kind) ?? system) === system)

/** A definition, with the book or the house rules that it comes from. */
export type Listed<D> = D & { source: Source }

/** A game narrows the kinds that it has more to say about. */
export type Content<Own extends Partial<DefinitionOf> = Record<never, never>> = {
  [K in Kind]: ReadonlyMap<string, Listed<K extends keyof Own ? Own[K] : DefinitionOf[K]>>
}

/** The key that its content knows it by. */
export const idOf = (kind: Kind, definition: Definition): string =>
  kind === 'kit' ? specialtyKey(definition.name) : (definition as { id: string }).id

export const textOf = (definition: Definition): string =>
  ('description' in definition ? definition.description : definition.text) ?? ''

export const nameIn = (content: Content, kind: Kind, id: string): string =>
  content[kind].get(id)?.name ?? nameFromId(id)

const isOf = (system: System, kind: Kind, stored: object) =>
  (onlyGameOf(kind) ?? (stored as { system?: System }).system) === system

export const storedIn = (definitions: Definitions | undefined, system: System, kind: Kind): Definition[] =>
  ((definitions?.[KINDS[kind].list] ?? []) as Definition[]).filter((each) => isOf(system, kind, each))

/** The definitions with one put in, in the place of any of its id. With none given, that id is taken out. */
export function withStored<D extends Definitions>(
  definitions: D,
  system: System,
  kind: Kind,
  id: string,
  next?: Definition,
): D {
  const { list, only } = KINDS[kind] as { list: string; only?: System }
  const all = (definitions[list] ?? []) as Definition[]
  const isOld = (each: Definition) => isOf(system, kind, each) && idOf(kind, each) === id
  const { source, ...bare } = (next ?? {}) as Listed<Definition>
  const stored = next ? [only ? bare : { system, ...bare }] : []
  const place = all.findIndex(isOld)
  const others = all.filter((each) => !isOld(each))
  return {
    ...definitions,
    [list]: others.toSpliced(place < 0 ? others.length : place, 0, ...(stored as Definition[])),
  }
}

export const from = <D>(source: Source, definitions: D[]): Listed<D>[] =>
  definitions.map((each) => ({ source, ...each }))

/** A long list is given as a function, so that it costs nothing until it is wanted. */
type BuiltInList = Listed<Definition>[] | (() => Listed<Definition>[])

/** What a setting makes of its game's content. */
export interface Layer {
  /** Each gives the whole list, from the game's own. A kind that has none is the game's. */
  lists: Partial<Record<Kind, (game: Content) => Listed<Definition>[]>>
  /** The numbers that only it has, for bonuses to reach. */
  targets: Target[]
}

const LAYERS = new WeakMap<Content, Layer>()
export const layerIn = (content: Content): Layer | undefined => LAYERS.get(content)

const NOTHING: Definitions = {}

/**
 * Makes a game's `content()` from its built-in lists.
 * What a character carries outranks the table's, so that its numbers never change unasked.
 */
export function contentOf<C extends Content>(system: System, lists: Partial<Record<Kind, BuiltInList>>) {
  const keyed = (kind: Kind, all: Listed<Definition>[]) =>
    all.map((each) => [idOf(kind, each), each] as const)
  function forEachKind(mapOf: (kind: Kind) => ReadonlyMap<string, Listed<Definition>>, layer?: Layer) {
    const content = onDemand(Object.keys(KINDS) as Kind[], mapOf) as unknown as C
    if (layer) LAYERS.set(content, layer)
    return content
  }
  const plain = forEachKind((kind) => {
    const list = lists[kind] ?? []
    return new Map(keyed(kind, typeof list === 'function' ? list() : list))
  })

  const over = (builtIn: C) =>
    remembered((table: Definitions, carried: Definitions): C => {
      const ownOf = (kind: Kind) =>
        [...storedIn(table, system, kind), ...storedIn(carried, system, kind)].map((each) => ({
          ...each,
          source: SOURCE.houseRule,
        }))
      if (kindsIn(system).every((kind) => !ownOf(kind).length)) return builtIn
      return forEachKind((kind) => {
        const own = keyed(kind, ownOf(kind))
        return own.length ? new Map<string, Listed<Definition>>([...builtIn[kind], ...own]) : builtIn[kind]
      }, layerIn(builtIn))
    })
  const overPlain = over(plain)
  const overSetting = remembered((layer: Layer, game: C) =>
    over(
      forEachKind((kind) => {
        const list = layer.lists[kind]
        return list ? new Map(keyed(kind, list(game))) : game[kind]
      }, layer),
    ),
  )
  return (table: Definitions = NOTHING, carried: Definitions = NOTHING, setting?: Layer): C =>
    (setting ? overSetting(setting, plain) : overPlain)(table, carried)
}

export const describeNeed = (needed: Prerequisite, content: Content, choice?: string | null): string =>
  describePrerequisite(needed, (kind, id) => nameIn(content, kind, id), choice)

/** The entry with this name or id, whatever the case, spaces and punctuation. */
export function findNamed<K extends Kind>(content: Content, kind: K, typed: string) {
  const letters = (text: string) => idFromName(text).replaceAll('-', '')
  const all = [...content[kind]] as [string, Listed<DefinitionOf[K]>][]
  const wanted = letters(typed)
  return (all.find(([, { name }]) => letters(name) === wanted) ??
    all.find(([id]) => letters(id) === wanted))?.[1]
}
