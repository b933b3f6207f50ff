// Applying a logged result to those whom it names: at any time, and once.
import { describeEffect, withEffects } from '../character/effects'
import { refuse } from '../core/answer'
import { sum } from '../core/explained'
import { same } from '../core/plain-data'
import { characterSchema, type Character } from '../model/character'
import type { Effect } from '../model/effect'
import { isAtHand } from '../model/gear/carrying'
import type { Entry } from '../model/journal'
import { followerSchema, type Follower } from '../model/party/party'
import { sound, type Records, type Writes } from '../model/writes'
import { patchBetween, withPatch } from './patch'

type Affected = Character | Follower
const isFollower = (who: Affected): who is Follower => who.format !== 'trailmark/character'

/** A stat block has no gear, so only its hit points can change. */
function affected(who: Affected, effects: Effect[]): Affected {
  if (!isFollower(who)) return withEffects(who, effects)
  const healing = effects.map((effect) =>
    effect.kind === 'heal'
      ? effect.amount
      : refuse('not-allowed', `${who.name} has a stat block, and no gear.`),
  )
  return { ...who, damage: Math.max(0, (who.damage ?? 0) - sum(healing)) }
}

/** Two rolls may have been logged for one potion. */
function refuseIfUsedUp(who: Affected, effects: Effect[]): void {
  const gear = isFollower(who) ? [] : (who.gear ?? [])
  for (const effect of effects)
    if (effect.kind === 'use-up' && !gear.some((item) => item.uid === effect.uid && isAtHand(item)))
      refuse('not-allowed', `None of this is left at hand: ${effect.name}.`)
}

function byActor({ effects = [], characterId = '' }: Entry): [id: string, effects: Effect[]][] {
  const ids = new Set(effects.map(({ on = characterId }) => on))
  return [...ids].map((id) => [id, effects.filter(({ on = characterId }) => on === id)])
}

/** The actor as these writes would leave it. */
function actorIn(
  writes: Writes,
  id: string,
  { partyId = '' }: Entry,
  records: Records,
): Affected | undefined {
  return (
    writes.characters?.find((each) => each.id === id) ??
    records.character(id) ??
    (writes.party ?? records.party(partyId))?.followers?.find((each) => each.id === id)
  )
}

function withActor(writes: Writes, who: Affected, { partyId = '' }: Entry, records: Records): Writes {
  if (!isFollower(who))
    return { ...writes, characters: [...(writes.characters ?? []).filter(({ id }) => id !== who.id), who] }
  const party = writes.party ?? records.party(partyId)!
  return {
    ...writes,
    party: { ...party, followers: party.followers?.map((each) => (each.id === who.id ? who : each)) },
  }
}

export const effectsInWords = ({ effects = [] }: Pick<Entry, 'effects'>): string =>
  effects.map(describeEffect).join('; ')

/** Adds the entry's effects to the writes, and the entry itself, marked as applied. */
export function withApplied(writes: Writes, entry: Entry, records: Records): Writes {
  if (entry.applied) refuse('not-allowed', 'This result has been applied already.')
  const applied: NonNullable<Entry['applied']> = []
  for (const [on, effects] of byActor(entry)) {
    const before =
      actorIn(writes, on, entry, records) ??
      refuse('not-allowed', 'The one whom this result affects is no longer here.')
    refuseIfUsedUp(before, effects)
    const after = affected(before, effects)
    applied.push({ on, undo: patchBetween(after, before) })
    writes = withActor(writes, after, entry, records)
  }
  return {
    ...writes,
    entries: [...writes.entries.filter(({ id }) => id !== entry.id), { ...entry, applied }],
  }
}

export const applying = (entry: Entry, records: Records): Writes =>
  sound(withApplied({ label: effectsInWords(entry), entries: [] }, entry, records))

/** Adds the undoing of an applied entry to the writes. Null if what it changed has changed again since. */
export function withTakenBack(writes: Writes, entry: Entry, records: Records): Writes | null {
  for (const [on, effects] of byActor(entry)) {
    const now = actorIn(writes, on, entry, records)
    const undo = entry.applied?.find((each) => each.on === on)?.undo
    if (!now || undo === undefined) return null
    const before = (isFollower(now) ? followerSchema : characterSchema).safeParse(withPatch(now, undo)).data
    // The undoing is right only if applying it again leads back to the present.
    if (!before || !same(affected(before, effects), now)) return null
    writes = withActor(writes, before, entry, records)
  }
  return writes
}
