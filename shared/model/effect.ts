import type { Item } from './gear/item'

/** What a result does to the character who rolled. */
export type Effect =
  | { kind: 'heal'; amount: number }
  | { kind: 'gain-item'; item: Item }
  /** The flawed armour being worn falls apart, and leaves this AC. */
  | { kind: 'break-armor'; ac: number }
  | { kind: 'use-ammunition'; name: string; uid?: string }
  | { kind: 'break-weapon'; name: string; uid?: string }
