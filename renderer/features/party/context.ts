// The open party, and the one way that its screens change it.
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
import type { Character } from '@shared/character/schema'
import { answer } from '@shared/core/answer'
import { parse } from '@shared/core/parse'
import type { HouseRules } from '@shared/house-rules/schema'
import type { Entry } from '@shared/journal'
import type { Change, Note } from '@shared/party/change'
import { companyOf, type Company } from '@shared/party/company'
import { journeyOf } from '@shared/party/journey'
import { partySchema, type Party } from '@shared/party/schema'
import { sheetOf, type Sheet } from '@shared/sheet'
import { computed, inject, provide, type InjectionKey } from 'vue'
import { useCharacters } from '../character/characters'

const faults = new WeakMap<object, string | null>()

/** Why the record cannot be used as a party, or null. */
export function faultInParty(party: object): string | null {
  if (!faults.has(party)) {
    const checked = answer(() => parse(partySchema, party, 'The party'))
    faults.set(party, checked.ok ? null : checked.error.message)
  }
  return faults.get(party)!
}

// Kept apart from the characters' own cache, which may hold a sheet under another party's rules.
const sheets = new WeakMap<Character, { rules?: HouseRules; sheet: Sheet }>()
function sheetFor(character: Character, rules?: HouseRules): Sheet {
  if (sheets.get(character)?.rules !== rules)
    sheets.set(character, { rules, sheet: sheetOf(character, rules) })
  return sheets.get(character)!.sheet
}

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
  const company = computed<Company>(() => {
    const cast = party.value.members?.flatMap(({ characterId }) => characters.get(characterId) ?? []) ?? []
    return companyOf(party.value, cast, sheetFor)
  })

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

  return { id, party, company, entries: computed(() => records.entriesOf(id)), storing, apply, announce }
}

export type OpenParty = ReturnType<typeof openParty>
const PARTY: InjectionKey<OpenParty> = Symbol('party')

export function provideParty(id: string): OpenParty {
  const open = openParty(id)
  provide(PARTY, open)
  return open
}

export const useParty = (): OpenParty => inject(PARTY)!
