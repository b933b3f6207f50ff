// Between an import's plan and the database.
import { everyCharacterOf, type Incoming } from '@shared/files/incoming'
import { sameNameKey, type Library } from '@shared/files/merging/library'
import type { ImportPlan } from '@shared/files/merging/plan'
import { useRecords } from '@/storage/records'
import { useSetting } from '@/storage/settings'
import { put, remove } from '@/storage/tables'

const present = <T>(records: (T | undefined)[]): T[] => records.filter((record) => record !== undefined)

/** Loads only the records that these files could match. */
export async function libraryFor(files: Incoming[]): Promise<Library> {
  const records = useRecords()
  const arriving = files.flatMap(everyCharacterOf)
  const named = present([...arriving, ...files.map((file) => file.party)].map((each) => each?.id))
  const names = new Set(arriving.filter(({ id }) => !id).map(({ name }) => sameNameKey(name)))
  if (names.size) await records.listAll()
  const namesakes = records.listings.filter(({ name }) => names.has(sameNameKey(name)) || names.has(''))
  const ids = [...new Set([...named, ...namesakes.map(({ id }) => id)])]
  const entries = [
    ...arriving.flatMap(({ log = [] }) => log),
    ...files.flatMap(({ party }) => party?.journal ?? []),
  ]

  const [characters, baselines, journal, bin] = await Promise.all([
    records.load('characters', ids).then(present),
    records.load('baselines', [...ids, ...records.parties.map(({ id }) => id)]).then(present),
    records
      .load(
        'journal',
        entries.map(({ id }) => id),
      )
      .then(present),
    records.load('bin', named).then(present),
  ])
  const binned = bin.filter(({ table, id }) => !records.get(table, id))
  return {
    characters: [
      ...characters,
      ...binned.flatMap((each) => (each.table === 'characters' ? each.record : [])),
    ],
    parties: [...records.parties, ...binned.flatMap((each) => (each.table === 'parties' ? each.record : []))],
    baselines,
    journal,
    houseRules: useSetting('houseRules').value,
    binned: binned.map(({ id }) => id),
  }
}

/** One undo step and one transaction. Resolves to whether it is on disk. */
export async function commitImport({ writes }: ImportPlan, library: Library): Promise<boolean> {
  const records = useRecords()
  const { characters, baselines, parties, journal, houseRules } = writes
  // Every record that is replaced was loaded for the plan, and the rest are new.
  records.commit('Import', [
    ...characters.map((record) => put('characters', record)),
    ...baselines.map((record) => put('baselines', record)),
    ...parties.map((record) => put('parties', record)),
    ...journal.map((record) => put('journal', record)),
    ...library.binned.map((id) => remove('bin', id)),
    ...(houseRules ? [put('settings', { id: 'houseRules', value: houseRules })] : []),
  ])
  return records.flush()
}
