import { describe, expect, it } from 'vitest'
import { FORMAT_VERSION } from '../../model/version'
import { migrator } from './chain'
import { migrate, UPGRADES } from './index'

describe('the migration chain', () => {
  const toThree = migrator(
    [
      { characters: ({ hp, ...rest }) => ({ ...rest, health: hp }) },
      { characters: ({ health, ...rest }) => ({ ...rest, hitPoints: { max: health } }) },
    ],
    3,
  )

  it('has a step for every version but the first', () => {
    expect(UPGRADES).toHaveLength(FORMAT_VERSION - 1)
  })

  it('runs the steps in order, from the version given, and keeps unknown fields', () => {
    const current = { version: 3, hitPoints: { max: 9 }, mule: 'Bess' }
    expect(toThree('characters', Object.freeze({ version: 1, hp: 9, mule: 'Bess' }), 1)).toEqual(current)
    expect(toThree('characters', { version: 2, health: 9, mule: 'Bess' }, 2)).toEqual(current)
    expect(toThree('characters', current, 3)).toBe(current)
  })

  it('leaves alone a table that no step names', () => {
    expect(toThree('journal', { id: 'a', hp: 9 }, 1)).toEqual({ id: 'a', hp: 9 })
  })

  it('refuses a newer version, and one that never was', () => {
    expect(() => migrate('parties', {}, FORMAT_VERSION + 1)).toThrow(/newer Trailmark.*Update/)
    for (const version of [0, 1.5, NaN]) expect(() => migrate('parties', {}, version)).toThrow(/whole number/)
  })
})
