// What a restore changes, as the one command that undo reverses.
import { same } from '@shared/core/plain-data'
import { put, remove, TABLES, type Change, type Dump, type Table, type Tables } from '@/storage/tables'

const idsOf = (...lists: { id: string }[][]) => new Set(lists.flat().map(({ id }) => id))

function differences<T extends Table>(table: T, now: Tables[T][], wanted: Tables[T][]): Change[] {
  const current = new Map(now.map((record) => [record.id, record]))
  const staying = idsOf(wanted)
  return [
    ...wanted.filter((record) => !same(record, current.get(record.id))).map((record) => put(table, record)),
    ...now.filter(({ id }) => !staying.has(id)).map(({ id }) => remove(table, id)),
  ]
}

/** Everything goes back to how the backup has it. What has been made since goes to the bin, with its log. */
export function restoreAll(now: Dump, backup: Dump, binnedAt: number): Change[] {
  const restored = idsOf(backup.characters, backup.parties)
  const newer = <T extends { id: string }>(records: T[]) => records.filter(({ id }) => !restored.has(id))
  const joined = <T extends { id: string }>(...lists: T[][]) => [
    ...new Map(lists.flat().map((record) => [record.id, record])).values(),
  ]
  const wanted: Dump = {
    characters: backup.characters,
    parties: backup.parties,
    settings: backup.settings,
    journal: joined(
      now.journal.filter(({ partyId, characterId }) => !restored.has(partyId ?? characterId ?? '')),
      backup.journal,
    ),
    baselines: joined(newer(now.baselines), backup.baselines),
    bin: joined(
      newer(backup.bin),
      newer(now.bin),
      newer(now.characters).map((record) => ({ id: record.id, binnedAt, table: 'characters', record })),
      newer(now.parties).map((record) => ({ id: record.id, binnedAt, table: 'parties', record })),
    ),
  }
  return TABLES.flatMap((table) => differences(table, now[table], wanted[table]))
}

/** Adds what the backup holds and the database lacks. Whatever is there now is newer, and stays. */
export function restoreMissing(now: Dump, backup: Dump): Change[] {
  const listedOrBinned = idsOf(now.characters, now.parties, now.bin)
  return TABLES.flatMap((table) => {
    const there = ['characters', 'parties', 'bin'].includes(table) ? listedOrBinned : idsOf(now[table])
    return backup[table].filter(({ id }) => !there.has(id)).map((record) => put(table, record))
  })
}

/** The character and its own log come back. Parties, and rolls logged since, stay as they are. */
export function restoreCharacter(backup: Dump, id: string): Change[] {
  const baseline = backup.baselines.find((record) => record.id === id)
  return [
    ...backup.characters.filter((record) => record.id === id).map((record) => put('characters', record)),
    ...backup.journal
      .filter((entry) => entry.characterId === id && !entry.partyId)
      .map((entry) => put('journal', entry)),
    baseline ? put('baselines', baseline) : remove('baselines', id),
    remove('bin', id),
  ]
}
