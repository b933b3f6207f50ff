// The character and the house rules as they were at a roll, for correcting it later.
// One entry holds each whole, and those after it only what differs from that one.
import { LIMITS } from '../core/limits'
import { withoutUndefined } from '../core/plain-data'
import { characterSchema } from '../model/character'
import { houseRulesSchema } from '../model/house-rules'
import type { Entry, KeptCopy } from '../model/journal'
import { patchBetween, withPatch } from './patch'
import type { Circumstances } from './request'

type Part = 'character' | 'houseRules'

/** Past this many letters of differences, an entry holds the whole again. */
const MOST_DRIFT = 400

function kept(part: Part, now: object, log: readonly Entry[], key: string): KeptCopy | undefined {
  const base = log.findLast(({ sheet }) => sheet?.[part]?.whole)?.sheet?.[part]
  const patch = patchBetween(base && withPatch(null, base.whole!), now)
  if (base && patch.length <= MOST_DRIFT) return { key: base.key, patch }
  const whole = patchBetween(null, now)
  return whole.length <= LIMITS.textLength ? { key, whole } : undefined
}

export function keptSheet(circumstances: Circumstances, log: readonly Entry[], key: string): Entry['sheet'] {
  const { portrait, notes, gmNotes, ...character } = circumstances.character
  return withoutUndefined({
    character: kept('character', character, log, key),
    houseRules: kept('houseRules', circumstances.houseRules, log, key),
  })
}

function restored(part: Part, entry: Entry, log: readonly Entry[]): unknown {
  const own = entry.sheet?.[part]
  const whole =
    own &&
    (own.whole ??
      log.find(({ sheet }) => sheet?.[part]?.key === own.key && sheet[part].whole)?.sheet?.[part]?.whole)
  return whole && withPatch(withPatch(null, whole), own.patch ?? '[]')
}

/** Null for an entry that does not hold them: one from release 1.0, or from a copy for players. */
export function sheetThen(entry: Entry, log: readonly Entry[]): Pick<Circumstances, Part> | null {
  const character = characterSchema.safeParse(restored('character', entry, log))
  const houseRules = houseRulesSchema.safeParse(restored('houseRules', entry, log))
  if (!character.success || !houseRules.success) return null
  return { character: { ...character.data, id: entry.characterId }, houseRules: houseRules.data }
}
