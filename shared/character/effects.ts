import { plural } from '../core/text'
import type { CharacterBase } from '../model/character-base'
import type { Effect } from '../model/effect'
import { truly } from '../model/gear/carrying'
import type { Item } from '../model/gear/item'
import { afterBreaking, afterShot } from '../model/gear/wear'
import { withIdentities } from '../model/identities'
import { isSameOngoing, ongoingOf, withOngoing, type Ongoing } from '../model/ongoing'
import { spentOf } from '../model/spells/spellcasting'
import { withHealing, withWounds } from './commands/health'

export function describeEffect(effect: Effect): string {
  switch (effect.kind) {
    case 'heal':
      return `Heal up to ${plural(effect.amount, 'hit point')}`
    case 'wear-down':
      return `Take ${effect.amount} nonlethal damage, and be fatigued`
    case 'gain-item':
      return `Add to the gear: ${effect.item.name}`
    case 'break-armor':
      return 'Mark the armour as broken'
    case 'use-ammunition':
      return `Use up one shot: ${effect.name}`
    case 'use-up':
      return `Use up one: ${effect.name}`
    case 'spend-use':
      return `Spend a use of ${effect.name}`
    case 'put-in-effect':
    case 'put-spell-on':
      return `Put in effect: ${effect.name}`
    case 'break-weapon':
      return `Mark as broken: ${effect.name}`
  }
}

/** Tired until the next rest. Exhaustion takes the place of fatigue, and fatigue adds nothing to it. */
export function wearied<C extends CharacterBase>(character: C, id: 'fatigued' | 'exhausted'): C {
  const all = ongoingOf(character)
  if (all.some((each) => each.id === id || each.id === 'exhausted')) return character
  return withOngoing(character, [
    ...all.filter((each) => each.id !== 'fatigued'),
    { kind: 'condition', id, untilRest: true },
  ])
}

function wornDown<C extends CharacterBase>(character: C, amount: number): C {
  const hurt = withWounds(character, { nonlethal: (character.hitPoints?.nonlethal ?? 0) + amount })
  return wearied(hurt, 'fatigued')
}

function withEffect<C extends CharacterBase>(character: C, effect: Effect): C {
  const gear = character.gear ?? []
  if (effect.kind === 'heal') return withHealing(character, effect.amount)
  if (effect.kind === 'wear-down') return wornDown(character, effect.amount)
  if (effect.kind === 'gain-item') return { ...character, gear: [...gear, effect.item] }
  if (effect.kind === 'spend-use')
    return {
      ...character,
      usesSpent: { ...character.usesSpent, [effect.feature]: spentOf(character, effect.feature) + 1 },
    }
  if (effect.kind === 'put-in-effect' || effect.kind === 'put-spell-on') {
    const held: Ongoing = {
      ...('spell' in effect ? { kind: 'spell', id: effect.spell } : { kind: 'feature', id: effect.feature }),
      level: effect.level,
      ...(effect.seconds && { secondsLeft: effect.seconds }),
    }
    return withOngoing(character, [
      ...ongoingOf(character).filter((each) => !isSameOngoing(each, held)),
      held,
    ])
  }
  if (effect.kind === 'use-ammunition' || effect.kind === 'use-up')
    return { ...character, gear: afterShot(gear, effect.uid) }
  if (effect.kind === 'break-weapon') return { ...character, gear: afterBreaking(gear, effect.uid) }
  const breakIfFlawed = (item: Item): Item => {
    if (item.kind !== 'armor' || !item.worn || truly(item).quality !== 'flawed') return item
    const { secret, ...revealed } = item
    return { ...revealed, quality: 'broken', ac: effect.ac }
  }
  return { ...character, gear: gear.map(breakIfFlawed) }
}

/** Without `newId`, a new item's identity comes from its name. */
export const withEffects = <C extends CharacterBase>(
  character: C,
  effects: readonly Effect[],
  newId?: () => string,
): C => withIdentities(effects.reduce(withEffect, character), newId)
