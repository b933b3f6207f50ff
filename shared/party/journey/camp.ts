// The night's arrangements: shelter, fire, watches and the healer's patients.
import { sum } from '../../core/explained'
import { withFields } from '../../core/plain-data'
import { bestBy, onTheirFeet, type Company, type Traveller } from '../../model/party/company'
import { withJourney, withMember } from '../../model/party/journey'
import { countIn, packOf, partyHas } from '../../model/party/kit'
import type { Know } from '../../model/party/outdoors'
import type { Camp, Party } from '../../model/party/party'
import { isWet, surroundingsOf } from '../../model/party/surroundings'
import type { TerrainId } from '../../model/party/terms'
import { noted, type PartyEvent } from '../event'

export const MOST_PATIENTS = 6
const SLEEPS = { shelter: 2, 'large-shelter': 8 }
// prettier-ignore
const TREELESS: TerrainId[] = ['sand-desert', 'rocky-desert', 'tundra', 'glacier', 'high-mountains', 'caves', 'open-sea']

export const campOf = ({ journey }: Party): Camp => journey?.camp ?? {}

export function whoKnows(company: Company, what: Know): Traveller[] {
  const around = surroundingsOf(company.party)
  return onTheirFeet(company).filter((who) => company.travel.outdoors.knows(who, around)[what])
}

/** How many have a roof tonight, and the words for it. */
export function shelterOf(company: Company): { places: number; words: string } {
  if (surroundingsOf(company.party).terrain === 'caves') return { places: Infinity, words: 'underground' }
  const [builder] = whoKnows(company, 'shelter')
  if (builder) return { places: Infinity, words: `${builder.name}’s shelter` }
  const places = sum(Object.entries(SLEEPS).map(([tag, each]) => each * partyHas(company, tag)))
  return { places, words: places ? `tents for ${places}` : 'no shelter' }
}

export type Fire =
  { maker: Traveller; inTheWet: boolean; burnsFuel: boolean } | { maker?: undefined; why: string }

export function fireOf(company: Company): Fire {
  const around = surroundingsOf(company.party)
  if (campOf(company.party).noFire) return { why: 'no fire' }
  const able = onTheirFeet(company)
  const maker =
    whoKnows(company, 'fire')[0] ??
    (partyHas(company, 'lights-fire')
      ? (able.find((who) => countIn(packOf(who), 'lights-fire')) ?? able[0])
      : undefined)
  if (!maker) return { why: 'no way to light a fire' }
  const burnsFuel = TREELESS.includes(around.terrain) && !whoKnows(company, 'fuel').length
  if (burnsFuel && !partyHas(company, 'fuel')) return { why: 'nothing to burn' }
  return { maker, burnsFuel, inTheWet: isWet(around) && around.terrain !== 'caves' }
}

/** Unless the GM says otherwise, casters sleep through, if two others can share the night. */
export function watchersOf(company: Company): Traveller[] {
  const able = onTheirFeet(company)
  const others = able.filter(({ sheet }) => !sheet.spellcasting.length)
  const usual = others.length > 1 ? others : able.length > 1 ? able : []
  return able.filter((who) => who.member.watches ?? usual.includes(who))
}

const woundsOf = ({ sheet: { hitPoints } }: Traveller) => hitPoints.max.value - hitPoints.current

/** A healer never tends their own wounds. */
export function careOf(company: Company): { healer?: Traveller; patients: Traveller[] } {
  const { present, party, travel } = company
  const { healer: named, patients } = campOf(party)
  const healer =
    bestBy(
      present.filter(({ id }) => id === named),
      travel.outdoors.healerSkill,
    ) ?? bestBy(present, travel.outdoors.healerSkill)
  const hurt = present.filter(
    (who) => healer && who !== healer && woundsOf(who) > 0 && (patients?.includes(who.id) ?? true),
  )
  return { healer, patients: hurt.sort((a, b) => woundsOf(b) - woundsOf(a)).slice(0, MOST_PATIENTS) }
}

export const setCamp = (party: Party, change: Camp, title: string): PartyEvent =>
  noted(withJourney(party, { camp: withFields(campOf(party), change) }), title)

export const setWatch = (party: Party, { id, name }: Traveller, watches: boolean): PartyEvent =>
  noted(
    withMember(party, id, { watches }),
    `${name} ${watches ? 'stands a watch' : 'sleeps through the night'}`,
  )
