// Helpers for data whose keys come from a file, and so may be `__proto__` or `constructor`.
export type Fields = Record<string, unknown>

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

/** Without the undefined ones, which no file can hold. */
export const fieldsOf = (value: unknown): Map<string, unknown> =>
  new Map(isFields(value) ? Object.entries(value).filter(([, each]) => each !== undefined) : [])

/** Takes a fresh copy, which may be given back as it is. */
function tidied<T extends object>(copy: T): T {
  if (!Object.values(copy).includes(undefined)) return copy
  return Object.fromEntries(Object.entries(copy).filter(([, each]) => each !== undefined)) as T
}

export const withoutUndefined = <T extends object>(value: T): T =>
  tidied({ ...(isFields(value) && value) } as T)

/** Deep equality, whatever the order of the keys. */
export function same(a: unknown, b: unknown): boolean {
  if (a === b) return true
  if (Array.isArray(a))
    return Array.isArray(b) && a.length === b.length && a.every((each, i) => same(each, b[i]))
  if (!isFields(a) || !isFields(b)) return false
  return (
    Object.keys(a).every((key) => same(a[key], Object.hasOwn(b, key) ? b[key] : undefined)) &&
    Object.keys(b).every((key) => b[key] === undefined || Object.hasOwn(a, key))
  )
}

/** A copy with these fields changed. One that becomes undefined is removed, as a trip through JSON would. */
export const withFields = <T extends object>(record: T, change: Partial<NoInfer<T>>): T =>
  tidied({ ...record, ...change })
