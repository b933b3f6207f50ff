// A party together with its characters and their sheets: what every rule here starts from.
import { sum } from '../core/explained'
import { listed, specialtyKey } from '../core/text'
import { sheetOf, type Sheet } from '../games'
import type { Character, System } from '../model/character'
import { displayName } from '../model/describe'
import { NO_HOUSE_RULES, type HouseRules } from '../model/house-rules'
import type { Follower, Member, Party } from '../model/party/party'
import type { JobId, TerrainId } from '../model/party/terms'
import { SIZES, type Size } from '../model/size'
import { TERRAINS } from './terrain'

export interface Traveller {
  id: string
  /** The first name, unless another member shares it. */
  name: string
  member: Member
  character: Character
  sheet: Sheet
}

export interface Company {
  party: Party
  system: System
  rules: HouseRules
  /** Every member whose character is at hand, absent or not. */
  everyone: Traveller[]
  /** Those who travel, eat and roll. A character of the other system never does. */
  present: Traveller[]
  followers: Follower[]
}

const firstName = (character: Character) => displayName(character).split(/\s+/)[0]!

/** A party that lists no members, as a file may, is made of the characters given. */
export function companyOf(party: Party, characters: readonly Character[]): Company {
  const byId = new Map(characters.map((character, place) => [character.id ?? `#${place}`, character]))
  const members: Member[] = party.members ?? [...byId.keys()].map((characterId) => ({ characterId }))
  const system = party.system ?? characters[0]?.system ?? 'adnd2e'
  const rules = party.houseRules ?? NO_HOUSE_RULES
  const bearers = new Map<string, number>()
  for (const name of characters.map(firstName)) bearers.set(name, (bearers.get(name) ?? 0) + 1)

  const everyone = members.flatMap((member): Traveller[] => {
    const character = byId.get(member.characterId)
    if (!character) return []
    const first = firstName(character)
    const name = bearers.get(first) === 1 && first.toLowerCase() !== 'the' ? first : displayName(character)
    return [{ id: member.characterId, name, member, character, sheet: sheetOf(character, rules) }]
  })
  const present = everyone.filter(({ member, character }) => !member.absent && character.system === system)
  return { party, system, rules, everyone, present, followers: party.followers ?? [] }
}

/** "Brenna, Pip and Osric". A long list ends in a count. */
export function namesOf(named: readonly { name: string }[]): string {
  const names = named.map(({ name }) => name)
  return listed(names.length > 6 ? [...names.slice(0, 5), `${names.length - 5} others`] : names)
}

export const withJob = ({ present }: Company, job: JobId): Traveller[] =>
  present.filter(({ member }) => member.jobs?.includes(job))

/** The rows of a 2e proficiency that the traveller holds, best first. */
export const rowsOf = ({ sheet }: Traveller, id: string) =>
  (sheet.system === 'adnd2e' ? sheet.proficiencies : [])
    .filter((row) => row.id === id)
    .sort((a, b) => (b.target?.value ?? 0) - (a.target?.value ?? 0))

export const has = (traveller: Traveller, id: string): boolean => rowsOf(traveller, id).length > 0

/** The traveller's best 2e Survival for a terrain. */
export const survivalFor = (traveller: Traveller, terrain: TerrainId) =>
  rowsOf(traveller, 'survival').find(({ specialty }) =>
    TERRAINS[terrain].survival.includes(specialtyKey(specialty)),
  )

/** 0 for a 2e character. */
export const skillBonus = ({ sheet }: Traveller, id: string): number =>
  (sheet.system === 'd20' && sheet.skills.find((row) => row.id === id)?.bonus?.value) || 0

export const sizeOf = ({ character }: Traveller): Size =>
  ['gnome', 'halfling'].includes(character.race) ? 'small' : 'medium'

const headsOf = (followers: Follower[]) => sum(followers.map(({ count = 1 }) => count))

export function headCount({ present, followers }: Company) {
  const hirelings = headsOf(followers.filter(({ animal }) => !animal))
  const sizes = new Set([...present.map(sizeOf), ...followers.map(({ size = 'medium' }) => size)])
  return {
    hirelings,
    people: present.length + hirelings,
    creatures: present.length + headsOf(followers),
    largest: SIZES.findLast((size) => sizes.has(size)) ?? 'medium',
  }
}
