// What proficiencies give without a roll. The procedures use the same figures.
import type { Perk } from '../../model/sheet'
import { plural, signed } from '../../core/text'
import type { HeldProficiency } from './proficiencies/held'

type Held = readonly Pick<HeldProficiency, 'id' | 'extraSlots'>[]

export const holds = (held: Held, id: string): boolean => held.some((each) => each.id === id)

/** Deep Diving and Hold Breath do not add: the better one counts. */
export function breathShare(held: Held): { sixths: number; words: string } {
  if (holds(held, 'deep-diving')) return { sixths: 4, words: 'two thirds' }
  return holds(held, 'hold-breath') ? { sixths: 3, words: 'half' } : { sixths: 2, words: 'a third' }
}

export function breathRounds(held: Held, fitness: number, exerting = false): number {
  const rounds = Math.ceil((fitness * breathShare(held).sixths) / 6)
  return exerting ? Math.ceil(rounds / 2) : rounds
}

export const divingFeet = (held: Held): number => (holds(held, 'deep-diving') ? 30 : 20)

/** A surcharge slot gives no bonus, so it is not counted. */
export const mountaineeringSlots = (held: Held): number =>
  Math.max(0, ...held.filter(({ id }) => id === 'mountaineering').map(({ extraSlots }) => 1 + extraSlots))

export function perksOf(held: Held, fitness: number): Perk[] {
  const climbing = 2 * mountaineeringSlots(held)
  const roped = holds(held, 'rope-use')
  const climbingParts = [climbing && signed(climbing), roped && `${signed(climbing + 2)} with a rope`].filter(
    Boolean,
  )
  const perks = [
    {
      name: 'Breath',
      text: `Holds it for ${plural(breathRounds(held, fitness), 'round')}, or ${breathRounds(held, fitness, true)} when exerting`,
    },
    holds(held, 'swimming') && { name: 'Diving', text: `${divingFeet(held)} feet a round, down or up` },
    climbingParts.length > 0 && { name: 'Climbing', text: climbingParts.join(', or ') },
    roped && { name: 'Lasso', text: '+2 to hit' },
    holds(held, 'set-snares') && holds(held, 'animal-lore') && { name: 'Snares', text: '+2 against game' },
    holds(held, 'endurance') && { name: 'Hard work', text: 'Twice as long before tiring' },
    holds(held, 'venom-handling') && { name: 'Poison', text: 'Never poisons anyone by accident' },
  ]
  return perks.filter((perk) => perk !== false)
}
