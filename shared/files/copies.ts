// The two named exports: a lossless full copy, and a copy for players.
import type { Character, System } from '../model/character'
import { withoutSecrets } from '../model/gear/carrying'
import type { HouseRules } from '../model/house-rules'
import { entriesForPlayers, type Entry } from '../model/journal'
import type { Party } from '../model/party/party'
import { FORMAT_VERSION } from '../model/version'
import { partyForPlayers } from '../party/for-players'
import type { CharacterFile, Exchange, HouseRulesFile, PartyFile } from './formats'

export const fullCharacter = (character: Character, log: Entry[] = []): CharacterFile =>
  log.length ? { ...character, log } : character

/** `entries` are the party's journal and its members' own logs, in any mix. */
export function fullParty(party: Party, characters: Character[], entries: Entry[] = []): PartyFile {
  const logs = new Map(characters.map(({ id }) => [id, [] as Entry[]]))
  const journal: Entry[] = []
  for (const entry of entries) {
    if (entry.partyId === party.id) journal.push(entry)
    else logs.get(entry.characterId)?.push(entry)
  }
  return {
    ...party,
    characters: characters.map((character) => fullCharacter(character, logs.get(character.id))),
    ...(journal.length > 0 && { journal }),
  }
}

function withOpenLineage<F extends { exchange?: Exchange }>(file: F): F {
  if (!file.exchange) return file
  const { secrets, ...exchange } = file.exchange
  return { ...file, exchange }
}

export function characterForPlayers(file: CharacterFile): CharacterFile {
  const { gmNotes, ...rest } = withOpenLineage(file)
  return {
    ...rest,
    ...(file.gear && { gear: withoutSecrets(file.gear) }),
    ...(file.log && { log: entriesForPlayers(file.log) }),
    redacted: true,
  } as CharacterFile
}

function partyFileForPlayers({ characters, journal, ...party }: PartyFile): PartyFile {
  return {
    ...partyForPlayers(withOpenLineage(party) as Party),
    characters: characters.map(characterForPlayers),
    ...(journal && { journal: entriesForPlayers(journal) }),
    redacted: true,
  }
}

/** The copy for players, from a full copy. */
export const forPlayers = (file: CharacterFile | PartyFile): CharacterFile | PartyFile =>
  file.format === 'trailmark/party' ? partyFileForPlayers(file) : characterForPlayers(file)

export const houseRulesFile = (houseRules: HouseRules, completeFor?: readonly System[]): HouseRulesFile => ({
  format: 'trailmark/house-rules',
  version: FORMAT_VERSION,
  houseRules,
  ...(completeFor && { completeFor: [...completeFor] }),
})
