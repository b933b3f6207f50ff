import { z } from 'zod'
import { refuse } from './answer'
import { LIMITS } from './limits'
import { isFields, type Fields } from './plain-data'
import { remembered } from './remembered'

// The window's content security policy forbids the code that zod would otherwise generate.
z.config({ jitless: true })

export const shortText = z.string().max(LIMITS.nameLength)
export const longText = z.string().max(LIMITS.textLength)
export const identifier = shortText.min(1)
export const whole = (min: number, max: number) => z.number().int().min(min).max(max)
export const listOf = <T extends z.ZodType>(item: T) => z.array(item).max(LIMITS.listLength)

const pathOf = (path: readonly PropertyKey[]): string =>
  path
    .map((step) => (typeof step === 'number' ? `[${step}]` : `.${String(step)}`))
    .join('')
    .replace(/^\./, '')

function plainWords(issue: z.core.$ZodRawIssue): string | undefined {
  const given = issue.input === undefined ? '' : `, not ${JSON.stringify(issue.input).slice(0, 40)}`
  const unit = issue.origin === 'string' ? ' letters' : issue.origin === 'array' ? ' entries' : ''
  switch (issue.code) {
    case 'invalid_type': {
      const kind = {
        int: 'a whole number',
        string: 'text',
        array: 'a list',
        object: 'an object',
        boolean: 'true or false',
      }[issue.expected as string]
      return issue.input === undefined ? 'is missing' : `must be ${kind ?? `a ${issue.expected}`}${given}`
    }
    case 'invalid_value':
      return issue.input === undefined
        ? 'is missing'
        : `must be ${issue.values.map(String).join(' or ')}${given}`
    case 'too_big':
      return `must be at most ${issue.maximum}${unit || given}`
    case 'too_small':
      return unit && issue.minimum === 1
        ? 'must not be empty'
        : `must be at least ${issue.minimum}${unit || given}`
    case 'unrecognized_keys':
      return `has no field called ${issue.keys.join(' or ')}`
    default:
      return undefined
  }
}

/** " (in Kobold)", for a place within an entry of a list that has a name. */
function entryAt(input: unknown, path: readonly PropertyKey[]): string {
  let [part, name] = [input, '']
  for (const step of path) {
    part = (part as Record<PropertyKey, unknown> | undefined)?.[step]
    if (typeof step === 'number' && isFields(part) && typeof part.name === 'string') name = part.name
  }
  return name && ` (in ${name.slice(0, 60)})`
}

/** Refuses with the place and the cause: "abilities.aim must be a number, not "high"". */
export function parse<T extends z.ZodType>(schema: T, input: unknown, what: string): z.output<T> {
  const result = schema.safeParse(input, { error: plainWords })
  if (result.success) return result.data
  const { issues } = result.error
  const causes = issues
    .slice(0, 3)
    .map((issue) => `${pathOf(issue.path) || 'it'} ${issue.message}${entryAt(input, issue.path)}`)
  const rest = issues.length > 3 ? `; and ${issues.length - 3} more` : ''
  return refuse('bad-input', `${what}: ${causes.join('; ')}${rest}.`)
}

/** A record's schema, or a choice of them. Each must let unknown fields pass, and have no rule across fields. */
export type RecordSchema = z.ZodObject | z.ZodDiscriminatedUnion<readonly z.ZodObject[]>

const partPasses = remembered((schema: z.ZodType, part: object) => schema.safeParse(part).success)

const fits = ({ shape }: z.ZodObject, record: Fields) =>
  Object.entries<z.ZodType>(shape).every(([key, schema]) => {
    const part = record[key]
    return typeof part === 'object' && part ? partPasses(schema, part) : schema.safeParse(part).success
  })

/** Refuses as `parse` does. Records are never mutated, so the lists that an edit left alone are not read again. */
export function verify(schema: RecordSchema, record: unknown, what: string): void {
  const choices = 'options' in schema ? schema.options : [schema]
  if (!isFields(record) || !choices.some((each) => fits(each, record))) parse(schema, record, what)
}
