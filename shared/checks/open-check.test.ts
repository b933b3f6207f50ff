import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { member } from '../../tests/support/party'
import { memory, panelOf } from '../../tests/support/records'
import { same } from '../core/plain-data'
import { forPlayers, fullCharacter } from '../files/copies'
import { FORMAT_VERSION } from '../model/version'
import { applying } from './applying'
import { correctionOf } from './correction'
import { sheetLogbook } from './logbook'
import { reopenCheck } from './open-check'
import { patchBetween, withPatch } from './patch'
import { sheetThen } from './sheet-then'

const HOLDS = ['tracking', 'hunting', 'heart-feast', 'crude-armoring', 'hold-breath']
// Level 3, Fitness 14, Intuition 16. Tracking is 16 and Hunting 15.
const ANN = member('Ann', 'fighter', { holds: HOLDS, hitPoints: { damage: 20 } })

/** A character's sheet, with its check panel and its Log. */
function desk(who = ANN) {
  const kept = memory({ characters: [who] })
  const book = sheetLogbook(who, kept.records)
  const sheet = {
    kept,
    log: () => kept.state.entries,
    now: () => kept.state.characters[0],
    edit: (change) => kept.store({ entries: [], characters: [{ ...sheet.now(), ...change }] }),
    apply: (entry) => kept.store(applying(entry, kept.records)),
    open: (procedure, inputs) => panelOf(kept, book, { procedure, with: inputs }),
    reopen: (entry) => panelOf(kept, book, reopenCheck(entry, book, kept.state.entries)),
    warning: ({ view }) => correctionOf(view, view.phase.amend, book).warning,
    rolled(procedure, inputs, faces) {
      const panel = sheet.open(procedure, inputs)
      panel.finish(faces)
      return panel
    },
  }
  return sheet
}
const facesOf = (entry) => entry.check.rolls.map(({ face }) => face)

describe('a correction is a draft', () => {
  test('the 1 of a typed 12 stores nothing, and the dice stay', () => {
    const sheet = desk()
    // Half of Fitness 14 is 7 rounds, so 10 take three checks.
    const panel = sheet.rolled('breath.hold', { rounds: 10 }, [1, 2, 3])
    const [before] = sheet.log()
    panel.act('correct')
    for (const rounds of [1, 12]) panel.set('rounds', rounds)
    expect(panel.act('save')).toMatch('needs another d20')
    expect(sheet.log()).toEqual([before])
    for (const face of [4, 5]) panel.type(face)
    expect(sheet.log()).toEqual([before])
    panel.act('save')
    expect(sheet.log()).toMatchObject([{ id: before.id, check: { facts: { roundsHeld: 12 } } }])
    expect(facesOf(sheet.log()[0])).toEqual([1, 2, 3, 4, 5])
  })

  test('a die that a slip made needless comes back, even after saving', () => {
    const sheet = desk()
    const panel = sheet.rolled('tracking.find', { hours: 38 }, [9])
    panel.act('correct')
    panel.set('hours', 380)
    panel.act('save')
    expect(sheet.log()[0].check).toMatchObject({ rolls: [], facts: { lostForGood: true } })
    const later = sheet.reopen(sheet.log()[0])
    later.set('hours', 38)
    later.act('save')
    expect(sheet.log()[0].check).toMatchObject({ target: { value: 13 }, rolls: [{ face: 9 }], success: true })
  })

  test('a stalk corrected from 70 yards to 40 asks for the dice that it lacks', () => {
    const sheet = desk()
    // From 110 yards it is two checks to 70, and four to 40.
    const panel = sheet.rolled('hunting.stalk', { closeTo: 70 }, [1, 10, 2, 3])
    panel.act('correct')
    panel.set('closeTo', 40)
    expect(panel.view.result.needs.label).toBe('Close to 50 yards')
    for (const face of [4, 5]) panel.type(face)
    panel.act('save')
    expect(facesOf(sheet.log()[0])).toEqual([1, 10, 2, 3, 4, 5])
    expect(sheet.log()[0].check.facts.yards).toBe(40)
  })

  test('it is one step of Undo, and the panel follows Undo and Redo', () => {
    const sheet = desk()
    const panel = sheet.rolled('tracking.find', {}, [12])
    const shown = () => [panel.view.phase.name, panel.view.request.with.hours, panel.view.result.success]
    panel.act('correct')
    for (const hours of [1, 12, 120]) panel.set('hours', hours)
    panel.act('save')
    expect([sheet.kept.steps(), ...shown()]).toEqual([2, 'logged', 120, false])
    sheet.kept.undo()
    expect(shown()).toEqual(['logged', 0, true])
    sheet.kept.undo()
    expect(panel.view.phase.name).toBe('asking')
    sheet.kept.redo()
    expect(shown()).toEqual(['logged', 0, true])
  })

  test('a mistyped die is changed, or taken back in mid-chain', () => {
    const sheet = desk()
    const panel = sheet.open('hunting.stalk', { closeTo: 150 })
    panel.type(1)
    panel.act('take-back')
    panel.type(18)
    expect(sheet.log()[0].check.success).toBe(false)
    panel.act('correct')
    panel.act('change-die', { place: 0, face: 8 })
    panel.type(15)
    panel.act('save')
    expect(sheet.log()[0].check).toMatchObject({ success: true, facts: { yards: 115 } })
  })

  test('another skill leaves its specialty behind', () => {
    const skills = [
      { id: 'knowledge', specialty: 'nature', ranks: 2 },
      { id: 'hide', ranks: 3 },
    ]
    const sheet = desk(member('Kae', 'guide', { skills }))
    const panel = sheet.rolled('d20.skill', { id: 'knowledge', specialty: 'nature' }, [10])
    panel.act('correct')
    panel.set('id', 'hide')
    panel.act('save')
    // 3 ranks, and +1 for Dexterity.
    expect(sheet.log()).toMatchObject([{ title: 'Kae: Hide', check: { bonus: { value: 4 } } }])
  })
})

describe('effects', () => {
  // It heals the d8 and 6 more.
  const feast = (sheet) => sheet.rolled('heart-feast.eat', {}, [1, 3])
  const damage = (sheet) => sheet.now().hitPoints.damage

  test('can be applied after the panel has closed, and only once', () => {
    const sheet = desk()
    feast(sheet)
    expect(sheet.log()[0].effects).toEqual([{ on: 'Ann', kind: 'heal', amount: 9 }])
    sheet.apply(sheet.log()[0])
    expect(damage(sheet)).toBe(11)
    expect(() => sheet.apply(sheet.log()[0])).toThrow('applied already')
    sheet.kept.undo()
    sheet.apply(sheet.log()[0])
    expect(damage(sheet)).toBe(11)
  })

  test.each([
    ['a better die', 1, 8, 6, /takes back “Heal up to 9.*applies “Heal up to 14/],
    ['a failure', 0, 20, 20, /^Saving takes back “Heal up to 9 hit points”\.$/],
  ])(
    'correcting an applied result to %s says what it will do, and does it',
    (_, place, face, left, warning) => {
      const sheet = desk()
      feast(sheet)
      sheet.apply(sheet.log()[0])
      const panel = sheet.reopen(sheet.log()[0])
      panel.act('change-die', { place, face })
      expect(sheet.warning(panel)).toMatch(warning)
      panel.act('save')
      expect(damage(sheet)).toBe(left)
      sheet.kept.undo()
      expect(damage(sheet)).toBe(11)
    },
  )

  test('what can no longer be taken back stays, with a warning, and nothing is applied on top', () => {
    const sheet = desk()
    feast(sheet)
    sheet.apply(sheet.log()[0])
    sheet.edit({ hitPoints: { damage: 15 } })
    const panel = sheet.reopen(sheet.log()[0])
    panel.act('change-die', { place: 1, face: 8 })
    expect(sheet.warning(panel)).toMatch('adjust the sheet by hand')
    panel.act('save')
    expect([damage(sheet), sheet.log()[0].check.facts.healed]).toEqual([15, 14])
    expect(() => sheet.apply(sheet.log()[0])).toThrow('applied already')
  })

  test('gear that was made is exchanged for what should have been', () => {
    const sheet = desk()
    const panel = sheet.rolled('crude-armoring.make', { ac: 6 }, [1])
    sheet.apply(sheet.log()[0])
    panel.act('correct')
    panel.set('ac', 8)
    panel.act('save')
    expect(sheet.now().gear).toMatchObject([{ name: 'Crude armour', ac: 8 }])
  })

  test('reach the actor whom they name: another character, or a follower', () => {
    const mule = { id: 'mule', name: 'Mule', creature: 'mule', damage: 5 }
    const party = {
      format: 'trailmark/party',
      version: FORMAT_VERSION,
      id: 'P',
      name: 'P',
      followers: [mule],
    }
    const kept = memory({ characters: [ANN, { ...ANN, id: 'Bo' }], party })
    const heal = (on, amount) => ({ on, kind: 'heal', amount })
    const entry = { id: 'e', at: 1, title: '', text: '', characterId: 'Ann', partyId: 'P' }
    kept.store(applying({ ...entry, effects: [heal('Bo', 4), heal('mule', 3)] }, kept.records))
    expect(kept.state.characters.map(({ hitPoints }) => hitPoints.damage)).toEqual([20, 16])
    expect(kept.state.party.followers[0].damage).toBe(2)
    expect(() => applying({ ...entry, effects: [heal('nobody', 1)] }, kept.records)).toThrow('no longer here')
  })

  test('a second Heart Feast waits for the first in the Log', () => {
    const sheet = desk()
    const panel = feast(sheet)
    expect(panel.finish([1]).refused).toMatch('once in 4 hours')
    panel.set('hoursSinceLast', 5)
    expect(panel.finish([1]).success).toBe(true)
    expect(panel.finish([1]).refused).toMatch('once in 4 hours')
    sheet.kept.time += 4 * 3_600_000
    expect(sheet.open('heart-feast.eat').finish([1]).success).toBe(true)
  })
})

describe('a correction from the Log', () => {
  test('uses the sheet and the house rules as they were', () => {
    const sheet = desk()
    sheet.rolled('tracking.find', {}, [12])
    sheet.edit({ abilities: { ...ANN.abilities, intuition: 13 } })
    sheet.rolled('tracking.find', {}, [12])
    sheet.edit({ proficiencies: [] })
    sheet.kept.state.houseRules = { nonRangerTrackingPenalty: true }
    for (const entry of sheet.log()) {
      const panel = sheet.reopen(entry)
      panel.set('ground', 'soft')
      panel.act('save')
    }
    expect(sheet.log().map(({ check }) => check.target.value)).toEqual([20, 17])
  })

  test('costs the journal one copy of the sheet, and a line for each roll after it', () => {
    const sheet = desk({ ...ANN, notes: 'A long story', gmNotes: 'A secret' })
    for (let damage = 0; damage < 50; damage++) {
      sheet.edit({ hitPoints: { damage } })
      sheet.rolled('tracking.find', {}, [12])
    }
    const [first, ...rest] = sheet.log().map((entry) => JSON.stringify(entry.sheet))
    expect(first).not.toMatch(/story|secret/)
    expect(Math.max(...rest.map(({ length }) => length))).toBeLessThan(200)
    expect(sheetThen(sheet.log()[31], sheet.log()).character.hitPoints).toEqual({ damage: 31 })
  })

  test.each([
    undefined,
    { character: { key: 'k', whole: '{' } },
    { character: { key: 'gone', patch: '[]' } },
  ])('falls back on today’s sheet where the entry holds %j', (held) => {
    const sheet = desk()
    sheet.rolled('tracking.find', {}, [12])
    const entry = { ...sheet.log()[0], sheet: held }
    expect(sheetThen(entry, [entry])).toBeNull()
    expect(sheet.reopen(entry).view.result.target.value).toBe(16)
  })

  test('a patch turns any data into any other', () => {
    const plain = fc.jsonValue().map((value) => JSON.parse(JSON.stringify(value)))
    const list = fc.array(fc.dictionary(fc.constantFrom('a', 'b', '__proto__'), fc.array(fc.nat(2))))
    fc.assert(
      fc.property(fc.oneof(fc.tuple(plain, plain), fc.tuple(list, list)), ([from, to]) => {
        expect(same(withPatch(from, patchBetween(from, to)), to)).toBe(true)
      }),
    )
  })
})

describe('secrets', () => {
  test('switching what to do never clears the tick', () => {
    const panel = desk().open('tracking.find')
    panel.act('secret', { secret: true })
    panel.act('switch', { procedure: 'tracking.follow' })
    panel.finish([1])
    expect(panel.view.entry.secret).toBe(true)
  })

  test('correcting a revealed roll leaves it revealed', () => {
    const sheet = desk()
    const panel = sheet.rolled('crude-armoring.make', {}, [1])
    sheet.kept.store({ entries: [{ ...sheet.log()[0], secret: false }] })
    panel.act('correct')
    panel.set('ac', 7)
    panel.act('save')
    expect(sheet.log()).toMatchObject([{ secret: false, check: { facts: { ac: 7 } } }])
  })

  test('the players’ copy is the same whether crude armour is sound, or flawed and struck', () => {
    // The target is 10, so 11 leaves a flaw.
    const [sound, flawed] = [10, 11].map((face) => {
      const sheet = desk()
      sheet.rolled('crude-armoring.make', {}, [face])
      sheet.apply(sheet.log()[0])
      sheet.edit({ gear: sheet.now().gear.map((item) => ({ ...item, worn: true })) })
      sheet.rolled('tracking.find', {}, [1])
      if (face === 11) sheet.rolled('crude-armoring.struck', {}, [5])
      const full = fullCharacter(sheet.now(), sheet.log())
      return { full: JSON.stringify(full), copy: forPlayers(full) }
    })
    expect([sound.full.includes('flawed'), flawed.full.includes('Struck')]).toEqual([false, true])
    expect(flawed.copy).toEqual(sound.copy)
  })
})

test('whatever is pressed, the log holds only whole rolls, changes by one step, and agrees with the panel', () => {
  const face = fc.integer({ min: 1, max: 20 })
  const edit = fc.oneof(
    { weight: 2, arbitrary: fc.tuple(fc.constant('type'), face) },
    fc.tuple(fc.constant('set'), fc.integer({ min: 1, max: 12 })),
    fc.tuple(fc.constant('change-die'), face),
  )
  const other = fc.oneof(fc.tuple(fc.constant('secret'), fc.boolean()), {
    weight: 4,
    arbitrary: fc.tuple(fc.constantFrom('correct', 'save', 'cancel', 'take-back', 'restart', 'undo', 'redo')),
  })
  const gesture = fc.oneof(
    { weight: 4, arbitrary: fc.tuple(edit) },
    { weight: 2, arbitrary: fc.tuple(other) },
    fc.array(edit, { maxLength: 3 }).map((edits) => [['correct'], ...edits, ['save']]),
  )
  const seen = { logged: 0, corrected: 0 }
  fc.assert(
    fc.property(fc.array(gesture, { minLength: 10, maxLength: 25 }), (gestures) => {
      const sheet = desk()
      const panel = sheet.open('breath.hold', { rounds: 9 })
      for (const [kind, value] of gestures.flat()) {
        const [before, steps, { phase, entry }] = [sheet.log(), sheet.kept.steps(), panel.view]
        if (kind === 'undo' || kind === 'redo') sheet.kept[kind]()
        else if (kind === 'type') panel.type(value)
        else if (kind === 'set') panel.set('rounds', value)
        else panel.act(kind, { face: value, place: 0, secret: value })

        // The model: only a last die adds an entry, and only Save or hiding changes one.
        const drafting = phase.name === 'correcting'
        const changed = sheet.log().filter((each) => !before.includes(each))
        if (kind !== 'undo' && kind !== 'redo') {
          expect(sheet.kept.steps() - steps).toBe(changed.length)
          const adds = kind === 'type' && !drafting && panel.view.phase.name === 'logged'
          expect(sheet.log()).toHaveLength(before.length + Number(adds))
          const amends = drafting ? kind === 'save' : kind === 'secret' && value
          if (!adds) expect(changed.map(({ id }) => id)).toEqual(changed.length && amends ? [entry.id] : [])
          if (adds) seen.logged++
          if (changed.length && kind === 'save') seen.corrected++
        }
        // Seven rounds are free. The checks after them are at 14, 13, 12 and so on.
        for (const { check } of sheet.log()) {
          const failure = check.rolls.findIndex((roll, place) => roll.face > 14 - place)
          expect(check.success).toBe(failure < 0)
          expect(check.rolls).toHaveLength(failure < 0 ? Math.max(0, check.with.rounds - 7) : failure + 1)
        }
        const { view } = panel
        if (view.phase.name === 'logged')
          expect([view.request.with, view.result.rolls]).toEqual([
            view.entry.check.with,
            view.entry.check.rolls,
          ])
      }
    }),
    { numRuns: 60 },
  )
  expect(seen.logged).toBeGreaterThan(100)
  expect(seen.corrected).toBeGreaterThan(20)
})
