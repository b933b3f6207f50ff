// What a preview says of everything but the characters' sheets.
import { fieldsOf, same } from '@shared/core/plain-data'
import { capitalised, listed, plural } from '@shared/core/text'
import { displayName } from '@shared/model/describe'
import type { Entry } from '@shared/model/journal'
import type { Dump } from '@/storage/tables'

export type State = 'The same' | 'Changed since' | 'Missing now'

export interface Compared {
  name: string
  /** What restoring everything does to it. */
  effect: string
  state: State
}

export const stateOf = (now: unknown, backedUp: unknown): State =>
  now === undefined ? 'Missing now' : same(now, backedUp) ? 'The same' : 'Changed since'

/** A damaged record may have no name. */
export const nameOf = ({ name }: { name?: unknown }): string => displayName({ name: String(name ?? '') })

const ownerOf = ({ partyId, characterId }: Entry) => partyId ?? characterId ?? ''

function journalsOf(entries: Entry[]): Map<string, Entry[]> {
  const journals = new Map<string, Entry[]>()
  for (const entry of entries) {
    if (!journals.has(ownerOf(entry))) journals.set(ownerOf(entry), [])
    journals.get(ownerOf(entry))!.push(entry)
  }

  return journals
}

function entryEffects(now: Entry[] = [], backedUp: Entry[] = []): string[] {
  const current = new Map(now.map((entry) => [entry.id, entry]))
  const returning = backedUp.filter((entry) => !same(entry, current.get(entry.id))).length
  const later = now.length - backedUp.filter(({ id }) => current.has(id)).length
  return [
    ...(later ? [plural(later, 'later entry is dropped', 'later entries are dropped')] : []),
    ...(returning ? [plural(returning, 'entry is put back', 'entries are put back')] : []),
  ]
}

const row = (name: string, effects: string[]): Compared => ({
  name,
  effect: effects.length ? `${capitalised(listed(effects))}.` : '',
  state: effects.length ? 'Changed since' : 'The same',
})

export function compareTheRest(
  now: Pick<Dump, 'parties' | 'journal' | 'settings'>,
  backup: Dump,
): Compared[] {
  const [journals, journalsThen] = [journalsOf(now.journal), journalsOf(backup.journal)]

  const parties = backup.parties.flatMap((then): Compared[] => {
    const party = now.parties.find(({ id }) => id === then.id)
    if (!party)
      return [{ name: nameOf(then), effect: 'The party comes back, with its journal.', state: 'Missing now' }]
    const parts = [
      ...(same({ ...party, houseRules: 0 }, { ...then, houseRules: 0 }) ? [] : ['its roster and journey']),
      ...(same(party.houseRules ?? {}, then.houseRules ?? {}) ? [] : ['its house rules']),
    ]
    return [
      row(nameOf(then), parts.length ? [`${parts.join(', and ')} go back to how they were`] : []),
      row(`Journal of ${nameOf(then)}`, entryEffects(journals.get(then.id), journalsThen.get(then.id))),
    ]
  })

  const [logs, logsThen] = [journals, journalsThen].map((all) =>
    backup.characters.flatMap(({ id }) => all.get(id) ?? []),
  )
  const [rules, rulesThen] = [now, backup].map(
    ({ settings }) => settings.find(({ id }) => id === 'houseRules')?.value ?? {},
  )
  return [
    ...parties,
    ...(logs!.length + logsThen!.length ? [row('Characters’ logs', entryEffects(logs, logsThen))] : []),
    ...(fieldsOf(rules).size + fieldsOf(rulesThen).size
      ? [row('House rules', same(rules, rulesThen) ? [] : ['they go back to how they were'])]
      : []),
  ]
}
