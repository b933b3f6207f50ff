import { answer } from '@shared/core/answer'
import { parse } from '@shared/core/parse'
import type { z } from 'zod'

/** Makes a check that says why a record cannot be used, or null. Records are immutable, so each is checked once. */
export function faultFinder(schema: z.ZodType, what: string) {
  const faults = new WeakMap<object, string | null>()
  return (record: object): string | null => {
    if (!faults.has(record)) {
      const checked = answer(() => parse(schema, record, what))
      faults.set(record, checked.ok ? null : checked.error.message)
    }
    return faults.get(record)!
  }
}
