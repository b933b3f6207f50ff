import { withFields } from '../../core/plain-data'
import type { Character } from '../../model/character'
import { displayName } from '../../model/describe'
import { namesOf, type Traveller } from '../../model/party/company'
import { withMember } from '../../model/party/journey'
import type { Party } from '../../model/party/party'
import { noted, type PartyEvent } from '../event'

export function addMembers(party: Party, characters: (Character & { id: string })[]): PartyEvent {
  const members = [...(party.members ?? []), ...characters.map(({ id }) => ({ characterId: id }))]
  const names = namesOf(characters.map((each) => ({ name: displayName(each) })))
  return noted({ ...party, members }, `${names} ${characters.length > 1 ? 'join' : 'joins'} the party`)
}

export function removeMember(party: Party, { id, name }: Pick<Traveller, 'id' | 'name'>): PartyEvent {
  const members = party.members?.filter(({ characterId }) => characterId !== id)
  return noted(withFields(party, { members }), `${name} leaves the party`)
}

export const setAbsent = (party: Party, { id, name }: Traveller, absent: boolean): PartyEvent =>
  noted(withMember(party, id, { absent: absent || undefined }), `${name} is ${absent ? 'absent' : 'back'}`)

export const stopCrafting = (party: Party, { id, name }: Traveller): PartyEvent =>
  noted(withMember(party, id, { craftingDays: undefined }), `${name} is done crafting`)
