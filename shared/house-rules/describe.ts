// Definitions in plain words, field by field: for the editor, the reference and comparisons.
import { typeInWords } from '../core/explained'
import type { Option } from '../core/inputs'
import { same, type Fields } from '../core/plain-data'
import type { Prerequisite } from '../core/prerequisites'
import { remembered } from '../core/remembered'
import { capitalised, listed, nameFromId, signed, thousands } from '../core/text'
import { inOneForm, type ProficiencyDefinition } from '../model/adnd2e/definitions'
import type { Amount, Bonus } from '../model/bonus'
import { describeNeed, nameIn, type Content, type Definition, type Kind } from '../model/definitions/content'
import { NAMED } from '../model/features'
import { isShown, type Form, type FormField } from '../model/form'
import type { Game } from '../model/game'
import { priceText } from '../model/gear/coins'
import { situationWords } from '../model/situations'

export interface Detail {
  label: string
  text: string
}

function amountInWords({ amount, growth, byLevel = [], ability, steps, most }: Amount): string {
  const parts = [
    (amount !== 0 || (!growth && !ability && !byLevel.length)) && signed(amount),
    growth &&
      `${signed(growth.amount ?? 1)} for every ${growth.every > 1 ? `${growth.every} levels` : 'level'}${growth.after ? ` past ${growth.after}` : ''}`,
    byLevel.length > 0 && byLevel.map(([level, more]) => `${signed(more)} from level ${level}`).join(', '),
    ability && (steps ? `a bonus by ${capitalised(ability)}` : `any ${capitalised(ability)} bonus`),
  ].filter((part) => typeof part === 'string')
  return `${parts.join(' and ')}${most ? ` (at most ${most})` : ''}`
}

/** "+1 to Armour Class (deflection), not in armour". `target` is all that it goes to. */
function bonusInWords(given: Bonus, target: string, { vocabulary }: Game, content: Content): string {
  const { amount, form, percentile, type, when, weapons, unless, chosen } = given
  const core =
    form === 'set'
      ? `${target} becomes ${amount}${percentile ? `/${String(percentile % 100).padStart(2, '0')}` : ''}`
      : form === 'times'
        ? `${target} × ${amount}`
        : `${amountInWords(given)} to ${target}`
  const limits = [
    chosen && 'for the one chosen',
    weapons?.length &&
      `with ${listed(
        weapons.map((id) => nameIn(content, 'item', id).toLowerCase()),
        'or',
      )}`,
    when && `only ${situationWords(when).replace(NAMED, 'the one named')}`,
    unless?.length &&
      `not ${listed(
        unless.map((id) => vocabulary.hindrances[id] ?? id),
        'or',
      )}`,
  ].filter(Boolean)
  return [`${core}${type ? ` (${typeInWords(type)})` : ''}`, ...limits].join(', ')
}

/** Those that differ only in what they go to are said once. */
export function bonusesInWords(bonuses: Bonus[] | undefined, game: Game, content: Content): string {
  const groups: { given: Bonus; targets: string[] }[] = []
  for (const given of bonuses ?? []) {
    const target = game.vocabulary.targetOf(given.to, content)?.name ?? `“${given.to}”`
    const alike = groups.find((each) => !given.form && same({ ...each.given, to: '' }, { ...given, to: '' }))
    if (alike) alike.targets.push(target)
    else groups.push({ given, targets: [target] })
  }
  return groups.map(({ given, targets }) => bonusInWords(given, listed(targets), game, content)).join('; ')
}

const labelOf = (options: Option[], value: string) =>
  options.find((each) => each.value === value)?.label ?? nameFromId(value)

function valueInWords(field: FormField, value: unknown, game: Game, content: Content): string {
  if (value === undefined || value === null) return ''
  const within = (fields: FormField[], part: Fields) =>
    detailsIn(fields, part, game, content)
      .filter(({ text }) => text)
      .map(({ label, text }, place) =>
        field.kind === 'rows' && !place
          ? text
          : text === 'Yes'
            ? label.toLowerCase()
            : field.kind === 'rows'
              ? `${label.toLowerCase()} ${text}`
              : `${label.toLowerCase()} (${text})`,
      )
      .join(', ')
  switch (field.kind) {
    case 'text':
      return String(value)
    case 'flag':
      return value ? 'Yes' : ''
    case 'number':
      return `${(field.signed ? signed : thousands)(value as number)}${field.unit ? ` ${field.unit}` : ''}`
    case 'price':
      return priceText(value as number)
    case 'words':
      return (value as string[]).join(', ')
    case 'numbers':
      return (value as number[]).map(thousands).join('; ')
    case 'byLevel':
      return (value as [number, string | number][])
        .map(([level, each]) => `${each} from level ${level}`)
        .join('; ')
    case 'choice':
      return labelOf(field.options, value as string)
    case 'choices':
      return (value as string[])
        .map((each) => labelOf(field.options, each))
        .sort()
        .join(', ')
    case 'figures':
      return Object.entries(value as Record<string, number>)
        .map(([key, figure]) => `${labelOf(field.options, key)} ${field.signed ? signed(figure) : figure}`)
        .sort()
        .join(', ')
    case 'bonuses':
      return bonusesInWords(value as Bonus[], game, content)
    case 'prerequisite':
      return describeNeed(value as Prerequisite, content)
    case 'part':
      return field.inWords?.(value as never) ?? (within(field.fields, value as Fields) || 'Yes')
    case 'rows':
      return (value as Fields[])
        .map((row) => within(field.fields, row))
        .sort()
        .join('; ')
  }
}

const detailsIn = (fields: FormField[], values: Fields, game: Game, content: Content): Detail[] =>
  fields.map((field) => ({
    label: field.label,
    text: isShown(field, values) ? valueInWords(field, values[field.name], game, content) : '',
  }))

const formsIn = remembered((game: Game, content: Content) => game.forms(content))

export const formOf = (game: Game, kind: Kind, content: Content): Form => formsIn(game, content)[kind]!

/** The definition as its form edits it. */
export function asEdited(kind: Kind, definition: Definition): Fields {
  const { source, system, setting, ...fields } = (
    kind === 'proficiency' ? inOneForm(definition as ProficiencyDefinition) : definition
  ) as Fields
  return fields
}

/** Always the same labels in the same order, from its name on. A field that is not set has no text. */
export const detailsOf = (game: Game, kind: Kind, definition: Definition, content: Content): Detail[] =>
  detailsIn(formOf(game, kind, content).fields, asEdited(kind, definition), game, content)

export interface FieldDifference {
  label: string
  mine: string
  table: string
}

export function differencesBetween(
  game: Game,
  kind: Kind,
  mine: Definition,
  table: Definition,
  content: Content,
): FieldDifference[] {
  if (same(asEdited(kind, mine), asEdited(kind, table))) return []
  const theirs = detailsOf(game, kind, table, content)
  return detailsOf(game, kind, mine, content)
    .map(({ label, text }, index) => ({ label, mine: text, table: theirs[index]!.text }))
    .filter((field) => field.mine !== field.table)
}
