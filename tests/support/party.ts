import { tryCheck } from '@shared/party/circumstances'
import { companyOf } from '@shared/party/company'
import { consequencesOf } from '@shared/party/consequences'
import { endDay } from '@shared/party/end-day'
import { journeyOf } from '@shared/party/journey'
import { character } from './characters'

/** A test character whose id is its name. */
export const member = (name, which = 'fighter', change = {}) =>
  character(which, { id: name, name, ...change })

/** A party to play with. `jobs` go by name, and the rest of `change` goes into the party. */
export function table(characters, { jobs = {}, conditions = {}, food = 0, water = 0, ...change } = {}) {
  let rolled = 0
  const play = {
    party: {
      format: 'trailmark/party',
      version: 1,
      id: 'party',
      name: 'Test party',
      system: characters[0].system,
      members: characters.map(({ id }) => ({ characterId: id, jobs: jobs[id] ?? [] })),
      journey: { conditions, food, water },
      ...change,
    },
    get company() {
      return companyOf(play.party, characters)
    },
    get journey() {
      return journeyOf(play.party)
    },
    who: (name) => play.company.everyone.find(({ id }) => id === name),
    /** The last face repeats. Returns the result, or `{ refused }` with the reason. */
    roll(name, procedure, faces, { secret = false, ...intent } = {}) {
      let used = 0
      const next = (sides) => Math.min(sides, faces[used++] ?? faces.at(-1))
      const tried = tryCheck(play.company, play.who(name), { procedure, ...intent }, next)
      if (!tried.ok) return { refused: tried.error.message }
      const roll = {
        ...intent,
        ...tried.value,
        procedure,
        secret,
        characterId: name,
        entryId: `roll ${++rolled}`,
      }
      play.party = consequencesOf(play.company, [roll]).party
      return tried.value.result
    },
    do(action, ...rest) {
      const done = action(play.company, ...rest)
      play.party = done.party
      return done
    },
    endDay: () => play.do(endDay).note,
  }
  return play
}
