// The GM's own changes to a party, each with its line for the journal.
import { displayName } from '../model/describe'
import type { Character } from '../model/character'
import { listed, nameFromId, plural } from '../core/text'
import { gmNote, type Change } from './change'
import { dayAndTime, dayOf } from '../model/party/clock'
import { namesOf, type Traveller } from './company'
import { followerName } from './followers'
import { JOB_NAMES } from './jobs'
import {
  conditionsOf,
  journeyOf,
  patched,
  withConditions,
  withJourney,
  withMember,
  withSecrets,
  withTrail,
} from './journey'
import type { Follower, Party, Secrets, StoredConditions, Trail } from '../model/party/party'
import type { Supply } from './supplies'
import type { JobId } from '../model/party/terms'
import { trailName } from './trails'

const change = (party: Party, title: string, text = ''): Change => ({ party, note: { title, text } })

export function addMembers(party: Party, characters: (Character & { id: string })[]): Change {
  const members = [...(party.members ?? []), ...characters.map(({ id }) => ({ characterId: id }))]
  const names = namesOf(characters.map((each) => ({ name: displayName(each) })))
  return change({ ...party, members }, `${names} ${characters.length > 1 ? 'join' : 'joins'} the party`)
}

export function removeMember(party: Party, { id, name }: Pick<Traveller, 'id' | 'name'>): Change {
  const members = party.members?.filter(({ characterId }) => characterId !== id)
  return change(patched(party, { members }), `${name} leaves the party`)
}

export const setAbsent = (party: Party, { id, name }: Traveller, absent: boolean): Change =>
  change(withMember(party, id, { absent: absent || undefined }), `${name} is ${absent ? 'absent' : 'back'}`)

export function setJob(party: Party, { id, name, member }: Traveller, job: JobId, given: boolean): Change {
  const others = (member.jobs ?? []).filter((each) => each !== job)
  const title = `${name} ${given ? 'takes' : 'gives up'} a job: ${JOB_NAMES[job].toLowerCase()}`
  return change(withMember(party, id, { jobs: given ? [...others, job] : others }), title)
}

export const stopCrafting = (party: Party, { id, name }: Traveller): Change =>
  change(withMember(party, id, { craftingDays: undefined }), `${name} is done crafting`)

export const addFollower = (party: Party, follower: Follower): Change =>
  change(
    { ...party, followers: [...(party.followers ?? []), follower] },
    `Joins the party: ${followerName(follower)}`,
  )

export function editFollower(party: Party, follower: Follower): Change {
  const followers = party.followers?.map((each) => (each.id === follower.id ? follower : each))
  const { size = 'medium', movement, food = 1, water = 1 } = follower
  const text = `${nameFromId(size)}, ${movement ? `moving ${movement}` : 'keeping up'}, ${food} food and ${water} water each.`
  return change(patched(party, { followers }), `Changed: ${followerName(follower)}`, text)
}

export const removeFollower = (party: Party, follower: Follower): Change =>
  change(
    patched(party, { followers: party.followers?.filter(({ id }) => id !== follower.id) }),
    `Leaves the party: ${followerName(follower)}`,
  )

export function setCondition<K extends keyof ReturnType<typeof conditionsOf>>(
  party: Party,
  key: K,
  value: StoredConditions[K],
): Change {
  if (key === 'camped')
    return change(
      withConditions(party, { camped: value === true || undefined }),
      `The party ${value ? 'stays in camp' : 'breaks camp'}`,
    )
  // New country brings its own ground and cover.
  const usual = key === 'terrain' ? { surface: undefined, cover: undefined } : {}
  const words =
    key === 'region'
      ? nameFromId(String(value)).replace(/ (?!of)./g, (start) => start.toUpperCase())
      : nameFromId(String(value)).toLowerCase()
  return change(withConditions(party, { ...usual, [key]: value }), `${nameFromId(key)}: ${words}`)
}

export const setSupply = (party: Party, supply: Supply, rations: number): Change =>
  change(
    withJourney(party, { [supply]: rations }),
    `${nameFromId(supply)} in the packs: ${plural(rations, 'ration')}`,
  )

/** Nothing is eaten and no mile is walked. Another date starts with no limit met. */
export function setClock(party: Party, clock: number): Change {
  const sameDate = dayOf(clock) === dayOf(journeyOf(party).clock)
  const day = sameDate ? journeyOf(party).day : dayOf(clock)
  return change(withJourney(party, { clock, day }), `The clock is set to ${dayAndTime(clock).toLowerCase()}`)
}

export function setSecrets(party: Party, secrets: Pick<Secrets, 'lost' | 'noticed'>): Change {
  const words = Object.entries(secrets).map(([state, holds]) => `${holds ? '' : 'not '}${state}`)
  return { party: withSecrets(party, secrets), note: gmNote(`The party is ${listed(words)}.`) }
}

/** `what` says what became of it: "added". */
export const putTrail = (party: Party, trail: Trail, what: string): Change => ({
  party: withTrail(party, trail),
  note: gmNote(`${trailName(trail)}: ${what}.`),
})

export const removeTrail = (party: Party, trail: Trail): Change => ({
  party: patched(party, { trails: party.trails?.filter(({ id }) => id !== trail.id) }),
  note: gmNote(`${trailName(trail)}: removed.`),
})
