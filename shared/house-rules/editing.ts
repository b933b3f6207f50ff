// Edits to a table's own definitions. Each refuses what would leave the rules unusable, and then nothing changes.
import { answer, refuse } from '../core/answer'
import { SOURCE } from '../core/explained'
import { parse } from '../core/parse'
import { withoutUndefined, type Fields } from '../core/plain-data'
import type { Prerequisite } from '../core/prerequisites'
import { idFromName } from '../core/text'
import { GAMES, settingOf } from '../games'
import type { System } from '../model/character'
import { madeFor } from '../model/d20/made-for'
import { idOf, KINDS, storedIn, withStored, type Definition, type Kind } from '../model/definitions/content'
import { definitionsSchema } from '../model/definitions/stored'
import { SYSTEM_NAMES } from '../model/describe'
import { isShown, type Form, type FormField } from '../model/form'
import { houseRulesSchema, type HouseRules } from '../model/house-rules'
import type { Setting } from '../model/setting'
import { asEdited, formOf } from './describe'
import { refuseNewFaults } from './faults'

/** Drops empty groups, and unwraps a group of one. */
function tidiedNeed(needed: Prerequisite | undefined): Prerequisite | undefined {
  if (!needed || !('all' in needed || 'any' in needed)) return needed
  const parts = ('all' in needed ? needed.all : needed.any).flatMap((part) => tidiedNeed(part) ?? [])
  if (parts.length < 2) return parts[0]
  return 'all' in needed ? { all: parts } : { any: parts }
}

/** What the form does not show is not saved. */
function asShown({ fields, blank }: Form, draft: Fields): Fields {
  const hidden = fields.filter(
    ({ name }) => !fields.some((each) => each.name === name && isShown(each, draft)),
  )
  const cleared = Object.fromEntries(hidden.map(({ name }) => [name, blank[name]]))
  return withoutUndefined({
    ...blank,
    ...withoutUndefined(draft),
    ...cleared,
    prerequisite: tidiedNeed(draft.prerequisite as Prerequisite),
  })
}

function labelAt([name, ...rest]: string[], fields: FormField[]): string | undefined {
  const field = fields.find((each) => each.name === name)
  return (field && 'fields' in field && labelAt(rest, field.fields)) || field?.label
}

/** "xpLevels[2] must be…" reads "“XP for level 2, 3 and so on” must be…". */
const inFormsWords = (message: string, fields: FormField[]) =>
  message.replace(/(?<=[:;] )[\w.[\]]+(?= must| is missing)/g, (path) => {
    const label = labelAt(path.match(/[a-z]+/gi) ?? [], fields)
    return label ? `“${label}”` : path
  })

const storedAs = (rules: HouseRules, system: System, kind: Kind, id: string) =>
  storedIn(rules, system, kind).find((each) => idOf(kind, each) === id)

/** The rules hold one entry of each id. This says so, if that one was made for another setting or for none. */
export function heldElsewhere(
  rules: HouseRules,
  system: System,
  kind: Kind,
  id: string,
  setting?: Setting,
): string | null {
  const held = storedAs(rules, system, kind, id)
  if (!held || madeFor(held) === setting?.id) return null
  const where = settingOf({ setting: madeFor(held) })?.name ?? madeFor(held) ?? SYSTEM_NAMES[system]
  return `${held.name} is among your own for ${where}, and can be in only one place.`
}

/**
 * `oldId` is that of the definition being changed, the table's or a built-in one. It keeps the id that characters know it by.
 * Without one the definition is new, and takes its id from its name. With a `setting`, it is made for that alone.
 */
export function withDefinition(
  rules: HouseRules,
  system: System,
  kind: Kind,
  draft: Fields,
  oldId?: string,
  setting?: Setting,
): HouseRules {
  const game = GAMES[system]
  const content = game.content(rules, undefined, setting?.layer)
  const name = String(draft.name ?? '').trim()
  const key = idFromName(name)
  if (!key) refuse('bad-input', `Give the ${kind} a name with a letter or a digit in it.`)
  const namesake = [...content[kind]].find(
    ([id, other]) => id !== oldId && (idFromName(other.name) === key || (!oldId && id === key)),
  )
  // A pack may have given two entries one name.
  const keepsItsName = idFromName(content[kind].get(oldId ?? '')?.name ?? '') === key
  if (namesake && !keepsItsName)
    refuse('bad-input', `That name belongs to ${namesake[1].name}. Change that one, or choose another name.`)
  const elsewhere = heldElsewhere(rules, system, kind, oldId ?? key, setting)
  if (elsewhere && content[kind].get(oldId ?? key)?.source !== SOURCE.houseRule)
    refuse('bad-input', elsewhere)

  const form = formOf(game, kind, content)
  const identity = kind === 'kit' ? {} : { id: oldId ?? key }
  const definition = {
    ...identity,
    ...asShown(form, draft),
    ...identity,
    name,
    ...(setting && { setting: setting.id }),
  } as Definition
  const read = answer(() =>
    parse(
      definitionsSchema.shape[KINDS[kind].list].unwrap().element,
      { system, ...definition },
      `The ${kind} ${name}`,
    ),
  )
  if (!read.ok) refuse('bad-input', inFormsWords(read.error.message, form.fields))
  const next = withStored(rules, system, kind, oldId ?? idOf(kind, definition), definition)
  parse(houseRulesSchema, next, 'The house rules')
  refuseNewFaults(rules, next)
  return next
}

/** What the form for a new definition starts with, when it is a copy of this one. */
export function copiedFrom(kind: Kind, definition: Definition): Fields {
  const { id, name, aliases, ...fields } = asEdited(kind, definition)
  const fights = kind === 'item' && (fields.kind === 'weapon' || fields.kind === 'ammunition')
  return fights ? { usedAs: id, ...fields } : fields
}

/** For a changed built-in, this brings back the book's version. */
export function withoutDefinition(rules: HouseRules, system: System, kind: Kind, id: string): HouseRules {
  const next = withStored(rules, system, kind, id)
  refuseNewFaults(rules, next, `${storedAs(rules, system, kind, id)?.name} cannot be removed`)
  return next
}
