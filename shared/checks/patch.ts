// The difference between two pieces of plain data, as text that is short when they are alike.
import { fieldsOf, isFields, same, withoutUndefined, type Fields } from '../core/plain-data'

type Path = (string | number)[]
/** With neither `value` nor `length`, the field is removed. `length` shortens a list. */
type Stitch = { path: Path; value?: unknown; length?: number }

function stitches(from: unknown, to: unknown, path: Path): Stitch[] {
  if (same(from, to)) return []
  if (Array.isArray(from) && Array.isArray(to))
    return [
      ...to.flatMap((each, place) => stitches(from[place], each, [...path, place])),
      ...(to.length < from.length ? [{ path, length: to.length }] : []),
    ]
  if (!isFields(from) || !isFields(to)) return [{ path, value: to }]
  const [before, after] = [fieldsOf(from), fieldsOf(to)]
  const keys = new Set([...before.keys(), ...after.keys()])
  return [...keys].flatMap((key) => stitches(before.get(key), after.get(key), [...path, key]))
}

function stitched(data: unknown, { path: [key, ...path], value, length }: Stitch): unknown {
  if (key === undefined) return length === undefined ? value : (data as unknown[]).slice(0, length)
  const inner = (each: unknown) => stitched(each, { path, value, length })
  if (!Array.isArray(data))
    return withoutUndefined({ ...(data as Fields), [key]: inner(fieldsOf(data).get(String(key))) })
  return data.toSpliced(Number(key), 1, inner(data[Number(key)]))
}

export const patchBetween = (from: unknown, to: unknown): string => JSON.stringify(stitches(from, to, []))

/** A patch may come from a file, so the result must be checked. Undefined if it cannot be read. */
export function withPatch(data: unknown, patch: string): unknown {
  try {
    return (JSON.parse(patch) as Stitch[]).reduce(stitched, data)
  } catch {
    return undefined
  }
}
