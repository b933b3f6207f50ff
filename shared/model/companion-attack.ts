// What each game's procedure for a companion's attack starts from.
import { refuse } from '../core/answer'
import { dice, type Rolling } from '../core/dice'
import { text } from '../core/inputs'
import type { CompanionAttack } from './companion-rows'
import { downInWords } from './downed'
import { damageDice } from './gear/damage'
import type { SheetBase } from './sheet'

interface Owner {
  name: string
  sheet: SheetBase
}

export const WHICH_ATTACK = text('Attack', { required: true })

const attacksOf = ({ sheet }: Owner) =>
  sheet.companions.flatMap((companion) => companion.attacks.map((attack) => ({ companion, attack })))

export function attacksOnOffer(owner: Owner) {
  const options = attacksOf(owner).map(({ companion, attack }) => ({
    value: attack.id,
    label: `${companion.name}’s ${attack.name}`,
  }))
  if (!options.length) refuse('not-allowed', `${owner.name} has no companion that attacks.`)
  return { attack: { options, example: options[0]!.value } }
}

export function attackCalled(owner: Owner, id: string) {
  const { companion, attack } =
    attacksOf(owner).find(({ attack }) => attack.id === id) ??
    refuse('not-allowed', `No companion of ${owner.name} has the attack ${id}.`)
  const down = downInWords(companion.name, companion)
  if (down) refuse('not-allowed', down)
  return { attack, who: `${companion.name} (${attack.name})` }
}

/** A roll of dice always does at least 1. Null where the damage is no plain dice. */
export function* damageOf({ damage }: CompanionAttack, times = 1): Rolling<number | null> {
  const plain = damageDice(damage)
  if (!plain) return null
  const total = (yield* dice(plain.count * times, plain.sides, 'Damage')) + plain.add * times
  return plain.count ? Math.max(1, total) : total
}

/** ", for 5 damage and poison". */
export const dealtInWords = ({ damage: written, plus }: CompanionAttack, damage: number | null): string =>
  `, for ${damage === null ? written : `${damage} damage`}${plus ? ` and ${plus}` : ''}`
