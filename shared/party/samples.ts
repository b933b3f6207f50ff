import type { Character, System } from '../model/character'
import { FORMAT_VERSION } from '../model/version'
import { HOUR, morningOf } from '../model/party/clock'
import { FOLLOWER_SORTS, newFollower } from './followers'
import { ASHWOOD_CAST, VERADEEN_CAST } from './sample-casts'
import type { Party } from '../model/party/party'
import type { JobId } from '../model/party/terms'

type Stored<T> = T & { id: string }

const JOBS: Record<System, JobId[][]> = {
  adnd2e: [['hunter'], [], [], ['guide', 'forager'], []],
  d20: [['guide', 'trail-hider'], ['forager'], [], ['trailblazer']],
}

function ashwood(newId: () => string): Partial<Party> {
  return {
    name: 'The Ashwood Company',
    followers: [newFollower(FOLLOWER_SORTS[1]!, 'adnd2e', newId())],
    journey: {
      day: 12,
      clock: morningOf(12),
      conditions: { terrain: 'light-forest' },
      food: 18,
      water: 21,
      miles: 64,
    },
    notes: 'Hired by the reeve of Ashwood Ford to find who burned the mill.',
    gmNotes: 'The reeve paid the raiders himself.',
    trails: [
      {
        id: newId(),
        name: 'Raiders from the mill',
        kind: 'quarry',
        madeAt: morningOf(12) - 14 * HOUR,
        creatures: 9,
        surface: 'firm',
      },
    ],
  }
}

function veradeen(newId: () => string): Partial<Party> {
  return {
    name: 'North of the Veradeen',
    setting: 'midnight',
    followers: [newFollower(FOLLOWER_SORTS[3]!, 'd20', newId())],
    journey: {
      day: 3,
      clock: morningOf(3),
      conditions: { terrain: 'rolling-hills', weather: 'overcast', region: 'northlands' },
      food: 14,
      water: 17,
      miles: 19,
    },
    notes: 'Carrying a sealed letter to the elves, with the Shadow’s scouts behind.',
    gmNotes: 'The letter is a forgery, and the legate knows it.',
    trails: [
      {
        id: newId(),
        name: 'Orc patrol',
        kind: 'quarry',
        madeAt: morningOf(3) - 5 * HOUR,
        creatures: 12,
        surface: 'soft',
      },
    ],
  }
}

/** A party in the middle of a journey, with characters of its own. */
export function sampleParty(
  system: System,
  newId: () => string,
): { party: Stored<Party>; characters: Stored<Character>[] } {
  const cast: Character[] = system === 'd20' ? VERADEEN_CAST : ASHWOOD_CAST
  const characters = cast.map((character) => ({ ...character, id: newId() }))
  const members = characters.map(({ id }, place) => ({ characterId: id, jobs: JOBS[system][place] ?? [] }))
  const story = system === 'd20' ? veradeen(newId) : ashwood(newId)
  const party = {
    format: 'trailmark/party',
    version: FORMAT_VERSION,
    id: newId(),
    name: '',
    system,
    members,
    ...story,
  } as const
  return { party, characters }
}
