import 'fake-indexeddb/auto'
import Dexie from 'dexie'
import fc from 'fast-check'
import { createPinia, setActivePinia } from 'pinia'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { FORMAT_VERSION } from '@shared/model/version'
import { character } from '@tests/support/characters'
import { deleteDatabase, NewerDatabase, openDatabase } from './database'
import { useRecords } from './records'
import { put, remove } from './tables'

const opened = []
async function open(options = {}) {
  const database = await openDatabase({ beforeMigration: vi.fn(), ...options })
  opened.push(database)
  setActivePinia(createPinia())
  const records = useRecords()
  await records.open(database)
  return { records, database }
}
const closeAll = () => opened.splice(0).forEach((database) => database.close())
async function wipe() {
  closeAll()
  await deleteDatabase()
}
afterEach(wipe)

const named = (id, name = id) => ({ ...character(), id, name })
const entry = (id, at) => ({ id, at, characterId: 'a', title: id, text: '' })

describe('a command', () => {
  test('is on disk for the next launch, and listed by name', async () => {
    const { records } = await open()
    records.commit('Add', [put('characters', named('1', 'Zed')), put('characters', named('2', 'Éowa'))])
    expect(await records.flush()).toBe(true)
    const next = await open()
    expect(next.records.listings.map(({ name }) => name)).toEqual(['Éowa', 'Zed'])
    expect(await next.records.load('characters', ['1'])).toEqual([named('1', 'Zed')])
  })

  test('is undone and redone whole', async () => {
    const { records, database } = await open()
    await records.loadEntries('characterId', 'a')
    records.commit('Roll', [put('characters', named('a')), put('journal', entry('e', 1))])
    expect(records.undo()).toBe('Roll')
    await records.flush()
    expect(await database.dump()).toMatchObject({ characters: [], journal: [] })
    expect([records.listings, records.entriesOf('a')]).toEqual([[], []])
    records.redo()
    await records.flush()
    expect(await database.dump()).toMatchObject({ characters: [named('a')], journal: [entry('e', 1)] })
  })

  test('merges keystrokes in one field into one step, and no others', async () => {
    const { records } = await open()
    records.commit('Add', [put('characters', named('a', ''))])
    for (const name of ['B', 'Br', 'Bre'])
      records.commit('Name', [put('characters', named('a', name))], { typing: true })
    records.commit('Notes', [put('characters', { ...named('a', 'Bre'), notes: 'x' })], { typing: true })
    records.undo()
    expect(records.get('characters', 'a')).toEqual(named('a', 'Bre'))
    records.undo()
    expect(records.get('characters', 'a').name).toBe('')
  })

  test('starts a new step after a pause in typing', async () => {
    const { records } = await open()
    const type = (notes) =>
      records.commit('Notes', [put('characters', { ...named('a'), notes })], { typing: true })
    type('A whole page')
    const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 2000)
    type('x')
    clock.mockRestore()
    records.undo()
    expect(records.get('characters', 'a').notes).toBe('A whole page')
  })

  test('over records that were never loaded can still be undone', async () => {
    const first = await open()
    first.records.commit('Add', [put('characters', named('a', 'Old'))])
    await first.records.flush()
    const { records } = await open()
    await records.commitUnloaded('Import', [put('characters', named('a', 'New'))])
    records.undo()
    expect(records.get('characters', 'a').name).toBe('Old')
  })

  test('can be retracted only while it is the last', async () => {
    const { records } = await open()
    const [first, second] = ['a', 'b'].map((id) => records.commit(id, [put('characters', named(id))]))
    expect(records.retract(first)).toBe(false)
    expect(records.retract(first, second)).toBe(true)
    expect([records.listings, records.redoLabel]).toEqual([[], null])
  })

  test('writes nothing if any part cannot be written', async () => {
    const { records, database } = await open()
    records.commit('Add', [
      put('characters', named('a')),
      put('journal', { ...entry('e', 1), bad: () => {} }),
    ])
    expect(await records.flush()).toBe(false)
    expect((await database.dump()).characters).toEqual([])
  })
})

test('a failed save stays shown, and its changes go with the next', async () => {
  const { records, database } = await open()
  const write = vi
    .spyOn(database, 'write')
    .mockRejectedValue(new DOMException('no room', 'QuotaExceededError'))
  records.commit('First', [put('characters', named('a'))])
  await records.flush()
  records.commit('Second', [put('characters', named('b'))])
  expect(await records.flush()).toBe(false)
  expect(records.saveFailure).toBe('The disk is full.')
  write.mockRestore()
  expect(await records.flush()).toBe(true)
  expect(records.saveFailure).toBeNull()
  expect((await database.dump()).characters.map(({ id }) => id)).toEqual(['a', 'b'])
})

test('after any edits, undos and redos, the disk, the list and the log agree with a plain model', async () => {
  const id = fc.constantFrom('a', 'b', 'c')
  const step = fc.oneof(
    fc.tuple(fc.constantFrom('put', 'remove'), id, fc.nat(9)),
    fc.tuple(fc.constantFrom('undo', 'redo')),
  )
  const property = fc.asyncProperty(fc.array(step, { maxLength: 15 }), async (steps) => {
    await wipe()
    const { records, database } = await open()
    await records.loadEntries('characterId', 'a')
    const states = [{}]
    let at = 0
    for (const [kind, key, number] of steps) {
      if (kind === 'undo' || kind === 'redo') {
        records[kind]()
        at = Math.min(states.length - 1, Math.max(0, at + (kind === 'undo' ? -1 : 1)))
        continue
      }
      const { [key]: gone, ...others } = states[at]
      const time = number * 1000 + key.charCodeAt(0)
      states.splice(++at, Infinity, kind === 'put' ? { ...others, [key]: time } : others)
      records.commit(
        kind,
        kind === 'put'
          ? [put('characters', named(key)), put('journal', entry(key, time))]
          : [remove('characters', key), remove('journal', key)],
      )
    }
    await records.flush()
    const ids = Object.keys(states[at]).sort()
    expect((await database.dump()).journal).toEqual(ids.map((key) => entry(key, states[at][key])))
    expect((await database.allListings()).map((row) => row.id)).toEqual(ids)
    expect(records.listings.map((row) => row.id)).toEqual(ids)
    expect(records.entriesOf('a').map((each) => each.at)).toEqual(
      Object.values(states[at]).sort((a, b) => a - b),
    )
  })
  await fc.assert(property, { numRuns: 40 })
})

describe('another version’s database', () => {
  const NEXT = FORMAT_VERSION + 1

  test('if newer, is refused and left untouched', async () => {
    const newer = new Dexie('trailmark')
    newer.version(NEXT).stores({ future: 'id' })
    await newer.table('future').put({ id: 'kept' })
    newer.close()
    await expect(open()).rejects.toBeInstanceOf(NewerDatabase)
    const after = await new Dexie('trailmark').open()
    expect([after.verno, after.tables.map(({ name }) => name)]).toEqual([NEXT, ['future']])
    after.close()
  })

  async function olderDatabase() {
    const { records } = await open()
    records.commit('Add', [put('characters', named('a', 'Ann')), put('characters', named('bad'))])
    await records.flush()
    closeAll()
  }

  test('if older, is offered for backup, then migrated past a damaged record', async () => {
    await olderDatabase()
    const beforeMigration = vi.fn(async () => (_table, record) => {
      if (record.id === 'bad') throw new Error('damaged')
      return { ...record, name: record.name.toUpperCase() }
    })
    const { records } = await open({ version: NEXT, beforeMigration })
    expect(beforeMigration).toHaveBeenCalledWith(
      expect.objectContaining({ characters: [named('a', 'Ann'), named('bad')] }),
      FORMAT_VERSION,
    )
    expect(records.listings.map(({ name }) => name)).toEqual(['ANN', 'bad'])
  })

  test('if older, is not migrated when the backup fails', async () => {
    await olderDatabase()
    await expect(
      open({ version: NEXT, beforeMigration: () => Promise.reject(new Error('no room')) }),
    ).rejects.toThrow('no room')
    expect((await open()).records.listings).toHaveLength(2)
  })
})
