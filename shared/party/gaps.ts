// What the party lacks, for where it is.
import { plural } from '../core/text'
import { LOADS } from '../games/adnd2e/encumbrance'
import { SYSTEM_NAMES } from '../model/describe'
import { has, namesOf, skillBonus, survivalFor, type Company, type Traveller } from './company'
import { conditionsOf } from './journey'
import { TERRAINS } from './terrain'

export interface Gap {
  text: string
  /** The member whose sheet would mend it. */
  characterId?: string
}

const some = (who: Traveller[], one: string, many = one): string | false =>
  who.length > 0 && `${namesOf(who)} ${who.length === 1 ? one : many}`

function adnd2eGaps({ party, present }: Company): (string | false)[] {
  const { terrain } = conditionsOf(party)
  const nobodyHas = (id: string, name: string) =>
    !present.some((each) => has(each, id)) && `Nobody has ${name}`
  const weighedDown = ({ sheet }: Traveller) =>
    sheet.system === 'adnd2e' && (sheet.metalArmor || LOADS.indexOf(sheet.load) >= LOADS.indexOf('moderate'))
  const survivors = present.filter((each) => survivalFor(each, terrain))
  const survival = `Survival (${TERRAINS[terrain].survival[0]})`
  return [
    some(
      present.filter((each) => !has(each, 'swimming')),
      'cannot swim',
    ),
    some(
      present.filter((each) => has(each, 'swimming') && weighedDown(each)),
      'will sink under armour or load',
    ),
    survivors.length
      ? some(
          present.filter((each) => !survivalFor(each, terrain)),
          `has no ${survival}`,
          `have no ${survival}`,
        )
      : `Nobody has ${survival}`,
    terrain === 'open-sea'
      ? nobodyHas('navigation', 'Navigation')
      : terrain === 'caves'
        ? nobodyHas('spelunking', 'Spelunking')
        : nobodyHas('orienteering', 'Orienteering'),
    terrain.endsWith('mountains') && nobodyHas('mountaineering', 'Mountaineering'),
    terrain.endsWith('desert') && nobodyHas('water-finding', 'Water Finding'),
    nobodyHas('tracking', 'Tracking'),
  ]
}

function d20Gaps({ present }: Company): (string | false)[] {
  const trained = ({ character }: Traveller) =>
    character.system === 'd20' && character.skills?.some(({ id, ranks }) => id === 'survival' && ranks >= 1)
  // Calm water is DC 10, so any penalty makes even taking 10 fail.
  const sinks = (each: Traveller) => skillBonus(each, 'swim') < 0
  return [
    !present.some(trained) && 'Nobody is trained in Survival',
    some(present.filter(sinks), 'may sink even in calm water'),
  ]
}

function troublesOf({ id, name, member, character, sheet }: Traveller, { system }: Company): Gap[] {
  const texts = [
    character.system !== system &&
      `${name} is a character of ${SYSTEM_NAMES[character.system]}, so takes no part`,
    member.hungry && `${name} has had no food for ${plural(member.hungry, 'day')}`,
    member.thirsty && `${name} has had too little water for ${plural(member.thirsty, 'day')}`,
  ]
  return [
    ...texts.flatMap((text) => (text ? { text } : [])),
    ...sheet.problems.map(({ message }) => ({
      text: `${name}: ${message.replace(/\.$/, '')}`,
      characterId: id,
    })),
  ]
}

export function gapsOf(company: Company): Gap[] {
  const lacks = !company.present.length
    ? []
    : company.system === 'd20'
      ? d20Gaps(company)
      : adnd2eGaps(company)
  return [
    ...lacks.flatMap((text) => (text ? { text } : [])),
    ...company.everyone.flatMap((each) => troublesOf(each, company)),
  ]
}
