import type { Character } from '@shared/model/character'
import { TABLES, type Table } from '@shared/files/migrations/chain'
import type { Entry } from '@shared/model/journal'
import type { Party } from '@shared/model/party/party'

export type Stored<T> = T & { id: string }
export type StoredCharacter = Stored<Character>
export type StoredParty = Stored<Party>

export type Binned = { id: string; binnedAt: number } & (
  { table: 'characters'; record: StoredCharacter } | { table: 'parties'; record: StoredParty }
)

export interface Tables {
  characters: StoredCharacter
  parties: StoredParty
  journal: Entry
  /** A character as last imported, for telling who changed what. */
  baselines: { id: string; character: Character }
  bin: Binned
  settings: { id: string; value: unknown }
}
export { TABLES, type Table }

export type Dump = { [T in Table]: Tables[T][] }

/** An undefined record is a deletion. */
export type Change = { [T in Table]: { table: T; id: string; record: Tables[T] | undefined } }[Table]

export const put = <T extends Table>(table: T, record: Tables[T]) =>
  ({ table, id: record.id, record }) as Change
export const remove = (table: Table, id: string): Change => ({ table, id, record: undefined })

export const newId = (): string => crypto.randomUUID()

let lastStamp = 0
/** The time, but never the same twice, so that entries keep their order. */
export const stamp = (): number => (lastStamp = Math.max(Date.now(), lastStamp + 1))
