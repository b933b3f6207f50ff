// The database's own account of itself. It is a row of `settings` that every write renews, and is in no backup.
import type { Table as DexieTable, Transaction } from 'dexie'
import { latestStampIn, type Change } from './tables'

export const LEDGER_ID = 'ledger'

export interface Ledger {
  /** Grows with every write. It orders the backups, and shows when the database has lost writes. */
  count: number
  /** The latest that any stored record has had. */
  stamp: number
}

/** Chromium erases a database that it finds damaged, and the next use quietly makes an empty one. */
export class DatabaseErased extends Error {}

export async function readLedger(settings: DexieTable): Promise<Ledger> {
  const { count, stamp } = (await settings.get(LEDGER_ID))?.value ?? {}
  return { count: Number(count) || 0, stamp: Number(stamp) || 0 }
}

export interface Counts {
  /** With fewer writes than this, the database has been erased. */
  expected: number
  /** The count goes on from at least here, so that it never falls behind a backup's. */
  floor: number
}

export async function enterInLedger(
  transaction: Transaction,
  changes: Change[],
  { expected, floor }: Counts = { expected: 0, floor: 0 },
): Promise<Ledger> {
  const settings = transaction.table('settings')
  const { count, stamp } = await readLedger(settings)
  if (count < expected) throw new DatabaseErased('The database has been erased.')
  const value = { count: Math.max(count, floor) + 1, stamp: Math.max(stamp, latestStampIn(changes)) }
  await settings.put({ id: LEDGER_ID, value })
  return value
}
