import { FORMAT_VERSION } from '@shared/model/version'
import Dexie, { type Table as DexieTable, type Transaction } from 'dexie'
import { connectionTo, factory } from './connection'
import { withFreshLog } from './fresh-log'
import { enterInLedger, LEDGER_ID, readLedger, type Counts } from './ledger'
import { listingOf, type Listing } from './listing'
import { TABLES, type Change, type Dump, type Table, type Tables } from './tables'

/** Frozen: under another name, everything would seem to have vanished. */
const NAME = 'trailmark'

const INDEXES = {
  characters: 'id',
  parties: 'id',
  journal: 'id, characterId, partyId',
  baselines: 'id',
  bin: 'id',
  settings: 'id',
  listings: 'id, search',
}

/** So many records take a few milliseconds to hand to the database. */
const SLICE = 250

export class NewerDatabase extends Error {}

export type Migrate = (table: Table, record: never, fromVersion: number) => unknown

export interface OpenOptions {
  /** Called with an older database's contents before it is touched. Resolves to the migration. */
  beforeMigration(old: Dump, version: number): Promise<Migrate>
  version?: number
}

const readAll = <T extends Table>(db: Dexie, table: T) =>
  db
    .table<Tables[T]>(table)
    .toArray((all) => all.filter(({ id }) => table !== 'settings' || id !== LEDGER_ID))

const dumpOf = (db: Dexie): Promise<Dump> =>
  db.transaction('r', [...TABLES], async () => {
    const contents = await Promise.all(TABLES.map(async (table) => [table, await readAll(db, table)]))
    return Object.fromEntries(contents) as Dump
  })

/** Each slice waits for the one before, so that the window is drawn and answers in between. */
async function putInSlices<T>(table: DexieTable, records: T[], stored: (record: T) => unknown) {
  for (let from = 0; from < records.length; from += SLICE)
    await table.bulkPut(records.slice(from, from + SLICE).map(stored))
}

/** Asking for a record that is not there costs as much as reading one, and a large import asks for thousands. */
async function readMany<T>(table: DexieTable<T, string>, ids: string[]): Promise<(T | undefined)[]> {
  if (ids.length <= SLICE) return table.bulkGet(ids)
  const stored = new Set(await table.toCollection().primaryKeys())
  const present = ids.filter((id) => stored.has(id))
  const records = new Map((await table.bulkGet(present)).map((record, index) => [present[index], record]))
  return ids.map((id) => records.get(id))
}

async function writeChanges(transaction: Transaction, changes: Change[], counts?: Counts) {
  const write = <T>(
    table: string,
    records: T[],
    deleted: string[],
    stored = (record: T): unknown => record,
  ) => [
    putInSlices(transaction.table(table), records, stored),
    deleted.length && transaction.table(table).bulkDelete(deleted),
  ]
  const writes = TABLES.flatMap((table) => {
    const own = changes.filter((change) => change.table === table)
    const records = own.flatMap(({ record }) => record ?? [])
    const deleted = own.filter(({ record }) => !record).map(({ id }) => id)
    const listings =
      table === 'characters' ? write('listings', records as Tables['characters'][], deleted, listingOf) : []
    return [...write(table, records, deleted), ...listings]
  })
  const [ledger] = await Promise.all([enterInLedger(transaction, changes, counts), ...writes])
  return ledger
}

export async function openDatabase({ beforeMigration, version = FORMAT_VERSION }: OpenOptions) {
  // Dexie would open a newer database and write to it. It stores its version times ten.
  const found = Math.floor(
    ((await indexedDB.databases()).find(({ name }) => name === NAME)?.version ?? 0) / 10,
  )
  if (found > version) throw new NewerDatabase('Your characters were saved by a newer version of Trailmark.')

  const db = new Dexie(NAME, { indexedDB: factory, chromeTransactionDurability: 'strict', cache: 'disabled' })
  const schema = db.version(version).stores(INDEXES)
  if (found > 0 && found < version) {
    const older = await new Dexie(NAME).open()
    const old = await dumpOf(older).finally(() => older.close())
    const migrate = await beforeMigration(old, found)
    const migrated = (table: Table, record: { id: string }) => {
      try {
        return migrate(table, record as never, found)
      } catch {
        // One damaged record never stops the rest. It stays as it was, and is reported when opened.
        return record
      }
    }
    const changes = TABLES.flatMap((table) =>
      old[table].map((record) => ({ table, id: record.id, record: migrated(table, record) })),
    )
    schema.upgrade((transaction) => writeChanges(transaction, changes as Change[]))
  }
  const { use, onDropped, close } = connectionTo(db)
  await db.open()

  const counts: Counts = { expected: 0, floor: 0 }
  const write = withFreshLog(async (changes: Change[]) => {
    const tables = changes.flatMap(({ table }) => (table === 'characters' ? [table, 'listings'] : [table]))
    const { count } = await db.transaction('rw', [...new Set(['settings', ...tables])], (transaction) =>
      writeChanges(transaction, changes, counts),
    )
    counts.expected = counts.floor = count
  })
  const ledger = () => readLedger(db.table('settings'))
  const listings = db.table<Listing>('listings')

  return {
    /** All of the changes, or none. Throws DatabaseErased if earlier writes have gone. */
    write: (changes: Change[]) => use(() => write(changes)),
    counts,
    ledger: () => use(ledger),
    read: <T extends Table>(table: T, ids: string[]) =>
      use(() => readMany(db.table<Tables[T], string>(table), ids)),
    readAll: <T extends Table>(table: T) => use(() => readAll(db, table)),
    readEntries: (owner: 'characterId' | 'partyId', id: string) =>
      use(() => db.table<Tables['journal']>('journal').where(owner).equals(id).toArray()),
    firstListings: (count: number) => listings.orderBy('search').limit(count).toArray(),
    allListings: () => use(() => listings.toArray()),
    dump: () => dumpOf(db),
    /** One read transaction, so that no command is caught half done. */
    snapshot: () => db.transaction('r', [...TABLES], () => Promise.all([dumpOf(db), ledger()])),
    onDropped,
    close,
  }
}

export type Database = Awaited<ReturnType<typeof openDatabase>>

/** For a database that cannot be opened, before a backup takes its place. */
export const deleteDatabase = (): Promise<void> => Dexie.delete(NAME)
