import { withFields } from '../../core/plain-data'
import { listed, nameFromId, numeral, plural } from '../../core/text'
import type { Company } from '../../model/party/company'
import { withJourney, withSecrets } from '../../model/party/journey'
import type { Party, Secrets, StoredSurroundings } from '../../model/party/party'
import {
  surroundingsOf,
  surroundingWord,
  withSurroundings,
  type Surroundings,
} from '../../model/party/surroundings'
import type { TerrainId, Weather } from '../../model/party/terms'
import { DEGREES } from '../../model/party/weather'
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

/** A new sky ends the storm, and takes its usual temperature where the present one would not fit. */
function degreesFor(party: Party, weather: Weather): StoredSurroundings {
  const { byDay } = surroundingsOf(party)
  const fits =
    weather === 'snow' ? byDay <= DEGREES.freezing : (weather === 'great-heat') === byDay > DEGREES.hot
  return { storm: undefined, ...(!fits && { byDay: undefined, byNight: undefined }) }
}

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
  if (key === 'watered')
    return noted(
      withSurroundings(party, { watered: value === true || undefined }),
      `${value ? 'Water' : 'No water'} is at hand`,
    )
  const changed =
    key === 'terrain'
      ? inTerrain(party, value as TerrainId)
      : withSurroundings(party, {
          ...(key === 'weather' && degreesFor(party, value as Weather)),
          [key]: value,
        })
  const region = key === 'region' && travel.regions?.options.find((option) => option.value === value)
  return noted(
    key === 'surface' ? withTrailsOnItsGround(changed) : changed,
    `${nameFromId(surroundingWord(key))}: ${region ? region.label : typeof value === 'number' ? numeral(value) : nameFromId(String(value ?? 'none')).toLowerCase()}`,
  )
}

export function setSecrets(party: Party, secrets: Pick<Secrets, 'lost' | 'noticed'>): PartyEvent {
  const words = Object.entries(secrets).map(([state, holds]) => `${holds ? '' : 'not '}${state}`)
  return unseenEvent(withSecrets(party, secrets), `The party is ${listed(words)}.`)
}

export const setHardship = (party: Party, hardship: boolean): PartyEvent =>
  noted({ ...party, hardship }, `Hardship is ${hardship ? 'on' : 'off'}`)

export const setForcedMarch = (party: Party, hours: number): PartyEvent =>
  noted(
    withJourney(party, { forcedHours: hours || undefined }),
    hours ? `A forced march: ${plural(hours, 'hour')} more each day` : 'The forced march ends',
  )
