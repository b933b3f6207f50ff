// Food and water, wherever they are: held in common, in the stash, or in members' gear.
import { refuse } from '../../core/answer'
import { hundredths, line, lineIfAny, explained, SOURCE, sum, type Explained } from '../../core/explained'
import { plural } from '../../core/text'
import { itemOf } from '../../model/gear/catalogue'
import type { Item } from '../../model/gear/item'
import { withIdentities } from '../../model/identities'
import { withParty, type Company } from '../../model/party/company'
import { journeyOf, withJourney } from '../../model/party/journey'
import { countIn, isUsable, itemsIn, packsOf, tagsOf, type Pack } from '../../model/party/kit'
import type { Supply } from '../../model/party/supplies'
import { between, type PartyEvent } from '../event'
import { withCharacter } from '../roster/refresh'

/** What one item of each tag holds, in the order that they are opened. */
const HOLDS: Record<Supply, Record<string, number>> = {
  food: { ration: 1, 'week-of-rations': 7 },
  water: { water: 1, 'full-skin': 0.5 },
}
const VESSELS = { 'holds-water': 1, cask: 10 }
const SKINS = { full: 'waterskin', empty: 'empty-waterskin' }

const totalIn = (pack: Pack, amounts: Record<string, number>) =>
  sum(Object.entries(amounts).map(([tag, each]) => each * countIn(pack, tag)))

/** Food that was typed in may have its amount in its name: "Rations (5 days)", "Rations x10". */
function amountIn({ id, tags, name }: Item, holds: number): number {
  const written =
    id || tags ? null : /\b(\d{1,3})\s*(?:days?|weeks?|rations)|[x×]\s*(\d{1,3})\b|\((\d{1,3})\)/i.exec(name)
  return holds * (Number(written?.slice(1).find(Boolean)) || 1)
}

const heldIn = (pack: Pack, supply: Supply): number =>
  sum(
    Object.entries(HOLDS[supply]).flatMap(([tag, holds]) =>
      itemsIn(pack, tag).map((item) => amountIn(item, holds) * (item.quantity ?? 1)),
    ),
  )

export const isProvision = (item: Item, { content }: Pack): boolean =>
  tagsOf(item, content).some((tag) => tag in HOLDS.food || tag in HOLDS.water || tag === 'fodder')

/** Without today's finds. */
export function stockOf(company: Company, supply: Supply): Explained {
  return explained(
    line('Held in common', journeyOf(company.party)[supply], SOURCE.gm),
    ...packsOf(company).map((pack) =>
      lineIfAny(pack.who?.name ?? 'The stash', heldIn(pack, supply), SOURCE.sheet),
    ),
  )
}

function withGear(company: Company, { who }: Pick<Pack, 'who'>, gear: Item[]): Company {
  if (who) {
    const { character } = company.everyone.find(({ id }) => id === who.id)!
    return withCharacter(company, who.id, withIdentities({ ...character, gear }))
  }
  const { party } = company
  return withParty(company, { ...party, stash: withIdentities({ ...party.stash, gear }) })
}

/** So many more of a catalogue entry, kept where `beside` is. */
function withMore({ gear, content }: Pack, id: string, count: number, beside?: Item): Item[] {
  const entry = content.item.get(id)
  if (!count || !entry) return gear
  const stack = gear.find(
    (item) => item.id === id && isUsable({ ...item, quantity: 1 }) && item.stowed === beside?.stowed,
  )
  if (stack)
    return gear.map((item) => (item === stack ? { ...item, quantity: (item.quantity ?? 1) + count } : item))
  return [...gear, { ...itemOf(entry), quantity: count, ...(beside?.stowed && { stowed: true }) }]
}

/** An emptied row stays, to be filled again. */
const withOneFewer = (gear: Item[], item: Item, count = 1): Item[] =>
  gear.map((each) => (each === item ? { ...each, quantity: (each.quantity ?? 1) - count } : each))

/** Opens one item, and says how much comes out. The rest of a week's food stays, by the day. */
function opened({ travel }: Company, pack: Pack, supply: Supply): { gear: Item[]; amount: number } {
  const [tag, holds] = Object.entries(HOLDS[supply]).find(([tag]) => countIn(pack, tag))!
  const item = itemsIn(pack, tag)[0]!
  const fewer = { ...pack, gear: withOneFewer(pack.gear, item) }
  if (tag === 'full-skin') return { gear: withMore(fewer, SKINS.empty, 1, item), amount: holds }
  return {
    gear: withMore(fewer, travel.outdoors.provisions[supply], amountIn(item, holds) - 1, item),
    amount: 1,
  }
}

/** Leaves `left` in all. What is held in common goes first, then the stash, then the fullest member's pack. */
export function withStockAt(company: Company, supply: Supply, left: number): Company {
  const packs = packsOf(company).map((pack) => ({ ...pack, was: pack.gear, held: heldIn(pack, supply) }))
  let common = hundredths(left - sum(packs.map(({ held }) => held)))
  while (common < 0) {
    const pack = packs[0]!.held
      ? packs[0]!
      : packs.reduce((most, each) => (each.held > most.held ? each : most))
    const { gear, amount } = opened(company, pack, supply)
    Object.assign(pack, { gear, held: pack.held - amount })
    common = hundredths(common + amount)
  }
  const emptied = packs.reduce(
    (now, pack) => (pack.gear === pack.was ? now : withGear(now, pack, pack.gear)),
    company,
  )
  return withParty(emptied, withJourney(emptied.party, { [supply]: common }))
}

/** Uses up so many items of a tag, from wherever they are. */
export function withUsedUp(company: Company, tag: string, count: number): Company {
  for (const pack of count ? packsOf(company) : []) {
    let { gear } = pack
    for (const item of itemsIn(pack, tag)) {
      const used = Math.min(count, item.quantity ?? 1)
      if (used) gear = withOneFewer(gear, item, used)
      count -= used
    }
    if (gear !== pack.gear) company = withGear(company, pack, gear)
  }
  return company
}

/** The most that has been held in common is taken to fit, until the GM says otherwise. */
export const waterRoomOf = ({ party: { journey = {} } }: Company): number =>
  Math.max(journey.waterRoom ?? 0, journey.water ?? 0)

export function withWaterRefilled(company: Company): Company {
  for (const pack of packsOf(company)) {
    const filled = itemsIn(pack, 'empty-skin').reduce(
      (gear, skin) =>
        withMore(
          { ...pack, gear: gear.filter((each) => each !== skin) },
          SKINS.full,
          skin.quantity ?? 1,
          skin,
        ),
      pack.gear,
    )
    const room = Math.max(0, totalIn(pack, VESSELS) - countIn(pack, 'water'))
    const [vessel] = Object.keys(VESSELS).flatMap((tag) => itemsIn(pack, tag))
    const gear = withMore({ ...pack, gear: filled }, company.travel.outdoors.provisions.water, room, vessel)
    if (gear !== pack.gear) company = withGear(company, pack, gear)
  }
  return withParty(company, withJourney(company.party, { water: waterRoomOf(company) }))
}

export function refill(company: Company): PartyEvent {
  const after = withWaterRefilled(company)
  const [was, is] = [company, after].map((each) => stockOf(each, 'water').value)
  if (was === is)
    refuse(
      'not-allowed',
      'Nothing has room for more water. Add waterskins to someone’s gear, or say what the common vessels hold.',
    )
  return between(company, after, [
    {
      title: 'The water is refilled',
      text: `${plural(hundredths(is! - was!), 'gallon')} more, for ${is} in all.`,
    },
  ])
}
