import type { Character } from '@shared/model/character'
import type { Baseline } from '@shared/files/merging/baseline'
import { TABLES, type Table } from '@shared/files/migrations/chain'
import type { Entry } from '@shared/model/journal'
import type { Party } from '@shared/model/party/party'

export type Stored<T> = T & { id: string }
export type StoredCharacter = Stored<Character>
export type StoredParty = Stored<Party>

export type Binned = { id: string; binnedAt: number; realTime?: number } & (
  { table: 'characters'; record: StoredCharacter } | { table: 'parties'; record: StoredParty }
)

export interface Tables {
  characters: StoredCharacter
  parties: StoredParty
  journal: Entry
  /** By the id of a character or a party: what tells who changed what. */
  baselines: Baseline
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
/** By stamp, for those that were given while the clock was behind the counter. */
const realTimes = new Map<number, number>()
const NOTICEABLE_MS = 1000
/** Past this a stamp is no date, and the counter would soon stop counting. */
const LATEST_STAMP = 2 ** 52

/** A counter that orders entries and the bin. It keeps up with the clock, and never goes back with it. */
export function stamp(): number {
  const now = Date.now()
  lastStamp = Math.max(now, lastStamp + 1)
  if (lastStamp - now > NOTICEABLE_MS) realTimes.set(lastStamp, now)
  return lastStamp
}

/** Whatever is made from now on comes after this: the last launch's work, or another computer's. */
export function stampAfter(seen: number): void {
  lastStamp = Math.max(lastStamp, seen)
}

const stampOf = ({ table, record }: Change) =>
  table === 'journal' ? record?.at : table === 'bin' ? record?.binnedAt : undefined

export const latestStampIn = (changes: Change[]): number =>
  changes
    .map(stampOf)
    .reduce<number>((latest, each = 0) => (each > latest && each < LATEST_STAMP ? Number(each) : latest), 0)

/** Gives a record whose stamp is not the time its `realTime`, for showing. A corrected entry keeps its `earlier` one. */
export function withRealTime(change: Change, earlier: Change): Change {
  const at = stampOf(change)
  if (at === undefined) return change
  const kept = stampOf(earlier) === at ? (earlier.record as Entry | Binned).realTime : undefined
  const realTime = kept ?? realTimes.get(at)
  return realTime === undefined ? change : ({ ...change, record: { ...change.record, realTime } } as Change)
}
