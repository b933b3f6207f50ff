import { computed, type ComputedRef } from 'vue'

const isPlain = (value: unknown): value is Record<string, unknown> =>
  Array.isArray(value) || (value as object | null | undefined)?.constructor === Object

/** `next`, built from the parts of `last` that are equal to its own. */
function sharing(last: unknown, next: unknown): unknown {
  if (last === next || !isPlain(last) || !isPlain(next) || last.constructor !== next.constructor) return next
  const keys = Object.keys(next)
  const parts = keys.map((key) => sharing(last[key], next[key]))
  const isKept = (key: string, place: number) => Object.hasOwn(last, key) && parts[place] === last[key]
  if (keys.length === Object.keys(last).length && keys.every(isKept)) return last
  return Array.isArray(next) ? parts : Object.fromEntries(keys.map((key, place) => [key, parts[place]]))
}

/** A computed piece of plain data whose unchanged parts keep their identity, so that what shows them is not drawn again. */
export const steady = <T>(work: () => T): ComputedRef<T> => computed((last) => sharing(last, work()) as T)
