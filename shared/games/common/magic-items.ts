import type { ItemDefinition } from '../../model/definitions/common'

/** One entry for each plus: "Ring of protection +1" and so on. */
export const graded = (
  id: string,
  name: string,
  pluses: number[],
  figures: (plus: number) => Partial<ItemDefinition>,
): ItemDefinition[] => pluses.map((plus) => magic(`${id}-${plus}`, `${name} +${plus}`, figures(plus)))

/** Tagged, so that the shop can keep it on a shelf of its own. */
export const magic = (id: string, name: string, figures: Partial<ItemDefinition>): ItemDefinition => ({
  id,
  name,
  kind: 'gear',
  weight: 0,
  ...figures,
  tags: ['magic', ...(figures.tags ?? [])],
})

export const COMMON_TAGS = {
  magic: 'Magic',
  compass: 'A compass',
  'warm-clothing': 'Protection from cold',
  'cool-clothing': 'Protection from heat',
  'rain-clothing': 'Protection from rain',
  snowshoes: 'Snowshoes',
  bedding: 'Bedding',
  shelter: 'A shelter for two',
  'large-shelter': 'A shelter for eight',
  'lights-fire': 'A way to light a fire',
  fuel: 'A night’s fuel',
  'holds-water': 'A vessel for a gallon of water',
  cask: 'A vessel for ten gallons of water',
  'full-skin': 'A skin with half a gallon of water in it',
  'empty-skin': 'An empty skin for half a gallon of water',
  water: 'A gallon of water',
  ration: 'A day’s food',
  'week-of-rations': 'A week’s food',
  fodder: 'A day’s fodder',
  sustains: 'In place of food and water',
}
