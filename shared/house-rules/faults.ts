// What can be wrong with a table's own definitions. Each message names its entry.
import { refuse } from '../core/answer'
import { GAMES, SETTINGS } from '../games'
import { faultInBonus } from '../model/bonus'
import { madeFor } from '../model/d20/made-for'
import type { Bestowing } from '../model/definitions/common'
import { idOf, KINDS, kindsIn, nameIn, storedIn, type Content, type Kind } from '../model/definitions/content'
import type { Definitions } from '../model/definitions/stored'
import { bonusesIn, precursorsOf, referencesOf } from './references'

/** The names along a circle, with the first again at the end, or null. Built-in definitions count too. */
function circleIn(kind: Kind, starts: string[], content: Content): string[] | null {
  const cleared = new Set<string>()
  const path = new Set<string>()

  function circleFrom(id: string): string[] | null {
    if (cleared.has(id)) return null
    if (path.has(id)) {
      const ids = [...path]
      return [...ids.slice(ids.indexOf(id)), id]
    }
    path.add(id)
    const definition = content[kind].get(id)
    for (const next of definition ? precursorsOf(kind, definition) : []) {
      const circle = circleFrom(next)
      if (circle) return circle
    }
    path.delete(id)
    cleared.add(id)
    return null
  }

  for (const id of starts) {
    const circle = circleFrom(id)
    if (circle) return circle.map((each) => nameIn(content, kind, each))
  }
  return null
}

const everyKind = (definitions: Definitions) =>
  Object.values(GAMES).flatMap((game) =>
    kindsIn(game.system).map((kind) => ({ game, kind, own: storedIn(definitions, game.system, kind) })),
  )

/** Each entry is judged among the lists that it was made for. One for a setting that this build lacks cannot be. */
const everyList = (definitions: Definitions) =>
  everyKind(definitions).flatMap(({ game, kind, own: all }) =>
    [undefined, ...SETTINGS].flatMap((setting) => {
      const own = all.filter((each) => madeFor(each) === setting?.id)
      const listsWith = (table?: Definitions) => game.content(table, undefined, setting?.layer)
      return own.length ? { game, kind, own, content: listsWith(definitions), books: listsWith() } : []
    }),
  )

/** The built-in lists have no circle, so any passes through one of these. */
export const circlesIn = (definitions: Definitions): string[] =>
  everyList(definitions).flatMap(({ kind, own, content }) => {
    const [first, ...rest] =
      circleIn(
        kind,
        own.map((each) => idOf(kind, each)),
        content,
      ) ?? []
    const [what, verb] =
      kind === 'condition' ? ['Conditions', 'takes the place of'] : ['Prerequisites', 'needs']
    return first ? `${what} cannot go in a circle: ${first} ${verb} ${rest.join(`, which ${verb} `)}.` : []
  })

export const clashesIn = (definitions: Definitions): string[] =>
  everyKind(definitions).flatMap(({ kind, own }) => {
    const names = new Map<string, string>()
    return own.flatMap((each) => {
      const [id, earlier] = [idOf(kind, each), names.get(idOf(kind, each))]
      names.set(id, each.name)
      return earlier ? `The ${KINDS[kind].list} ${earlier} and ${each.name} have the same id, “${id}”.` : []
    })
  })

/** A proficiency or feat that is on no list can still be held by name, so naming one is no fault. */
const MUST_EXIST: Kind[] = ['feature', 'condition', 'item']

/** A setting has rules that its game's forms do not offer. */
const isTraitIn = (books: Content, trait: string) =>
  [...books.feature.values()].some(({ traits }) => traits?.includes(trait))

export const dangersIn = (definitions: Definitions): string[] =>
  everyList(definitions).flatMap(({ game: { vocabulary, faultsOf }, kind, own, content, books }) =>
    own.flatMap((each) => {
      const traits = kind === 'item' || kind === 'proficiency' ? [] : ((each as Bestowing).traits ?? [])
      return [
        ...bonusesIn(kind, each).flatMap((given) => {
          const fault = faultInBonus(given, vocabulary, content)
          return fault ? `its bonus ${fault}` : []
        }),
        ...traits
          .filter((trait) => !Object.hasOwn(vocabulary.traits, trait) && !isTraitIn(books, trait))
          .map((trait) => `there is no rule called “${trait}”`),
        ...referencesOf(kind, each)
          .filter(([its, id]) => MUST_EXIST.includes(its) && !content[its].has(id))
          .map(([its, id]) => `it needs the ${its} “${id}”, which is on no list`),
        ...(faultsOf?.(kind, each, content) ?? []),
      ].map((fault) => `The ${kind} ${each.name}: ${fault}.`)
    }),
  )

export const faultsIn = (definitions: Definitions): string[] => [
  ...clashesIn(definitions),
  ...circlesIn(definitions),
  ...dangersIn(definitions),
]

export function refuseFaults(faults: string[], what?: string): void {
  const more = faults.length > 3 ? [`And ${faults.length - 3} more.`] : []
  if (faults.length)
    refuse('bad-input', [...(what ? [`${what}:`] : []), ...faults.slice(0, 3), ...more].join(' '))
}

/** What was wrong already must not stand in the way of mending it. */
export function refuseNewFaults(before: Definitions, after: Definitions, what?: string): void {
  const old = faultsIn(before)
  refuseFaults(
    faultsIn(after).filter((fault) => !old.includes(fault)),
    what,
  )
}
