import { parse, verify } from '../core/parse'
import { characterSchema, type Character } from './character'
import { displayName } from './describe'
import { entrySchema, type Entry } from './journal'
import { partySchema, type Party } from './party/party'

/** All that one action stores. It is written, and undone, as a whole. */
export interface Writes {
  /** What Undo calls it. */
  label: string
  entries: Entry[]
  characters?: Character[]
  party?: Party
  /** What the user could not otherwise see happen. */
  notice?: string
}

/** Refuses the whole if any part could not be opened again. */
export function sound(writes: Writes): Writes {
  if (writes.party) verify(partySchema, writes.party, 'Nothing was changed. The party')
  for (const character of writes.characters ?? [])
    verify(characterSchema, character, `Nothing was changed. ${displayName(character)}`)
  for (const entry of writes.entries) parse(entrySchema, entry, 'Nothing was changed. The journal entry')
  return writes
}

/** What is stored, as the rules may read it. */
export interface Records {
  entry(id: string): Entry | undefined
  character(id: string): Character | undefined
  party(id: string): Party | undefined
  /** The id and the time of a new entry. */
  stamp(): Pick<Entry, 'id' | 'at'>
}
