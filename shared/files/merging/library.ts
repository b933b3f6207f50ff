// What is on this computer, as an import leaves it file by file, and which records must be written.
import type { z } from 'zod'
import type { Character } from '../../model/character'
import { folded } from '../../core/text'
import type { HouseRules } from '../../model/house-rules'
import { entryForPlayers, type Entry } from '../../model/journal'
import type { Party } from '../../model/party/party'
import { fieldsOf, same } from '../../core/plain-data'
import type { Worded } from './words'

export type Kept<T> = T & { id: string }
export type Baseline = { id: string; character: Character }

/** It need hold only the characters and entries that the files could match. */
export interface Library {
  characters: Kept<Character>[]
  baselines: Baseline[]
  parties: Kept<Party>[]
  journal: Entry[]
  houseRules: HouseRules
  /** The ids of those characters and parties above that are in the bin. Importing one brings it back. */
  binned: string[]
}

export const sameNameKey = (name: string): string => folded(name).replace(/\s+/g, ' ').trim()

function shelfOf<T extends { id: string }>(records: T[], binnedIds: string[] = []) {
  const binned = new Set(binnedIds)
  const before = new Map(records.map((record) => [record.id, record]))
  const changed = new Map<string, T>()
  return {
    get: (id: string | undefined) => changed.get(id ?? '') ?? before.get(id ?? ''),
    isBinned: (id: string) => binned.has(id),
    all: () => [...new Map([...before, ...changed]).values()],
    put: (record: T) => void changed.set(record.id, record),
    writes: () =>
      [...changed.values()].filter((record) => binned.has(record.id) || !same(record, before.get(record.id))),
  }
}

export const shelvesOf = (library: Library) => ({
  characters: shelfOf(library.characters, library.binned),
  baselines: shelfOf(library.baselines),
  parties: shelfOf(library.parties, library.binned),
  journal: shelfOf(library.journal),
})
export type Shelves = ReturnType<typeof shelvesOf>

/** What every step of a plan works with. */
export interface Planning {
  shelves: Shelves
  /** The user's answers, by the keys that the plan's rows give. */
  choices: ReadonlyMap<string, string>
  newId(): string
}

export interface Row {
  key: string
  name: string
  /** "Human ranger 4". */
  line: string
  outcome: 'new' | 'unbinned' | 'update' | 'same'
  /** Set when the match is by name alone. Choosing `new` for the row's key turns it down. */
  namesake?: string
  differences: Worded[]
  /** Entries added to its log or journal, or revealed. */
  entries: number
}

/** Told by its content, since a player's own full copy passes such entries on without saying so. */
const isWithheld = (entry: Entry) => Boolean(entry.secret) && same(entry, entryForPlayers(entry))

/** An entry here gives way only to a fuller copy of it. Returns how many were taken. */
export function takeEntries({ shelves }: Planning, entries: Entry[]): number {
  const taken = entries.filter((entry) => {
    const mine = shelves.journal.get(entry.id)
    if (!mine) return true
    if (!mine.secret) return entry.gmText && !mine.gmText
    return !entry.secret || (isWithheld(mine) && !isWithheld(entry))
  })
  for (const entry of taken) {
    const mine = shelves.journal.get(entry.id)
    const { secret, ...known } = mine ?? entry
    shelves.journal.put(mine ? { ...known, ...entry } : entry)
  }
  return taken.length
}

/** The record itself, unless it is damaged. Then its sound fields stay, and the file gives the rest. */
export function repaired<T extends object>(record: T, file: T, schema: z.ZodType): T {
  if (schema.safeParse(record).success) return record
  const sound = [...fieldsOf(record)].filter(
    ([name, value]) => schema.safeParse({ ...file, [name]: value }).success,
  )
  return { ...file, ...Object.fromEntries(sound) }
}
