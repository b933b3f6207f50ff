// A party together with its characters and their sheets: what every rule of the journey starts from.
import { sum } from '../../core/explained'
import { listed } from '../../core/text'
import type { Character, System } from '../character'
import type { Content } from '../definitions/content'
import { isDown } from '../downed'
import type { HouseRules } from '../house-rules'
import type { SheetBase } from '../sheet'
import { SIZES, type Size } from '../size'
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
  content: Content
  /** The character, or an earlier state of it with the same numbers, whose sheet need not be worked out again. */
  roller: Character
}

export interface Company {
  party: Party
  system: System
  /** How its game, or its setting, travels. */
  travel: Travel
  rules: HouseRules
  content: Content
  /** Every member whose character is at hand, absent or not. */
  everyone: Traveller[]
  /** Those who travel, eat and roll. The dead never do, nor a character of another system. */
  present: Traveller[]
  /** The party's own, then the companions of those present. */
  followers: Following[]
}

/** One with an `owner` is a companion, and is stored in that member's character and not in the party. */
export type Following = Follower & { owner?: { id: string; uid: string } }

const CARRIED: Size[] = ['fine', 'diminutive', 'tiny']

/** One that flies, is small enough to carry or is down always keeps up. */
const companionsOf = ({ id, member, sheet }: Traveller): Following[] =>
  sheet.companions
    .filter(({ travels }) => travels)
    .map(({ uid, name, animal, size, movement, speeds, food, water, hitPoints }) => ({
      ...(Object.hasOwn(member.companions ?? {}, uid) && member.companions![uid]),
      id: `${id}/${uid}`,
      owner: { id, uid },
      name,
      animal,
      size,
      food,
      water,
      ...(!speeds?.fly && !CARRIED.includes(size) && hitPoints.current > 0 && { movement: movement.value }),
    }))

export const followersOf = ({ followers = [] }: Party, present: Traveller[]): Following[] => [
  ...followers,
  ...present.flatMap(companionsOf),
]

/** The same people, in a later state of their party. Nobody has joined or left. */
export function withParty(company: Company, party: Party): Company {
  if (party.members === company.party.members) {
    const followers =
      party.followers === company.party.followers ? company.followers : followersOf(party, company.present)
    return { ...company, party, followers }
  }
  const members = new Map(party.members?.map((member) => [member.characterId, member]))
  const everyone = company.everyone.map((who) => ({ ...who, member: members.get(who.id) ?? who.member }))
  const ids = new Set(company.present.map(({ id }) => id))
  const present = everyone.filter(({ id }) => ids.has(id))
  return { ...company, party, everyone, present, followers: followersOf(party, present) }
}

/** "Brenna, Pip and Osric". A long list ends in a count. */
export function namesOf(named: readonly { name: string }[]): string {
  const names = named.map(({ name }) => name)
  return listed(names.length > 6 ? [...names.slice(0, 5), `${names.length - 5} others`] : names)
}

/** "Pip cannot swim", or false for nobody. */
export const saidOf = (who: readonly Traveller[], one: string, many = one): string | false =>
  who.length > 0 && `${namesOf(who)} ${who.length === 1 ? one : many}`

/** Those who are down are carried. */
export const onTheirFeet = ({ present }: Company): Traveller[] =>
  present.filter(({ sheet }) => !isDown(sheet))

/** Of equals, the first. One whose merit is null is never chosen. */
export function bestBy(among: Traveller[], merit: (who: Traveller) => number | null): Traveller | undefined {
  const able = among.filter((who) => !isDown(who.sheet) && merit(who) !== null)
  return able.sort((a, b) => merit(b)! - merit(a)!)[0]
}

export const withJob = ({ present }: Company, job: JobId): Traveller[] =>
  present.filter(({ member }) => member.jobs?.includes(job))

/** With no guide chosen, any member may do the guiding. */
export const guidesOf = (company: Company): Traveller[] =>
  withJob(company, 'guide').length ? withJob(company, 'guide') : company.present

/** At 0 hit points, a hireling or an animal of the party's own takes no part. */
export function hasFallen({ travel }: Company, { creature, damage }: Follower): boolean {
  if (!damage) return false
  return damage >= (travel.creatures.find(({ id }) => id === creature)?.hitPoints ?? Infinity)
}

/** Those who eat, carry, leave tracks and can set the pace. */
export const ableFollowers = (company: Company): Following[] =>
  company.followers.filter((each) => !hasFallen(company, each))

const headsOf = (followers: Follower[]) => sum(followers.map(({ count = 1 }) => count))

export function headCount(company: Company) {
  const [{ present }, followers] = [company, ableFollowers(company)]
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
