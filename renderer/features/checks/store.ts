// Between the rules' writes and the window's records.
import type { Sheets } from '@shared/checks/logbook'
import { answer } from '@shared/core/answer'
import type { Writes } from '@shared/model/writes'
import { useCharacters } from '@/storage/characters'
import { useRecords } from '@/storage/records'
import { newId, put, stamp, type StoredCharacter, type StoredParty } from '@/storage/tables'
import { notify } from '@/ui/notices'

export function storedRecords(): Sheets {
  const [records, characters] = [useRecords(), useCharacters()]
  return {
    entry: (id) => records.get('journal', id),
    character: characters.get,
    party: (id) => records.get('parties', id),
    stamp: () => ({ id: newId(), at: stamp() }),
    log: records.entriesOf,
    rulesFor: characters.rulesFor,
    now: Date.now,
  }
}

/** One command. If the rules refuse, the user is told why and nothing changes. Returns what was stored. */
export function store(make: () => Writes, options?: { typing?: boolean }): Writes | null {
  const made = answer(make)
  if (!made.ok) {
    notify(made.error.message, { tone: 'bad' })
    return null
  }
  const { label, party, entries, characters = [], notice } = made.value
  const changes = [
    ...(party ? [put('parties', party as StoredParty)] : []),
    ...entries.map((entry) => put('journal', entry)),
    ...characters.map((character) => put('characters', character as StoredCharacter)),
  ]
  useRecords().commit(label, changes, options)
  if (notice) notify(notice)
  return made.value
}
