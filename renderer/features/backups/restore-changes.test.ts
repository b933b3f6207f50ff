import fc from 'fast-check'
import { expect, it } from 'vitest'
import { restoreAll, restoreCharacter, restoreMissing } from './restore-changes'

const empty = { characters: [], parties: [], journal: [], baselines: [], bin: [], settings: [] }

function applied(dump, changes) {
  const next = structuredClone(dump)
  for (const { table, id, record } of changes) {
    next[table] = [...next[table].filter((old) => old.id !== id), ...(record ? [record] : [])]
  }
  return next
}
const ids = (records) => records.map(({ id }) => id).sort()

const backup = {
  ...empty,
  characters: [
    { id: 'brenna', name: 'Brenna' },
    { id: 'osric', name: 'Osric' },
  ],
  parties: [{ id: 'company', day: 1 }],
  journal: [
    { id: 'own', characterId: 'osric' },
    { id: 'day-1', characterId: 'osric', partyId: 'company' },
  ],
}
const now = {
  ...empty,
  characters: [
    { id: 'brenna', name: 'Brenna the Bold' },
    { id: 'tam', name: 'Tam' },
  ],
  parties: [{ id: 'company', day: 2 }],
  journal: [
    { id: 'day-2', characterId: 'brenna', partyId: 'company' },
    { id: 'tams', characterId: 'tam' },
  ],
  bin: [{ id: 'osric', table: 'characters', binnedAt: 1, record: { id: 'osric', name: 'Osric' } }],
}

it('rewinds what the backup holds, and bins what is newer with its log', () => {
  const after = applied(now, restoreAll(now, backup, 7))
  expect(after.characters).toEqual(backup.characters)
  expect(after.parties).toEqual(backup.parties)
  expect(ids(after.journal)).toEqual(['day-1', 'own', 'tams'])
  expect(after.bin).toEqual([{ id: 'tam', table: 'characters', binnedAt: 7, record: now.characters[1] }])
})

it('brings one character back from the bin with its own log, and touches nothing else', () => {
  const after = applied(now, restoreCharacter(backup, 'osric'))
  expect(after.characters).toEqual([...now.characters, backup.characters[1]])
  expect(after.parties).toEqual(now.parties)
  expect(ids(after.journal)).toEqual(['day-2', 'own', 'tams'])
  expect(after.bin).toEqual([])
})

it('fills in what a damaged database lacks, and leaves newer work and the bin alone', () => {
  const more = { ...backup, characters: [...backup.characters, { id: 'wyn', name: 'Wyn' }] }
  const after = applied(now, restoreMissing(now, more))
  expect(after.characters).toEqual([...now.characters, { id: 'wyn', name: 'Wyn' }])
  expect([after.parties, after.bin]).toEqual([now.parties, now.bin])
  expect(ids(after.journal)).toEqual(['day-1', 'day-2', 'own', 'tams'])
})

it('loses no character, leaves none both listed and binned, and has nothing to do a second time', () => {
  const record = fc.record({ id: fc.constantFrom(...'abcdef', '__proto__'), name: fc.string() })
  const dump = fc
    .tuple(fc.uniqueArray(record, { selector: ({ id }) => id }), fc.nat(4))
    .map(([all, cut]) => ({
      ...empty,
      characters: all.slice(cut),
      bin: all.slice(0, cut).map((old) => ({ id: old.id, table: 'characters', binnedAt: 0, record: old })),
    }))
  fc.assert(
    fc.property(dump, dump, (before, saved) => {
      const after = applied(before, restoreAll(before, saved, 1))
      const everyone = ids([before, saved].flatMap(({ characters, bin }) => [...characters, ...bin]))
      expect(ids([...after.characters, ...after.bin])).toEqual([...new Set(everyone)])
      expect(restoreAll(after, saved, 2)).toEqual([])
    }),
  )
})
