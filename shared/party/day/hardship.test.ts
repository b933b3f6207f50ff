// Journeys worked out by hand from the rules.
// The guide: barbarian 3, Constitution 14, Fortitude +5, Survival +8, 24 miles a day off the road.
// The fighter: Strength 14, Constitution 16, Health 17, 24 miles a day.
import { describe, expect, test } from 'vitest'
import { kit, member, table } from '../../../tests/support/party'
import { stalk } from '../../games/adnd2e/procedures/hunting'
import { morningOf } from '../../model/party/clock'
import { paceOf } from '../journey/pace'
import { setHalved } from '../journey/supplies'
import { setForcedMarch, setSurrounding } from '../journey/surroundings'
import { endDay, halt } from '../journey/time'
import { loadOf } from '../packs/load'
import { addFollower } from '../roster/followers'
import { changeFollowersHitPoints } from '../roster/wounds'
import { sampleParty } from '../samples'
import { refuseIfHarmIsDue } from './play'

const guide = (name = 'Kae', change = {}) => member(name, 'guide', { hitPoints: { max: 60 }, ...change })
const fighter = (name = 'Ann', change = {}) => member(name, 'fighter', { hitPoints: { max: 30 }, ...change })
const outdoors = (characters, more = {}) =>
  table(characters, {
    hardship: true,
    encounters: { checked: false },
    food: 20,
    water: 0,
    ...more,
    conditions: { watered: true, ...more.conditions },
  })
const rowOf = ({ rows }, title) => rows.find((row) => row.title === title)
const titles = ({ rows }) => rows.filter(({ harms }) => harms).map(({ title, who }) => `${title}, ${who}`)
const COLD = { weather: 'clear', byDay: 25, byNight: 10 }
const NO_SHELTER = { 'Face the weather': [1] }

describe('d20', () => {
  test('hunger: three days of grace, then a check a day, each 1 harder, and the damage stays until a meal', () => {
    const play = outdoors([guide()], { food: 0 })
    expect([1, 2, 3].flatMap(() => titles(play.day()))).toEqual([])
    // 8 + 2 reaches DC 10, and then misses DC 11.
    play.day({ Hunger: [8] })
    expect(play.health('Kae').nonlethal).toBe(0)
    play.day({ Hunger: [8, 5] })
    expect([play.health('Kae').nonlethal, play.conditions('Kae')]).toEqual([5, ['fatigued']])
    play.party.journey.food = 1
    play.day()
    expect([play.health('Kae').nonlethal, play.conditions('Kae'), play.party.members[0].hungry]).toEqual([
      0,
      [],
      undefined,
    ])
  })

  test('thirst: a day and 14 hours, then every hour', () => {
    const play = outdoors([guide()], { conditions: { watered: false } })
    expect(titles(play.day())).toEqual([])
    // Hours 39 to 48 are DC 10 to 19. A 15 makes 17, so the last two fail.
    const { thrown } = rowOf(play.day({ Thirst: [...Array(9).fill(15), 4, 15, 3] }), 'Thirst')
    expect([thrown.length, play.health('Kae').nonlethal]).toEqual([12, 7])
    expect(rowOf(play.preview(), 'Thirst').detail).toMatch('24 Constitution checks from DC 20')
  })

  test('half rations: half the food, and the first check on the eighth day', () => {
    const play = outdoors([guide()], { food: 10 })
    play.do(({ party }) => setHalved(party, 'food', true))
    const checked = Array.from({ length: 8 }, () => titles(play.day()).length)
    expect([checked, play.journey.food, play.party.members[0].hungry]).toEqual([
      [0, 0, 0, 0, 0, 0, 0, 1],
      6,
      4,
    ])
  })

  test('cold: a save an hour by day and by night, and a cold night mends nothing', () => {
    const play = outdoors([guide('Kae', { hitPoints: { max: 60, damage: 5 } })], { conditions: COLD })
    // 15 + 5 passes DC 15 to 20, and fails 21 and 22. The fire makes the night feel 30 °F.
    const saves = [...Array(7).fill(15), 6, 15, 2]
    const played = play.day({ ...NO_SHELTER, 'The cold by day': saves, 'The cold by night': saves })
    expect(rowOf(played, 'The cold by night').detail).toMatch('Feels 30 °F')
    expect(play.health('Kae')).toMatchObject({ current: 55, nonlethal: 16 })
    expect(play.conditions('Kae')).toEqual(['fatigued'])
    expect(play.entries.at(-1).card.marks.map(({ text }) => text)).toContain(
      'Kae: 8 nonlethal, fatigued, from the cold by day',
    )
  })

  test('winter clothes, a tent and a fire keep it off, until it is below zero', () => {
    const gear = kit('d20', 'cold-weather-outfit', 'tent')
    const dressed = guide('Kae', { gear })
    expect(titles(outdoors([dressed, guide('Bo')], { conditions: COLD }).preview())).toEqual([
      'The cold by day, Bo',
    ])
    const { rows } = outdoors([dressed, guide('Bo')], { conditions: { byDay: -5, byNight: -20 } }).preview(
      NO_SHELTER,
    )
    expect(
      rows.filter(({ title }) => title === 'The cold by day').map(({ detail }) => detail.split('. ')[1]),
    ).toEqual(['8 saves from DC 15', '48 saves from DC 15'])
  })

  test('Survival’s shelter reaches as many as it covers, and halves the pace', () => {
    const play = outdoors(
      ['Kae', 'Bo', 'Cy'].map((name) => guide(name)),
      { conditions: COLD },
    )
    // 8 + 8 is 1 over DC 15: the guide and one more.
    const { rows } = play.day({ 'Face the weather': [8] })
    const bonuses = (title) =>
      rows.filter((row) => row.title === title).map(({ thrown }) => thrown[0].step.test.bonus.value)
    expect([bonuses('The cold by day'), bonuses('The cold by night'), play.journey.miles]).toEqual([
      [7, 7, 5],
      [9, 9, 5],
      12,
    ])
  })

  test('past a knock-out the cold is lethal', () => {
    const play = outdoors([guide('Kae', { hitPoints: { max: 20 } })], {
      conditions: { byDay: 25, byNight: 45 },
    })
    // Eight failures at 3 are 24: 21 knock him out, and 3 are wounds.
    const played = play.preview({ ...NO_SHELTER, 'The cold by day': Array(8).fill([2, 3]).flat() })
    expect(rowOf(played, 'The cold by day').marks[0].text).toBe(
      '21 nonlethal, 3 damage, fatigued, unconscious',
    )
  })

  test('heat: armour costs 4, the water doubles, and the night is cool', () => {
    const gear = kit('d20', ['leather', 0, { worn: true }])
    const play = outdoors([guide('Kae', { gear })], {
      water: 5,
      conditions: { byDay: 105, byNight: 92, watered: false },
    })
    const played = play.day(NO_SHELTER)
    expect([
      titles(played),
      played.rows.find(({ harms }) => harms).thrown[0].step.test.bonus.value,
      play.journey.water,
    ]).toEqual([['The heat by day, Kae'], 1, 3])
  })

  test('a forced march: 3 miles and a check for each extra hour, at DC 12 and 14', () => {
    const play = outdoors([guide()])
    play.do(({ party }) => setForcedMarch(party, 2))
    const played = play.day({ 'Forced march': [10, 11, 4] })
    expect([play.journey.miles, rowOf(played, 'Forced march').marks[0].text]).toEqual([
      30,
      '4 nonlethal, fatigued',
    ])
  })

  test('a night heals a point a level, a day in camp two, and a healer doubles either', () => {
    const hurt = { hitPoints: { max: 60, damage: 40 } }
    const healer = guide('Doc', { ...hurt, skills: [{ id: 'heal', ranks: 3 }] })
    const play = outdoors([healer, guide('Kae', hurt), guide('Bo', hurt)])
    play.party.journey.camp = { patients: ['Kae'] }
    const health = () => ['Doc', 'Kae', 'Bo'].map((name) => play.health(name).current)
    play.day()
    expect(health()).toEqual([23, 26, 23])
    play.do(setSurrounding, 'camped', true)
    play.day()
    expect(health()).toEqual([29, 38, 29])
    play.day({ 'Tend the hurt': [1] })
    expect(health()).toEqual([35, 44, 35])
  })

  test('spells feed and ward, a ring sustains, and the slots are back by morning', () => {
    const spells = [
      ['create-water', 0, 1],
      ['goodberry', 1, 1],
      ['endure-elements', 1, 1],
    ].map(([id, level, prepared]) => ({ id, name: id, class: 'druid', level, prepared }))
    const druid = guide('Ilsa', { classes: [{ id: 'druid', level: 3 }], spells, hitPoints: { max: 10 } })
    const ringed = guide('Bo', {
      gear: kit('d20', ['ring-of-sustenance', 0, { worn: true }], 'cold-weather-outfit'),
    })
    const play = outdoors([druid, ringed, guide('Cy', { gear: kit('d20', 'cold-weather-outfit') })], {
      food: 5,
      water: 5,
      conditions: { ...COLD, watered: false },
    })
    // Two need a share. Three berries are one, and a third-level caster makes up to 6 gallons.
    expect(titles(play.day({ goodberry: [1, 2] }))).toEqual([])
    expect(play.journey).toMatchObject({ food: 4, water: 5 })
    expect(play.who('Ilsa').character.spells.map(({ cast = 0 }) => cast)).toEqual([0, 0, 0])
  })

  test.each([
    [{ weather: 'rain' }, 24],
    [{ weather: 'fog' }, 12],
    [{ weather: 'snow' }, 12],
    [{ weather: 'snow', storm: 'powerful' }, 6],
  ])('the pace in %o is %d miles', (conditions, miles) => {
    expect(paceOf(outdoors([guide()], { food: 0, conditions }).company).miles.value).toBe(miles)
  })
})

describe('2e', () => {
  test('hunger: seven days for Strength and Constitution 30, then fatigued, exhausted and a die a day', () => {
    const play = outdoors([fighter('Ann', { hitPoints: { max: 30, damage: 2 } })], { food: 0 })
    expect(Array.from({ length: 7 }, () => titles(play.day())).flat()).toEqual([])
    play.day({ Hunger: [16, 17] })
    expect(play.conditions('Ann')).toEqual(['fatigued'])
    // Fatigue has brought the target down to 14.
    play.day({ Hunger: [15, 15, 5] })
    expect([play.conditions('Ann'), play.health('Ann').current]).toEqual([['exhausted'], 23])
  })

  test('thirst tells on the fourth day, or with Drinking on the seventh', () => {
    const play = outdoors([fighter(), fighter('Bo', { holds: ['drinking'] })], {
      conditions: { watered: false },
    })
    const checked = Array.from({ length: 7 }, () =>
      play
        .day()
        .rows.filter(({ detail }) => detail.includes('checks of'))
        .map(({ who }) => who)
        .join(),
    )
    expect(checked).toEqual(['', '', '', 'Ann', 'Ann', 'Ann', 'Ann,Bo'])
  })

  test('cold: Health by day and by night, at −4 below zero', () => {
    const play = outdoors([fighter()], { conditions: { byDay: 10, byNight: -5 } })
    const played = play.day({ 'The cold by day': [17], 'The cold by night': [14, 6] })
    expect(titles(played)).toHaveLength(2)
    expect([play.health('Ann').current, play.conditions('Ann')]).toEqual([24, ['fatigued']])
  })

  test.each([
    ['nothing', {}, ['day', 'night']],
    [
      'Fire-building and a blanket',
      { holds: ['fire-building'], gear: kit('adnd2e', 'winter-blanket') },
      ['day'],
    ],
    ['flint and a tent', { gear: kit('adnd2e', 'flint-and-steel', 'small-tent') }, ['day']],
    ['Crude Clothesmaking', { holds: ['crude-clothesmaking'] }, []],
    [
      'Survival here, and a bedroll',
      { holds: [{ id: 'survival', specialty: 'steppe' }], gear: kit('adnd2e', 'bedroll') },
      [],
    ],
    [
      'Survival elsewhere, and a bedroll',
      { holds: [{ id: 'survival', specialty: 'desert' }], gear: kit('adnd2e', 'bedroll') },
      ['day', 'night'],
    ],
    ['a fur cloak that was typed in', { gear: [{ name: 'Fur cloak' }] }, []],
    ['a ring of warmth in the pack', { gear: kit('adnd2e', 'ring-of-warmth') }, ['day', 'night']],
    ['a ring of warmth on the hand', { gear: kit('adnd2e', ['ring-of-warmth', 0, { worn: true }]) }, []],
  ])('at 32 °F and 15 °F with %s', (_, change, parts) => {
    const played = outdoors([fighter('Ann', change)], { conditions: { byDay: 32, byNight: 15 } }).preview()
    expect(titles(played)).toEqual(parts.map((part) => `The cold by ${part}, Ann`))
  })

  test('a forced march: 30 miles for 24, −1 to hit a day, half that with Endurance, and no more after a failure', () => {
    const play = outdoors([
      fighter('Ann', { gear: kit('adnd2e', 'spear') }),
      fighter('Bo', { holds: ['endurance'] }),
    ])
    play.do(({ party }) => setForcedMarch(party, 2.5))
    const sore = () => ['Ann', 'Bo'].map((name) => play.who(name).character.conditions?.[0].times ?? 0)
    play.day({ 'Forced march': [15] })
    // The second day's target is 16 − 2.
    play.day({ 'Forced march': [15] })
    expect([play.journey.miles, sore()]).toEqual([60, [2, 1]])
    expect(play.who('Ann').sheet.weapons[0].thac0.value).toBe(18 + 2)
    play.day()
    expect(play.journey.miles).toBe(84)
    play.do(setSurrounding, 'camped', true)
    play.day()
    expect(sore()).toEqual([0, 0])
  })

  test('rest: 1 on the road, 3 in camp, more with Healing and Herbalism, and none when hungry', () => {
    const play = outdoors(
      [
        fighter('Doc', { holds: ['healing', 'herbalism'] }),
        fighter('Ann', { hitPoints: { max: 30, damage: 20 } }),
      ],
      { food: 4 },
    )
    const after = () => (play.day(), play.health('Ann').current)
    expect(after()).toBe(12)
    play.do(setSurrounding, 'camped', true)
    expect([after(), after()]).toEqual([18, 18])
  })

  test('the evening’s snares, gathering and fishing feed the party', () => {
    const play = outdoors(
      [fighter('Ann', { holds: ['set-snares', 'foraging', 'fishing', 'animal-rending'] })],
      { food: 0 },
    )
    play.day()
    // 3 + 1 + 2, less the meal.
    expect(play.journey.food).toBe(5)
  })

  test('Direction Sense wins back half of a lost day', () => {
    const route = { destination: 'Home', legs: [{ id: 'a', name: 'A', miles: 100, terrain: 'plains' }] }
    const play = outdoors([fighter('Ann', { holds: ['direction-sense'] })], { route })
    play.party.journey.leg = 'a'
    // Level country's 10, less 5.
    expect(
      rowOf(play.day({ 'Keep the course': [96] }), 'Keep the course').thrown[0].step.test.target.value,
    ).toBe(95)
    expect(play.party.secrets.offRoute).toBe(12)
  })

  test.each([
    [{ weather: 'rain' }, 12],
    [{ weather: 'snow', terrain: 'light-forest' }, 6],
    [{ weather: 'snow', storm: 'powerful' }, 6],
    [{ byDay: 20, terrain: 'light-forest' }, 8],
  ])('the pace in %o is %d miles', (conditions, miles) => {
    expect(paceOf(outdoors([fighter()], { food: 0, conditions }).company).miles.value).toBe(miles)
  })
})

describe('the GM’s say', () => {
  const failing = { 'The cold by day': [20, 6], 'The cold by night': [20, 6] }
  const frozen = (more) => outdoors([fighter(), fighter('Bo')], { conditions: COLD, ...more })

  test('a row can be struck out or given other damage, and one Undo takes the day back', () => {
    const play = frozen()
    const before = play.kept.state
    play.day(failing, {
      struck: ['The cold by day Ann'],
      points: { 'The cold by night Ann': 2, 'The cold by day Bo': 0, 'The cold by night Bo': 0 },
    })
    expect([play.health('Ann').current, play.health('Bo').current, play.conditions('Bo')]).toEqual([
      28,
      30,
      [],
    ])
    play.kept.undo()
    expect(play.kept.state).toBe(before)
  })

  test('the absent are untouched, and so is a party that has not taken up hardship', () => {
    const play = frozen()
    play.party.members[1].absent = true
    const { character } = play.who('Bo')
    play.day(failing)
    expect(play.who('Bo').character).toBe(character)
    expect(titles(frozen({ hardship: undefined }).preview(failing))).toEqual([])
  })

  test('no halt slips past the night’s checks', () => {
    const { company } = frozen()
    expect(() => refuseIfHarmIsDue(company, halt(company, 24 * 60))).toThrow('Roll the day')
    expect(() => refuseIfHarmIsDue(company, endDay(company))).toThrow('Roll the day')
    expect(refuseIfHarmIsDue(company, halt(company, 60)).party.journey.clock).toBe(morningOf(1) + 60)
  })

  test('house rules turn a ruling off', () => {
    const play = frozen({ houseRules: { figures: { exposureDie: 0 } } })
    play.day(failing)
    expect(play.health('Ann').current).toBe(30)
  })
})

describe('the night', () => {
  const hurt = { hitPoints: { max: 30, damage: 5 } }

  test.each([
    ['cold', { byDay: 60, byNight: 10 }],
    ['heat', { byDay: 80, byNight: 95 }],
  ])('striking out the %s gives the rest back', (kind, conditions) => {
    const play = outdoors([fighter('Ann', hurt)], { conditions })
    play.day()
    expect(play.health('Ann').current).toBe(25)
    play.day({}, { struck: [`The ${kind} by night Ann`] })
    expect(play.health('Ann').current).toBe(26)
  })

  test('in d20 a hot one keeps nobody awake', () => {
    const play = outdoors([guide('Kae', hurt)], { conditions: { byDay: 80, byNight: 95 } })
    expect(rowOf(play.day(), 'Make camp').detail).toBe('Fit for sleep')
    // A hit point for each of three levels.
    expect(play.health('Kae').current).toBe(28)
  })

  test('is still checked when a roll runs past the morning', () => {
    const play = outdoors([fighter('Ann', { holds: ['hunting'] })], {
      conditions: COLD,
      jobs: { Ann: ['hunter'] },
    })
    play.do(halt, 23 * 60)
    // The day's own hunt takes two hours, from 07:00.
    expect(titles(play.preview({ Hunt: [20] }))).toContain('The cold by night, Ann')
    play.roll('Ann', stalk.id, [20])
    expect([play.journey.day, play.journey.clock]).toEqual([1, morningOf(2) - 1])
    expect(play.entries.at(-1).title).toBe('The clock waits at 07:59 until you roll the day')
    expect(titles(play.day())).toContain('The cold by night, Ann')
    expect(play.journey.clock).toBe(morningOf(2))
  })
})

describe('hirelings and animals', () => {
  // In 2e a mule has 13 hit points, and a hireling 3.
  const mule = { id: 'mule', name: 'Mule', creature: 'mule', animal: true, movement: 6 }
  const porters = { id: 'porters', name: 'Porter', creature: 'hireling', count: 3 }
  const wound = (play, by) => play.do((now) => changeFollowersHitPoints(now, now.followers[0], by))

  test('one that is down does not eat, carry or set the pace, until it is healed', () => {
    const play = outdoors([fighter()], { followers: [mule] })
    const standing = () => [loadOf(play.company).room, paceOf(play.company).setBy]
    wound(play, -13)
    play.day()
    expect([...standing(), play.journey.food]).toEqual([0, 'Ann', 19])
    wound(play, 1)
    play.day()
    expect([...standing(), play.journey.food]).toEqual([250, 'Mule', 17])
  })

  test('a blow fells one of a row, and not all of it', () => {
    const play = outdoors([fighter()], { followers: [porters] })
    wound(play, -8)
    expect(play.party.followers).toEqual([{ ...porters, count: 2 }])
  })

  test('hunger costs a die a day from the eighth, and the GM can change or strike it', () => {
    const play = outdoors([fighter()], { food: 0, followers: [{ ...mule, hungry: 6 }] })
    expect(titles(play.day())).toEqual([])
    play.day({ 'Hunger, Mule': [5] })
    play.day({}, { struck: ['hunger mule'] })
    expect(play.party.followers[0].damage).toBe(5)
    const { marks } = play.day({}, { points: { 'hunger mule': 8 } })
    expect(marks).toContainEqual({ text: 'Mule: 8 damage, down, from hunger', tone: 'bad' })
    expect(titles(play.preview())).not.toContain('Hunger, Mule')
  })

  test('thirst tells from the fourth day, and only with hardship', () => {
    const dry = { conditions: { watered: false }, followers: [{ ...mule, thirsty: 3 }] }
    expect(titles(outdoors([guide()], dry).preview())).toEqual(['Thirst, Mule'])
    expect(titles(outdoors([guide()], { ...dry, hardship: false }).preview())).toEqual([])
  })

  test('a second of one name is numbered', () => {
    const play = outdoors([fighter()], { followers: [mule] })
    for (const id of ['b', 'c']) play.do(({ party }) => addFollower(party, { ...mule, id }))
    expect(play.party.followers.map(({ name }) => name)).toEqual(['Mule', 'Mule 2', 'Mule 3'])
  })
})

test('a spell that is cast for several spends a copy for each', () => {
  const spells = [
    { uid: 'ward', class: 'druid', id: 'endure-elements', name: 'Endure elements', level: 1, prepared: 3 },
  ]
  const druid = guide('Ilsa', { classes: [{ id: 'druid', level: 5 }], spells })
  const play = outdoors([druid, guide('Bo')], { conditions: COLD })
  expect(titles(play.day({}, { struck: ['rest'] }))).toEqual([])
  expect(play.who('Ilsa').character.spells[0].cast).toBe(2)
})

test('a channeler pays a point of energy for each casting', () => {
  let ids = 0
  const { characters } = sampleParty('d20', () => `id-${++ids}`)
  const channeler = { ...characters.find(({ name }) => name.startsWith('Eirwen')), gear: [], usesSpent: {} }
  const play = outdoors([channeler, guide('Bo'), guide('Cy')], { conditions: COLD })
  play.day({}, { struck: ['rest', `goodberry ${channeler.id}`] })
  expect(play.who(channeler.id).sheet.spellcasting[0].energy.spent).toBe(3)
})
