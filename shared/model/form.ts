// A definition's form as plain data. The editor draws it, and the reference and comparisons put it into words.
import type { Option } from '../core/inputs'
import type { Fields } from '../core/plain-data'
import { nameFromId } from '../core/text'
import type { Content, Kind } from './definitions/content'

interface FormFieldBase {
  /** The field of the definition that it edits. */
  name: string
  label: string
  hint?: string
  /** Shown only while that field has one of these values, or with none listed any value. */
  when?: [name: string, ...values: string[]]
}

export type FormField = FormFieldBase &
  (
    | { kind: 'text' | 'flag' | 'words' }
    /** `forChoice`: while its feat is taken for one weapon or skill, a bonus can be for that one. */
    | { kind: 'bonuses'; forChoice?: boolean }
    | {
        kind: 'number'
        min: number
        max: number
        optional?: boolean
        step?: 'any'
        unit?: string
        signed?: boolean
      }
    /** Whole numbers with commas between them. */
    | { kind: 'numbers' }
    /** A word or a number from each of some levels on. */
    | { kind: 'byLevel'; of: 'text' | 'number' }
    /** Copper, typed as gold. */
    | { kind: 'price' }
    /** With `none`, it may be left empty, and that is what its empty choice says. */
    | { kind: 'choice'; options: Option[]; none?: string; empty?: null }
    | { kind: 'choices'; options: Option[] }
    /** A number for each of the options that has one. */
    | { kind: 'figures'; options: Option[]; min: number; max: number; signed?: boolean }
    | { kind: 'prerequisite'; needs: NeedKind[] }
    /** A part that a tick turns on. */
    | { kind: 'part'; fields: FormField[]; blank: Fields; inWords?(value: never): string }
    | { kind: 'rows'; fields: FormField[]; blank: Fields; noun: string }
  )

export type NeedKind =
  | 'proficiency'
  | 'feat'
  | 'feature'
  | 'skill'
  | 'ability'
  | 'level'
  | 'baseAttack'
  | 'casterLevel'
  | 'class'
  | 'race'

export interface Form {
  fields: FormField[]
  /** What a new one starts as, less its name. */
  blank: Fields
}

type Of<K> = Extract<FormField, { kind: K }>
type More<K> = Partial<Omit<Of<K>, 'kind'>>

/** Short ways to write a form's fields. */
export const ask = {
  plain: (
    kind: 'text' | 'flag' | 'words' | 'bonuses' | 'numbers' | 'price',
    name: string,
    label: string,
    more: Partial<FormFieldBase> = {},
  ) => ({ kind, name, label, ...more }) as FormField,
  number: (name: string, label: string, min: number, max: number, more: More<'number'> = {}): FormField => ({
    kind: 'number',
    name,
    label,
    min,
    max,
    ...more,
  }),
  choice: (name: string, label: string, options: Option[], more: More<'choice'> = {}): FormField => ({
    kind: 'choice',
    name,
    label,
    options,
    ...more,
  }),
  choices: (name: string, label: string, options: Option[], more: More<'choices'> = {}): FormField => ({
    kind: 'choices',
    name,
    label,
    options,
    ...more,
  }),
  figures: (
    name: string,
    label: string,
    options: Option[],
    min: number,
    max: number,
    more: More<'figures'> = {},
  ): FormField => ({ kind: 'figures', name, label, options, min, max, ...more }),
  part: (
    name: string,
    label: string,
    blank: Fields,
    fields: FormField[],
    more: More<'part'> = {},
  ): FormField => ({ kind: 'part', name, label, blank, fields, ...more }),
  rows: (
    name: string,
    label: string,
    noun: string,
    blank: Fields,
    fields: FormField[],
    more: More<'rows'> = {},
  ): FormField => ({ kind: 'rows', name, label, noun, blank, fields, ...more }),
}

export const optionsFor = (ids: readonly string[]): Option[] =>
  ids.map((value) => ({ value, label: nameFromId(value) }))

export const optionsNamed = (names: Record<string, string>): Option[] =>
  Object.entries(names).map(([value, label]) => ({ value, label }))

const { compare } = new Intl.Collator('en')

export const optionsIn = (content: Content, kind: Kind): Option[] =>
  [...content[kind]]
    .map(([value, { name }]) => ({ value, label: name }))
    .sort((a, b) => compare(a.label, b.label))

export function isShown({ when }: FormField, values: Fields): boolean {
  if (!when) return true
  const [name, ...wanted] = when
  return wanted.length ? wanted.includes(String(values[name])) : Boolean(values[name])
}
