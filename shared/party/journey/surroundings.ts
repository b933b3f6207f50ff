import { withFields } from '../../core/plain-data'
import { listed, nameFromId } from '../../core/text'
import type { Company } from '../../model/party/company'
import { withSecrets } from '../../model/party/journey'
import type { Party, Secrets, StoredSurroundings } from '../../model/party/party'
import {
  surroundingsOf,
  surroundingWord,
  withSurroundings,
  type Surroundings,
} from '../../model/party/surroundings'
import type { TerrainId } from '../../model/party/terms'
import { noted, unseenEvent, type PartyEvent } from '../event'

/** The trails that the party is on run through the ground that it is on. Its pursuers are still behind. */
function withTrailsOnItsGround(party: Party): Party {
  const { surface } = surroundingsOf(party)
  const trails = party.trails?.map((trail) =>
    trail.kind === 'own' || trail.state === 'lost' ? trail : { ...trail, surface },
  )
  return withFields(party, { trails })
}

/** New country brings its own ground and cover. */
export const inTerrain = (party: Party, terrain: TerrainId): Party =>
  withTrailsOnItsGround(withSurroundings(party, { terrain, surface: undefined, cover: undefined }))

export function setSurrounding<K extends keyof Surroundings>(
  { party, travel }: Company,
  key: K,
  value: StoredSurroundings[K],
): PartyEvent {
  if (key === 'camped')
    return noted(
      withSurroundings(party, { camped: value === true || undefined }),
      `The party ${value ? 'stays in camp' : 'breaks camp'}`,
    )
  const changed =
    key === 'terrain' ? inTerrain(party, value as TerrainId) : withSurroundings(party, { [key]: value })
  const region = key === 'region' && travel.regions?.options.find((option) => option.value === value)
  return noted(
    key === 'surface' ? withTrailsOnItsGround(changed) : changed,
    `${nameFromId(surroundingWord(key))}: ${region ? region.label : nameFromId(String(value)).toLowerCase()}`,
  )
}

export function setSecrets(party: Party, secrets: Pick<Secrets, 'lost' | 'noticed'>): PartyEvent {
  const words = Object.entries(secrets).map(([state, holds]) => `${holds ? '' : 'not '}${state}`)
  return unseenEvent(withSecrets(party, secrets), `The party is ${listed(words)}.`)
}
