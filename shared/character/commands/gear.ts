// Getting, wearing, changing and dropping items.
import { refuse } from '../../core/answer'
import { LIMITS } from '../../core/limits'
import { same, withFields } from '../../core/plain-data'
import { listed, thousands } from '../../core/text'
import type { Character } from '../../model/character'
import { changing, REMOVAL, withEntry, type Command, type Edit, type Editing } from '../../model/command'
import type { ItemDefinition } from '../../model/definitions/common'
import { findNamed, type Content } from '../../model/definitions/content'
import { withPowers } from '../../model/gear/carrying'
import {
  afterGaining,
  afterPaying,
  COIN_NAMES,
  priceText,
  worthOf,
  type CoinKind,
} from '../../model/gear/coins'
import type { Coins, Item } from '../../model/gear/item'
import { slotRoom } from '../../model/givers'
import { itemKeyStem } from '../../model/sheet'

const OWN_TO_A_STACK = ['uid', 'quantity', 'paid']

const isProtection = ({ kind }: Item) => kind === 'armor' || kind === 'shield'

export function isWearable(item: Item, content: Content): boolean {
  const { slot, bonuses, secret, kind, worn } = withPowers(item, content)
  return (
    isProtection(item) ||
    Boolean(kind === 'clothing' || slot || bonuses?.length || secret?.bonuses?.length || worn)
  )
}

/** Adds to a stack of the same thing if there is one. Armour or a shield is put on if none is worn. */
function gearWith(gear: Item[] = [], item: Item, content: Content): Item[] {
  const isLike = (other: Item) =>
    'paid' in other === 'paid' in item &&
    Object.keys({ ...other, ...item }).every(
      (field) => OWN_TO_A_STACK.includes(field) || same(other[field], item[field]),
    )
  const stack = isWearable(item, content) || item.charges !== undefined ? undefined : gear.find(isLike)
  if (stack) {
    const paid = item.paid === undefined ? undefined : stack.paid! + item.paid
    return withEntry(gear, (each) => each === stack, {
      quantity: (stack.quantity ?? 1) + (item.quantity ?? 1),
      paid,
    })
  }
  if (gear.length >= LIMITS.listLength)
    refuse('bad-input', `The gear holds at most ${thousands(LIMITS.listLength)} rows.`)
  const putOn =
    isProtection(item) && !gear.some(({ kind, worn, stowed }) => kind === item.kind && worn && !stowed)
  return [...gear, putOn ? { ...item, worn: true } : item]
}

const entryOf = (id: string, content: Content) =>
  content.item.get(id) ?? refuse('bad-input', `The catalogue has no item called ${id}.`)

const gaining = ({ character, content }: Editing, item: Item): Edit =>
  changing(
    character,
    `Add ${item.name}`,
    { gear: gearWith(character.gear, item, content) },
    { told: `${item.name} added.` },
  )

/** An entry as the shop offers it. Where it has no masterwork kind, that is the plain one. */
export function offerOf(
  entry: ItemDefinition,
  masterwork: boolean,
  { character, content, game }: Pick<Editing, 'character' | 'content' | 'game'>,
): { item: Item; price?: number } {
  const item = game.gear.itemFor(character, entry, content)
  const price = masterwork && game.gear.masterworkPrice?.(entry)
  if (!price) return { item, price: entry.price }
  return { item: { ...item, name: `Masterwork ${item.name.toLowerCase()}`, masterwork }, price }
}

export const addItem =
  (id: string, masterwork = false): Command =>
  (now) =>
    gaining(now, offerOf(entryOf(id, now.content), masterwork, now).item)

/** "Dagger +1" and "+1 dagger" are the catalogue's dagger with a plus. Any other name is plain gear. */
export function itemNamed(
  typed: string,
  { character, content, game }: Pick<Editing, 'character' | 'content' | 'game'>,
): Item {
  const name = typed.trim()
  const exact = findNamed(content, 'item', name)
  if (exact) return game.gear.itemFor(character, exact, content)
  const fine = /^masterwork /i.test(name) && findNamed(content, 'item', name.replace(/^\S+ /, ''))
  if (fine && game.gear.masterworkPrice?.(fine)) return offerOf(fine, true, { character, content, game }).item
  const PLUS = /(?:^|\s)\(?([+−-](?:10|\d))\)?(?=\s|$)/
  const [plus, base] = [PLUS.exec(name)?.[1], findNamed(content, 'item', name.replace(PLUS, ' '))]
  if (!plus || !base || base.kind === 'gear' || base.kind === 'clothing') return { name }
  return { ...game.gear.itemFor(character, base, content), name, plus: Number(plus.replace('−', '-')) + 0 }
}

export const addNamedItem =
  (typed: string): Command =>
  (now) =>
    gaining(now, itemNamed(typed, now))

function purseAfter({ character, game }: Editing, copper: number, what: string): Coins {
  const short = copper - worthOf(character.coins, game.gear.coins)
  if (short > 0)
    refuse('not-allowed', `${what} costs ${priceText(copper)}, and the purse is ${priceText(short)} short.`)
  return copper < 0
    ? afterGaining(character.coins, -copper)
    : afterPaying(character.coins, copper, game.gear.coins)!
}

export const buyItem =
  (id: string, masterwork = false): Command =>
  (now) => {
    const { character, content } = now
    const { item: offered, price = 0 } = offerOf(entryOf(id, content), masterwork, now)
    const { name } = offered
    const item = { ...offered, ...(character.draft && { paid: price }) }
    const fields = { coins: purseAfter(now, price, name), gear: gearWith(character.gear, item, content) }
    return changing(character, `Buy ${name}`, fields, { told: `${name} bought for ${priceText(price)}.` })
  }

const itemIn = ({ gear }: Character, uid: string): Item =>
  gear?.find((each) => each.uid === uid) ?? refuse('bad-input', 'That item is no longer in the gear.')

const nameOf = ({ name }: Item) => name.trim() || 'an unnamed item'

const gearChanged = ({ gear }: Character, uid: string, change: Partial<Item>) =>
  withEntry(gear, (each) => each.uid === uid, change)

/** Its adjustments go with it. In a draft, what was paid for it comes back. */
export const dropItem =
  (uid: string): Command =>
  ({ character }) => {
    const item = itemIn(character, uid)
    const refund = character.draft ? item.paid : 0
    const fields = {
      gear: character.gear!.filter((each) => each !== item),
      adjustments: character.adjustments?.filter(({ on }) => !on.startsWith(itemKeyStem(uid))),
      coins: refund ? afterGaining(character.coins, refund) : character.coins,
    }
    return changing(character, `Remove ${nameOf(item)}`, fields, {
      ...REMOVAL,
      ...(refund && { told: `${priceText(refund)} comes back.` }),
    })
  }

/** In a draft, a purchase is paid for by the number that is kept. */
export const setQuantity =
  (uid: string, quantity: number): Command =>
  (now) => {
    const { character, content } = now
    const item = itemIn(character, uid)
    const entry = content.item.get(item.id ?? '')
    const { price = 0 } = entry ? offerOf(entry, Boolean(item.masterwork), now) : {}
    const lot = entry?.quantity ?? 1
    const paid = item.paid === undefined || !character.draft ? undefined : Math.ceil((price * quantity) / lot)
    const coins = paid === undefined ? character.coins : purseAfter(now, paid - item.paid!, 'That')
    return changing(
      character,
      `Change the number of ${nameOf(item)}`,
      { gear: gearChanged(character, uid, { quantity, paid }), coins },
      { field: `item ${uid} quantity` },
    )
  }

/** Where there is room for one, what was there comes off. */
export const wearItem =
  (uid: string, worn: boolean): Command =>
  ({ character, content }) => {
    const item = itemIn(character, uid)
    const { slot } = withPowers(item, content)
    const inTheWay = (each: Item) =>
      worn &&
      slot &&
      slotRoom(slot) === 1 &&
      each !== item &&
      each.worn &&
      !each.stowed &&
      withPowers(each, content).slot === slot
    const displaced = character.gear!.filter(inTheWay)
    const gear = character.gear!.map((each) => {
      if (each === item) return withFields(each, worn ? { worn, stowed: undefined } : { worn })
      return displaced.includes(each) ? { ...each, worn: false } : each
    })
    const told = displaced.length ? `${listed(displaced.map(nameOf))} comes off to make room.` : undefined
    return changing(character, `${worn ? 'Wear' : 'Take off'} ${nameOf(item)}`, { gear }, { told })
  }

export const stowItem =
  (uid: string, stowed: boolean): Command =>
  ({ character }) =>
    changing(character, `${stowed ? 'Stow' : 'Carry'} ${nameOf(itemIn(character, uid))}`, {
      gear: gearChanged(character, uid, stowed ? { stowed, worn: undefined } : { stowed }),
    })

export const takeOffAll =
  (kind: 'armor' | 'shield'): Command =>
  ({ character }) =>
    changing(character, `Take off the ${kind === 'armor' ? 'armour' : kind}`, {
      gear: character.gear?.map((each) =>
        each.kind === kind && each.worn ? { ...each, worn: false } : each,
      ),
    })

export const spendCharge =
  (uid: string): Command =>
  ({ character }) => {
    const item = itemIn(character, uid)
    if (!item.charges) refuse('not-allowed', `${item.name} has no charge left.`)
    return changing(character, `Use a charge of ${nameOf(item)}`, {
      gear: gearChanged(character, uid, { charges: item.charges - 1 }),
    })
  }

/** An emptied field is removed, so that it cannot hide the figure beneath it. */
const emptied = <T extends object>(change: T): T =>
  Object.fromEntries(
    Object.entries(change).map(([field, value]) => [
      field,
      value === '' && field !== 'name' ? undefined : value,
    ]),
  ) as T

export const changeItem =
  (uid: string, change: Partial<Item>): Command =>
  ({ character }) =>
    changing(
      character,
      `Change ${nameOf(itemIn(character, uid))}`,
      { gear: gearChanged(character, uid, emptied(change)) },
      { field: `item ${uid} ${Object.keys(change)}` },
    )

type Secret = NonNullable<Item['secret']>

export const changeSecret =
  (uid: string, change: Secret): Command =>
  ({ character }) => {
    const item = itemIn(character, uid)
    const secret = withFields(item.secret ?? {}, emptied(change))
    const gear = gearChanged(character, uid, { secret: Object.keys(secret).length ? secret : undefined })
    return changing(
      character,
      `Change the secret of ${nameOf(item)}`,
      { gear },
      { field: `secret ${uid} ${Object.keys(change)}` },
    )
  }

/** A hidden flaw has its usual effect, which the GM can then change. */
export const setTrueQuality =
  (uid: string, quality: Item['quality']): Command =>
  (now) => {
    const item = itemIn(now.character, uid)
    const flawed = isProtection(item) ? now.game.gear.flawed(item) : {}
    const protection = Object.entries(flawed).map(([field, value]) => [
      field,
      quality === 'flawed' ? value : undefined,
    ])
    return changeSecret(uid, { quality, ...Object.fromEntries(protection) })(now)
  }

export const revealSecret =
  (uid: string): Command =>
  ({ character }) => {
    const item = itemIn(character, uid)
    const note = [item.note, item.secret?.note].filter(Boolean).join('\n') || undefined
    return changing(character, `Reveal the secret of ${nameOf(item)}`, {
      gear: gearChanged(character, uid, { ...item.secret, note, secret: undefined }),
    })
  }

export const setCoins =
  (kind: CoinKind, count: number | undefined): Command =>
  ({ character }) =>
    changing(
      character,
      `Change ${COIN_NAMES[kind].toLowerCase()}`,
      { coins: withFields(character.coins ?? {}, { [kind]: count }) },
      { field: `coins ${kind}` },
    )
