// Two or three computers edit one character and pass files about. A model that keeps every edit says what must result.
import { awardXp } from '@shared/character/commands/classes'
import {
  addNamedItem,
  changeItem,
  changeSecret,
  dropItem,
  revealSecret,
  setCoins,
  stowItem,
} from '@shared/character/commands/gear'
import { heal, takeDamage } from '@shared/character/commands/health'
import { setLanguages, setPortrait, setScore, setText } from '@shared/character/commands/identity'
import { putOn, takeOff } from '@shared/character/commands/ongoing'
import { character, stored } from '@tests/support/characters'
import { computer } from '@tests/support/files'
import fc from 'fast-check'
import { expect, it } from 'vitest'

const START = stored(
  character('guide', {
    id: 'a',
    gear: [{ name: 'Ring' }, { name: 'Ring' }],
    coins: { gp: 14 },
    languages: ['Common'],
  }),
)

const anItem = ({ gear }, n) => gear?.[n % gear.length]?.uid
const onItem = (command) => (who, n) => anItem(who, n) && command(anItem(who, n), n)

/** Few things and few values, so that the sides often meet, and often undo each other. */
const OPEN_EDITS = [
  (_, n) => takeDamage(1 + (n % 2)),
  () => heal(20),
  (_, n) => setCoins('gp', 14 + (n % 3)),
  (_, n) => setText('notes', ['', 'Owes the ferryman', 'Paid up'][n % 3]),
  (_, n) => setScore('wisdom', 12 + (n % 3)),
  (_, n) => setLanguages([['Common'], ['Common', 'Orc'], []][n % 3]),
  (_, n) => setPortrait([undefined, 'data:image/png;base64,AAAA', 'data:image/png;base64,BBBB'][n % 3]),
  () => awardXp(100),
  (_, n) => putOn('condition', 'shaken', { ending: n % 2 ? { secondsLeft: 60 } : {} }),
  () => takeOff({ kind: 'condition', id: 'shaken' }),
  (_, n, step) => addNamedItem(`Trinket ${step}`),
  onItem(dropItem),
  onItem((uid, n) => changeItem(uid, { name: ['Ring', 'Band'][(n >> 2) % 2] })),
  onItem((uid, n) => stowItem(uid, (n >> 2) % 2 === 0)),
]
const SECRET_EDITS = [
  (_, n) => setText('gmNotes', ['', 'HIDDEN spy', 'HIDDEN heir'][n % 3]),
  onItem((uid, n) => changeSecret(uid, { quality: ['flawed', 'useless', undefined][(n >> 2) % 3] })),
]
const GM_EDITS = [...OPEN_EDITS, ...SECRET_EDITS, ...SECRET_EDITS, onItem(revealSecret)]

/** The sheet as a list of things, each with its value. An entry of a list is a thing, and so is each of its fields. */
function thingsOf({ gear = [], conditions = [], languages = [], abilities, coins, hitPoints, ...rest }) {
  const entry = (name, fields) => [
    [name, true],
    ...Object.entries(fields).map(([field, value]) => [`${name} ${field}`, value]),
  ]
  const all = [
    ...Object.entries({ ...rest, ...abilities, ...coins, ...hitPoints }),
    ...languages.map((name) => [`speaks:${name}`, true]),
    ...conditions.flatMap(({ id, ...fields }) => entry(`is:${id}`, fields)),
    ...gear.flatMap(({ uid, ...fields }) => entry(`has:${uid}`, fields)),
  ]
  return new Map(all.filter(([, value]) => value).map(([thing, value]) => [thing, JSON.stringify(value)]))
}

const isSecret = (thing) => thing === 'gmNotes' || thing.endsWith(' secret')
const entryOf = (thing) => thing.split(' ')[0]
const openOf = (things) => new Map([...things].filter(([thing]) => !isSecret(thing)))
const differing = (a, b) =>
  [...new Set([...a.keys(), ...b.keys()])].filter((key) => a.get(key) !== b.get(key))

/** A side of the table: a computer, and for the model the edits that have reached it. */
function sideOf(name, isGm) {
  return { name, isGm, pc: computer({}, name), known: new Set(), traced: new Set(), history: [] }
}

/** Notes an edit for each of these things. A secret that goes with its item is not an edit of the secret. */
function note(side, things) {
  const [now, after] = [thingsOf(side.pc.character), side.known]
  const own = things.filter((thing) => !isSecret(thing) || thing === 'gmNotes' || now.has(entryOf(thing)))
  side.known = new Set([...after, ...own.map((thing) => ({ thing, value: now.get(thing), after }))])
}

function edit(side, command) {
  const [before, steps] = [thingsOf(side.pc.character), side.pc.steps()]
  side.pc.run(command)
  if (side.pc.steps() > steps) side.history.push(undefined)
  note(side, differing(before, thingsOf(side.pc.character)))
}

const memoryOf = ({ known, traced }) => ({ known, traced })

/** A computer that goes back in time forgets having sent its latest edits, which so count as made anew. */
function goBack(side, { known, traced }) {
  side.known = side.traced = traced
  for (const each of known)
    if (!traced.has(each)) side.known = new Set([...side.known, { ...each, after: side.known }])
}

/** To undo an edit is to make another. To undo an import is never to have had the file. */
function undo(side) {
  if (!side.history.length) return
  const [before, memory] = [thingsOf(side.pc.character), side.history.pop()]
  side.pc.undo()
  if (memory) goBack(side, memory)
  else note(side, differing(before, thingsOf(side.pc.character)))
}

function send(side, full) {
  side.traced = side.known
  const things = thingsOf(side.pc.character)
  return {
    text: side.pc.send({ full }),
    full,
    things: full ? things : openOf(things),
    known: new Set([...side.known].filter(({ thing }) => full || !isSecret(thing))),
  }
}

/** For each place where the two differ: the things that it covers, and who has edited those unknown to the other. */
function placesBetween(side, file) {
  const sides = { mine: { things: thingsOf(side.pc.character), known: side.known }, file }
  const inOneOnly = (thing) => sides.mine.things.has(entryOf(thing)) !== file.things.has(entryOf(thing))
  const found = differing(sides.mine.things, file.things).map((thing) =>
    inOneOnly(thing) ? entryOf(thing) : thing,
  )
  return [...new Set(found)].map((place) => {
    const covers = (thing) => thing === place || (inOneOnly(place) && entryOf(thing) === place)
    const valueIn = (things) =>
      [...things]
        .filter(([thing]) => covers(thing))
        .sort()
        .join()
    const hasNews = (who, other) =>
      [...who.known].some(
        (each) =>
          !other.known.has(each) &&
          (covers(each.thing) || (each.thing === entryOf(place) && !isSecret(place))) &&
          !(isSecret(each.thing) && each.thing !== place && !who.things.has(each.thing)),
      )
    return {
      place,
      covers,
      valueIn,
      values: { mine: valueIn(sides.mine.things), file: valueIn(file.things) },
      news: { mine: hasNews(sides.mine, file), file: hasNews(file, sides.mine) },
      things: { mine: sides.mine.things, file: file.things },
    }
  })
}

/** Do this side's values stand as in a newest edit that both know, or as at the start if they share none? */
function isAsShared({ covers, place, things }, which, side, file) {
  const shared = [...side.known].filter((each) => file.known.has(each))
  const covered = new Set([place, ...things.mine.keys(), ...things.file.keys()].filter(covers))
  return [...covered].every((thing) => {
    const edits = shared.filter((each) => each.thing === thing)
    const newest = edits.filter((each) => !edits.some((later) => later.after.has(each)))
    const values = newest.length ? newest.map(({ value }) => value) : [thingsOf(START).get(thing)]
    return values.includes(things[which].get(thing)) || (isSecret(thing) && !things[which].has(thing))
  })
}

const tally = { taken: 0, kept: 0, asked: 0, older: 0, secretsKept: 0 }

/** Imports the file, and holds what happens against the model. */
async function receive(side, file, answer) {
  const places = placesBetween(side, file)
  const [before, memory, steps] = [thingsOf(side.pc.character), memoryOf(side), side.pc.steps()]
  const proposed = await side.pc.plan([file.text])
  const outcomeWith = async (choice) => {
    const choices = proposed.rows[0].differences.filter(({ ask }) => ask).map(({ key }) => [key, choice])
    const { writes } = choices.length ? await side.pc.plan([file.text], { choices }) : proposed
    return thingsOf(writes.characters[0] ?? side.pc.character)
  }
  const [ifMine, ifFile] = [await outcomeWith('mine'), await outcomeWith('file')]
  const { rows } = await side.pc.take([file.text], { answer })
  const after = thingsOf(side.pc.character)
  if (side.pc.steps() > steps) side.history.push(memory)

  const decided = []
  let listed = 0
  for (const each of places) {
    const { place, valueIn, values, news } = each
    const asked = valueIn(ifMine) !== valueIn(ifFile)
    const winner = valueIn(after) === values.mine ? 'mine' : 'file'
    expect(valueIn(after), `${place} is one side's`).toBe(values[winner])
    if (isSecret(place) && !file.full) {
      expect([asked, winner], `${place}, which the file withholds`).toEqual([false, 'mine'])
      tally.secretsKept++
    } else if (news.mine !== news.file) {
      expect([asked, winner], `${place}, which one side changed`).toEqual([
        false,
        news.mine ? 'mine' : 'file',
      ])
      tally[news.mine ? 'kept' : 'taken']++
    } else {
      if (asked) expect(winner, `the answer for ${place}`).toBe(answer)
      else
        expect(
          isAsShared(each, winner === 'mine' ? 'file' : 'mine', side, file),
          `${place} is dropped unasked`,
        ).toBe(true)
      tally.asked += Number(asked)
      decided.push(place)
    }
    listed += Number(asked || winner === 'file')
  }
  expect(differing(before, after).filter((thing) => !places.some(({ covers }) => covers(thing)))).toEqual([])
  expect(rows[0].differences, 'the preview has a line for each change and question').toHaveLength(listed)
  tally.older += Number(rows[0].outcome === 'older')

  side.known = new Set([...side.known, ...file.known])
  note(side, decided)
  if (side.pc.steps() > steps) side.traced = side.known
  const again = await side.pc.plan([file.text])
  expect(Object.values(again.writes).flat(), 'the same file again').toEqual([])
  expect(again.rows[0].differences).toEqual([])
}

const who = fc.nat(2)
const anyEdit = fc.record({ do: fc.constant('edit'), who, which: fc.nat(999), n: fc.nat(999) })
const answer = fc.constantFrom('mine', 'file')
const anyAction = fc.oneof(
  { weight: 10, arbitrary: anyEdit },
  {
    weight: 5,
    arbitrary: fc.record({ do: fc.constant('hand over'), who, to: who, full: fc.boolean(), answer }),
  },
  { weight: 3, arbitrary: fc.record({ do: fc.constant('post'), who, full: fc.boolean() }) },
  { weight: 4, arbitrary: fc.record({ do: fc.constant('collect'), who, back: fc.nat(5), answer }) },
  { weight: 2, arbitrary: fc.record({ do: fc.constantFrom('undo', 'cancel', 'back up', 'restore'), who }) },
)
const script = fc.array(anyAction, { minLength: 20, maxLength: 45 })

/** A GM, a player, and perhaps a second of either. */
async function tableOf(third) {
  const sides = [
    sideOf('gm', true),
    sideOf('player', false),
    ...(third ? [sideOf('third', third === 'gm')] : []),
  ]
  sides[1].pc.library.characters = [START]
  const first = sides[1].pc.send()
  for (const side of sides) await side.pc.take([first])
  return sides
}

it('loses no change, asks only where both changed a thing, and ends with all sides alike', async () => {
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(null, 'gm', 'player'), script, async (third, actions) => {
      const sides = await tableOf(third)
      const post = []
      const mayHave = (side, { from, file }) => side.isGm || !from.isGm || !file.full
      for (const [step, action] of actions.entries()) {
        const side = sides[action.who % sides.length]
        if (action.do === 'edit') {
          const edits = side.isGm ? GM_EDITS : OPEN_EDITS
          const command = edits[action.which % edits.length](side.pc.character, action.n, step)
          if (command) edit(side, command)
        } else if (action.do === 'hand over') {
          const to = sides[action.to % sides.length]
          const file = send(side, action.full && (to.isGm || !side.isGm))
          post.push({ from: side, file })
          await receive(to, file, action.answer)
        } else if (action.do === 'post') post.push({ from: side, file: send(side, action.full) })
        else if (action.do === 'collect') {
          const letter = post.filter((each) => mayHave(side, each)).at(-1 - action.back)
          if (letter) await receive(side, letter.file, action.answer)
        } else if (action.do === 'undo') undo(side)
        else if (action.do === 'cancel') side.pc.send({ cancelled: true })
        else if (action.do === 'back up') side.backup = { restore: side.pc.backUp(), ...memoryOf(side) }
        else if (side.backup) {
          side.backup.restore()
          goBack(side, side.backup)
          side.history = []
        }
        for (const player of sides.filter(({ isGm }) => !isGm))
          expect(JSON.stringify(player.pc.library)).not.toMatch(/HIDDEN|"secret"/)
      }

      const [gm, ...others] = sides
      for (const other of others) await receive(gm, send(other, true), 'file')
      for (const other of others) await receive(other, send(gm, other.isGm), 'file')
      const things = thingsOf(gm.pc.character)
      for (const other of others) {
        expect(thingsOf(other.pc.character)).toEqual(other.isGm ? things : openOf(things))
        expect((await gm.pc.plan([other.pc.send()])).rows[0].outcome).toBe('same')
      }
    }),
  )
  for (const [what, count] of Object.entries(tally)) expect(count, what).toBeGreaterThan(30)
}, 300_000)

it('sends players the same bytes whatever the secrets are, and whenever they change', async () => {
  const actions = fc.array(
    fc.oneof(
      { weight: 2, arbitrary: anyEdit },
      fc.record({ do: fc.constantFrom('to the player', 'to the GM', 'full copy') }),
    ),
    { minLength: 10, maxLength: 30 },
  )
  let withSecrets = 0

  async function filesSeen(script, keepsSecrets) {
    const [gm, player] = await tableOf(null)
    const seen = []
    for (const [step, action] of script.entries()) {
      gm.pc.startIdsAt(100 * (step + 1))
      if (action.do === 'edit') {
        const { pc } = action.who ? gm : player
        const edits = action.who === 2 ? SECRET_EDITS : OPEN_EDITS
        const command = edits[action.which % edits.length](pc.character, action.n, step)
        if (command && (keepsSecrets || action.who !== 2)) pc.run(command)
      } else if (action.do === 'full copy')
        withSecrets += Number(gm.pc.send({ full: true }).includes('"secrets"'))
      else if (action.do === 'to the GM') await gm.pc.take([player.pc.send()], { answer: 'file' })
      else {
        seen.push(gm.pc.send())
        await player.pc.take([seen.at(-1)])
      }
    }
    return seen
  }

  await fc.assert(
    fc.asyncProperty(actions, async (script) => {
      expect(await filesSeen(script, true)).toEqual(await filesSeen(script, false))
    }),
  )
  expect(withSecrets).toBeGreaterThan(30)
})
