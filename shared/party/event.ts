import { afterTime, endedInWords } from '../character/commands/time'
import type { Character } from '../model/character'
import type { Card, Entry } from '../model/journal'
import type { Company } from '../model/party/company'
import { journeyOf } from '../model/party/journey'
import type { Party } from '../model/party/party'
import { sound, type Records, type Writes } from '../model/writes'
import { changedSince } from './roster/refresh'

/** A journal entry to be. Unless it has its own, it is given an id, the time, and the party's clock before the event. */
export type Note = Partial<Entry> & Pick<Entry, 'title' | 'text'>

/** All that one action does to a party. */
export interface PartyEvent {
  party: Party
  notes: Note[]
  characters?: Character[]
  /** What is on the members has been counted down already. */
  timed?: boolean
  /** For members' own logs, which go where their sheets do. */
  logs?: Note[]
  /** What Undo calls it, if not the title of its first note. */
  label?: string
}

export type DayMark = Card['marks'][number]

/** The event that leads from one company to a later state of it. */
export const between = (before: Company, after: Company, notes: Note[]): PartyEvent => ({
  party: after.party,
  notes,
  characters: changedSince(before, after),
})

export const noted = (party: Party, title: string, text = ''): PartyEvent => ({
  party,
  notes: [{ title, text }],
})

/** Players learn that the GM wrote something down, and no more. */
export const gmNote = (text: string): Note => ({ title: 'The GM makes a note', text, secret: true })

/** Players do not learn even that, since what the GM had to change would tell how a secret roll went. */
export const unseenEvent = (party: Party, text: string): PartyEvent => ({
  party,
  notes: [{ ...gmNote(text), unseen: true }],
})

export const sentences = (...parts: (string | false | null | undefined)[]): string =>
  parts.filter(Boolean).join(' ')

/** The members as the clock leaves them, and what has ended on them. A clock that is set back gives no time back. */
export function afterClock({ everyone }: Company, changed: Character[], minutes: number) {
  const characters = new Map(changed.map((character) => [character.id, character]))
  const endings: string[] = []
  for (const { id, name, character, content } of minutes > 0 ? everyone : []) {
    const before = characters.get(id) ?? character
    const after = afterTime(before, content, minutes * 60)
    if (after.character !== before) characters.set(id, after.character)
    if (after.ended.length) endings.push(`${name}: ${endedInWords(after.ended)}`)
  }
  return { characters: [...characters.values()], ended: sentences(...endings) }
}

/** The one way from an event to what is stored. `before` is the company that it happened to. Refuses the whole, or none. */
export function writesOf(before: Company, event: PartyEvent, stamp: Records['stamp']): Writes {
  const { party } = event
  const [from, until] = [journeyOf(before.party).clock, journeyOf(party).clock]
  const { characters, ended } = afterClock(before, event.characters ?? [], event.timed ? 0 : until - from)
  const notes = ended ? [...event.notes, { title: 'Time runs out', text: ended, clock: until }] : event.notes
  const entries = [
    ...(event.logs ?? []).map((note) => ({ ...stamp(), ...note })),
    ...notes.map((note) => ({ ...stamp(), clock: from, ...note, partyId: party.id })),
  ]
  const label = event.label ?? notes[0]?.title ?? 'Change the party'
  return sound({ label, party, entries, characters, notice: ended })
}
