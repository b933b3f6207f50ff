import { refuse } from '../core/answer'
import { contentFor, gameOf, settingOf, SETTINGS } from '../games'
import type { Character, System } from '../model/character'
import { SYSTEM_NAMES } from '../model/describe'
import type { Item } from '../model/gear/item'
import { NO_HOUSE_RULES } from '../model/house-rules'
import { withIdentities } from '../model/identities'
import type { Party } from '../model/party/party'
import type { Sample } from '../model/party/travel'
import { FORMAT_VERSION } from '../model/version'
import { newFollower } from './roster/followers'

type Stored<T> = T & { id: string }

/** The setting's or the game's own, or else that of one of the game's settings. */
export const sampleFor = (choice: { system: System; setting?: string }): Sample | undefined =>
  (settingOf(choice) ?? gameOf(choice)).travel.sample ??
  SETTINGS.find(({ system, travel }) => system === choice.system && travel.sample)?.travel.sample

/** 2e lists sling stones one at a time. */
const FEWEST_SHOTS = 10

function equipped({ character, gear }: Sample['cast'][number]): Character {
  const game = gameOf(character)
  const content = contentFor(character, NO_HOUSE_RULES)
  const items = gear?.map((id): Item => {
    const item = game.gear.itemFor(character, content.item.get(id)!, content)
    if (item.kind === 'ammunition') return { ...item, quantity: Math.max(FEWEST_SHOTS, item.quantity ?? 1) }
    return item.kind === 'armor' || item.kind === 'shield' ? { ...item, worn: true } : item
  })
  return withIdentities(items ? { ...character, gear: items } : character)
}

/** A party in the middle of a journey, with characters of its own. */
export function sampleParty(
  system: System,
  newId: () => string,
  setting?: string,
): { party: Stored<Party>; characters: Stored<Character>[] } {
  const { cast, followers, trail, story } =
    sampleFor({ system, setting }) ??
    refuse('not-allowed', `There is no sample party for ${SYSTEM_NAMES[system]}.`)
  const characters = cast.map((each) => ({ ...equipped(each), id: newId() }))
  const { creatures } = gameOf({ system }).travel
  const party: Stored<Party> = {
    format: 'trailmark/party',
    version: FORMAT_VERSION,
    id: newId(),
    system,
    hardship: true,
    members: characters.map(({ id }, place) => ({ characterId: id, jobs: cast[place]!.jobs ?? [] })),
    followers: followers.map((kind) =>
      newFollower(
        creatures.find(({ id }) => id === kind)!,
        newId(),
      ),
    ),
    trails: [{ id: newId(), kind: 'quarry', ...trail }],
    ...story,
  }
  return { party, characters }
}
