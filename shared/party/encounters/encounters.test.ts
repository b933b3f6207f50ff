import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { kit, member, table } from '../../../tests/support/party'
import { answer } from '../../core/answer'
import { readDice, rollDice } from '../../core/dice-expression'
import { throwing } from '../../core/throwing'
import { TERRAIN_IDS } from '../../model/party/terms'
import { checkMorale, endFight, moraleOf, nextTurn, orderOf, rollInitiative, strike } from './fight'
import { readFoes } from './foes'
import { meet, reactionTo, startFight } from './meeting'
import { diceFor, readTable } from './table'
import { putTable, starterTable, tableFor } from './tables'

const [d20, adnd2e] = ['guide', 'fighter'].map((which) => table([member('Ann', which)]).company)
const read = (text) =>
  readTable(d20, text).map(
    ({ from, to, foes: { count, foe } }) =>
      `${from}-${to} ${count} ${foe.name} ${foe.ac} ${foe.hitPoints} ${foe.xp}`,
  )

describe('a table', () => {
  test.each([
    ['typed', '1-4 2d4 wolves, XP 1,200\n5-6 Bandit, AC 13, hp 6'],
    [
      'with a title and empty lines',
      'The Ashwood (d6)\r\n\r\n1–4: 2d4 Wolves XP 1200\r\n\r\n5–6: 1 Bandit; ac 13; HP 6\r\n',
    ],
    [
      'from a spreadsheet',
      'd6\tNumber\tCreature\tAC\tHP\tXP\n1-4\t2d4\tWolf\t\t\t1200\n5-6\t1\tBandit\t13\t6\t',
    ],
    ['with the number after the name', 'Roll;Creature;No.;AC;hp;XP\n1-4;Wolf;2d4;;;1200\n5-6;Bandit;1;13;6;'],
    ['as CSV', 'Roll,Creature,Number,AC,hp,XP\n1-4,Wolf,2d4,,,"1,200"\n5-6,Bandit,1,13,6,\n,,,,,'],
    [
      'as Markdown',
      '| d6 | Foes |\n|---|---|\n| 1-4 | Wolves (2d4), XP 1200 |\n| 5-6 | Bandit, AC 13, hp 6 |',
    ],
  ])('reads alike %s', (_, text) => {
    // The SRD's wolf has AC 14 and 13 hit points.
    expect(read(text)).toEqual(['1-4 2d4 Wolf 14 13 1200', '5-6 1 Bandit 13 6 undefined'])
  })

  test.each(['Wolves (2-8)', '2-8 wolves (animal)', 'Wolves 2d4', 'Wolf x2d4'])(
    '“%s” is 2d4 wolves',
    (line) => {
      expect(readFoes(d20, line)).toMatchObject({ count: '2d4', foe: { creature: 'wolf' } })
    },
  )

  test('2e’s own way of writing figures is read', () => {
    expect(readFoes(adnd2e, 'Orcs x3, AC 6, HD 1+1, THAC0 19, Dmg 2-5, ML 11, 270 XP')).toEqual({
      count: '3',
      foe: {
        name: 'Orcs',
        ac: 6,
        hitPoints: 5,
        attacks: [{ name: 'attack', toHit: 19, damage: '1d4+1' }],
        morale: 11,
        xp: 270,
      },
    })
    expect(readFoes(d20, 'Orc, hp 1d8+1').foe.hitPoints).toBe(5)
  })

  test.each([
    ['attack +2', 2, 18],
    ['attack −1', -1, 21],
    ['THAC0 17', 3, 17],
    ['attack 15', 15, 15],
  ])('“%s” is a bonus of %i in d20, and a THAC0 of %i in 2e', (written, ...toHit) => {
    expect([d20, adnd2e].map((game) => readFoes(game, `Bandit, ${written}`).foe.attacks[0].toHit)).toEqual(
      toHit,
    )
  })

  test('a line may bring nothing, and a title above a plain list is no foe', () => {
    expect(readTable(d20, '01-50 No encounter\n51-00 boar')[0].foes).toBeNull()
    for (const title of ['Forest encounters', 'The Ashwood:', 'The Ashwood\n'])
      expect(read(`${title}\nwolf\nboar`)).toHaveLength(2)
  })

  test('with no faces, each line is as likely, and a leading number is how many', () => {
    expect(read('3 wolves\n1 boar').map((line) => line.slice(0, 10))).toEqual(['1-1 3 Wolf', '2-2 1 Boar'])
  })

  test.each([
    ['01-50 wolf\n51-00 boar', [100]],
    ['2-7 wolf\n8-12 boar', [6, 6]],
    ['2-10 wolf\n11-20 boar', [8, 12]],
  ])('%j is rolled with %j', (text, dice) => expect(diceFor(readTable(d20, text))).toEqual(dice))

  test.each([
    ['', 'no lines'],
    ['1-3 wolf\n5-6 boar', 'Line 2: It starts at 5, but the line before leaves off at 3'],
    ['1-3 wolf\n3-6 boar', 'Line 2: It starts at 3'],
    ['1-3 wolf\nboar', 'Line 2: It does not start with the faces'],
    ['3-1 wolf', 'backwards'],
    ['1-2 2d4', 'names no creature'],
    ['1-2 10d10 wolves', 'can bring 100 foes'],
    ['1-2 wolf, hp 0', 'hitPoints must be at least 1'],
    ['1-10\t1d3 wolves\t2', 'does not say what “2” is'],
    ['4-9 wolf', 'No dice give 4 to 9'],
    [Array(101).fill('wolf').join('\n'), 'at most 100 lines'],
  ])('%j is refused', (text, cause) => {
    expect(() => putTable(d20, { id: 't', name: 'T', text })).toThrow(cause)
  })

  test('any text is read or refused, and never breaks', () => {
    const word = fc.constantFrom(
      '1',
      '1-3',
      '4-6',
      '00',
      '2d4',
      'd',
      'wolf',
      'AC',
      'hp',
      'xp',
      '-',
      ',',
      ';',
      '\t',
      '\n',
      '"',
      '(',
      ')',
      '|',
      ' ',
    )
    fc.assert(
      fc.property(fc.array(word), (words) => {
        const lines = answer(() => readTable(d20, words.join(' ')))
        expect(lines.ok ? lines.value.length : lines.error.message.length).toBeGreaterThan(0)
      }),
      { numRuns: 300 },
    )
  })

  test('every terrain has a starter table of known animals, in both games', () => {
    for (const company of [d20, adnd2e])
      for (const terrain of TERRAIN_IDS)
        expect(
          readTable(company, starterTable(company, terrain).text).map(({ foes }) => foes.foe.creature),
          terrain,
        ).not.toContain(undefined)
  })

  test('the GM’s closest fit is used', () => {
    const tables = [
      { name: 'Anywhere' },
      { name: 'Plains by night', terrains: ['plains'], hours: 'night' },
      { name: 'Swamp', terrains: ['swamp'] },
    ]
    const { company } = table([member('Ann')], { encounters: { tables } })
    expect([false, true].map((night) => tableFor(company, night).name)).toEqual([
      'Anywhere',
      'Plains by night',
    ])
  })
})

describe('dice', () => {
  test.each([
    ['2d6+1', [3, 4], 8],
    ['d%', [57], 57],
    ['1d8 + 1D12 − 2', [8, 1], 7],
  ])('%s on %j is %d', (text, faces, total) => {
    expect(throwing(rollDice(text, ''), faces).value).toBe(total)
  })
  test.each([
    ['2d', 'not dice'],
    ['2d6*2', 'not dice'],
    ['2d6+', 'not dice'],
    ['1d1', '2 to 100 sides'],
    ['101d6', '1 to 100 dice'],
    ['0d6', '1 to 100 dice'],
  ])('%s is refused', (text, cause) => {
    expect(() => readDice(text)).toThrow(cause)
  })
})

function* meeting(company, text) {
  return startFight(company, yield* meet(company, readFoes(company, text)))
}

test('2e: Alertness lowers the chance of surprise by 1, and surprise brings the foes close', () => {
  const play = table([member('Ann', 'fighter', { holds: ['alertness'] }), member('Bo')])
  // Ann's check and her 3, Bo's 3, the foes' 2, 4d6 feet, and 2d10 with no Charisma to take off.
  play.throw(meeting, [1, 3, 3, 2, 1, 2, 3, 4, 5, 6], '2 wolves')
  expect(play.party.encounters.fight).toMatchObject({
    feet: 10,
    reaction: 11,
    members: [{ id: 'Ann' }, { id: 'Bo', surprised: true }],
    foes: [{ surprised: true }, {}],
  })
  expect(play.party.encounters.fight.members[0].surprised).toBeUndefined()
  expect(['friendly', 'threatening', 'hostile'].map((manner) => reactionTo(manner, 11))).toEqual([
    'indifferent',
    'threatening',
    'threatening',
  ])
})

test('d20: a fight from the first blow to the experience', () => {
  const axe = { gear: kit('d20', 'battle-axe'), hitPoints: { max: 30 }, xp: 3000 }
  const play = table([member('Kae', 'guide', axe), member('Bo', 'guide', axe)])
  play.throw(meeting, [6], '2 wolves, XP 150')
  // Six 6s, at 40 feet each on the plains.
  expect(play.party.encounters.fight.feet).toBe(1440)
  play.throw(rollInitiative, [5, 18, 10])
  expect(orderOf(play.company).map(({ name, initiative }) => `${name} ${initiative}`)).toEqual([
    'Bo 19',
    'Wolf 1 12',
    'Wolf 2 12',
    'Kae 6',
  ])

  // 15 + 5 hits AC 14, for 8 and Strength.
  const panel = play.open('Bo', 'd20.attack', { foeId: 'foe-1', with: { ac: 14 } })
  const { damage } = panel.finish([15, 8]).facts
  expect([damage >= 10, play.party.encounters.fight.foes[0].damage]).toEqual([true, damage])
  panel.act('correct')
  panel.act('change-die', { place: 1, face: 7 })
  panel.act('save')
  expect(play.party.encounters.fight.foes[0].damage).toBe(damage - 1)
  play.roll('Kae', 'd20.attack', [15, 8], { foeId: 'foe-1', with: { ac: 14 } })

  play.do(nextTurn)
  expect(play.party.encounters.fight.turn).toBe('foe-2')
  // The bite is +3 for 1d6+1, against AC 11.
  const bite = (faces) =>
    play.throw(
      strike,
      faces,
      ...['foe-2', 'Kae'].map((id) => orderOf(play.company).find((each) => each.id === id)),
    )
  bite([7])
  bite([8, 4])
  expect(play.health('Kae').current).toBe(25)

  // A predator's 7, −4 for half their hit points. They were surprised too.
  expect(moraleOf(play.company).value).toBe(1)
  play.throw(checkMorale, [1])
  play.do(endFight)
  expect([play.who('Kae').character.xp, play.party.encounters.fight]).toEqual([3150, undefined])
  expect(() => endFight(play.company)).toThrow('over')
})

test('a dog takes its turn, bites and is bitten', () => {
  const play = table([member('Kae', 'guide')], {
    followers: [{ id: 'dog', name: 'Dog', creature: 'riding-dog' }],
  })
  play.throw(meeting, [6], 'Wolf')
  const pair = (...ids) => ids.map((id) => orderOf(play.company).find((each) => each.id === id))
  // Each bite is 1d6 and a bonus: the dog's 3, the wolf's 1.
  play.throw(strike, [19, 2], ...pair('dog', 'foe-1'))
  play.throw(strike, [19, 2], ...pair('foe-1', 'dog'))
  expect([play.party.encounters.fight.foes[0].damage, play.party.followers[0].damage]).toEqual([5, 3])
})
