// Walks two versions of plain data side by side, and stops at each spot where they differ.
import { fieldsOf, isFields, same, type Fields } from '../../core/plain-data'
import { specialtyKey } from '../../core/text'
import { fingerprint } from '../fingerprint'

export type Side = 'mine' | 'file'

/** A field's name, or an entry of a list. */
export type PathPart = string | { key: string; entry: unknown }

export interface Spot {
  path: PathPart[]
  /** The path as text: "/gear/#1kq3/worn". Files hold these, so their spelling never changes. */
  key: string
  /** Undefined where the value is absent. */
  mine: unknown
  file: unknown
}

/** Is the value here taken or left as one, though it has parts? */
export type IsWhole = (spot: Spot) => boolean

export const isEntry = (path: PathPart[]): boolean => typeof path.at(-1) === 'object'

/** What tells the entries of a list apart. Undefined for those, such as hit dice, known by their place alone. */
function identityOf(entry: unknown, list: PathPart | undefined): unknown[] | undefined {
  if (typeof entry === 'string') return [entry]
  if (!isFields(entry)) return undefined
  if (typeof entry.uid === 'string') return [entry.uid]
  const name = entry.id ?? entry.characterId ?? entry.name ?? entry.problem ?? entry.on
  if (typeof name !== 'string') return undefined
  const sort = list === 'inEffect' ? entry.kind : list === 'adjustments' ? entry.reason : entry.specialty
  // One feature can be picked for two choices, and be added by hand too.
  const owner = list === 'features' ? entry.of : entry.class
  return [name, ...[sort, owner, entry.system].map((each) => specialtyKey(String(each ?? '')))]
}

type Parts = Map<string, unknown>
const keyedLists = new WeakMap<unknown[], Parts | undefined>()

/** An entry's key is a fingerprint, so that it says nothing of an entry that has gone. */
function keyed(list: unknown[], name: PathPart | undefined): Parts | undefined {
  const counts = new Map<string, number>()
  const entries: Parts = new Map()
  for (const entry of list) {
    const identity = identityOf(entry, name)?.join('\n')
    if (identity === undefined) return undefined
    counts.set(identity, (counts.get(identity) ?? 0) + 1)
    entries.set(`#${fingerprint(`${identity}\n${counts.get(identity)}`)}`, entry)
  }
  return entries
}

function entriesIn(list: unknown, name: PathPart | undefined): Parts | undefined {
  if (!Array.isArray(list)) return list === undefined ? new Map() : undefined
  if (!keyedLists.has(list)) keyedLists.set(list, keyed(list, name))
  return keyedLists.get(list)
}

const fieldsIn = (value: unknown) => (value === undefined || isFields(value) ? fieldsOf(value) : undefined)

/** What another version holds at this path. */
export const valueAt = (record: unknown, path: PathPart[]): unknown =>
  path.reduce(
    (value, part, depth) =>
      typeof part === 'string' ? fieldsOf(value).get(part) : entriesIn(value, path[depth - 1])?.get(part.key),
    record,
  )

/** In these, nought, false or no text says the same as no field. */
const BLANKABLE =
  /^(damage|[pgesc]p|worn|stowed|absent|notes|gmNotes|player|kit|extraSlots|specialized|prepared|cast)$/

const isEmpty = (value: unknown) => value === undefined || same(value, []) || same(value, {})

export function isBlank(value: unknown, path: PathPart[]): boolean {
  const field = path.at(-1)
  return isEmpty(value) || (!value && typeof field === 'string' && BLANKABLE.test(field))
}

export const areAlike = (a: unknown, b: unknown, path: PathPart[]): boolean =>
  same(a, b) || (isBlank(a, path) && isBlank(b, path))

/** The keys of `first` in their order, with each of the others before the one that it stood before. */
function interleaved(first: Parts, second: Parts): string[] {
  const before = new Map<string, string[]>()
  let waiting: string[] = []
  for (const key of second.keys()) {
    if (!first.has(key)) waiting.push(key)
    else {
      before.set(key, waiting)
      waiting = []
    }
  }
  return [...[...first.keys()].flatMap((key) => [...(before.get(key) ?? []), key]), ...waiting]
}

function keyOf(part: PathPart): string {
  if (typeof part !== 'string') return part.key
  return /^[\w-]{1,40}$/.test(part) ? part : `#${fingerprint(part)}`
}

export interface Merging {
  isWhole: IsWhole
  sideOf(spot: Spot): Side
  /** Whose order the lists keep, and whose way of saying "none". */
  leader?: Side
}

export function merge<T>(mine: T, file: unknown, { isWhole, sideOf, leader = 'mine' }: Merging): T {
  const follower = leader === 'mine' ? 'file' : 'mine'

  function mergedParts(spot: Spot, parts: Record<Side, Parts>, partOf: (name: string) => PathPart) {
    const values: Parts = new Map()
    for (const name of new Set([...parts.mine.keys(), ...parts.file.keys()])) {
      const part = partOf(name)
      const [path, key] = [[...spot.path, part], `${spot.key}/${keyOf(part)}`]
      values.set(name, merged({ path, key, mine: parts.mine.get(name), file: parts.file.get(name) }))
    }
    return interleaved(parts[leader], parts[follower])
      .map((name) => [name, values.get(name)] as const)
      .filter(([, value]) => value !== undefined)
  }

  function mergedFields(spot: Spot): Fields | undefined {
    const [mine, file] = [fieldsIn(spot.mine), fieldsIn(spot.file)]
    return mine && file && Object.fromEntries(mergedParts(spot, { mine, file }, (name) => name))
  }

  function mergedEntries(spot: Spot): unknown[] | undefined {
    const [mine, file] = [spot.mine, spot.file].map((list) => entriesIn(list, spot.path.at(-1)))
    if (!mine || !file) return undefined
    const partOf = (key: string) => ({ key, entry: file.get(key) ?? mine.get(key) })
    return mergedParts(spot, { mine, file }, partOf).map(([, entry]) => entry)
  }

  function merged(spot: Spot): unknown {
    const { path, mine, file } = spot
    if (areAlike(mine, file, path)) return spot[leader]
    const comesOrGoes = isEntry(path) && (mine === undefined || file === undefined)
    const staysWhole = comesOrGoes || (path.length > 0 && isWhole(spot))
    const value = staysWhole ? undefined : (mergedFields(spot) ?? mergedEntries(spot))
    if (value === undefined) return spot[sideOf(spot)]
    const emptySide = isEmpty(value) && ([leader, follower] as const).find((side) => isEmpty(spot[side]))
    return emptySide ? spot[emptySide] : value
  }

  return merged({ path: [], key: '', mine, file }) as T
}

export function spotsBetween(mine: unknown, file: unknown, isWhole: IsWhole): Spot[] {
  const spots: Spot[] = []
  merge(mine, file, { isWhole, sideOf: (spot) => (spots.push(spot), 'mine') })
  return spots
}
