// Hand-edited JSON, put the way that the schema spells it. What Trailmark wrote passes through unchanged.
import { z } from 'zod'
import { refuse } from '../../core/answer'
import { isFields, type Fields } from '../../core/plain-data'
import { nameKey } from './names'

type Schema = z.core.$ZodType
type OnUnknown = (path: string) => void

const spellings = new WeakMap<z.ZodObject, Map<string, string>>()

function fieldCalled(schema: z.ZodObject, key: string): string | undefined {
  if (!spellings.has(schema))
    spellings.set(schema, new Map(Object.keys(schema.shape).map((name) => [nameKey(name), name])))
  return spellings.get(schema)!.get(nameKey(key))
}

/** The value of a field, however its name is capitalised. */
export function fieldOf(data: Fields, name: string): unknown {
  if (Object.hasOwn(data, name)) return data[name]
  return Object.entries(data).find(([key]) => nameKey(key) === nameKey(name))?.[1]
}

function tidyObject(schema: z.ZodObject, data: Fields, path: string, onUnknown: OnUnknown): Fields {
  const fields: Fields = {}
  const { shape } = schema
  for (const key of Object.keys(data)) {
    const value = data[key]
    if (key === '__proto__') continue
    const name = Object.hasOwn(shape, key) ? key : fieldCalled(schema, key)
    if (!name || (name !== key && Object.hasOwn(data, name))) {
      if (key !== '$schema') onUnknown(path + key)
      fields[key] = value
      continue
    }
    const field: z.ZodType = shape[name]
    if (value === null && !field.safeParse(null).success && field.safeParse(undefined).success) continue
    fields[name] = tidy(field, value, onUnknown, `${path}${name}.`)
  }
  return fields
}

function tidyList(schema: z.ZodArray, list: unknown[], path: string, onUnknown: OnUnknown): unknown[] {
  // The schema would check every entry before it counted them.
  const most = schema._zod.def.checks
    ?.map((check) => check._zod.def as { maximum?: number })
    .find((check) => check.maximum !== undefined)?.maximum
  if (most !== undefined && list.length > most)
    refuse('bad-input', `${path.slice(0, -1)} has ${list.length} entries, and the limit is ${most}.`)
  const { element } = schema
  const named =
    element instanceof z.ZodObject && ['id', 'name'].find((key) => element.shape[key] instanceof z.ZodString)
  return list.map((each) =>
    tidy(element, named && typeof each === 'string' ? { [named]: each } : each, onUnknown, path),
  )
}

function tidyText(schema: Schema, text: string): unknown {
  if (schema instanceof z.ZodNumber) return /^\s*[+-]?\d+(\.\d+)?\s*$/.test(text) ? Number(text) : text
  const allowed: unknown[] =
    schema instanceof z.ZodEnum
      ? schema.options
      : schema instanceof z.ZodLiteral
        ? [...schema.values]
        : schema instanceof z.ZodBoolean
          ? [true, false]
          : []
  if (allowed.includes(text)) return text
  return allowed.find((value) => nameKey(String(value)) === nameKey(text)) ?? text
}

/** Mends letter case, numbers in quotes, null for "none", and a bare name in a list. Unknown fields are kept. */
export function tidy(schema: Schema, value: unknown, onUnknown: OnUnknown = () => {}, path = ''): unknown {
  // Zod's `instanceof` is slow, and most values need no mending.
  if (typeof value !== 'string' && typeof value !== 'object') return value
  const { def } = (schema as z.core.$ZodTypes)._zod
  if (def.type === 'optional' || def.type === 'nullable') return tidy(def.innerType, value, onUnknown, path)
  if (typeof value === 'string') return def.type === 'string' ? value : tidyText(schema, value)
  if (schema instanceof z.ZodArray && Array.isArray(value)) return tidyList(schema, value, path, onUnknown)
  if (!isFields(value)) return value
  if (schema instanceof z.ZodObject) return tidyObject(schema, value, path, onUnknown)
  if (!(schema instanceof z.ZodDiscriminatedUnion)) return value
  const key = schema.def.discriminator
  const option = (schema.options as z.ZodObject[]).find(
    ({ shape }) => shape[key].safeParse(tidy(shape[key], fieldOf(value, key))).success,
  )
  return option ? tidyObject(option, value, path, onUnknown) : value
}
