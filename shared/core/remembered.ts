/** For work on records that are never mutated: the same two give the same result, worked out once. */
export function remembered<A extends object, B extends object, R>(
  work: (a: A, b: B) => R,
): (a: A, b: B) => R {
  const results = new WeakMap<A, WeakMap<B, R>>()
  return (a, b) => {
    const forA = results.get(a) ?? results.set(a, new WeakMap()).get(a)!
    if (!forA.has(b)) forA.set(b, work(a, b))
    return forA.get(b)!
  }
}

/** As `remembered`, for work on one record. */
export function rememberedFor<A extends object, R>(work: (a: A) => R): (a: A) => R {
  const results = new WeakMap<A, R>()
  return (a) => (results.has(a) ? results : results.set(a, work(a))).get(a)!
}

/** A record whose values are each worked out when first read. */
export function onDemand<K extends string, V>(keys: readonly K[], valueOf: (key: K) => V): Record<K, V> {
  const record = {} as Record<K, V>
  for (const key of keys) {
    let value: V | undefined
    Object.defineProperty(record, key, { enumerable: true, get: () => (value ??= valueOf(key)) })
  }
  return record
}
