// A command is one thing that a user does to a character. It is pure, and the window and the tests run the same ones.
import { refuse } from '../core/answer'
import { withFields } from '../core/plain-data'
import type { Character } from './character'
import type { Content } from './definitions/content'
import type { Game } from './game'
import type { HouseRules } from './house-rules'
import type { SheetBase } from './sheet'

export interface Editing<C = Character, S = SheetBase> {
  character: C
  sheet: S
  rules: HouseRules
  content: Content
  game: Game
}

export interface Edit<C = Character> {
  /** What Undo calls it. */
  label: string
  character: C
  /** A `pick` that breaks a rule waits for a waiver. A `removal` goes ahead, and says what it broke. */
  manner?: 'pick' | 'removal'
  /** Edits in a row to the same field, as its keystrokes are, make one step of Undo. */
  field?: string
  /** What the user could not otherwise see happen. */
  told?: string
}

/** It may refuse, and then nothing changes. */
export type Command<C = Character, S = SheetBase> = (now: Editing<C, S>) => Edit<C>

/** An edit that changes these fields. One that becomes undefined is removed. */
export const changing = <C extends object>(
  character: C,
  label: string,
  fields: Partial<NoInfer<C>>,
  more: Omit<Edit<C>, 'label' | 'character'> = {},
): Edit<C> => ({ label, character: withFields(character, fields), ...more })

export const PICK = { manner: 'pick' } as const
export const REMOVAL = { manner: 'removal' } as const

/** The list with one entry changed. Refuses if it has gone, as it may have by the time of a second click. */
export function withEntry<T extends object>(
  list: T[] | undefined,
  isIt: (entry: T, place: number) => boolean,
  change: Partial<T>,
): T[] {
  const place = list?.findIndex(isIt) ?? -1
  if (!list || place < 0) refuse('bad-input', 'That is no longer on the sheet.')
  return list.with(place, withFields(list[place]!, change))
}
