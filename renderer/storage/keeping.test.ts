// What holds when the clock goes back, or the browser erases the database.
import 'fake-indexeddb/auto'
import { character } from '@tests/support/characters'
import fc from 'fast-check'
import { createPinia, setActivePinia } from 'pinia'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { FORMAT_VERSION } from '@shared/model/version'
import { deleteDatabase } from './database'
import { put, remove } from './tables'

let database
/** With fresh modules, so that nothing but the database is left of the last launch. */
async function launch(options = {}) {
  database?.close()
  vi.resetModules()
  setActivePinia(createPinia())
  database = await (await import('./database')).openDatabase({ beforeMigration: vi.fn(), ...options })
  const records = (await import('./records')).useRecords()
  await records.open(database)
  return { records, stamp: (await import('./tables')).stamp }
}
async function wipe() {
  database?.close()
  await deleteDatabase()
}
afterEach(async () => {
  vi.restoreAllMocks()
  await wipe()
})

const DAY = 86_400_000
const NOON = Date.UTC(2026, 5, 1, 12)
const setClock = (days) => vi.spyOn(Date, 'now').mockReturnValue(NOON + days * DAY)
const named = (id, name = id) => ({ ...character(), id, name })
const entry = (id, at) => ({ id, at, partyId: 'company', title: id, text: '' })

describe('order', () => {
  test('is that of making, whatever the clock does, across launches and among entries from elsewhere', async () => {
    const step = fc.tuple(
      fc.constantFrom('write', 'write', 'arrive', 'launch'),
      fc.integer({ min: -3, max: 3 }),
    )
    const property = fc.asyncProperty(fc.array(step, { maxLength: 12 }), async (steps) => {
      await wipe()
      let app = await launch()
      const made = []
      for (const [kind, days] of steps) {
        setClock(days)
        if (kind === 'launch') app = await app.records.flush().then(() => launch())
        else {
          // Ids fall as entries are made, so that the database's own order is no help.
          const [id, time] = [String(99 - made.length), NOON + days * DAY]
          made.push({ id, time, own: kind === 'write' })
          app.records.commit(kind, [put('journal', entry(id, kind === 'write' ? app.stamp() : time))])
        }
      }
      await app.records.flush()
      const journal = await (await launch()).records.loadEntries('partyId', 'company')
      const placeOf = (wanted) => journal.findIndex(({ id }) => id === wanted.id)
      for (const [index, each] of made.entries()) {
        const { at, realTime = at } = journal[placeOf(each)]
        expect(realTime - each.time, 'it shows when it was made').toBeLessThan(100)
        if (!each.own) expect(at).toBe(each.time)
        else for (const earlier of made.slice(0, index)) expect(placeOf(earlier)).toBeLessThan(placeOf(each))
      }
    })
    await fc.assert(property, { numRuns: 25 })
  })

  test('carries on from an older version’s journal and bin', async () => {
    await launch()
    const raw = await new Promise(
      (done) => (indexedDB.open('trailmark').onsuccess = ({ target }) => done(target.result)),
    )
    const transaction = raw.transaction(['journal', 'bin'], 'readwrite')
    transaction.objectStore('journal').put(entry('old', NOON))
    transaction
      .objectStore('bin')
      .put({ id: 'a', table: 'characters', record: named('a'), binnedAt: NOON + 5 })
    raw.close()
    setClock(-1)
    const beforeMigration = async () => (_table, record) => record
    expect((await launch({ version: FORMAT_VERSION + 1, beforeMigration })).stamp()).toBe(NOON + 6)
  })

  test('is not stopped by a file’s impossible time', async () => {
    const { records, stamp } = await launch()
    records.commit('Import', [put('journal', entry('odd', 1e300))])
    expect(stamp()).toBeLessThan(stamp())
  })
})

describe('a database that is erased in mid-session', () => {
  async function withTwoCharacters() {
    const first = await launch()
    first.records.commit(
      'Add',
      ['open', 'unopened', 'deleted'].map((id) => put('characters', named(id))),
    )
    await first.records.flush()
    const { records } = await launch()
    await records.load('characters', ['open'])
    await records.commitUnloaded('Delete', [remove('characters', 'deleted')])
    await records.flush()
    vi.spyOn(console, 'warn').mockImplementation(() => {})
    return records
  }

  test('is noticed by the next write, which saves all that is in memory, and by the next launch', async () => {
    const records = await withTwoCharacters()
    await deleteDatabase()
    records.commit('Add', [put('characters', named('new'))])
    expect(await records.flush()).toBe(true)
    expect([records.loss, records.listings.map(({ id }) => id)]).toEqual([
      { kind: 'erased' },
      ['new', 'open'],
    ])
    const next = (await launch()).records
    expect([next.loss, next.listings.map(({ id }) => id)]).toEqual([{ kind: 'erased' }, ['new', 'open']])
    expect(next.countAtOpening(), 'the count goes on, past every backup’s').toBeGreaterThan(2)
  })

  test('is noticed by the read that meets the damage', async () => {
    const records = await withTwoCharacters()
    vi.spyOn(database, 'readEntries').mockImplementationOnce(async () => {
      await deleteDatabase()
      throw new DOMException('Seek failure', 'UnknownError')
    })
    expect(await records.loadEntries('partyId', 'company')).toEqual([])
    expect(records.loss).toEqual({ kind: 'erased' })
  })

  test('is not claimed when a read just fails, which gets a plain message', async () => {
    const records = await withTwoCharacters()
    vi.spyOn(database, 'read').mockRejectedValue(new DOMException('Seek failure', 'UnknownError'))
    await expect(records.load('characters', ['unopened'])).rejects.toThrow('could not be read')
    expect(records.loss).toBeUndefined()
  })
})

describe('a write of many records', () => {
  const crowd = Array.from({ length: 600 }, (_, n) => named(`c${n}`))
  const ids = crowd.map(({ id }) => id)

  test('is stored whole, and read back in the order asked', async () => {
    await launch()
    await database.write(crowd.map((each) => put('characters', each)))
    expect(await database.read('characters', ['absent', ...ids])).toEqual([undefined, ...crowd])
    expect(await database.allListings()).toHaveLength(crowd.length)
  })

  test('leaves nothing if its last record fails', async () => {
    await launch()
    const unstorable = { ...named('last'), notes: () => {} }
    await expect(
      database.write([...crowd, unstorable].map((each) => put('characters', each))),
    ).rejects.toThrow()
    expect(await database.readAll('characters')).toEqual([])
    expect(await database.allListings()).toEqual([])
  })
})
