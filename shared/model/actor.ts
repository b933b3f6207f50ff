import type { Character, System } from './character'
import type { Creature } from './creature'

/** A creature in play. Its `id` and `name` are its own, and the rest is its kind's. */
export type StatBlock = Creature & { system: System }

/** Whoever can roll, or be reached by a result. */
export type Actor = Character | StatBlock

export const isCharacter = (actor: Actor): actor is Character => actor.format === 'trailmark/character'
