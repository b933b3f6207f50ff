import { answer } from '@shared/core/answer'
import { verify, type RecordSchema } from '@shared/core/parse'

/** Makes a check that says why a record cannot be used, or null. Records are immutable, so each is checked once. */
export function faultFinder(schema: RecordSchema, what: string) {
  const faults = new WeakMap<object, string | null>()
  return (record: object): string | null => {
    if (!faults.has(record)) {
      const checked = answer(() => verify(schema, record, what))
      faults.set(record, checked.ok ? null : checked.error.message)
    }
    return faults.get(record)!
  }
}
