import { expect, it } from 'vitest'
import { listingMatcher } from './listing'

// As the first release stored them: the game is no part of `search`.
const STORED = [
  { id: 'adric', system: 'd20', search: 'adric\thuman ranger 2 ' },
  { id: 'brenna', system: 'adnd2e', search: 'brenna\thuman ranger 4 ' },
]

it.each([
  ['d20', ['adric']],
  ['Ranger D20 ', ['adric']],
  ['AD&D 2e', ['brenna']],
  ['ad', ['adric']],
  ['d20 brenna', []],
  ['ranger', ['adric', 'brenna']],
])('finds by %j', (query, ids) =>
  expect(STORED.filter(listingMatcher(query)).map(({ id }) => id)).toEqual(ids),
)
