import type { ItemDefinition } from '../definitions/common'
import { ITEM_FIGURES, type Item } from './item'

/** A new item of this entry, in the quantity that it is sold in. */
export function itemOf(definition: ItemDefinition): Item {
  const figures = Object.entries(definition).filter(([field]) => field in ITEM_FIGURES)
  return { name: definition.name, id: definition.id, ...Object.fromEntries(figures) }
}
