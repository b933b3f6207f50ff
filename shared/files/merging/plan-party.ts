import { displayName, SYSTEM_NAMES } from '../../model/describe'
import type { Character } from '../../model/character'
import { refuse } from '../../core/answer'
import { parse } from '../../core/parse'
import { plural } from '../../core/text'
import { partySchema, type Party } from '../../model/party/party'
import type { IncomingParty } from '../incoming'
import { repaired, sameNameKey, takeEntries, type Kept, type Planning, type Row } from './library'
import { merge, type Side } from './merge'
import { partyPolicy } from './policies'
import { worded } from './words'

export const systemOf = (party: Party) => party.system ?? (party.setting ? 'd20' : 'adnd2e')

/** Adds those who are of the party's system and not yet in it. */
export function withMembers<P extends Party>(party: P, characters: Kept<Character>[]): P {
  const members = new Map(party.members?.map((member) => [member.characterId, member]))
  const known = members.size
  for (const { id, system } of characters)
    if (system === systemOf(party) && !members.has(id)) members.set(id, { characterId: id })
  return members.size > known ? { ...party, members: [...members.values()] } : party
}

const clockOf = (party: Party) => party.journey?.clock ?? 0

export function planParty(
  incoming: IncomingParty,
  characters: Kept<Character>[],
  key: string,
  planning: Planning,
) {
  const { shelves, choices, newId } = planning
  const { journal = [], redacted, ...fields } = incoming
  const given = fields as Party
  const system = systemOf(given)
  const namesake = given.id
    ? undefined
    : shelves.parties
        .all()
        .find(
          (each) => systemOf(each) === system && sameNameKey(String(each.name)) === sameNameKey(given.name),
        )
  const stored = choices.get(key) === 'new' ? undefined : (namesake ?? shelves.parties.get(given.id))
  const mine = stored && repaired(stored, { ...given, id: stored.id, system }, partySchema)
  if (mine && systemOf(mine) !== system) {
    refuse(
      'bad-input',
      `This ${SYSTEM_NAMES[system]} party has the id of ${displayName(mine)}, which plays ${SYSTEM_NAMES[systemOf(mine)]}. Remove the id from the file.`,
    )
  }

  const id = mine?.id ?? given.id ?? newId()
  const nameOf = (member: string) => displayName(shelves.characters.get(member) ?? { name: 'A member' })
  const members = given.members?.filter(
    ({ characterId }) => (shelves.characters.get(characterId)?.system ?? system) === system,
  )
  const arriving = { ...given, id, system, ...(members && { members }) }
  const { merged, differences } = mine
    ? merge(
        { mine, file: arriving },
        partyPolicy(clockOf(mine) > clockOf(arriving) ? 'mine' : 'file'),
        (difference) => choices.get(key + difference) as Side | undefined,
      )
    : { merged: arriving, differences: [] }
  const party = withMembers(merged, characters)
  parse(partySchema, party, displayName(party))
  shelves.parties.put(party)

  const entries = takeEntries(
    planning,
    journal.map((entry) => ({ ...entry, partyId: id })),
  )
  const row: Row = {
    key,
    name: displayName(party),
    line: `${SYSTEM_NAMES[system]} party, ${plural(party.members?.length ?? 0, 'member')}`,
    outcome: !mine
      ? 'new'
      : shelves.parties.isBinned(id)
        ? 'unbinned'
        : mine !== stored || differences.length || entries || party !== merged
          ? 'update'
          : 'same',
    ...(namesake && { namesake: displayName(namesake) }),
    differences: differences.map((each) => ({ ...worded(each, nameOf), key: key + each.key })),
    entries,
  }
  return { row, party }
}
