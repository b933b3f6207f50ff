// The one way in which a command is carried out, for the window and the tests alike.
import { verify } from '../core/parse'
import { same, withFields } from '../core/plain-data'
import { newProblems, type Problem } from '../core/problems'
import { editing, sheetOf } from '../games'
import { withDefinitionsCarried } from '../house-rules/carried'
import { characterSchema, type Character } from '../model/character'
import type { Command, Edit, Editing } from '../model/command'
import { displayName } from '../model/describe'
import type { HouseRules } from '../model/house-rules'
import { withIdentities } from '../model/identities'
import type { SheetBase } from '../model/sheet'

export interface Performed<C> extends Edit<C> {
  /** The rules that it breaks, or breaks further. */
  broken: Problem[]
}

export interface Performing {
  rules: HouseRules
  newId(): string
  /** The `field` of the edit just before, if there was one. */
  lastField?: string
}

/**
 * A waiver covers what it covered before the edit and no more, so an old note never approves a new breach.
 * While one field is being typed in, its passing values settle nothing.
 */
function withWaiversSettled<C extends Character>(
  before: C,
  { character, field }: Edit<C>,
  { rules, lastField }: Performing,
): C {
  if (!character.waivers?.length || (field && field === lastField)) return character
  const extentIn = (who: C) => {
    const { problems, waived } = sheetOf(who, rules)
    return (key: string) => [...problems, ...waived].find((each) => each.key === key)?.extent
  }
  const [was, is] = [extentIn(before), extentIn(character)]
  const waivers = character.waivers.flatMap((waiver) => {
    const [old, now] = [was(waiver.problem), is(waiver.problem)]
    if (!before.waivers?.includes(waiver) || (!old && !now)) return waiver
    if (!old || (!now && !field)) return []
    return old < (waiver.extent ?? 1) ? { ...waiver, extent: old } : waiver
  })
  return same(waivers, character.waivers)
    ? character
    : (withFields<Character>(character, { waivers: waivers.length ? waivers : undefined }) as C)
}

/** Throws a Refusal, and changes nothing, if the command refuses or its result could not be opened again. */
export function perform<C extends Character, S extends SheetBase>(
  command: Command<C, S>,
  character: C,
  performing: Performing,
): Performed<C> {
  const { rules, newId } = performing
  const now = editing(character, rules) as unknown as Editing<C, S>
  const { game, sheet } = now
  const made = command(now)
  if (same(made.character, character)) return { ...made, character, broken: [] }

  verify(characterSchema, made.character, `${displayName(character)} was not changed`)
  const edit = game.settled(character, made, rules) as Edit<C>
  const whole = withDefinitionsCarried(withIdentities(edit.character, newId), rules)
  const next = withWaiversSettled(character, { ...edit, character: whole }, performing)
  return { ...edit, character: next, broken: newProblems(sheet.problems, sheetOf(next, rules).problems) }
}
