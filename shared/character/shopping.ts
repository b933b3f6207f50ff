import type { CharacterBase } from '../model/character-base'
import type { System } from '../model/character'
import { ADND2E_LIST } from '../games/adnd2e/content/equipment'
import { afterPaying } from '../model/gear/coins'
import { D20_LIST } from '../games/d20/content/equipment'
import type { CatalogueEntry } from '../model/gear/entry'
import type { Item } from '../model/gear/item'

export { afterPaying, priceText, worthOf } from '../model/gear/coins'
export type { CatalogueEntry, WeaponFigures } from '../model/gear/entry'

export const catalogueFor = (system: System): readonly CatalogueEntry[] =>
  system === 'd20' ? D20_LIST : ADND2E_LIST

export const entryFor = (id: string | undefined, system: System): CatalogueEntry | undefined =>
  catalogueFor(system).find((each) => each.id === id)

/** A new item, in the quantity that it is sold in. */
export function itemFrom(id: string, system: System): Item | undefined {
  const found = entryFor(id, system)
  return found && { ...found.item }
}

/** The SRD quarters the weight of these for a Small character. */
const MADE_TO_SIZE = [
  'backpack',
  'bedroll',
  'belt-pouch',
  'sack',
  'tent',
  'trail-rations',
  'waterskin',
  'winter-blanket',
]

type Owner = CharacterBase & { system: System }

/** The entry's item as made for this character: d20 gnomes and halflings get Small ones. */
export function itemFor({ system, race }: Owner, { id, kind, item, weapon }: CatalogueEntry): Item {
  if (system !== 'd20' || !['gnome', 'halfling'].includes(race)) return { ...item }
  const share = kind !== 'gear' ? 1 / 2 : MADE_TO_SIZE.includes(id) ? 1 / 4 : 1
  return { ...item, weight: (item.weight ?? 0) * share, ...(weapon && { damage: weapon.smallDamage }) }
}

const isWearable = ({ kind }: Item) => kind === 'armor' || kind === 'shield'

/** Alike in all but number, so that the two can share a row. */
const stacksWith = (a: Item, b: Item): boolean =>
  !isWearable(a) && Object.keys({ ...a, ...b }).every((key) => key === 'quantity' || a[key] === b[key])

/** Adds to a stack of the same thing if there is one. Armour or a shield is put on if none is worn. */
export function withItem<C extends CharacterBase>(character: C, item: Item): C {
  const gear = character.gear ?? []
  const stack = gear.find((each) => stacksWith(each, item))
  if (stack) {
    const quantity = (stack.quantity ?? 1) + (item.quantity ?? 1)
    return { ...character, gear: gear.map((each) => (each === stack ? { ...each, quantity } : each)) }
  }
  const putOn =
    isWearable(item) && !gear.some(({ kind, worn, stowed }) => kind === item.kind && worn && !stowed)
  return { ...character, gear: [...gear, putOn ? { ...item, worn: true } : item] }
}

/** The character with the entry bought and paid for. Null if the purse holds too little. */
export function withPurchase<C extends Owner>(character: C, bought: CatalogueEntry): C | null {
  const coins = afterPaying(character.coins, bought.price, character.system)
  return coins && { ...withItem(character, itemFor(character, bought)), coins }
}
