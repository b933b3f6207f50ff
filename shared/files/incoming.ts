import { refuse, Refusal } from '../core/answer'
import type { System } from '../model/character'
import type { HouseRules } from '../model/house-rules'
import type { Entry } from '../model/journal'
import { LIMITS } from '../core/limits'
import type { Party } from '../model/party/party'
import type { BackupFile, CharacterFile, Exchange } from './formats'
import type { Fields } from '../core/plain-data'

export type IncomingParty = Party & { journal?: Entry[]; redacted?: boolean; exchange?: Exchange }

/** A character from a file that knows only some fields. `stated` is what it gave, with nothing filled in. */
export interface Guess {
  character: CharacterFile
  stated: Fields
}

/** What a file holds, checked and brought up to the current version. */
export interface Contents {
  characters: CharacterFile[]
  /** What was not understood, and what became of it. */
  warnings: string[]
  party?: IncomingParty
  /** Of a house-rules file. A party's are in the party. */
  houseRules?: HouseRules
  /** The games for which those are complete. */
  completeFor?: System[]
  /** Every table, migrated. `characters` above lists those of its characters that are whole. */
  backup?: BackupFile
  /** A spreadsheet or Roll20 knows only some fields. For each character: what it gave, with nothing filled in. */
  stated?: Fields[]
  /** Rows that look like totals. They are imported only if the user ticks them. */
  doubtful?: Guess[]
  /** The id of the ruleset that was taken for a spreadsheet's rows, unless each names its own. */
  readAs?: string
}

export interface Incoming extends Contents {
  /** The file's name. */
  name: string
}

/** Called now and then during a long read. */
export type OnProgress = (done: number, total: number) => void

export interface Reading {
  onProgress?: OnProgress
  /** The id of the ruleset that the user says a spreadsheet is for. */
  ruleset?: string
}

/** With the doubtful rows last. */
export const everyCharacterOf = ({ characters, doubtful = [] }: Contents): CharacterFile[] => [
  ...characters,
  ...doubtful.map(({ character }) => character),
]

/** Says where a refusal arose: "Row 4: …". */
export function placed(place: string, error: unknown): unknown {
  return error instanceof Refusal ? new Refusal(error.code, `${place}: ${error.message}`) : error
}

export function at<T>(place: string, work: () => T): T {
  try {
    return work()
  } catch (error) {
    throw placed(place, error)
  }
}

export function refuseCrowd(characters: number): void {
  if (characters > LIMITS.characters)
    refuse(
      'bad-input',
      `It holds more than ${LIMITS.characters} characters, which is the limit for one file.`,
    )
}

export function refuseSize(bytes: number): void {
  if (bytes > LIMITS.fileBytes)
    refuse(
      'bad-input',
      `It is larger than ${LIMITS.fileBytes / 2 ** 20} MB, which is the limit for one file.`,
    )
}
