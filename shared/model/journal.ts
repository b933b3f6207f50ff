// One kind of entry serves a character's log and a party's journal.
import { z } from 'zod'
import { LIMITS } from '../core/limits'
import { identifier, listOf, longText, shortText } from '../core/parse'
import { effectSchema } from './effect'

const linesSchema = z.array(
  z.looseObject({
    label: longText,
    amount: z.number(),
    source: shortText,
    type: shortText.optional(),
    situation: longText.optional(),
    reason: longText.optional(),
  }),
)

const explainedSchema = z
  .looseObject({
    value: z.number(),
    lines: linesSchema,
    ignored: linesSchema.optional(),
    situational: linesSchema.optional(),
    key: longText.optional(),
    itemKey: longText.optional(),
  })
  .nullable()

/** A roll with its numbers as they were, whatever becomes of the sheet. */
const recordedCheckSchema = z.looseObject({
  procedure: identifier,
  with: z.record(z.string(), z.unknown()),
  target: explainedSchema,
  bonus: explainedSchema,
  dc: explainedSchema,
  rolls: listOf(
    z.looseObject({
      sides: z.number(),
      label: longText,
      face: z.number(),
      against: shortText.nullable(),
      success: z.boolean().nullable(),
    }),
  ),
  /** Dice that a correction left unused. */
  spare: listOf(z.looseObject({ sides: z.number(), face: z.number() })).optional(),
  success: z.boolean(),
  facts: z.record(z.string(), z.union([z.string(), z.number(), z.boolean(), z.null()])),
})
export type RecordedCheck = z.infer<typeof recordedCheckSchema>

/** Either `whole`, or a `patch` to the whole of the same `key`, which an earlier entry holds. */
const keptCopySchema = z.looseObject({
  key: identifier,
  whole: longText.optional(),
  patch: longText.optional(),
})
export type KeptCopy = z.infer<typeof keptCopySchema>

const cardSchema = z.looseObject({
  headline: longText,
  marks: listOf(z.looseObject({ text: longText, tone: z.enum(['plain', 'good', 'warn', 'bad']) })),
})
export type Card = z.infer<typeof cardSchema>

export const entrySchema = z.looseObject({
  id: identifier,
  /** Entries sort by it. It is the time in milliseconds since 1970, unless that would put the entry before an older one. */
  at: z.number(),
  /** The time, where `at` is not. */
  realTime: z.number().optional(),
  characterId: identifier.optional(),
  partyId: identifier.optional(),
  /** The party's clock, in minutes since the start of day 1. */
  clock: z.number().optional(),
  /** Never gives a secret result away: "Osric: Animal Lore". */
  title: longText,
  text: longText,
  /** What players never see, even once the entry is revealed: whose trail it was, or that the party is lost. */
  gmText: longText.optional(),
  /** A day in brief. `text` has its figures. */
  card: cardSchema.optional(),
  /** A day's card speaks for it. */
  inCard: z.boolean().optional(),
  check: recordedCheckSchema.optional(),
  /** What players get in place of the text and the check, where an item's secret has changed the numbers. */
  seeming: z.looseObject({ text: longText, check: recordedCheckSchema.optional() }).optional(),
  /** What the result does, if it is applied. */
  effects: listOf(effectSchema).optional(),
  /** Present once it is, with the way back for each actor that it reached. */
  applied: listOf(z.looseObject({ on: identifier, undo: z.string() })).optional(),
  /** What a roll on a sheet was made with, for correcting it. */
  sheet: z
    .looseObject({ character: keptCopySchema.optional(), houseRules: keptCopySchema.optional() })
    .optional(),
  /** Until it is revealed, players see the title alone. False once it has been. */
  secret: z.boolean().optional(),
  /** A secret of which players see not even the title. */
  unseen: z.boolean().optional(),
})
export type Entry = z.infer<typeof entrySchema>

export const entriesSchema = z.array(entrySchema).max(LIMITS.journalEntries)

/** Keeps what is listed and nothing else, so that success, failure and a misreading all look alike. */
export function entryForPlayers(entry: Entry): Entry {
  // These may hold an item's hidden flaw.
  const { gmText, effects, applied, sheet, seeming, check, ...rest } = entry
  const open = { ...rest, ...(seeming ?? (check && { check })) }
  // That it was applied is kept, or the player who rolled it could apply it again.
  if (!entry.secret) return applied ? { ...open, applied: [] } : open
  const { id, at, characterId, partyId, clock, title, inCard } = entry
  return {
    id,
    at,
    characterId,
    partyId,
    clock,
    title,
    ...(inCard && { inCard }),
    text: 'Only the GM knows the rest.',
    secret: true,
  }
}

export const entriesForPlayers = (entries: readonly Entry[]): Entry[] =>
  entries.filter(({ secret, unseen }) => !(secret && unseen)).map(entryForPlayers)
