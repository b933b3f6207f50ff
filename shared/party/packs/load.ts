// What the party's own packs weigh, and who carries them.
import { explained, hundredths, lineIfAny, SOURCE, sum, type Explained } from '../../core/explained'
import { COIN_KINDS, COINS_A_POUND, weightOf } from '../../model/gear/carrying'
import {
  ableFollowers,
  onTheirFeet,
  type Company,
  type Following,
  type Traveller,
} from '../../model/party/company'
import { journeyOf } from '../../model/party/journey'
import { packOf } from '../../model/party/kit'
import { SUPPLIES } from '../../model/party/supplies'
import { refreshed } from '../roster/refresh'
import { isProvision } from './stores'

const USUAL_LOAD = { animal: 150, person: 30 }

/** Pounds for each of them. A companion carries only its owner. */
export function carriedBy(
  { travel }: Company,
  { owner, carries, creature, name, animal }: Following,
): number {
  if (owner) return 0
  const kind = creature ?? travel.creatures.find((each) => each.name === name)?.id ?? ''
  return (
    carries ??
    (Object.hasOwn(travel.outdoors.carries, kind)
      ? travel.outdoors.carries[kind]!
      : USUAL_LOAD[animal ? 'animal' : 'person'])
  )
}

function packWeight({ party, present, content, travel }: Company): Explained {
  const { gear = [], coins = {} } = party.stash ?? {}
  const stowed = present
    .map(packOf)
    .flatMap((pack) => pack.gear.filter((item) => item.stowed && isProvision(item, pack)))
  const each = (supply: (typeof SUPPLIES)[number]) =>
    content.item.get(travel.outdoors.provisions[supply])?.weight ?? 0
  const pounds = (label: string, amount: number) => lineIfAny(label, hundredths(amount), SOURCE.sheet)
  return explained(
    ...SUPPLIES.map((supply) => pounds(`The common ${supply}`, journeyOf(party)[supply] * each(supply))),
    pounds('The stash', sum(gear.map(weightOf))),
    pounds('The purse', sum(COIN_KINDS.map((kind) => coins[kind] ?? 0)) / COINS_A_POUND),
    pounds('Members’ stowed supplies', sum(stowed.map(weightOf))),
  )
}

/** What the animals and hirelings cannot take is shared evenly by the members on their feet. */
export function loadOf(company: Company) {
  const weight = packWeight(company)
  const room = sum(ableFollowers(company).map((each) => carriedBy(company, each) * (each.count ?? 1)))
  const over = Math.max(0, hundredths(weight.value - room))
  return { weight, room, over, each: hundredths(over / Math.max(1, onTheirFeet(company).length)) }
}

export function movementUnder({ rules }: Company, who: Traveller, pounds: number): number {
  const { character, sheet } = who
  const isLighter = (limit: number) => sheet.weight.value <= limit && limit < sheet.weight.value + pounds
  if (!sheet.loadLimits.some(isLighter)) return sheet.movement.value
  const gear = [...(character.gear ?? []), { name: 'A share of the packs', weight: pounds }]
  return refreshed(who, { ...character, gear }, rules).sheet.movement.value
}
