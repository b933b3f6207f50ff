// The open party, and the one way that its screens change it.
import { computed, inject, provide, type InjectionKey } from 'vue'
import { answer } from '@shared/core/answer'
import type { Entry } from '@shared/model/journal'
import { withParty, type Company } from '@shared/model/party/company'
import { partySchema, type Party } from '@shared/model/party/party'
import { sentences, writesOf, type PartyEvent } from '@shared/party/event'
import { companyOf } from '@shared/party/roster/company'
import { useCharacters } from '@/storage/characters'
import { faultFinder } from '@/storage/faults'
import { useRecords } from '@/storage/records'
import type { StoredParty } from '@/storage/tables'
import { notify } from '@/ui/notices'
import { store, storedRecords } from '../checks/store'

export const faultInParty = faultFinder(partySchema, 'The party')

function openParty(id: string) {
  const [records, characters] = [useRecords(), useCharacters()]
  // The last good record stands in for the moment between a deletion and the screen closing.
  const party = computed<StoredParty>((last) => {
    const record = records.get('parties', id)
    return record && !faultInParty(record) ? record : last!
  })
  /** The party less all that a roll or the clock changes. It stays the same object until the rest does. */
  const lineUp = computed<Party>((last) => {
    const { format, version, system, setting, houseRules, members, followers, journey } = party.value
    const kept = { system, setting, houseRules, members, followers }
    const same = Object.entries(kept).every(([key, value]) => last?.[key] === value)
    const surroundings = journey?.conditions
    if (last && same && last.journey?.conditions === surroundings) return last
    return { format, version, name: '', ...kept, journey: { conditions: surroundings } }
  })
  /** Enough for the grid and the jobs, which so need no redrawing after a roll. */
  const roster = computed<Company>(() => {
    const cast = lineUp.value.members?.flatMap(({ characterId }) => characters.get(characterId) ?? []) ?? []
    return companyOf(lineUp.value, cast)
  })
  const company = computed<Company>(() => withParty(roster.value, party.value))

  const { stamp } = storedRecords()
  let last: { field?: string; entry?: Entry; revision: number } | undefined

  /** One command. Changes in a row to the same `field` make one undo step and one journal entry. False if refused. */
  function apply(happened: PartyEvent, field?: string): boolean {
    const [first, ...others] = happened.notes
    const earlier =
      field && last?.field === field && last.revision === records.revision ? last.entry : undefined
    const notes =
      earlier && first ? [{ ...first, id: earlier.id, at: earlier.at }, ...others] : happened.notes
    const stored = store(
      () => ({ ...writesOf(company.value, { ...happened, notes }, stamp), ...(field && { label: field }) }),
      { typing: Boolean(field) },
    )
    last = stored
      ? { field, entry: stored.entries.find(({ partyId }) => partyId), revision: records.revision }
      : undefined
    return Boolean(stored)
  }

  /** As `apply`, for what the user could not otherwise see happen. */
  function announce(happened: PartyEvent): boolean {
    const done = apply(happened)
    const told = happened.notes
      .slice(-2)
      .flatMap(({ title, text, gmText, unseen }) => (unseen ? [text] : [`${title}.`, text, gmText]))
    if (done && told.length) notify(sentences(...told))
    return done
  }

  /** For an action that the rules may refuse. */
  function attempt(make: () => PartyEvent, { quietly = false } = {}): boolean {
    const made = answer(make)
    if (!made.ok) notify(made.error.message, { tone: 'warn' })
    return made.ok && (quietly ? apply(made.value) : announce(made.value))
  }

  return {
    id,
    party,
    roster,
    company,
    entries: computed(() => records.entriesOf(id)),
    apply,
    announce,
    attempt,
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
