import { withFields } from '../../core/plain-data'
import { listed, nameFromId, numeral, plural } from '../../core/text'
import type { StatBlock } from '../../model/actor'
import type { Creature } from '../../model/creature'
import { ableFollowers, headCount, type Company } from '../../model/party/company'
import type { Follower, Party } from '../../model/party/party'
import { amountOf } from '../../model/party/supplies'
import { noted, sentences, type PartyEvent } from '../event'

/** It starts with its kind's figures, which the GM can change. */
export const newFollower = (
  { id: creature, name, animal = false, size, movement, food, water }: Creature,
  id: string,
): Follower => ({
  id,
  creature,
  name,
  animal,
  size,
  movement,
  food,
  water,
  count: 1,
})

/** Undefined for one that was never given a kind, as in release 1.0. */
export function statBlockOf({ system, travel }: Company, follower: Follower): StatBlock | undefined {
  const kind = travel.creatures.find(({ id }) => id === follower.creature)
  if (!kind) return undefined
  const { id, name, size = kind.size, movement = kind.movement } = follower
  return { ...kind, system, id, name, size, movement }
}

/** "AC 13, hit dice 3d8+9. 2 hooves +4 (1d4+3)." */
export function statsInWords({ travel }: Company, { ac, hitDice, attacks }: Creature): string {
  const strikes = attacks.map(
    ({ name, count, toHit, damage }) =>
      `${count > 1 ? `${count} ` : ''}${name}, ${travel.toHit(toHit)} (${damage})`,
  )
  return `AC ${numeral(ac)} · hit dice ${hitDice} · ${strikes.join(' · ')}`
}

export const followerName = ({ name, count = 1 }: Follower): string =>
  `${name.trim() || 'Unnamed'}${count > 1 ? ` × ${count}` : ''}`

/** "Porter", "Porter × 10", or "1 of Porter × 10". */
export const someOf = (follower: Follower, heads: number): string =>
  `${heads < (follower.count ?? 1) ? `${heads} of ` : ''}${followerName(follower)}`

/** "5 and a mule". */
export function travellersInWords(company: Company): string {
  const { people, creatures } = headCount(company)
  const beast = ableFollowers(company).find(({ animal }) => animal)
  const kind = company.travel.creatures.find(({ id, name }) => id === beast?.creature || name === beast?.name)
  const animals = creatures - people
  const more =
    animals > 1
      ? `${animals} animals`
      : beast?.owner
        ? beast.name
        : kind
          ? `a ${kind.name.toLowerCase()}`
          : 'an animal'
  return listed([String(people), ...(animals ? [more] : [])])
}

/** A second "Mule" joins as "Mule 2", so that they can be told apart. */
export function addFollower(party: Party, joining: Follower): PartyEvent {
  const { followers = [] } = party
  const taken = new Set(followers.map(({ name }) => name))
  let { name } = joining
  for (let number = 2; taken.has(name); number++) name = `${joining.name} ${number}`
  const follower = { ...joining, name }
  return noted(
    { ...party, followers: [...followers, follower] },
    `Joins the party: ${followerName(follower)}`,
  )
}

export function editFollower(party: Party, follower: Follower): PartyEvent {
  const followers = party.followers?.map((each) => (each.id === follower.id ? follower : each))
  const { size = 'medium', movement, food = 1, water = 1, damage } = follower
  const text = sentences(
    `${nameFromId(size)}, ${movement ? `moving ${movement}` : 'keeping up'}, ${amountOf('food', food)} and ${amountOf('water', water)} each.`,
    Boolean(damage) && `${plural(damage!, 'hit point')} lost.`,
  )
  return noted(withFields(party, { followers }), `Changed: ${followerName(follower)}`, text)
}

export const removeFollower = (party: Party, follower: Follower): PartyEvent =>
  noted(
    withFields(party, { followers: party.followers?.filter(({ id }) => id !== follower.id) }),
    `Leaves the party: ${followerName(follower)}`,
  )
