import { expect, test } from 'vitest'
import { check, holding } from '../../../../tests/support/fighter'
import { character } from '../../../../tests/support/characters'

test.each([
  [[], 13, false, 5],
  [[], 13, true, 3],
  [['hold-breath'], 13, false, 7],
  [['hold-breath'], 13, true, 4],
  [['deep-diving'], 13, false, 9],
  [['deep-diving'], 15, true, 5],
  [[], 1, true, 1],
])('with %j and Fitness %i, exerting %s, breath lasts %i rounds', (holds, fitness, exerting, limit) => {
  const who = character('fighter', { holds, abilities: { fitness } })
  expect(check(who, 'breath.hold', { rounds: 1, exerting }).facts).toEqual({ limit, roundsHeld: 1 })
})

test('checks for breath harden by 2, or by 1 with Hold Breath, and each takes the modifier', () => {
  const targets = (who) =>
    [[], [1], [1, 1]].map(
      (dice) => check(who, 'breath.hold', { rounds: 20, modifier: 1 }, dice).needs.target.value,
    )
  expect(targets(holding('deep-diving'))).toEqual([15, 13, 11])
  expect(targets(holding('deep-diving', 'hold-breath'))).toEqual([15, 14, 13])
})

test('running out of breath reports drowning, and does nothing to the character', () => {
  const result = check(holding(), 'breath.hold', { rounds: 8 }, [20])
  expect(result).toMatchObject({ summary: expect.stringContaining('drowning'), effects: [] })
  expect(result.overallChance).toBeCloseTo(0.7 * 0.6 * 0.5)
})

test.each([
  [{ running: true }, 30],
  [{ height: 1 }, 30],
  [{ running: true, height: 19.5 }, 35],
  [{ height: 40 }, 50],
  [{ load: 'severe', height: 500, modifier: 9 }, 58],
])('a dive with %j goes %i feet in the first round', (inputs, firstRound) => {
  expect(check(holding('swimming'), 'dive', inputs).facts.firstRound).toBe(firstRound)
})

test('Deep Diving without Swimming cannot dive', () => {
  expect(check(holding('deep-diving'), 'dive').error.code).toBe('not-proficient')
})

test('load and metal armour come from the gear, unless the request says otherwise', () => {
  const laden = character('fighter', { holds: ['swimming'], gear: [{ name: 'Anvil', weight: 100 }] })
  expect(check(laden, 'dive').facts).toMatchObject({ descent: 24, ascent: 16 })
  expect(check(laden, 'swim').facts.sinks).toBe(true)
  const mailed = character('fighter', {
    holds: ['swimming'],
    gear: [{ name: 'Mail', kind: 'armor', metal: true, worn: true }],
  })
  expect(check(mailed, 'swim').facts.sinks).toBe(true)
  expect(check(mailed, 'swim', { metalArmor: false }).facts.sinks).toBe(false)
})
