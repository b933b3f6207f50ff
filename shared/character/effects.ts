import { plural } from '../core/text'
import { truly } from '../gear/carrying'
import type { Item } from '../gear/schema'
import { afterBreaking, afterShot } from '../gear/wear'
import type { CharacterBase } from './base-schema'

/** What a result does to the character who rolled. */
export type Effect =
  | { kind: 'heal'; amount: number }
  | { kind: 'gain-item'; item: Item }
  /** The flawed armour being worn falls apart, and leaves this AC. */
  | { kind: 'break-armor'; ac: number }
  | { kind: 'use-ammunition'; name: string }
  | { kind: 'break-weapon'; name: string }

export function describeEffect(effect: Effect): string {
  switch (effect.kind) {
    case 'heal':
      return `Heal up to ${plural(effect.amount, 'hit point')}`
    case 'gain-item':
      return `Add to the gear: ${effect.item.name}`
    case 'break-armor':
      return 'Mark the armour as broken'
    case 'use-ammunition':
      return `Use up one shot: ${effect.name}`
    case 'break-weapon':
      return `Mark as broken: ${effect.name}`
  }
}

/** Damage is positive, healing negative. Healing stops at the maximum. */
export function withDamage<C extends CharacterBase>(character: C, amount: number): C {
  const damage = Math.max(0, (character.hitPoints?.damage ?? 0) + amount)
  return { ...character, hitPoints: { ...character.hitPoints, damage } }
}

function withEffect<C extends CharacterBase>(character: C, effect: Effect): C {
  const gear = character.gear ?? []
  if (effect.kind === 'heal') return withDamage(character, -effect.amount)
  if (effect.kind === 'gain-item') return { ...character, gear: [...gear, effect.item] }
  if (effect.kind === 'use-ammunition') return { ...character, gear: afterShot(gear, effect.name) }
  if (effect.kind === 'break-weapon') return { ...character, gear: afterBreaking(gear, effect.name) }
  const breakIfFlawed = (item: Item): Item => {
    if (item.kind !== 'armor' || !item.worn || truly(item).quality !== 'flawed') return item
    const { secret, ...revealed } = item
    return { ...revealed, quality: 'broken', ac: effect.ac }
  }
  return { ...character, gear: gear.map(breakIfFlawed) }
}

export const withEffects = <C extends CharacterBase>(character: C, effects: readonly Effect[]): C =>
  effects.reduce(withEffect, character)
