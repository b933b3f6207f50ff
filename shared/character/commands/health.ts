// Wounds of every kind, and their healing.
import { withFields, withoutUndefined } from '../../core/plain-data'
import { capitalised } from '../../core/text'
import { sheetOf } from '../../games'
import type { Character } from '../../model/character'
import type { CharacterBase } from '../../model/character-base'
import type { Command } from '../../model/command'
import { displayName } from '../../model/describe'
import type { HouseRules } from '../../model/house-rules'
import { ongoingOf, withOngoing } from '../../model/ongoing'

type Wounds = NonNullable<CharacterBase['hitPoints']>

export const withWounds = <C extends CharacterBase>(character: C, change: Wounds): C => ({
  ...character,
  hitPoints: withFields(character.hitPoints ?? {}, change),
})

const without = <C extends CharacterBase>(character: C, ...conditions: string[]): C =>
  withOngoing(
    character,
    ongoingOf(character).filter(({ kind, id }) => kind !== 'condition' || !conditions.includes(id)),
  )

/** Temporary hit points go first. A new wound starts the bleeding again. */
export function withDamage<C extends CharacterBase>(character: C, amount: number): C {
  const { damage = 0, temporary = 0 } = character.hitPoints ?? {}
  const absorbed = Math.min(temporary, amount)
  const hurt = withWounds(character, {
    damage: damage + amount - absorbed,
    temporary: temporary - absorbed || undefined,
  })
  return amount > absorbed ? without(hurt, 'stable') : hurt
}

/** It stops at the maximum, and takes away as much nonlethal damage again. */
export function withHealing<C extends CharacterBase>(character: C, amount: number): C {
  const { damage = 0, nonlethal = 0 } = character.hitPoints ?? {}
  return withWounds(character, {
    damage: Math.max(0, damage - amount),
    nonlethal: Math.max(0, nonlethal - amount) || undefined,
  })
}

export const takeDamage =
  (amount: number): Command =>
  ({ character }) => ({
    label: `Take ${amount} damage`,
    character: withDamage(character, amount),
  })

export const takeNonlethal =
  (amount: number): Command =>
  ({ character }) => ({
    label: `Take ${amount} nonlethal damage`,
    character: withWounds(character, { nonlethal: (character.hitPoints?.nonlethal ?? 0) + amount }),
  })

/** After any healing: one who is still down is stable, and one who is up is neither that nor dying. */
export function withBleedingStopped(character: Character, rules: HouseRules): Character {
  const tended = without(character, 'dying', 'stable')
  return sheetOf(tended, rules).hitPoints.state === 'dying'
    ? withOngoing(tended, [...ongoingOf(tended), { kind: 'condition', id: 'stable' }])
    : tended
}

export const heal =
  (amount: number): Command =>
  ({ character, sheet, rules }) => {
    const healed = withBleedingStopped(withHealing(character, amount), rules)
    const isRaised = sheet.hitPoints.state === 'dead' && sheetOf(healed, rules).hitPoints.state !== 'dead'
    return {
      label: `Heal ${amount}`,
      character: healed,
      ...(isRaised && {
        told: `${displayName(character)} was dead, and now lives. By the rules, plain healing cannot do that.`,
      }),
    }
  }

const FIGURES = {
  max: 'the maximum hit points',
  temporary: 'temporary hit points',
  nonlethal: 'nonlethal damage',
}

export const setHitPoints =
  (figure: keyof typeof FIGURES, value: number | undefined): Command =>
  ({ character }) => ({
    label: `Change ${FIGURES[figure]}`,
    character: withWounds(character, { [figure]: value || undefined }),
    field: `hit points ${figure}`,
  })

/** Without the scores that are whole again. */
export function withAbilityDamage<C extends CharacterBase>(character: C, damage: Record<string, number>): C {
  const left = Object.entries(damage).filter(([, points]) => points > 0)
  return withoutUndefined({ ...character, abilityDamage: left.length ? Object.fromEntries(left) : undefined })
}

export const setAbilityDamage =
  (ability: string, points: number): Command =>
  ({ character }) => ({
    label: `Change the damage to ${capitalised(ability)}`,
    character: withAbilityDamage(character, { ...character.abilityDamage, [ability]: points }),
    field: `ability damage ${ability}`,
  })
