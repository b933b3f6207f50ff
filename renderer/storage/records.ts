// The records in memory, and the one way to change them: a command, which is one undo step and one transaction.
import type { Entry } from '@shared/model/journal'
import { defineStore } from 'pinia'
import { computed, ref, shallowReactive, shallowRef } from 'vue'
import type { Database } from './database'
import { createHistory, type Commit } from './history'
import { DatabaseErased } from './ledger'
import { inListOrder, listingOf, type Listing } from './listing'
import { LOSS_ID, noteLoss, type Loss } from './loss'
import { createSaver } from './saver'
import {
  latestStampIn,
  put,
  stampAfter,
  TABLES,
  withRealTime,
  type Change,
  type Table,
  type Tables,
} from './tables'

export type Owner = 'characterId' | 'partyId'

/** Enough rows to fill the list at launch. The rest follow. */
const FIRST_SCREENFUL = 40

const UNREADABLE = 'Part of the database could not be read, and may be damaged. Backups has copies of it.'

const inTimeOrder = (a: Entry, b: Entry) => a.at - b.at

export const useRecords = defineStore('records', () => {
  let db: Database
  /** What has been read or changed. A key with no record is known to be absent. */
  const known = Object.fromEntries(TABLES.map((table) => [table, shallowReactive(new Map())])) as {
    [T in Table]: Map<string, Tables[T] | undefined>
  }
  const listings = shallowRef<Listing[]>([])
  const journals = shallowReactive(new Map<string, { owner: Owner; entries: Entry[] }>())
  /** Grows with every change. */
  const revision = ref(0)
  const saver = createSaver((changes) =>
    db.write(changes).catch((error) => (error instanceof DatabaseErased ? rescue() : Promise.reject(error))),
  )
  let countAtOpening = 0
  const history = createHistory(apply)
  const allListed = ref(false)
  let listing: Promise<void> | undefined

  const get = <T extends Table>(table: T, id: string) => known[table].get(id) as Tables[T] | undefined
  const loaded = <T extends Table>(table: T) => [...known[table].values()].filter(Boolean) as Tables[T][]

  /** What is in memory is never older than the database, so it stays. */
  function remember<T extends Table>(table: T, id: string, record: Tables[T] | undefined) {
    if (!known[table].has(id)) known[table].set(id, record)
  }

  function relist(base: Listing[], ids: Iterable<string>) {
    const changed = new Set(ids)
    const fresh = [...changed].flatMap((id) => get('characters', id) ?? []).map(listingOf)
    listings.value = [...base.filter(({ id }) => !changed.has(id)), ...fresh].sort(inListOrder)
  }

  function isListedAnew({ id, record }: Change & { table: 'characters' }): boolean {
    const old = get('characters', id)
    return !old || !record || JSON.stringify(listingOf(old)) !== JSON.stringify(listingOf(record))
  }

  function refreshJournals(changes: (Change & { table: 'journal' })[], replaced: Set<string>) {
    for (const [id, { owner, entries }] of journals) {
      const added = changes.flatMap(({ record }) => (record?.[owner] === id ? record : [])).sort(inTimeOrder)
      if (!added.length && !replaced.size) continue
      const next = (replaced.size ? entries.filter((entry) => !replaced.has(entry.id)) : entries).concat(
        added,
      )
      const appended = !replaced.size && added[0]!.at >= (entries.at(-1)?.at ?? 0)
      journals.set(id, { owner, entries: appended ? next : next.sort(inTimeOrder) })
    }
  }

  function apply(changes: Change[]) {
    const relisted = changes
      .filter((change) => change.table === 'characters' && isListedAnew(change))
      .map(({ id }) => id)
    const entries = changes.filter((change) => change.table === 'journal')
    const replaced = new Set(entries.filter(({ id }) => get('journal', id)).map(({ id }) => id))
    for (const { table, id, record } of changes) (known[table] as Map<string, unknown>).set(id, record)
    if (relisted.length) relist(listings.value, relisted)
    if (entries.length) refreshJournals(entries, replaced)
    stampAfter(latestStampIn(changes))
    revision.value++
    void saver.save(changes)
  }

  /** All that is in memory goes into the database that has taken the erased one's place. */
  function rescue() {
    db.counts.expected = 0
    relist([], known.characters.keys())
    const held = TABLES.flatMap((table) =>
      [...known[table]].map(([id, record]) => ({ table, id, record }) as Change),
    )
    void saver.save(held)
    apply([noteLoss({ kind: 'erased' })])
  }

  async function rescueIfErased() {
    const { expected } = db.counts
    // On a full disk it cannot be looked at, and the next write reports that.
    const ledger = await db.ledger().catch(() => undefined)
    if (ledger && ledger.count < expected) rescue()
  }

  /** A read that meets damage fails. So may the next, while the browser is erasing the database. */
  async function reading<T>(read: () => Promise<T>, retries = 2): Promise<T> {
    try {
      return await read()
    } catch (cause) {
      if (!retries) throw new Error(UNREADABLE, { cause })
      await rescueIfErased()
      return reading(read, retries - 1)
    }
  }

  async function load<T extends Table>(table: T, ids: string[]): Promise<(Tables[T] | undefined)[]> {
    const wanted = ids.filter((id) => !known[table].has(id))
    if (wanted.length)
      (await reading(() => db.read(table, wanted))).forEach((record, index) =>
        remember(table, wanted[index]!, record),
      )
    return ids.map((id) => get(table, id))
  }

  async function loadAll<T extends Table>(table: T): Promise<Tables[T][]> {
    for (const record of await reading(() => db.readAll(table))) remember(table, record.id, record)
    return loaded(table)
  }

  /** Each record must be new or already loaded, since undo needs it as it was. Otherwise use `commitUnloaded`. */
  function commit(label: string, changes: Change[], { typing }: Pick<Commit, 'typing'> = {}): Commit {
    const last = [...new Map(changes.map((change) => [`${change.table}/${change.id}`, change])).values()]
    const before = last.map(({ table, id }) => ({ table, id, record: get(table, id) }) as Change)
    const dated = last.map((change, index) => withRealTime(change, before[index]!))
    return history.run({ label, changes: dated, before, typing })
  }

  async function commitUnloaded(label: string, changes: Change[]): Promise<Commit> {
    const idsIn = (table: Table) => changes.filter((change) => change.table === table).map(({ id }) => id)
    await Promise.all(TABLES.map((table) => load(table, idsIn(table))))
    return commit(label, changes)
  }

  /** A character's log or a party's journal, oldest first. From then on `entriesOf` follows it. */
  async function loadEntries(owner: Owner, id: string): Promise<Entry[]> {
    if (!journals.has(id)) {
      const stored = await reading(() => db.readEntries(owner, id))
      for (const entry of stored) remember('journal', entry.id, entry)
      stampAfter(latestStampIn(stored.map((entry) => put('journal', entry))))
      journals.set(id, {
        owner,
        entries: loaded('journal')
          .filter((entry) => entry[owner] === id)
          .sort(inTimeOrder),
      })
    }
    return entriesOf(id)
  }
  const entriesOf = (id: string): Entry[] => journals.get(id)?.entries ?? []

  /** Completes the list, which starts as one screenful. */
  const listAll = () =>
    (listing ??= reading(db.allListings).then((all) => {
      relist(all, known.characters.keys())
      allListed.value = true
    }))

  async function open(database: Database) {
    db = database
    const [first, ledger] = await Promise.all([
      db.firstListings(FIRST_SCREENFUL),
      db.ledger(),
      loadAll('parties'),
      loadAll('settings'),
    ])
    listings.value = first
    countAtOpening = db.counts.expected = db.counts.floor = ledger.count
    stampAfter(ledger.stamp)
    db.onDropped(rescueIfErased)
  }

  return {
    open,
    database: () => db,
    countAtOpening: () => countAtOpening,
    loss: computed(() => get('settings', LOSS_ID)?.value as Loss | undefined),
    listings,
    listAll,
    allListed,
    parties: computed(() => loaded('parties')),
    revision,
    get,
    loaded,
    load,
    loadAll,
    loadEntries,
    entriesOf,
    commit,
    commitUnloaded,
    /** For what needs no undo, such as a preference. */
    commitQuietly: apply,
    undoLabel: history.undoLabel,
    redoLabel: history.redoLabel,
    toUndo: history.toUndo,
    toRedo: history.toRedo,
    undo: history.undo,
    redo: history.redo,
    retract: history.retract,
    saving: saver.saving,
    saveFailure: saver.failure,
    /** Tries any failed save again. Resolves to whether everything is on disk. */
    flush: () => saver.save(),
  }
})
