// A three-way merge of plain data. A policy says what becomes of each value that differs.
import { specialtyKey } from '../../core/text'
import { fieldsOf, isFields, same } from '../../core/plain-data'

export type Side = 'mine' | 'file'

/** A field's name, or an entry of a list. */
export type Step = string | { key: string; entry: unknown }

export interface Spot {
  path: Step[]
  /** Undefined where the value is absent. */
  base: unknown
  mine: unknown
  file: unknown
}

export interface Policy {
  /** Is the value here taken or left as one, though it has parts? */
  whole(path: Step[]): boolean
  /** With `ask`, the side is only the default. */
  decide(spot: Spot): { side: Side; ask: boolean }
}

export interface Difference extends Omit<Spot, 'base'> {
  key: string
  side: Side
  ask: boolean
}

/** What tells the entries of a list apart. Undefined for those, such as hit dice, known by their place alone. */
function identityOf(entry: unknown, list: Step | undefined): string | undefined {
  if (typeof entry === 'string') return entry
  if (!isFields(entry)) return undefined
  const name =
    list === 'gear' || entry.uid
      ? (entry.uid ?? entry.name)
      : (entry.id ?? entry.characterId ?? entry.name ?? entry.problem ?? entry.on)
  const kinds = [entry.specialty, entry.class, entry.system].map((kind) =>
    typeof kind === 'string' ? specialtyKey(kind) : '',
  )
  return typeof name === 'string' ? [name, ...kinds].join('/') : undefined
}

function entriesOf(list: unknown, name: Step | undefined): Map<string, unknown> | undefined {
  if (list === undefined) return new Map()
  if (!Array.isArray(list)) return undefined
  const seen = new Map<string, number>()
  const entries = new Map<string, unknown>()
  for (const entry of list) {
    const identity = identityOf(entry, name)
    if (identity === undefined) return undefined
    seen.set(identity, (seen.get(identity) ?? 0) + 1)
    entries.set(`${identity}#${seen.get(identity)}`, entry)
  }
  return entries
}

export const isEntry = (path: Step[]): boolean => typeof path.at(-1) === 'object'

/** `chosen` gives the user's answer to a difference, by its key. */
export function merge<T>(
  sides: { base?: unknown; mine: T; file: unknown },
  policy: Policy,
  chosen: (key: string) => Side | undefined = () => undefined,
): { merged: T; differences: Difference[] } {
  const differences: Difference[] = []

  function settle({ base, ...spot }: Spot): unknown {
    const key = JSON.stringify(spot.path.map((step) => (typeof step === 'string' ? step : step.key)))
    const { side: usual, ask } = policy.decide({ base, ...spot })
    const side = (ask && chosen(key)) || usual
    if (ask || side === 'file') differences.push({ ...spot, key, side, ask })
    return spot[side]
  }

  function parts(path: Step[], [base, mine, file]: Map<string, unknown>[], listed: boolean) {
    return [...new Set([...mine!.keys(), ...file!.keys()])].flatMap((key) => {
      const step = listed ? { key, entry: file!.get(key) ?? mine!.get(key) } : key
      const value = walk({
        path: [...path, step],
        base: base!.get(key),
        mine: mine!.get(key),
        file: file!.get(key),
      })
      return value === undefined ? [] : [[key, value] as const]
    })
  }

  function walk(spot: Spot): unknown {
    const { path, base, mine, file } = spot
    if (same(mine, file) || (sides.base !== undefined && same(base, file))) return mine
    if (file === undefined || (path.length && policy.whole(path))) return settle(spot)
    if (isFields(file) && (isFields(mine) || (mine === undefined && base === undefined && !isEntry(path))))
      return Object.fromEntries(parts(path, [base, mine, file].map(fieldsOf), false))
    const [before = new Map(), here, there] = [base, mine, file].map((list) => entriesOf(list, path.at(-1)))
    if (!here || !there) return settle(spot)
    const entries = parts(path, [before, here, there], true).map(([, entry]) => entry)
    return entries.length || mine !== undefined ? entries : undefined
  }

  return {
    merged: walk({ path: [], base: sides.base, mine: sides.mine, file: sides.file }) as T,
    differences,
  }
}
