import type { ItemDefinition } from '../definitions/common'
import type { Content } from '../definitions/content'
import { ITEM_FIGURES, type Item } from './item'

/** A new item of this entry, in the quantity that it is sold in. */
export function itemOf(definition: ItemDefinition): Item {
  const figures = Object.entries(definition).filter(([field]) => field in ITEM_FIGURES)
  return { name: definition.name, id: definition.id, ...Object.fromEntries(figures) }
}

/** The id that the rules know this entry by. */
export const usedAs = (id: string, content: Content): string => content.item.get(id)?.usedAs ?? id
