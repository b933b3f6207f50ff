// A procedure's inputs, as plain data: the form is drawn from them, and the request is checked against them.
import { z } from 'zod'
import { shortText } from './parse'
import { nameFromId } from './text'

/** The form shows a field or an option only while these other inputs have these values. */
type When = Record<string, string | number | boolean>

export interface Option<V extends string = string> {
  value: V
  label: string
  when?: When
}

interface FieldBase {
  label: string
  hint?: string
  /** No default: the request must give it. */
  required?: boolean
  /** What the form starts with, where there is no default. */
  example?: string | number
  when?: When
  /** It has no bearing on this character, so the form leaves it out. */
  hidden?: boolean
}

export type Field = FieldBase &
  (
    | { kind: 'flag'; default: boolean }
    | { kind: 'number'; default?: number; min: number; max: number; unit?: string; fractions?: boolean }
    | { kind: 'choice'; default?: string; options: Option[] }
    | /** `open`: a sheet may offer more. */ {
        kind: 'choices'
        default: string[]
        options: Option[]
        open?: boolean
      }
    | /** With `options`, the form offers those alone. */ {
        kind: 'text'
        default?: string
        suggestions?: Option[]
        options?: Option[]
      }
  )

/** A field that also knows the type of its value. */
export type Input<T> = Field & { readonly valueType?: T }
export type Inputs = Record<string, Input<unknown>>
export type ValuesOf<I extends Inputs> = { [K in keyof I]: I[K] extends Input<infer T> ? T : never }

/** With neither a default nor `required`, a value may be absent. */
type Given<O, T> = O extends { default: unknown } | { required: true } ? T : T | undefined
type Extra = Omit<FieldBase, 'label'>

const optionsOf = (options: readonly string[] | Record<string, string>): Option[] =>
  Array.isArray(options)
    ? options.map((value: string) => ({ value, label: nameFromId(value) }))
    : Object.entries(options).map(([value, label]) => ({ value, label: String(label) }))

export const flag = (label: string, extra: Extra & { default?: boolean } = {}): Input<boolean> => ({
  kind: 'flag',
  label,
  default: false,
  ...extra,
})

export const number = <
  const O extends Extra & { default?: number; min?: number; max: number; unit?: string; fractions?: boolean },
>(
  label: string,
  extra: O,
): Input<Given<O, number>> => ({ kind: 'number', label, min: 0, ...extra })

export const choice = <const V extends string, const O extends Extra & { default?: NoInfer<V> }>(
  label: string,
  options: readonly V[] | Record<V, string>,
  extra: O,
): Input<Given<O, V>> => ({ kind: 'choice', label, options: optionsOf(options), ...extra })

export const choices = <const V extends string>(
  label: string,
  options: readonly V[] | Record<V, string>,
  extra: Extra = {},
): Input<V[]> => ({ kind: 'choices', label, options: optionsOf(options), default: [], ...extra })

export const text = <const O extends Extra & { default?: string; suggestions?: Option[] }>(
  label: string,
  extra: O,
): Input<Given<O, string>> => ({ kind: 'text', label, ...extra })

/** The field as the form shows it beside these values. Null if it is hidden, or has no option left. */
export function fieldUnder(field: Field, values: Record<string, unknown>): Field | null {
  const holds = ({ when = {} }: { when?: When }) =>
    Object.entries(when).every(([name, value]) => values[name] === value)
  if (field.hidden || !holds(field)) return null
  if (field.kind !== 'choice' && field.kind !== 'choices') return field
  const options = field.options.filter(holds)
  return options.length ? { ...field, options } : null
}

function valueSchema(field: Field): z.ZodType {
  switch (field.kind) {
    case 'flag':
      return z.boolean()
    case 'number':
      return (field.fractions ? z.number() : z.number().int()).min(field.min).max(field.max)
    case 'choice':
      return z.enum(field.options.map(({ value }) => value))
    case 'choices':
      return z.array(field.open ? shortText : z.enum(field.options.map(({ value }) => value))).max(100)
    case 'text':
      return field.required ? shortText.trim().min(1) : shortText.trim()
  }
}

const schemas = new WeakMap<Inputs, z.ZodType<Record<string, unknown>>>()

/** Unknown inputs are refused, so that a misspelt one cannot pass for its default. */
export function schemaOf(inputs: Inputs): z.ZodType<Record<string, unknown>> {
  if (!schemas.has(inputs)) {
    const shape = Object.entries(inputs).map(([name, field]) => [
      name,
      field.required ? valueSchema(field) : valueSchema(field).optional(),
    ])
    schemas.set(inputs, z.strictObject(Object.fromEntries(shape)))
  }
  return schemas.get(inputs)!
}
