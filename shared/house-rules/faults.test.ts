import { describe, expect, test } from 'vitest'
import { plain } from '@tests/support/bonuses'
import { after, sheet } from '@tests/support/characters'
import { computer, party, read, refusalOf } from '@tests/support/files'
import { setClass } from '../character/commands/classes'
import { addItem, wearItem } from '../character/commands/gear'
import { setRace } from '../character/commands/identity'
import { putOn, useFeature } from '../character/commands/ongoing'
import { rest } from '../character/commands/time'
import { forPlayers, houseRulesFile } from '../files/copies'
import { GAMES } from '../games'
import { setKit } from '../games/adnd2e/commands'
import { addFeat } from '../games/d20/commands'
import { KINDS } from '../model/definitions/content'
import { copiedFrom, withDefinition, withoutDefinition } from './editing'

const entry = (name, more = {}) => ({ system: 'd20', id: name.toLowerCase(), name, ...more })
const race = (name, more) => entry(name, { size: 'small', movement: 30, ...more })

describe('what is wrong is refused with its entry named', () => {
  const WRONG = [
    [
      'race',
      race('Kobold', { bonuses: [{ to: 'tail', amount: 1 }] }),
      'The race Kobold: its bonus goes to “tail”',
    ],
    [
      'race',
      race('Kobold', { features: [{ id: 'scales' }] }),
      'The race Kobold: it needs the feature “scales”',
    ],
    ['race', race('Kobold', { traits: ['flies'] }), 'The race Kobold: there is no rule called “flies”'],
    [
      'feature',
      entry('Trance', { inUse: [{ to: 'proficiency', amount: 1 }] }),
      'The feature Trance: its bonus goes to “proficiency”',
    ],
    ['item', entry('Kris', { kind: 'weapon', usedAs: 'keris' }), 'The item Kris: it needs the item “keris”'],
    ['condition', entry('Numb', { replaces: ['numb'] }), 'Numb takes the place of Numb'],
    ['feat', entry('Weave', { prerequisite: { feat: 'weave' } }), 'Weave needs Weave'],
  ]

  test.each(WRONG)('in a pack, a party or a form: %s %j', async (kind, definition, words) => {
    const houseRules = { [KINDS[kind].list]: [definition] }
    expect(await refusalOf(read(houseRulesFile(houseRules)))).toContain(words)
    expect(await refusalOf(read(party([plain('d20')], { version: 2, houseRules })))).toContain(words)
    const { id, system, ...draft } = definition
    expect(() => withDefinition({}, 'd20', kind, draft)).toThrow(words)
  })

  test('two of one id, though each game may have its own', async () => {
    const twice = [entry('Numb'), entry('Cold', { id: 'numb' })]
    expect(await refusalOf(read(houseRulesFile({ conditions: twice })))).toContain(
      'The conditions Numb and Cold have the same id',
    )
    expect(
      (await read(houseRulesFile({ conditions: [twice[0], { ...twice[1], system: 'adnd2e' }] }))).warnings,
    ).toEqual([])
  })

  test('a figure that a pack or a form cannot have', async () => {
    const pack = houseRulesFile({ races: [race('Goblin'), race('Kobold', { movement: 'fast' })] })
    expect(await refusalOf(read(pack))).toContain('movement must be a number, not "fast" (in Kobold)')
    expect(() => withDefinition({}, 'adnd2e', 'class', { name: 'Witch', xpLevels: [0] })).toThrow(
      'The class Witch: “XP for level 2, 3 and so on” must be at least 1',
    )
  })

  test('removing what another needs', () => {
    const rules = { features: [entry('Scales')], races: [race('Kobold', { features: [{ id: 'scales' }] })] }
    expect(() => withoutDefinition(rules, 'd20', 'feature', 'scales')).toThrow(
      'Scales cannot be removed: The race Kobold',
    )
  })

  test('but a character that holds it opens, flagged', async () => {
    const [[, kobold]] = WRONG
    const { characters } = await read(plain('d20', { race: 'kobold', definitions: { races: [kobold] } }))
    expect(sheet(characters[0])).toMatchObject({ size: 'small', problems: [{ code: 'unknown-bonus' }] })
  })
})

describe('a table’s own definitions', () => {
  const made = (system, ...all) =>
    all.reduce((rules, [kind, draft]) => withDefinition(rules, system, kind, draft), {})
  const plus = (to, amount) => ({ bonuses: [{ to, amount }] })

  test.each(['adnd2e', 'd20'])(
    'of every kind travel with a %s character, and no others do',
    async (system) => {
      const trained =
        system === 'd20'
          ? ['feat', { name: 'Wary', ...plus('initiative', 4) }]
          : ['kit', { name: 'Wary', ...plus('initiative', 4) }]
      const rules = made(
        system,
        ['feature', { name: 'Scales', ...plus('ac', 1) }],
        ['feature', { name: 'Fury', inUse: plus('hit-points', 7).bonuses }],
        ['race', { name: 'Lizard folk', anyClass: true, features: [{ id: 'scales' }] }],
        ['class', { name: 'Reaver', hitDie: 12, features: [{ id: 'fury', level: 1 }] }],
        ['condition', { name: 'Chilled', ...plus('movement', -1) }],
        ['condition', { name: 'Frozen', untilRest: true, easesTo: 'chilled' }],
        ['spell', { name: 'Woad', ...plus('ac', 2) }],
        ['item', { name: 'Torc', slot: 'neck', ...plus('ac', 4) }],
        ['item', { name: 'The villain’s crown' }],
        trained,
      )
      const wear = (now) => wearItem(now.character.gear[0].uid, true)(now)
      const who = after(
        plain(system),
        [
          setRace('lizard-folk'),
          setClass(0, 'reaver'),
          (system === 'd20' ? addFeat : setKit)('Wary'),
          useFeature('fury'),
          putOn('condition', 'frozen'),
          putOn('spell', 'woad'),
          addItem('torc'),
          wear,
        ],
        rules,
      )
      const { library, take } = computer()
      await take([forPlayers(who)])
      const [there] = library.characters
      expect(sheet(there)).toEqual(sheet(who, rules))
      expect([
        Math.abs(sheet(there).ac.value - 10),
        Math.abs(sheet(there).initiative.value),
        sheet(there).problems,
      ]).toEqual([7, 4, []])
      expect(sheet(after(there, rest())).ongoing.map(({ name }) => name)).toEqual(['Chilled', 'Woad'])
      expect(JSON.stringify(there)).not.toContain('villain')
    },
  )

  test('a magic sword needs no proficiency or feat of its own, and a new missile has its ranges', () => {
    const flame = (system) => [
      'item',
      { ...copiedFrom('item', GAMES[system].content().item.get('long-sword')), name: 'Flame', plus: 1 },
    ]
    const bolas = {
      name: 'Bolas',
      kind: 'weapon',
      weapon: { damage: '1d3', thrown: true, ranged: true, ranges: [30, 60, 90] },
    }
    const fighter = plain('adnd2e', { weaponProficiencies: [{ id: 'long-sword', specialized: true }] })
    expect(
      sheet(after(fighter, ['flame', 'bolas'].map(addItem), made('adnd2e', flame('adnd2e'), ['item', bolas])))
        .weapons,
    ).toMatchObject([
      { training: 'specialist', thac0: { value: 18 } },
      { training: 'untrained', ranges: [30, 60, 90] },
    ])
    const focused = after(
      plain('d20'),
      [addFeat('Weapon Focus', 'Longsword'), addItem('flame')],
      made('d20', flame('d20')),
    )
    expect(sheet(focused).weapons[0].bonus.value).toBe(3)
  })
})
