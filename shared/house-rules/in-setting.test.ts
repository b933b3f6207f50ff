import { expect, test } from 'vitest'
import { plain } from '@tests/support/bonuses'
import { after, sheet } from '@tests/support/characters'
import { saveOwnFeature } from '../character/commands/own-feature'
import { readTrailmark } from '../files/importers/trailmark'
import { planRules } from '../files/merging/plan-rules'
import { GAMES, SETTINGS } from '../games'
import { addFeat } from '../games/d20/commands'
import { kindsIn, withStored } from '../model/definitions/content'
import { houseRulesSchema } from '../model/house-rules'
import { referenceEntries } from '../reference/entries'
import { houseRuleChanges } from './changes'
import { asEdited, formOf } from './describe'
import { withDefinition, withoutDefinition } from './editing'
import { faultsIn } from './faults'

const [MIDNIGHT] = SETTINGS
const game = GAMES.d20
const there = (rules?) => game.content(rules, undefined, MIDNIGHT.layer)
const made = (rules, kind, draft, oldId?) => withDefinition(rules, 'd20', kind, draft, oldId, MIDNIGHT)
const changed = (rules, kind, id, change) =>
  made(rules, kind, { ...asEdited(kind, there()[kind].get(id)), ...change }, id)

// Scores of 10, so her energy is the 1 of her level.
const channeler = plain('d20', {
  setting: 'midnight',
  race: 'dorn',
  classes: [{ id: 'channeler', level: 1 }],
  features: [{ id: 'spiritual-tradition', of: 'tradition' }],
})
const energyOf = (who, rules?) => sheet(who, rules).spellcasting[0].energy.total.value
const DEEP_WELL = { name: 'Deep Well', bonuses: [{ to: 'spell-energy', amount: 2 }] }

test('a feat can need Magecraft and give spell energy, travels with its holder, and is not in the plain game', () => {
  const rules = houseRulesSchema.parse(
    made({}, 'feat', { ...DEEP_WELL, prerequisite: { feat: 'magecraft' } }),
  )
  const holder = after(channeler, addFeat('Deep Well'), rules)
  expect([energyOf(channeler, rules), energyOf(holder, rules), energyOf(holder)]).toEqual([1, 3, 3])
  expect(sheet(holder).problems.filter(({ message }) => message.includes('Deep Well'))).toEqual([])
  expect(game.content(rules).feat.has('deep-well')).toBe(false)
  expect(houseRuleChanges({}, rules)).toEqual(['The MIDNIGHT feat Deep Well is added'])
  expect(there(withoutDefinition(rules, 'd20', 'feat', 'deep-well')).feat.has('deep-well')).toBe(false)
})

test('a character’s own feature can give spell energy', () => {
  expect(energyOf(after(channeler, saveOwnFeature(DEEP_WELL)))).toBe(3)
})

test('the form for a spell offers the channeler’s list and the split schools', () => {
  const offered = (name) =>
    formOf(game, 'spell', there())
      .fields.find((field) => field.name === name)
      .options.map(({ value }) => value)
  expect(offered('levels')).toEqual(expect.arrayContaining(['channeler', 'cleric']))
  expect(offered('levels')).not.toContain('wizard')
  expect(offered('schools')).toContain('greater-evocation')
  expect(formOf(game, 'spell', there()).blank).toEqual({ levels: { channeler: 1 } })
})

test('a figure of the setting can be corrected, and the plain entry of that name stays', () => {
  const rules = changed({}, 'race', 'gnome', { movement: 25 })
  expect([there(rules), game.content(rules)].map(({ race }) => race.get('gnome').movement)).toEqual([25, 20])
  expect(houseRuleChanges({}, rules)).toEqual(['The MIDNIGHT race Gnome, speed in feet: 25 (was 20)'])
  const usual = asEdited('race', game.content().race.get('gnome'))
  expect(() => withDefinition(rules, 'd20', 'race', usual, 'gnome')).toThrow('your own for MIDNIGHT')
})

test('a change to a plain entry reaches the setting only where it has the same entry', () => {
  const rules = [
    ['spell', 'sleep'],
    ['class', 'fighter'],
    ['race', 'elf'],
    ['feat', 'dodge'],
  ].reduce((sofar, [kind, id]) => {
    const draft = { ...asEdited(kind, game.content()[kind].get(id)), text: 'Changed' }
    return withDefinition(sofar, 'd20', kind, draft, id)
  }, {})
  expect(there(rules).spell.get('sleep').levels.channeler).toBe(1)
  expect(there(rules).class.get('fighter').skillPoints).toBe(4)
  expect(there(rules).race.has('elf')).toBe(false)
  expect(there(rules).feat.get('dodge').text).toBe('Changed')
})

test('an entry for a setting that this build lacks is kept, and counts nowhere', () => {
  const rules = withStored({}, 'd20', 'feat', 'deep-well', { id: 'deep-well', ...DEEP_WELL, setting: 'dawn' })
  expect([faultsIn(rules), houseRuleChanges({}, rules)]).toEqual([[], []])
  expect([there(rules), game.content(rules)].map(({ feat }) => feat.has('deep-well'))).toEqual([false, false])
})

test.each(kindsIn('d20'))(
  'each %s of the setting is the same after it is opened in its form and saved',
  (kind) => {
    // The spells are the plain ones with other levels, so a few will do.
    const own = [...there()[kind].values()].filter((each) => each !== game.content()[kind].get(each.id))
    for (const each of kind === 'spell' ? own.slice(-30) : own)
      expect(asEdited(kind, there(changed({}, kind, each.id, {}))[kind].get(each.id))).toEqual(
        asEdited(kind, each),
      )
  },
)

test('the Rules screen lists an entry that was made for MIDNIGHT, as the table’s own', () => {
  const listed = referenceEntries(made({}, 'feat', DEEP_WELL)).filter(({ title }) => title === 'Deep Well')
  expect(listed).toMatchObject([{ setting: 'MIDNIGHT', caution: 'House rule' }])
})

test('a complete pack resets a change to one of MIDNIGHT’s own entries', () => {
  const mine = changed({}, 'race', 'dorn', { movement: 40 })
  const pack = { houseRules: {}, completeFor: ['d20'] }
  const { merged } = planRules(pack, mine, '', '0', { choices: new Map() })
  expect([mine, merged].map((rules) => there(rules).race.get('dorn').movement)).toEqual([40, 30])
})

test('a pack or a character with MIDNIGHT’s entries opens with no warning', () => {
  const rules = kindsIn('d20').reduce(
    (sofar, kind) => changed(sofar, kind, [...there()[kind].keys()][0], { name: `Other ${kind}` }),
    {},
  )
  const pack = { format: 'trailmark/house-rules', version: 2, houseRules: rules }
  for (const file of [pack, { ...channeler, version: 2, definitions: rules }])
    expect(readTrailmark(JSON.parse(JSON.stringify(file))).warnings).toEqual([])
})
