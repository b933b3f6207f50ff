import { listed } from '../core/text'
import type { System } from '../model/character'
import type { Follower } from '../model/party/party'
import type { Size } from '../model/size'
import { headCount, type Company } from './company'

interface Sort {
  name: string
  animal: boolean
  size: Size
  movement: Record<System, number>
  food: number
  water: number
}

const sort = (name: string, size: Size, adnd2e: number, d20: number, food: number, water: number): Sort => ({
  name,
  animal: name !== 'Hireling',
  size,
  movement: { adnd2e, d20 },
  food,
  water,
})

/** Starting figures, which the GM can change for each. Beasts of burden graze for most of their food. */
export const FOLLOWER_SORTS: Sort[] = [
  sort('Hireling', 'medium', 12, 30, 1, 1),
  sort('Mule', 'large', 12, 30, 1, 2),
  sort('Horse', 'large', 24, 60, 2, 3),
  sort('Pony', 'medium', 12, 40, 1, 2),
  sort('Camel', 'large', 21, 50, 1, 1),
  sort('Dog', 'small', 15, 40, 0.5, 0.5),
]

export const newFollower = ({ movement, ...rest }: Sort, system: System, id: string): Follower => ({
  id,
  ...rest,
  count: 1,
  movement: movement[system],
})

export const followerName = ({ name, count = 1 }: Follower): string =>
  `${name.trim() || 'Unnamed'}${count > 1 ? ` × ${count}` : ''}`

/** "5 and a mule". */
export function travellersInWords(company: Company): string {
  const { people, creatures } = headCount(company)
  const beasts = company.followers.filter(({ animal }) => animal)
  const common = FOLLOWER_SORTS.find(({ name }) => name === beasts[0]?.name)
  const animals = creatures - people
  const more = animals > 1 ? `${animals} animals` : common ? `a ${common.name.toLowerCase()}` : 'an animal'
  return listed([String(people), ...(animals ? [more] : [])])
}
