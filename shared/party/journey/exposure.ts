// Whom the weather reaches, by day and by night.
import { figure } from '../../model/figures'
import type { Company, Traveller } from '../../model/party/company'
import { hasUseOf, itemsIn, packOf, packsOf, partyHas, tagsOf } from '../../model/party/kit'
import type { Exposure } from '../../model/party/outdoors'
import { hasArrived } from '../../model/party/route'
import { surroundingsOf } from '../../model/party/surroundings'
import { DEGREES } from '../../model/party/weather'
import { shelterOf, whoKnows } from './camp'

export interface Exposed extends Exposure {
  who: Traveller
  /** °F, with all that warms or chills this member. */
  feels: number
}

/** A spell that is on the member counts if it will last this much longer. */
const WARDED_FOR = { day: 4 * 3600, night: 16 * 3600 }

function isWarded(who: Traveller, kind: Exposure['kind'], night: boolean): boolean {
  const { character, content } = who
  const bySpell = character.inEffect?.some(
    ({ kind: its, id, secondsLeft = Infinity }) =>
      content[its].get(id)?.traits?.includes('weatherproof') &&
      secondsLeft >= WARDED_FOR[night ? 'night' : 'day'],
  )
  const items = itemsIn(packOf(who), kind === 'cold' ? 'warm-clothing' : 'cool-clothing')
  return (
    Boolean(bySpell) ||
    items.some((item) => item.worn && !item.stowed && tagsOf(item, content).includes('magic'))
  )
}

/** Those with a thing of their own, and then as many others as there are spares for. */
function servedWith(company: Company, tag: string, made = 0): Set<Traveller> {
  const owners = company.present.filter((who) => hasUseOf(who, tag))
  const magic = packsOf(company).flatMap((pack) =>
    itemsIn(pack, tag).filter((item) => tagsOf(item, pack.content).includes('magic')),
  )
  const plainOwners = owners.filter((who) => itemsIn(packOf(who), tag).some((item) => !magic.includes(item)))
  const spares = made + partyHas(company, tag) - magic.length - plainOwners.length
  return new Set([...owners, ...company.present.filter((who) => !owners.includes(who)).slice(0, spares)])
}

export function exposedIn(company: Company, { night, fire }: { night: boolean; fire: boolean }): Exposed[] {
  const { party, present, rules, travel } = company
  const around = surroundingsOf(party)
  const degrees = night ? around.byNight : around.byDay
  const chill = around.weather === 'rain' ? figure(rules, 'rainChill').value : 0
  const kind = degrees > DEGREES.hot ? 'heat' : 'cold'
  const isIndoors = around.terrain === 'caves' || hasArrived(party)
  const isMild = kind === 'cold' ? degrees - chill >= DEGREES.cold : night && travel.outdoors.coolNights
  if (!party.hardship || isIndoors || isMild) return []

  const inCamp = night || around.camped
  const reached = present.filter((who) => !isWarded(who, kind, night))
  const places = inCamp ? shelterOf(company).places : 0
  if (kind === 'heat') {
    const robed = servedWith(company, 'cool-clothing')
    const severe = degrees > DEGREES.severeHeat
    return reached.flatMap((who, place): Exposed[] => {
      const clothed = robed.has(who) || place < places || Boolean(travel.outdoors.knows(who, around).heat)
      return clothed && !severe ? [] : [{ who, kind, severe, clothed, night, feels: degrees }]
    })
  }

  const warmth = figure(rules, 'layerWarmth').value
  const furs = whoKnows(company, 'clothes').length * figure(rules, 'clothesMade').value
  const [warm, dry, bedded] = [
    servedWith(company, 'warm-clothing', furs),
    servedWith(company, 'rain-clothing'),
    servedWith(company, 'bedding'),
  ]
  const advice = whoKnows(company, 'shelter').length ? warmth / 2 : 0
  const ownLayers = (who: Traveller) => Number(warm.has(who)) + Number(bedded.has(who))
  // The tents go to those with the least of their own.
  const housed = reached.toSorted((a, b) => ownLayers(a) - ownLayers(b)).slice(0, places)
  return reached.flatMap((who): Exposed[] => {
    const clothed = warm.has(who)
    const wet = housed.includes(who) || dry.has(who) ? 0 : chill
    const layers = ownLayers(who) + Number(housed.includes(who)) + Number(fire)
    const feels = degrees - wet + (inCamp ? layers * warmth : advice)
    const severe = feels < DEGREES.severeCold
    const safe = feels >= DEGREES.cold || (clothed && degrees >= DEGREES.severeCold)
    return safe ? [] : [{ who, kind, severe, clothed, night, feels }]
  })
}
