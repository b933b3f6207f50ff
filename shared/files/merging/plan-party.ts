import { displayName, SYSTEM_NAMES } from '../../model/describe'
import type { Character } from '../../model/character'
import { refuse } from '../../core/answer'
import { parse } from '../../core/parse'
import { plural } from '../../core/text'
import { partySchema, type Party } from '../../model/party/party'
import type { IncomingParty } from '../incoming'
import { PARTY } from './anatomy'
import { soundBaseline } from './baseline'
import { takeEntries } from './entries'
import { firstBaseline, received } from './exchange'
import { answering, repaired, sameNameKey, systemOf, type Kept, type Planning } from './library'
import { partyPolicy } from './policies'
import { outcomeOf, type PreviewRow } from './preview'
import { partyWords, worded } from './words'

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
  const { journal = [], redacted, exchange, ...fields } = incoming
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
  const record = { ...given, id, system, ...(members && { members }) }
  const arriving = { record, exchange: given.id ? exchange : undefined }
  const { merged, differences, baseline, older } = mine
    ? received(mine, arriving, soundBaseline(id, shelves.baselines.get(id), PARTY), {
        ...answering(planning, key),
        anatomy: PARTY,
        policyFor: (standing, preferred) =>
          partyPolicy(
            record,
            standing,
            clockOf(mine) === clockOf(record) ? preferred : clockOf(mine) > clockOf(record) ? 'mine' : 'file',
          ),
      })
    : { merged: record, differences: [], baseline: firstBaseline(arriving, PARTY), older: false }
  // Those whom the file lists as members have been merged with the rest.
  const listed = new Set(members?.map(({ characterId }) => characterId))
  const party = withMembers(
    merged,
    characters.filter((each) => !listed.has(each.id)),
  )
  parse(partySchema, party, displayName(party))

  const own = journal.map((entry) => ({ ...entry, partyId: id }))
  const entries = takeEntries(planning, own, baseline, key)
  shelves.parties.put(party)
  shelves.baselines.put(entries.baseline)

  const words = partyWords(system, nameOf)
  const lines = [...differences.map((each) => worded(each, key, words)), ...entries.questions]
  const changed = mine !== stored || lines.length > 0 || entries.count > 0 || party !== merged
  const row: PreviewRow = {
    key,
    name: displayName(party),
    line: `${SYSTEM_NAMES[system]} party, ${plural(party.members?.length ?? 0, 'member')}`,
    outcome: outcomeOf({ isNew: !mine, isBinned: shelves.parties.isBinned(id), changed, older }),
    ...(namesake && { namesake: displayName(namesake) }),
    ...(older && { older }),
    differences: lines,
    entries: entries.count,
  }
  return { row, party }
}
