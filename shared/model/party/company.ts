// A party together with its characters and their sheets: what every rule of the journey starts from.
import { sum } from '../../core/explained'
import { listed } from '../../core/text'
import type { Character, System } from '../character'
import type { HouseRules } from '../house-rules'
import type { SheetBase } from '../sheet'
import { SIZES } from '../size'
import type { Follower, Member, Party } from './party'
import type { JobId } from './terms'
import type { Travel } from './travel'

export interface Traveller {
  id: string
  /** The first name, unless another member shares it. */
  name: string
  member: Member
  character: Character
  sheet: SheetBase
}

export interface Company {
  party: Party
  system: System
  /** How its game, or its setting, travels. */
  travel: Travel
  rules: HouseRules
  /** Every member whose character is at hand, absent or not. */
  everyone: Traveller[]
  /** Those who travel, eat and roll. A character of another system never does. */
  present: Traveller[]
  followers: Follower[]
}

/** The same people, in a later state of their party. Nobody has joined or left. */
export function withParty(company: Company, party: Party): Company {
  const later = { ...company, party, followers: party.followers ?? [] }
  if (party.members === company.party.members) return later
  const members = new Map(party.members?.map((member) => [member.characterId, member]))
  const everyone = company.everyone.map((who) => ({ ...who, member: members.get(who.id) ?? who.member }))
  const present = new Set(company.present.map(({ id }) => id))
  return { ...later, everyone, present: everyone.filter(({ id }) => present.has(id)) }
}

/** "Brenna, Pip and Osric". A long list ends in a count. */
export function namesOf(named: readonly { name: string }[]): string {
  const names = named.map(({ name }) => name)
  return listed(names.length > 6 ? [...names.slice(0, 5), `${names.length - 5} others`] : names)
}

/** "Pip cannot swim", or false for nobody. */
export const saidOf = (who: readonly Traveller[], one: string, many = one): string | false =>
  who.length > 0 && `${namesOf(who)} ${who.length === 1 ? one : many}`

export const withJob = ({ present }: Company, job: JobId): Traveller[] =>
  present.filter(({ member }) => member.jobs?.includes(job))

/** With no guide chosen, any member may do the guiding. */
export const guidesOf = (company: Company): Traveller[] =>
  withJob(company, 'guide').length ? withJob(company, 'guide') : company.present

const headsOf = (followers: Follower[]) => sum(followers.map(({ count = 1 }) => count))

export function headCount({ present, followers }: Company) {
  const hirelings = headsOf(followers.filter(({ animal }) => !animal))
  const sizes = new Set([
    ...present.map(({ sheet }) => sheet.size),
    ...followers.map(({ size = 'medium' }) => size),
  ])
  return {
    hirelings,
    people: present.length + hirelings,
    creatures: present.length + headsOf(followers),
    largest: SIZES.findLast((size) => sizes.has(size)) ?? 'medium',
  }
}
