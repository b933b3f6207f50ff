// A check that is open in the panel, as a state machine.
import { answer, refuse } from '../core/answer'
import { same } from '../core/plain-data'
import { gameOf } from '../games'
import type { Entry } from '../model/journal'
import type { CheckChoice, Procedure, Values } from '../model/procedure'
import { sound, type Writes } from '../model/writes'
import { bind, checkOf } from './check'
import { isOpenTo } from './choices'
import { correctionOf, hiding } from './correction'
import { entryOf } from './entry'
import { amendAlone, type Amend, type Logbook } from './logbook'
import { procedureById } from './procedures'
import { requestOf, type Circumstances } from './request'
import { sheetThen } from './sheet-then'

//
//   asking ──dice──▶ rolling ──last die──▶ logged ──correct──▶ correcting ──save or cancel──▶ logged
//
// Three moves store anything: the last die, Save, and hiding a logged roll. A logged roll is read from its
// entry and never from a copy, so the panel follows Undo and Redo.

export type Die = { sides: number; face: number }

/** Inputs and dice that have yet to be stored. */
interface Sketch {
  typed: Values
  dice: Die[]
  secret: boolean
}

/** From its first die on, a roll keeps the circumstances that it `began` with. */
interface Logged {
  began: Circumstances
  entryId: string
  amend: Amend
}

type Phase =
  | { name: 'asking' }
  | { name: 'rolling'; began: Circumstances; dice: Die[] }
  | ({ name: 'logged' } & Logged)
  | ({ name: 'correcting'; draft: Sketch } & Logged)

export interface OpenCheck {
  procedure: Procedure
  /** The inputs that it was opened with. */
  opening: Values
  /** What the user has set for the next roll. */
  typed: Values
  secret: boolean
  phase: Phase
}

export type Move =
  | { kind: 'set'; name: string; value: unknown }
  | { kind: 'secret'; secret: boolean }
  | ({ kind: 'switch' } & CheckChoice)
  /** After a logged roll, these begin another. With none, it logs a result that needs no more. */
  | { kind: 'dice'; dice: Die[] }
  | { kind: 'change-die'; place: number; face: number }
  | { kind: 'take-back' | 'restart' | 'correct' | 'save' | 'cancel' }

const ASKING: Phase = { name: 'asking' }

export function openCheck({ procedure: id, with: opening = {} }: CheckChoice): OpenCheck {
  const procedure = procedureById(id)!
  return { procedure, opening, typed: opening, secret: Boolean(procedure.secret), phase: ASKING }
}

function sketchOf(procedure: Procedure, { check, secret }: Entry): Sketch {
  const { with: inputs, rolls, spare = [] } = check!
  // An input that may be empty, and was, must not be filled in again.
  const empty = Object.entries(procedure.inputs).filter(
    ([, field]) => field.default === undefined && !field.required,
  )
  return {
    typed: { ...Object.fromEntries(empty.map(([name]) => [name, undefined])), ...inputs },
    dice: [...rolls, ...spare].map(({ sides, face }) => ({ sides, face })),
    secret: secret === true,
  }
}

/** A roll from a character's log, opened to be corrected: on its sheet as it was, if the log holds that. */
export function reopenCheck(entry: Entry, book: Logbook, log: readonly Entry[]): OpenCheck {
  const check = openCheck({ procedure: entry.check!.procedure, with: entry.check!.with })
  const began = { ...book.circumstances(check.procedure, {}), ...sheetThen(entry, log), filled: {} }
  const draft = sketchOf(check.procedure, entry)
  const phase: Phase = { name: 'correcting', began, entryId: entry.id, amend: amendAlone, draft }
  return { ...check, secret: draft.secret, phase }
}

/** Each die that is asked for takes the first unused one of its kind, so other inputs keep the same dice. */
function played(procedure: Procedure, circumstances: Circumstances, { typed, dice }: Sketch) {
  const request = requestOf(procedure, circumstances, typed)
  const spare = [...dice]
  const take = (sides: number) => {
    const place = spare.findIndex((die) => die.sides === sides)
    return place < 0 ? undefined : spare.splice(place, 1)[0]!.face
  }
  const { refusal } = circumstances
  const outcome = answer(() => (refusal ? refuse('not-allowed', refusal) : checkOf(request, take)))
  return { request, outcome, result: outcome.ok ? outcome.value : null, spare }
}

/** All that the panel shows. */
export function viewOf(check: OpenCheck, book: Logbook) {
  const { procedure, typed, secret } = check
  const entry = 'entryId' in check.phase ? book.entry(check.phase.entryId) : undefined
  // Undo has taken the entry away, and Redo may bring it back.
  const phase = 'entryId' in check.phase && !entry ? ASKING : check.phase
  const circumstances = phase.name === 'asking' ? book.circumstances(procedure, typed) : phase.began
  const sketch =
    phase.name === 'correcting'
      ? phase.draft
      : entry
        ? { ...sketchOf(procedure, entry), secret }
        : { typed, secret, dice: phase.name === 'rolling' ? phase.dice : [] }
  return { phase, entry, circumstances, ...sketch, ...played(procedure, circumstances, sketch) }
}
export type CheckView = ReturnType<typeof viewOf>

/** Ready for another roll, with the inputs of the last. */
export function restarted(check: OpenCheck, book: Logbook): OpenCheck {
  const last = 'entryId' in check.phase && book.entry(check.phase.entryId)?.check
  if (!last) return { ...check, phase: ASKING }
  const typed = Object.entries(check.typed)
    // The roll just made may be the new last success.
    .filter(([name]) => name !== check.procedure.sinceSuccess)
    .map(([name, value]) => [name, name in last.with ? last.with[name] : value])
  return { ...check, typed: Object.fromEntries(typed), phase: ASKING }
}

function withInput({ procedure }: OpenCheck, typed: Values, name: string, value: unknown): Values {
  const anotherTalent = name === 'id' && gameOf(procedure).talents.plainCheck === procedure
  return { ...typed, ...(anotherTalent && { specialty: undefined }), [name]: value }
}

function switched(check: OpenCheck, choice: CheckChoice): OpenCheck {
  const procedure = procedureById(choice.procedure)!
  // A family's procedures share their facts, such as a trail's age, where the input is the very same.
  const kept = Object.entries(check.typed).filter(
    ([name]) => procedure.inputs[name] === check.procedure.inputs[name],
  )
  const typed = { ...check.opening, ...Object.fromEntries(kept), ...choice.with }
  // Only the user ever clears the tick.
  return { ...check, procedure, typed, secret: check.secret || Boolean(procedure.secret), phase: ASKING }
}

export interface Advance {
  check: OpenCheck
  /** To be stored as one step of Undo. */
  writes?: Writes
  /** Why nothing was stored. */
  refusal?: string
}

function withDice(check: OpenCheck, dice: Die[], book: Logbook): Advance {
  const { circumstances: began, dice: thrown, result: before } = viewOf(check, book)
  if (!before) return { check }
  const rolling: OpenCheck = { ...check, phase: { name: 'rolling', began, dice: [...thrown, ...dice] } }
  const { request, result } = viewOf(rolling, book)
  if (!result || result.needs) return { check: thrown.length + dice.length ? rolling : check }
  const recorded = answer(() => {
    // Another roll may have used up the day's try since this one began.
    const { refusal } = book.circumstances(check.procedure, check.typed)
    if (refusal) refuse('not-allowed', refusal)
    const entry = entryOf(request, result, book.stamp(), check.secret)
    const { writes, amend } = book.record(entry, began)
    return { writes: sound(writes), phase: { name: 'logged', began, entryId: entry.id, amend } as const }
  })
  if (!recorded.ok) return { check: rolling, refusal: recorded.error.message }
  return { check: { ...check, phase: recorded.value.phase }, writes: recorded.value.writes }
}

function correcting(
  check: OpenCheck,
  phase: Phase & { name: 'correcting' },
  move: Move,
  book: Logbook,
): Advance {
  const { draft, ...logged } = phase
  const drafted = (change: Partial<Sketch>): Advance => ({
    check: { ...check, phase: { ...phase, draft: { ...draft, ...change } } },
  })
  const done: OpenCheck = { ...check, phase: { ...logged, name: 'logged' } }
  switch (move.kind) {
    case 'set':
      return drafted({ typed: withInput(check, draft.typed, move.name, move.value) })
    case 'secret':
      return drafted({ secret: move.secret })
    case 'dice':
      return drafted({ dice: [...draft.dice, ...move.dice] })
    case 'change-die':
      return drafted({
        dice: draft.dice.map((die, place) => (place === move.place ? { ...die, face: move.face } : die)),
      })
    case 'cancel':
      return { check: done }
    case 'save': {
      const view = viewOf(check, book)
      const saved = answer(() => correctionOf(view, phase.amend, book))
      if (!saved.ok) return { check, refusal: saved.error.message }
      const changed = Object.entries(draft.typed).filter(
        ([name, value]) => !same(value, view.entry!.check!.with[name]),
      )
      const typed = { ...check.typed, ...Object.fromEntries(changed) }
      return { check: { ...done, typed, secret: draft.secret }, writes: saved.value.writes ?? undefined }
    }
    default:
      return { check }
  }
}

export function advance(check: OpenCheck, move: Move, book: Logbook): Advance {
  const view = viewOf(check, book)
  const { phase, entry } = view
  if (phase.name === 'correcting') return correcting(check, phase, move, book)
  const next = phase.name === 'rolling' ? check : restarted(check, book)
  switch (move.kind) {
    case 'set':
      return { check: { ...next, typed: withInput(check, next.typed, move.name, move.value) } }
    case 'secret': {
      // Ticking hides the roll just made as well. Unticking is for the next one, and reveals nothing unasked.
      const hides = move.secret && phase.name === 'logged' && !entry!.secret
      return {
        check: { ...check, secret: move.secret },
        writes: hides ? hiding(view, phase.amend, book) : undefined,
      }
    }
    case 'switch':
      return { check: switched(next, move) }
    case 'dice':
      return withDice(next, move.dice, book)
    case 'take-back':
      if (phase.name !== 'rolling') return { check }
      return {
        check: {
          ...check,
          phase: phase.dice.length > 1 ? { ...phase, dice: phase.dice.slice(0, -1) } : ASKING,
        },
      }
    case 'restart':
      return { check: restarted(check, book) }
    case 'correct':
      if (phase.name !== 'logged') return { check }
      return {
        check: {
          ...check,
          phase: { ...phase, name: 'correcting', draft: sketchOf(check.procedure, entry!) },
        },
      }
    default:
      return { check }
  }
}

/** The check that a logged result leads to, if the character can make it. */
export function sequelOf({ procedure }: OpenCheck, { phase, entry, circumstances }: CheckView) {
  if (phase.name !== 'logged') return null
  const { character, houseRules } = circumstances
  if (entry!.check!.success) {
    const bound = answer(() => bind(procedure, character, houseRules))
    return bound.ok ? bound.value.sequel(entry!.check!.facts) : null
  }
  const next = procedureById(procedure.onFailure ?? '')
  return next && isOpenTo(next, character) ? { label: `Try ${next.family}`, procedure: next.id } : null
}
