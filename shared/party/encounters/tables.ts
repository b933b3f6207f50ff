// The GM's tables, and the starter tables of wild animals that serve until there are any.
import { refuse } from '../../core/answer'
import { parse } from '../../core/parse'
import { withFields } from '../../core/plain-data'
import { onDemand, remembered } from '../../core/remembered'
import { nameFromId } from '../../core/text'
import type { Creature } from '../../model/creature'
import type { Company } from '../../model/party/company'
import {
  ENCOUNTER_LIMITS,
  tableSchema,
  type Encounters,
  type EncounterTable,
} from '../../model/party/encounter'
import type { Party } from '../../model/party/party'
import { surroundingsOf } from '../../model/party/surroundings'
import { TERRAIN_IDS, type TerrainId } from '../../model/party/terms'
import type { Travel } from '../../model/party/travel'
import { unseenEvent, type PartyEvent } from '../event'
import { readTable } from './table'

/** A game's table has those of these creatures that the game does. */
// prettier-ignore
const { open, woods, heights, wet, tropics, dry, ice, deep, sea } = {
  open: '2d4 antelope, 1d6 bison, 1d4+1 wolf, 1d4 dog, 1 boar, 1 eagle, 1 medium-viper',
  woods: '1d4+1 wolf, 1 black-bear, 1d2 boar, 1d4 antelope, 1 brown-bear, 1 badger, 1 owl, 1 wolverine',
  heights: '1d4+1 wolf, 1 brown-bear, 1 leopard, 1d4 antelope, 1d2 eagle, 1 black-bear',
  wet: '1d2 crocodile, 1 medium-viper, 1 boar, 1 constrictor-snake, 1 monitor-lizard',
  tropics: '1 leopard, 1d4 ape, 1 medium-viper, 1d2 boar, 1 crocodile, 1 tiger, 1 constrictor-snake',
  dry: '1d4 camel, 1 medium-viper, 1d4+1 hyena, 1d4 dog, 1d4 antelope, 1 lion',
  ice: '1d4+2 wolf, 1 polar-bear, 2d4 antelope, 1 wolverine',
  deep: '1 brown-bear, 1 medium-viper, 2d6 bat, 2d4 rat, 1d4 wolf',
  sea: '1d4 medium-shark, 2d4 porpoise, 1 orca, 1 large-shark',
}

// prettier-ignore
const ANIMALS: Record<TerrainId, string> = {
  farmland: open, plains: open, scrub: open, moor: open, coast: open, 'rolling-hills': open, 'steep-hills': heights,
  'light-forest': woods, 'medium-forest': woods, 'heavy-forest': woods, jungle: tropics, 'heavy-jungle': tropics, swamp: wet,
  'low-mountains': heights, mountains: heights, 'high-mountains': heights, 'rocky-desert': dry, 'sand-desert': dry,
  tundra: ice, glacier: ice, caves: deep, 'open-sea': sea,
}

const startersOf = remembered(({ creatures }: Travel, animals: typeof ANIMALS) =>
  onDemand(TERRAIN_IDS, (terrain) => starterFrom(creatures, terrain, animals[terrain])),
)

export const starterTable = ({ travel }: Company, terrain: TerrainId): EncounterTable =>
  startersOf(travel, ANIMALS)[terrain]

function starterFrom(creatures: Creature[], terrain: TerrainId, animals: string): EncounterTable {
  const lines = animals.split(', ').flatMap((line) => {
    const [count, id] = line.split(' ')
    const kind = creatures.find((each) => each.id === id)
    return kind ? `${count} ${kind.name}` : []
  })
  const text = lines.map((line, place) => (lines.length > 1 ? `${place + 1}. ${line}` : line)).join('\n')
  return {
    id: `starter ${terrain}`,
    name: `Wild animals (${nameFromId(terrain).toLowerCase()})`,
    terrains: [terrain],
    text,
  }
}

/** The GM's own that fits best: one for this terrain before one for anywhere, and one for this hour before one for any. */
export function tableFor(company: Company, night: boolean): EncounterTable {
  const { terrain } = surroundingsOf(company.party)
  const fit = ({ terrains, hours = 'any' }: EncounterTable) =>
    (terrains?.length ? 2 : 0) + (hours === 'any' ? 0 : 1)
  const [own] = (company.party.encounters?.tables ?? [])
    .filter(
      ({ patrol, terrains, hours }) =>
        !patrol && (!terrains?.length || terrains.includes(terrain)) && hours !== (night ? 'day' : 'night'),
    )
    .sort((a, b) => fit(b) - fit(a))
  return own ?? starterTable(company, terrain)
}

export function patrolTable({ party, travel }: Company): EncounterTable | undefined {
  const { patrols: text } = travel.fighting
  return text
    ? (party.encounters?.tables?.find(({ patrol }) => patrol) ?? {
        id: 'starter patrols',
        name: 'Patrols',
        patrol: true,
        text,
      })
    : undefined
}

export const checksForEncounters = ({ encounters, hardship = false }: Party): boolean =>
  encounters?.checked ?? hardship

export const withEncounters = (party: Party, change: Encounters): Party => ({
  ...party,
  encounters: withFields(party.encounters ?? {}, change),
})

export const setChecking = (party: Party, checked: boolean): PartyEvent =>
  unseenEvent(
    withEncounters(party, { checked }),
    `The day ${checked ? 'checks' : 'does not check'} for encounters.`,
  )

/** Adds the table, or replaces the one with its id. */
export function putTable(company: Company, written: EncounterTable): PartyEvent {
  const table = parse(tableSchema, { ...written, name: written.name.trim() || 'Unnamed table' }, 'The table')
  readTable(company, table.text)
  const tables = company.party.encounters?.tables ?? []
  const known = tables.some(({ id }) => id === table.id)
  if (!known && tables.length >= ENCOUNTER_LIMITS.tables)
    refuse('bad-input', `A party has at most ${ENCOUNTER_LIMITS.tables} tables.`)
  const next = known ? tables.map((each) => (each.id === table.id ? table : each)) : [...tables, table]
  return {
    ...unseenEvent(withEncounters(company.party, { tables: next }), `${table.name}: saved.`),
    label: `Save ${table.name}`,
  }
}

export const dropTable = (party: Party, { id, name }: EncounterTable): PartyEvent => ({
  ...unseenEvent(
    withEncounters(party, { tables: party.encounters?.tables?.filter((each) => each.id !== id) }),
    `${name}: removed.`,
  ),
  label: `Remove ${name}`,
})
