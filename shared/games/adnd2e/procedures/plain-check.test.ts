import { character, check } from '@tests/support/characters'
import { expect, test } from 'vitest'

test.each([
  ['mountaineering', /has no check/],
  ['basket-juggling', /is on no list/],
])('%s cannot be rolled, and the refusal says why', (id, why) => {
  const { error } = check(character('fighter', { holds: [id] }), 'proficiency', { id })
  expect(error).toEqual({ code: 'not-allowed', message: expect.stringMatching(why) })
})
