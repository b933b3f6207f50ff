// What an attack does to the weapon and its ammunition.
import { withFields } from '../../core/plain-data'
import type { Effect } from '../effect'
import { isAtHand, truly } from './carrying'
import type { Item } from './item'

export interface Wear {
  /** The name of what will break. That may be the GM's secret until the attack is made. */
  breaks: string | null
  effects: Effect[]
}

export const NO_WEAR: Wear = { breaks: null, effects: [] }

const isFragile = (item: Item) => truly(item).quality === 'breaks-on-use'

export function wearOf(weapon: Item, shot?: Item): Wear {
  const effects: Effect[] = []
  if (shot && shot.quantity !== 0) effects.push({ kind: 'use-ammunition', name: shot.name, uid: shot.uid })
  if (isFragile(weapon)) effects.push({ kind: 'break-weapon', name: weapon.name, uid: weapon.uid })
  return { breaks: [weapon, shot].find((item) => item && isFragile(item))?.name ?? null, effects }
}

/** To follow an attack's summary. */
export const breakageText = ({ breaks }: Wear): string =>
  breaks === null ? '' : ` The ${breaks.toLowerCase()} breaks.`

const oneFewer = (item: Item): Item => ({ ...item, quantity: (item.quantity ?? 1) - 1 })

/** An emptied stack keeps its row, ready to be filled again. */
export function afterShot(gear: Item[], uid: string | undefined): Item[] {
  const stack = gear.findIndex((item) => item.uid === uid && isAtHand(item))
  return gear.map((item, index) => (index === stack ? oneFewer(item) : item))
}

/** One of a batch breaks, and the rest keep their secret. */
export function afterBreaking(gear: Item[], uid: string | undefined): Item[] {
  const used = gear.findIndex((item) => item.uid === uid && isAtHand(item) && isFragile(item))
  return gear.flatMap((item, index) => {
    if (index !== used) return item
    const { secret: { quality, ...stillSecret } = {}, quantity = 1, ...seen } = item
    const broken: Item = {
      ...seen,
      quality: 'broken',
      ...(Object.keys(stillSecret).length > 0 && { secret: stillSecret }),
    }
    return quantity > 1 ? [oneFewer(item), withFields(broken, { uid: undefined })] : broken
  })
}
