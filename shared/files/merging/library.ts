// What is on this computer, as an import leaves it file by file, and which records must be written.
import type { z } from 'zod'
import type { Character } from '../../model/character'
import { folded } from '../../core/text'
import { houseRulesSchema, NO_HOUSE_RULES, type HouseRules } from '../../model/house-rules'
import type { Entry } from '../../model/journal'
import type { Party } from '../../model/party/party'
import { fieldsOf, same } from '../../core/plain-data'
import type { Baseline } from './baseline'
import type { Side } from './merge'

export type Kept<T> = T & { id: string }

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

export const systemOf = (party: Party) => party.system ?? (party.setting ? 'd20' : 'adnd2e')

export const sameNameKey = (name: string): string =>
  folded(name)
    .replace(/[‘’ʼ`]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/\s+/g, ' ')
    .trim()

/** The rules that each character is under: those of its first party, or else the table's. */
export function rulesAmong(parties: Party[], table: HouseRules): (characterId: string) => HouseRules {
  const sound = (rules: unknown) => houseRulesSchema.safeParse(rules).data ?? NO_HOUSE_RULES
  const ofMembers = new Map(
    parties.toReversed().flatMap(({ members, houseRules }) => {
      const rules = sound(houseRules)
      return Array.isArray(members) ? members.map((each) => [each?.characterId, rules] as const) : []
    }),
  )
  const ofOthers = sound(table)
  return (id) => ofMembers.get(id) ?? ofOthers
}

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
  /** As they were before the import. */
  rulesFor(characterId: string): HouseRules
  newId(): string
}

/** The user's answers for one row. */
export const answering = ({ choices, newId }: Planning, rowKey: string) => ({
  chosen: (key: string) => choices.get(`${rowKey}:${key}`) as Side | undefined,
  goBack: choices.get(rowKey) === 'back',
  newId,
})

/** The record itself, unless it is damaged. Then its sound fields stay, and the file gives the rest. */
export function repaired<T extends object>(record: T, file: T, schema: z.ZodType): T {
  if (schema.safeParse(record).success) return record
  const sound = [...fieldsOf(record)].filter(
    ([name, value]) => schema.safeParse({ ...file, [name]: value }).success,
  )
  return { ...file, ...Object.fromEntries(sound) }
}
