import type { Character } from '../model/character'
import type { Entry } from '../model/journal'
import type { Party } from '../model/party/party'

/** A journal entry that has yet to get its id and its time. */
export interface Note {
  title: string
  text: string
  gmText?: string
  secret?: boolean
  /** By default, the party's time before the change. */
  clock?: number
  check?: Entry['check']
}

/** All that one action does. It is stored, and undone, as a whole. */
export interface Change {
  party: Party
  note: Note
  characters?: Character[]
}

/** Players learn that the GM wrote something down, and no more. */
export const gmNote = (text: string): Note => ({ title: 'The GM makes a note', text, secret: true })

export const sentences = (...parts: (string | false | null | undefined)[]): string =>
  parts.filter(Boolean).join(' ')
