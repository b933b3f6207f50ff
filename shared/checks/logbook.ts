import { withoutUndefined } from '../core/plain-data'
import type { Character } from '../model/character'
import type { HouseRules } from '../model/house-rules'
import type { Entry } from '../model/journal'
import type { Procedure, Values } from '../model/procedure'
import type { Records, Writes } from '../model/writes'
import { fitted, type Circumstances } from './request'
import { keptSheet } from './sheet-then'

/** What storing `next` in place of the logged `old` takes. It may refuse. */
export type Amend = (old: Entry, next: Entry) => Writes

/** Where an open check's rolls go: a character's log, or a party's journal. */
export interface Logbook extends Records {
  circumstances(procedure: Procedure, typed: Values): Circumstances
  offers(procedure: Procedure): boolean
  /** `began` is what the roll began with. */
  record(entry: Entry, began: Circumstances): { writes: Writes; amend: Amend }
}

export const amendAlone: Amend = (old, next) => ({
  label: `Correct ${next.title}`,
  entries: [withoutUndefined({ ...next, sheet: old.sheet })],
})

export interface Sheets extends Records {
  /** Oldest first. */
  log(characterId: string): readonly Entry[]
  rulesFor(characterId: string): HouseRules
  /** Milliseconds since 1970. */
  now(): number
}

const HOUR_MS = 3_600_000

/** A sheet has no clock of its own, so it goes by the real one. */
function fromTheLog({ id, sinceSuccess }: Procedure, log: readonly Entry[], now: number): Values {
  const last = sinceSuccess && log.findLast(({ check }) => check?.procedure === id && check.success)
  return last ? { [sinceSuccess]: Math.floor((now - (last.realTime ?? last.at)) / HOUR_MS) } : {}
}

export function sheetLogbook(opened: Character & { id: string }, sheets: Sheets): Logbook {
  const { id } = opened
  return {
    ...sheets,
    circumstances: (procedure) => ({
      // A deleted character's panel may draw once more before it goes.
      character: sheets.character(id) ?? opened,
      houseRules: sheets.rulesFor(id),
      filled: fitted(procedure, fromTheLog(procedure, sheets.log(id), sheets.now())),
    }),
    offers: () => true,
    record: (entry, began) => ({
      writes: {
        label: entry.title,
        entries: [{ ...entry, sheet: keptSheet(began, sheets.log(id), entry.id) }],
      },
      amend: amendAlone,
    }),
  }
}
