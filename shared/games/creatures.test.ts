import { describe, expect, test } from 'vitest'
import { creatureSchema } from '../model/creature'
import { GAMES } from './index'

describe.each(Object.values(GAMES))('$system', ({ travel: { creatures } }) => {
  test('each creature fits the schema, under an id of its own', () => {
    for (const creature of creatures) expect(creatureSchema.parse(creature)).toEqual(creature)
    const ids = creatures.map(({ id }) => id)
    expect(new Set(ids).size).toBe(ids.length)
    expect(ids).toEqual(expect.arrayContaining(['hireling', 'scout', 'mule', 'pony', 'camel', 'dog', 'wolf']))
  })

  test('hit points are the average of the hit dice', () => {
    for (const { id, hitDice, hitPoints } of creatures) {
      const [, count, sides = 8, more = 0] = /^(\d+)(?:d(\d+))?(?:\+(\d+))?$/.exec(hitDice)
      expect(hitPoints, id).toBe(Math.floor((count * (Number(sides) + 1)) / 2) + Number(more))
    }
  })
})
