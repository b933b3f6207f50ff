// What must hold of every registered procedure, in both systems.
import { deepStrictEqual } from 'node:assert'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { SURVIVAL_LIST } from '@shared/games/adnd2e/content/survival-proficiencies'
import { withEffects } from '@shared/character/effects'
import { characterSchema } from '@shared/model/character'
import { bind, checkOf, oddsOf } from '@shared/checks/check'
import { answer as answered } from '@shared/core/answer'
import { SOURCE } from '@shared/core/explained'
import { runProcedure } from '@shared/checks/run-procedure'
import { migrate } from '@shared/files/migrations'
import { LIMITS } from '@shared/core/limits'
import { runOperation } from '@shared/operations'
import { procedureById, PROCEDURES } from '@shared/checks/procedures'
import { check } from './support/characters'
import { anyRequest, jackOfAllTrades, openingInputs } from './support/requests'

const play = (request, dice) => runOperation({ op: 'check', input: { ...request, dice } })
const rolledWith = (request, dice) =>
  answered(() => checkOf({ ...request, character: migrate('characters', request.character, 1) }, dice))
const mean = (numbers) => numbers.reduce((total, each) => total + each, 0) / numbers.length

/** Keeps most targets within reach of a d20, and a stalk short enough to try every face of every die. */
const usualRange = (name) =>
  ({ modifier: [-6, 6], closeTo: [160, 205], nonproficient: [0, 4] })[name] ?? [-5, 24]

/** The procedure's next step after these faces, and how each check so far went. */
function stepAfter(rolling, dice) {
  let next = rolling.next(0)
  const passes = dice.map((face) => {
    const passed = next.value.test?.passes(face) ?? null
    next = rolling.next(face)
    return passed
  })
  return { ...(next.value.hopeless ? rolling.next(0) : next), passes }
}

/**
 * Tries every face of every die on the rule itself, and counts. It knows nothing of how the odds are worked out.
 * Paths that come to the same die share one count; `shift` varies which of them is the one followed.
 */
function enumerate(request, shift) {
  const bound = bind(procedureById(request.procedure), request.character, request.houseRules)
  const defaults = Object.entries(bound.fields).map(([name, field]) => [name, field.default])
  const values = { ...Object.fromEntries(defaults), ...request.with }
  const counted = new Map()
  let firstCheck = null
  function chanceAfter(dice) {
    const { done, value, passes } = stepAfter(bound.resolve(values), dice)
    if (done) return Number(value.success)
    const key = JSON.stringify([value, passes.includes(false)])
    if (!counted.has(key)) {
      const faces = Array.from({ length: value.sides }, (_, index) => ((index + shift) % value.sides) + 1)
      if (value.test) {
        const share = mean(faces.map((face) => Number(value.test.passes(face))))
        expect(runProcedure(bound, values, dice).needs.chance).toBeCloseTo(share, 12)
        if (passes.every((passed) => passed === null)) firstCheck = share
      }
      counted.set(key, mean(faces.map((face) => chanceAfter([...dice, face]))))
    }
    return counted.get(key)
  }
  return { whole: chanceAfter([]), firstCheck }
}

function frozen(data) {
  if (typeof data === 'object' && data !== null) Object.values(Object.freeze(data)).forEach(frozen)
  return data
}

function expectSumsToAddUp(data) {
  if (typeof data !== 'object' || data === null) return
  if (Array.isArray(data.lines)) {
    expect(data.lines.reduce((total, { amount }) => total + amount, 0)).toBeCloseTo(data.value, 9)
    for (const { label, source } of data.lines) {
      expect(label).not.toBe('')
      expect(Object.values(SOURCE)).toContain(source)
    }
  }
  Object.values(data).forEach(expectSumsToAddUp)
}

describe.each(PROCEDURES.map((procedure) => [procedure.id, procedure]))('%s', (id, procedure) => {
  const who = jackOfAllTrades(procedure.system)
  const opening = openingInputs(procedure, who)

  test('its form goes to a result as it opens, and its chart agrees with the check', () => {
    const request = { character: who, procedure: id, with: opening }
    expect(rolledWith(request, () => 2)).toMatchObject({
      ok: true,
      value: { needs: null, success: expect.any(Boolean) },
    })
    const odds = oddsOf(request)
    for (const { value, chance } of odds?.points ?? [])
      expect(chance).toBe(check(who, id, { ...opening, [odds.input]: value }).overallChance)
  })

  test('its stated chances are those of the dice', () => {
    fc.assert(
      fc.property(anyRequest(procedure, usualRange), fc.nat(99), (request, shift) => {
        const preview = play(request, [])
        fc.pre(preview.ok)
        const { chance, overallChance, target, bonus } = preview.value
        const { whole, firstCheck } = enumerate(request, shift)
        expect(overallChance).toBeCloseTo(whole, 12)
        // A check that is lost with no die has a target, and no chance.
        if (firstCheck === null) expect(chance).toBe((target ?? bonus) ? 0 : null)
        else expect(chance).toBeCloseTo(firstCheck, 12)
      }),
      { numRuns: 5 },
    )
  })

  test('any request is answered in plain data that adds up, and is left as it was', () => {
    const factNames = new Map()
    const request = fc.oneof(anyRequest(procedure), anyRequest(procedure, usualRange))
    fc.assert(
      fc.property(request, fc.infiniteStream(fc.nat(599)), (given, stream) => {
        const answer = rolledWith(frozen(given), (sides) => (stream.next().value % sides) + 1)
        deepStrictEqual(structuredClone(given), given)
        deepStrictEqual(structuredClone(answer), answer)
        expect(JSON.parse(JSON.stringify(answer))).toEqual(answer)
        if (!answer.ok) return void expect(['not-allowed', 'not-proficient']).toContain(answer.error.code)

        const { rolls, summary, reminders, facts, effects } = answer.value
        expect(rolls.length).toBeLessThanOrEqual(LIMITS.diceInOneCheck)
        expect(
          play(
            given,
            rolls.map(({ face }) => face),
          ),
        ).toEqual(answer)
        expectSumsToAddUp(answer)
        for (const text of [summary, ...reminders])
          expect(text).not.toMatch(/undefined|NaN|null|\[object| {2}/)
        expect(
          characterSchema.safeParse(withEffects(migrate('characters', given.character, 1), effects)).error,
        ).toBeUndefined()
        // A script can count on the same facts, however the dice fall. Only a shield has others than armour.
        const kind = Boolean(given.with.shield)
        if (!factNames.has(kind)) factNames.set(kind, Object.keys(facts).sort())
        expect(Object.keys(facts).sort()).toEqual(factNames.get(kind))
      }),
      { numRuns: 20 },
    )
    expect(factNames.size, 'requests that were not refused').toBeGreaterThan(0)
  })

  test('its longest chain fits in one request', () => {
    const novice = { ...who, classes: who.classes.map(({ id }) => ({ id, level: 1 })) }
    for (const [name, { max }] of Object.entries(procedure.inputs).filter(
      ([, { kind }]) => kind === 'number',
    )) {
      const rolled = (value) =>
        rolledWith(
          { character: novice, procedure: id, with: { ...opening, modifier: 100, [name]: value } },
          () => 2,
        )
      // Where a rule forbids the largest value, the largest power of two that it allows stands in.
      const values = [
        max,
        ...Array.from({ length: 20 }, (_, power) => 2 ** (19 - power)).filter((each) => each < max),
      ]
      const allowed = values.find((value) => rolled(value).ok)
      expect(allowed, name).toBeDefined()
      expect(rolled(allowed).value.rolls.length).toBeLessThanOrEqual(LIMITS.diceInOneCheck)
    }
  })

  test('it refuses an input that is out of range, of the wrong kind, unknown or missing', () => {
    const codeWith = (change) => check(who, id, { ...opening, ...change }).error?.code
    for (const [name, field] of Object.entries(procedure.inputs)) {
      const wrong = {
        number: [
          field.min - 1,
          field.max + 1,
          Infinity,
          NaN,
          '3',
          ...(field.fractions ? [] : [field.min + 0.5]),
        ],
        flag: ['yes', 1],
        choice: ['no such thing', 'constructor'],
        choices: [['no such thing']],
        text: [7, 'x'.repeat(LIMITS.nameLength + 1)],
      }[field.kind]
      for (const value of field.required ? [...wrong, undefined] : wrong)
        expect(codeWith({ [name]: value }), `${name}: ${value}`).toBe('bad-input')
    }
    expect(codeWith({ misspelt: true })).toBe('bad-input')
  })
})

test.each(['adnd2e', 'd20'])(
  '%s: a sheet is plain data that adds up, and leaves its request as it was',
  (system) => {
    fc.assert(
      fc.property(
        anyRequest(PROCEDURES.find((each) => each.system === system)),
        ({ character, houseRules }) => {
          const answer = runOperation(frozen({ op: 'sheet', input: { character, houseRules } }))
          expect(answer.ok).toBe(true)
          expect(structuredClone(answer)).toStrictEqual(answer)
          expectSumsToAddUp(answer)
        },
      ),
      { numRuns: 20 },
    )
  },
)

test('ids are unique, and what is offered after a failure exists', () => {
  expect(new Set(PROCEDURES.map(({ id }) => id)).size).toBe(PROCEDURES.length)
  for (const { onFailure } of PROCEDURES.filter((each) => each.onFailure))
    expect(procedureById(onFailure)).toBeDefined()
})

test('each of the survival list’s 32 proficiencies leads to a procedure of its own', () => {
  const reached = PROCEDURES.filter(({ system }) => system === 'adnd2e').flatMap(
    ({ proficiency, alsoFrom = [] }) => [proficiency, ...alsoFrom],
  )
  expect(SURVIVAL_LIST).toHaveLength(32)
  expect(SURVIVAL_LIST.filter(({ id }) => !reached.includes(id))).toEqual([])
})
