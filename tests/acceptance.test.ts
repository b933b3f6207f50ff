import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { character, check, sheet } from './support/characters'

const casesOf = (name) =>
  readFileSync(`tests/fixtures/acceptance/${name}.jsonl`, 'utf8')
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line))

/** A case states a part of the answer. A number also stands for an explained number's value. */
function matches(got, want) {
  if (typeof want === 'number')
    return typeof (got?.value ?? got) === 'number' && Math.abs((got.value ?? got) - want) < 1e-9
  if (want === null || typeof want !== 'object') return got === want
  if (got === null || typeof got !== 'object') return false
  if (!Array.isArray(want)) return Object.keys(want).every((key) => matches(got[key], want[key]))
  return want.length === 0
    ? got.length === 0
    : want.every((item) => got.some((candidate) => matches(candidate, item)))
}

describe.each(['sheets', 'checks-2e', 'checks-d20', 'bonuses', 'whole-characters', 'hardship'])(
  '%s',
  (file) => {
    test.each(casesOf(file))('$name', (given) => {
      const who = character(given.character, { ...given.change, holds: given.holds })
      const got = given.procedure
        ? check(who, given.procedure, given.with, given.dice, given.houseRules)
        : sheet(who, given.houseRules)
      const want = given.error ? { ok: false, error: { code: given.error } } : given.expect
      expect(matches(got, want), `${JSON.stringify(got)}\nshould match\n${JSON.stringify(want)}`).toBe(true)
    })
  },
)
