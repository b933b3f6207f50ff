// The open party, and the one way that its screens change it.
import { faultFinder } from '@/storage/faults'
import { useRecords } from '@/storage/records'
import {
  newId,
  put,
  stamp,
  type Change as Write,
  type StoredCharacter,
  type StoredParty,
} from '@/storage/tables'
import { notify } from '@/ui/notices'
import type { Entry } from '@shared/model/journal'
import type { Change, Note } from '@shared/party/change'
import { companyOf, type Company } from '@shared/party/company'
import { journeyOf } from '@shared/party/journey'
import { partySchema, type Party } from '@shared/model/party/party'
import { computed, inject, provide, type InjectionKey } from 'vue'
import { useCharacters } from '@/storage/characters'

export const faultInParty = faultFinder(partySchema, 'The party')

export const entryIn = (party: StoredParty, note: Note & Partial<Entry>): Entry => ({
  id: newId(),
  at: stamp(),
  clock: journeyOf(party).clock,
  ...note,
  partyId: party.id,
})

function openParty(id: string) {
  const [records, characters] = [useRecords(), useCharacters()]
  // The last good record stands in for the moment between a deletion and the screen closing.
  const party = computed<StoredParty>((last) => {
    const record = records.get('parties', id)
    return record && !faultInParty(record) ? record : last!
  })
  /** The party less all that a roll or the clock changes. It stays the same object until the rest does. */
  const lineUp = computed<Party>((last) => {
    const { format, version, system, setting, houseRules, members, journey } = party.value
    const kept = { system, setting, houseRules, members }
    const same = Object.entries(kept).every(([key, value]) => last?.[key] === value)
    const conditions = journey?.conditions
    if (last && same && last.journey?.conditions === conditions) return last
    return { format, version, name: '', ...kept, journey: { conditions } }
  })
  /** Enough for the grid and the jobs, which so need no redrawing after a roll. */
  const roster = computed<Company>(() => {
    const cast = lineUp.value.members?.flatMap(({ characterId }) => characters.get(characterId) ?? []) ?? []
    return companyOf(lineUp.value, cast)
  })
  const company = computed<Company>(() => ({
    ...roster.value,
    party: party.value,
    followers: party.value.followers ?? [],
  }))

  /** The party's write. Nothing, with a message, if it could not be opened again. */
  function storing(next: Party): Write[] {
    const fault = faultInParty(next)
    if (fault) notify(`The party was not changed. ${fault}`, { tone: 'bad' })
    return fault ? [] : [put('parties', next as StoredParty)]
  }

  let last: { field?: string; entry: Entry; revision: number } | undefined

  /** One command. Changes in a row to the same `field` make one undo step and one journal entry. */
  function apply({ party: next, note, characters: edited = [] }: Change, field?: string): void {
    const writes = storing(next)
    if (!writes.length) return
    const earlier = field && last?.field === field && last.revision === records.revision ? last.entry : null
    const entry = entryIn(party.value, { ...note, ...(earlier && { id: earlier.id, at: earlier.at }) })
    if (entry.title !== earlier?.title || entry.text !== earlier.text) writes.push(put('journal', entry))
    writes.push(...edited.map((character) => put('characters', character as StoredCharacter)))
    records.commit(field ?? note.title, writes, { typing: Boolean(field) })
    last = { field, entry, revision: records.revision }
  }

  /** As `apply`, for what the user could not otherwise see happen. */
  function announce(change: Change): void {
    notify([`${change.note.title}.`, change.note.text].join(' '))
    apply(change)
  }

  return {
    id,
    party,
    roster,
    company,
    entries: computed(() => records.entriesOf(id)),
    storing,
    apply,
    announce,
  }
}

export type OpenParty = ReturnType<typeof openParty>
const PARTY: InjectionKey<OpenParty> = Symbol('party')

export function provideParty(id: string): OpenParty {
  const open = openParty(id)
  provide(PARTY, open)
  return open
}

export const useParty = (): OpenParty => inject(PARTY)!
