import { checkOf } from '@shared/checks/check'
import { throwing } from '@shared/core/throwing'
import { migrate } from '@shared/files/migrations'
import { journeyOf } from '@shared/model/party/journey'
import { FORMAT_VERSION } from '@shared/model/version'
import { acceptDay, playDay } from '@shared/party/day/play'
import { writesOf } from '@shared/party/event'
import { endDay } from '@shared/party/journey/time'
import { groupCheck, groupWrites } from '@shared/party/rolls/group-check'
import { partyLogbook } from '@shared/party/rolls/logbook'
import { reveal } from '@shared/party/rolls/secrets'
import { companyOf } from '@shared/party/roster/company'
import { afterPursuit, pursuersOf, pursuitRequest } from '@shared/party/trails/pursuit'
import { character, itemFrom } from './characters'
import { memory, panelOf } from './records'

/** A test character whose id is its name, as the window would hold it. */
export const member = (name, which = 'fighter', change = {}) =>
  migrate('characters', character(which, { id: name, name, ...change }), 1)

/** A party to play with. `jobs` go by name, and the rest of `change` goes into the party. */
export function table(characters, { jobs = {}, conditions = {}, food = 0, water = 0, ...change } = {}) {
  const party = {
    format: 'trailmark/party',
    version: FORMAT_VERSION,
    id: 'party',
    name: 'Test party',
    system: characters[0].system,
    members: characters.map(({ id }) => ({ characterId: id, jobs: jobs[id] ?? [] })),
    journey: { conditions, food, water },
    ...change,
  }
  const kept = memory({ characters, party })
  const play = {
    kept,
    get party() {
      return kept.state.party
    },
    get entries() {
      return kept.state.entries
    },
    get company() {
      return companyOf(play.party, kept.state.characters)
    },
    get journey() {
      return journeyOf(play.party)
    },
    who: (name) => play.company.everyone.find(({ id }) => id === name),
    /** The check panel, as the party's screens open it. */
    open(name, procedure, intent = {}) {
      const book = partyLogbook(() => play.company, { ...intent, characterId: name, procedure }, kept.records)
      return panelOf(kept, book, { procedure, with: intent.with })
    },
    /** The last face repeats. Returns the result, or `{ refused }` with the reason. */
    roll(name, procedure, faces, { secret, ...intent } = {}) {
      const panel = play.open(name, procedure, intent)
      if (secret !== undefined) panel.act('secret', { secret })
      return panel.finish(faces)
    },
    rollForAll(row, face, dc = 15) {
      const group = groupCheck(play.company, row, dc)
      const results = group.requests.map(({ request }) => checkOf(request, (sides) => Math.min(sides, face)))
      if (results.length) kept.store(groupWrites(play.company, row.id, group, results, kept.records))
      return results
    },
    pursue(trail, tracking, face) {
      const request = pursuitRequest(play.company, trail, { ...pursuersOf(play.company)[0], tracking })
      const result = checkOf(request, () => face)
      play.do(afterPursuit, trail, request, result)
      return result
    },
    /** `action` takes the company, and gives an event. */
    do(action, ...rest) {
      const happened = action(play.company, ...rest)
      kept.store(writesOf(play.company, happened, kept.records.stamp))
      return happened
    },
    reveal: (entry) => play.do(reveal, entry).notes[0],
    /** The day with real dice typed into every row. `dice` go by a row's title, and the last face repeats.
     * A row with none passes its checks, meets nothing, and rolls 1 on its other dice. */
    preview(dice = {}, draft = {}) {
      const faces = {}
      for (const id = `day ${kept.steps()}`; ;) {
        const played = playDay(play.company, { id, faces, ...draft })
        const row = played.rows.find(({ state }) => state === 'due')
        if (!row) return played
        const { sides, test } = row.needs
        const given = dice[`${row.title}, ${row.who}`] ?? dice[row.title]
        const wins = row.kind !== 'encounter'
        const lucky = test ? ([sides, 1].find((face) => test.passes(face) === wins) ?? 1) : 1
        faces[row.key] = [
          ...(faces[row.key] ?? []),
          given ? Math.min(sides, given[row.thrown.length] ?? given.at(-1)) : lucky,
        ]
      }
    },
    day(dice, draft) {
      const played = play.preview(dice, draft)
      play.do(acceptDay, played)
      return played
    },
    /** For what takes dice outside a day. The last face repeats. */
    throw(action, faces, ...rest) {
      const last = (sides) => Math.min(sides, faces.at(-1))
      return play.do((company) => throwing(action(company, ...rest), faces, last).value)
    },
    health: (name) => play.who(name).sheet.hitPoints,
    conditions: (name) => play.who(name).character.conditions?.map(({ id }) => id) ?? [],
    endDay: () => play.do(endDay).notes.at(-1),
  }
  return play
}

/** Catalogue items, as `'tent'` or `['ration', 3]`. */
export const kit = (system, ...items) =>
  items.map((each) => {
    const [id, quantity, more] = [each].flat()
    return { ...itemFrom(id, system), ...(quantity && { quantity }), ...more }
  })
