import { idFromName } from '../../core/text'
import type { Item } from './item'

export interface WeaponFigures {
  /** 2e: against a foe of man size or less. Null for a lasso, and for a 2e launcher, whose ammunition has it. */
  damage: string | null
  /** 2e: against a large foe. */
  largeDamage?: string
  /** d20: when made for a Small wielder. */
  smallDamage?: string
  /** It is of no use in melee. */
  ranged: boolean
  thrown: boolean
  /** The ids of what it shoots, the usual one first. */
  ammunition?: string[]
  /** 2e: B, P or S. */
  type?: string
  /** 2e: its speed factor. */
  speed?: number
  /** d20: "19–20/×2". */
  critical?: string
  /** d20: the range increment, in feet. */
  range?: number
  /** d20: it takes both hands in melee. */
  twoHanded?: boolean
}

export interface CatalogueEntry {
  id: string
  name: string
  kind: NonNullable<Item['kind']>
  /** In copper, for the item's whole quantity. */
  price: number
  item: Item
  /** Weapons and 2e ammunition have these. */
  weapon?: WeaponFigures
}

export function entry(
  kind: CatalogueEntry['kind'],
  name: string,
  weight: number,
  price: number,
  more: Partial<Item> = {},
): CatalogueEntry {
  const id = more.id ?? idFromName(name)
  return { id, name, kind, price, item: { name, kind, id, weight, ...more } }
}

export const gear = (id: string, name: string, weight: number, price: number): CatalogueEntry =>
  entry('gear', name, weight, price, { id })
