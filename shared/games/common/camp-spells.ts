// The spells that feed a camp, which both games give alike.
import { dice } from '../../core/dice'
import type { CampSpell } from '../../model/party/outdoors'

export const createFoodAndWater = (id: string): CampSpell => ({
  id,
  brings: ['food', 'water'],
  *feeds(level) {
    return { food: 3 * level, water: 3 * level }
  },
})

export const GOODBERRY: CampSpell = {
  id: 'goodberry',
  brings: ['food'],
  // A berry is a meal, and a day has three.
  *feeds() {
    return { food: Math.round((yield* dice(2, 4, 'Berries')) / 3) }
  },
}

export const createWater = (gallonsALevel: number): CampSpell => ({
  id: 'create-water',
  brings: ['water'],
  *feeds(level) {
    return { water: gallonsALevel * level }
  },
})
