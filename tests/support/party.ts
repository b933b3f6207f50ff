import { checkOf } from '@shared/checks/check'
import { migrate } from '@shared/files/migrations'
import { journeyOf } from '@shared/model/party/journey'
import { FORMAT_VERSION } from '@shared/model/version'
import { writesOf } from '@shared/party/event'
import { endDay } from '@shared/party/journey/time'
import { groupCheck, groupWrites } from '@shared/party/rolls/group-check'
import { partyLogbook } from '@shared/party/rolls/logbook'
import { reveal } from '@shared/party/rolls/secrets'
import { companyOf } from '@shared/party/roster/company'
import { afterPursuit, pursuersOf, pursuitRequest } from '@shared/party/trails/pursuit'
import { character } from './characters'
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
    endDay: () => play.do(endDay).notes.at(-1),
  }
  return play
}
