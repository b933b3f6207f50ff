import { character, sheet, stored } from '@tests/support/characters'
import { computer, linesOf, refusalOf } from '@tests/support/files'
import { describe, expect, it } from 'vitest'
import { houseRulesFile } from '../copies'
import { fileText } from '../write-file'

const byHand = (houseRules) => ({ format: 'trailmark/house-rules', version: 2, houseRules })
const pack = (houseRules, games = ['adnd2e', 'd20']) => fileText(houseRulesFile(houseRules, games))
const proficiency = (id, more) => ({
  id,
  name: id,
  slots: 1,
  ability: null,
  modifier: 0,
  groups: [],
  description: '',
  ...more,
})

describe('a pack', () => {
  it('shows what would change, and drops what it does not mention only if asked', async () => {
    const gm = computer({ houseRules: { nonRangerTrackingPenalty: true } })
    const plan = await gm.plan([byHand({ groupSurcharge: true })])
    const [change, question] = plan.rows[0].differences
    expect(change.change).toMatch(/surcharge: on \(was off\)/)
    expect(plan.writes.houseRules).toEqual({ nonRangerTrackingPenalty: true, groupSurcharge: true })
    await gm.take([byHand({ groupSurcharge: true })], { choices: [[question.key, 'file']] })
    expect(gm.library.houseRules).toEqual({ groupSurcharge: true })
  })

  it('goes to the party that is chosen', async () => {
    const gm = computer({ parties: [{ id: 'p', name: 'Company' }] })
    const { writes } = await gm.plan([byHand({ groupSurcharge: true })], { rulesParty: 'p' })
    expect([writes.parties[0].houseRules, writes.houseRules]).toEqual([{ groupSurcharge: true }, undefined])
  })

  it('resets a figure and a built-in that the GM has reset, and keeps what the player added', async () => {
    const own = proficiency('eel-lore')
    const player = computer({ houseRules: { proficiencies: [own] } })
    await player.take([
      pack({ figures: { climbBase: 12, dartsADay: 5 }, proficiencies: [proficiency('swimming')] }),
    ])
    const next = pack({ figures: { dartsADay: 5 } })
    expect((await player.plan([next], { choices: [['0/reset', 'mine']] })).writes.houseRules).toBeUndefined()
    const { rows } = await player.take([next])
    expect(rows[0].differences[0].file).toContain('Target of an untrained climb: 8 (was 12)')
    expect(player.library.houseRules).toEqual({ figures: { dartsADay: 5 }, proficiencies: [own] })
  })

  it('of one game leaves the other game’s rules alone', async () => {
    const d20 = { trackFeatRequired: true, figures: { forageStep: 3 } }
    const player = computer({ houseRules: { ...d20, groupSurcharge: true } })
    await player.take([pack({}, ['adnd2e'])])
    expect(player.library.houseRules).toEqual(d20)
  })

  it.each([
    [
      { proficiencies: [proficiency('eel-lore', { bonuses: [{ to: 'luck', amount: 1 }] })] },
      /proficiency eel-lore: its bonus goes to “luck”/,
    ],
    [
      { proficiencies: [proficiency('a', { name: 'Eels' }), proficiency('a', { name: 'Elvers' })] },
      /Eels and Elvers have the same id/,
    ],
    [
      { proficiencies: [proficiency('a'), proficiency('b', { name: 'Eels', slots: 'many' })] },
      /slots must be a number.*Eels/,
    ],
    [
      { proficiencies: [proficiency('b', { prerequisite: { proficiency: 'a' } })] },
      /circle: a needs b, which needs a/,
    ],
  ])('that is wrong is refused with its entry named: %#', async (rules, message) => {
    const houseRules = { proficiencies: [proficiency('a', { prerequisite: { proficiency: 'b' } })] }
    const gm = computer({ houseRules })
    expect(await refusalOf(gm.take([byHand({ groupSurcharge: true, ...rules })]))).toMatch(message)
    expect(gm.library.houseRules).toBe(houseRules)
  })
})

describe('a sheet made under other rules', () => {
  const BRENNA = stored(character('ranger', { id: 'a', holds: ['swimming'] }))
  const GENEROUS = { slots: { nonweapon: { warrior: { initial: 6, every: 3 } } }, trackFeatRequired: true }
  const company = (houseRules) => ({
    format: 'trailmark/party',
    version: 2,
    id: 'p',
    name: 'Company',
    system: 'adnd2e',
    houseRules,
  })

  it('is pointed out, against the rules of the party that it joins', async () => {
    const file = computer({ characters: [BRENNA], houseRules: GENEROUS }).send()
    const gm = computer({
      houseRules: GENEROUS,
      parties: [company({ proficiencies: [proficiency('swimming', { name: 'Swimming' })] })],
    })
    expect((await gm.plan([file])).rows[0].otherRules).toEqual([])
    expect((await gm.plan([file], { joinParty: 'p' })).rows[0].otherRules).toEqual([
      'Warrior nonweapon slots: 6 and one more every 3 levels there, 3 and one more every 3 levels here',
      'Swimming: a house rule here, and not there',
    ])
  })

  it('has the GM’s numbers once the party’s pack is in', async () => {
    const player = computer({ characters: [BRENNA], houseRules: GENEROUS })
    const gm = computer({ parties: [company({})] })
    await gm.take([player.send()], { joinParty: 'p' })
    await player.take([pack({}, ['adnd2e'])])
    expect(sheet(BRENNA, player.library.houseRules)).toEqual(sheet(BRENNA, {}))
    const plan = await gm.plan([player.send()])
    expect([plan.rows[0].otherRules, linesOf(plan)]).toEqual([[], []])
  })
})
