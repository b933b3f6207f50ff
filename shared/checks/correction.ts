// Storing a corrected roll: whole, or not at all.
import { answer, refuse } from '../core/answer'
import { same } from '../core/plain-data'
import type { Entry } from '../model/journal'
import { sound, type Records, type Writes } from '../model/writes'
import { effectsInWords, withApplied, withTakenBack } from './applying'
import { entryOf, hidden } from './entry'
import type { Amend } from './logbook'
import type { CheckView } from './open-check'

export interface Correction {
  /** Null if the draft is the roll as it stands. */
  writes: Writes | null
  /** What becomes of a result that has been applied. It is shown before the user saves. */
  warning: string | null
}

function withItsEffects(old: Entry, next: Entry, amend: Amend, records: Records): Correction {
  const amended = amend(old, next)
  const stored = amended.entries.find(({ id }) => id === next.id)!
  const stillApplied = (entry: Entry): Writes => ({
    ...amended,
    entries: amended.entries.map((each) => (each === stored ? { ...entry, applied: old.applied } : each)),
  })
  if (!old.applied) return { writes: amended, warning: null }
  if (same(old.effects, next.effects)) return { writes: stillApplied(stored), warning: null }

  const was = `“${effectsInWords(old)}”`
  const takenBack = withTakenBack(amended, old, records)
  // The entry goes on saying what was applied, so that nothing can be applied on top of it.
  if (!takenBack)
    return {
      writes: stillApplied({ ...stored, effects: old.effects }),
      warning: `${was} was applied, and the sheet has changed since. It stays as it is: adjust the sheet by hand.`,
    }
  if (!stored.effects) return { writes: takenBack, warning: `Saving takes back ${was}.` }
  return {
    writes: withApplied(takenBack, stored, records),
    warning: `Saving takes back ${was}, and applies “${effectsInWords(stored)}”.`,
  }
}

/** Refuses a draft that is unfinished, or that the rules or the journey do not allow. */
export function correctionOf(view: CheckView, amend: Amend, records: Records): Correction {
  const { outcome, request, spare, secret } = view
  const old = view.entry!
  if (!outcome.ok) refuse(outcome.error.code, outcome.error.message)
  if (outcome.value.needs)
    refuse('not-allowed', `It needs another d${outcome.value.needs.sides} before it can be saved.`)
  const fresh = entryOf(request, outcome.value, { id: old.id, at: old.at }, secret)
  const next: Entry = {
    ...fresh,
    // A die that is no longer needed is kept for the next correction.
    check: { ...fresh.check!, ...(spare.length > 0 && { spare }) },
    // Once secret and now open, it is a revealed roll.
    ...(!secret && old.secret !== undefined && { secret: false }),
  }
  if (same(old.check, next.check) && old.secret === next.secret) return { writes: null, warning: null }
  const { writes, warning } = withItsEffects(old, next, amend, records)
  return { writes: sound(writes!), warning }
}

/** Hides a logged roll. If what it did can no longer be withdrawn, its entry alone is hidden. */
export function hiding(view: CheckView, amend: Amend, records: Records): Writes {
  const entry = view.entry!
  const label = `Hide ${entry.title}`
  const whole =
    same(view.result?.target, entry.check!.target) &&
    answer(() => correctionOf({ ...view, secret: true }, amend, records))
  if (whole && whole.ok) return { ...whole.value.writes!, label }
  const notice = entry.partyId && 'The roll is hidden. What it has already changed on the journey stays.'
  return { label, entries: [{ ...entry, ...hidden(entry.check!.procedure) }], notice }
}
