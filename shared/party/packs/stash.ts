// The party's stash and purse, and things changing hands.
import { itemNamed } from '../../character/commands/gear'
import { refuse } from '../../core/answer'
import { withFields, withoutUndefined } from '../../core/plain-data'
import { listed, thousands } from '../../core/text'
import { gameOf } from '../../games'
import { withDefinitionsCarried } from '../../house-rules/carried'
import type { Character } from '../../model/character'
import { idOf, storedIn, withStored } from '../../model/definitions/content'
import { COIN_KINDS } from '../../model/gear/carrying'
import type { Coins, Item } from '../../model/gear/item'
import { withIdentities } from '../../model/identities'
import { namesOf, type Company, type Traveller } from '../../model/party/company'
import { withSecrets } from '../../model/party/journey'
import type { Party, Stash } from '../../model/party/party'
import { itemKeyStem } from '../../model/sheet'
import { noted, type PartyEvent } from '../event'

type Adjustments = Character['adjustments']
/** A member, or with none the party's stash. */
export type Holder = Traveller | undefined

const nameOf = (holder: Holder) => holder?.name ?? 'the stash'
const counted = ({ name }: Item, count: number) =>
  `${name.trim() || 'An unnamed item'}${count === 1 ? '' : ` × ${thousands(count)}`}`
const withStash = (party: Party, change: Stash): Party => ({
  ...party,
  stash: withIdentities({ ...party.stash, ...change }),
})

export const gearOf = ({ party }: Company, holder: Holder): Item[] =>
  (holder?.character ?? party.stash)?.gear ?? []
export const coinsOf = ({ party }: Company, holder: Holder): Coins =>
  (holder?.character ?? party.stash)?.coins ?? {}

/** "12 gp and 3 sp". */
export const coinsInWords = (coins: Coins): string =>
  listed(COIN_KINDS.flatMap((kind) => (coins[kind] ? `${thousands(coins[kind])} ${kind}` : [])))

const plusCoins = (coins: Coins | undefined, more: Coins, times = 1): Coins =>
  withFields(
    coins ?? {},
    Object.fromEntries(
      COIN_KINDS.flatMap((kind) => (more[kind] ? [[kind, (coins?.[kind] ?? 0) + times * more[kind]]] : [])),
    ),
  )

function withItemSecret(party: Party, uid: string, secret: Item['secret']): Party {
  if (!secret && !party.secrets?.items) return party
  return withSecrets(party, { items: withFields(party.secrets?.items ?? {}, { [uid]: secret }) })
}

/** `uid` is the new item's own. A name that the catalogue has brings its figures. */
export function addToStash(company: Company, name: string, quantity: number | null, uid: string): PartyEvent {
  const { party, content, everyone } = company
  if (!name.trim()) refuse('bad-input', 'Name the item.')
  // Treasure is not cut to anyone's size.
  const anyone = everyone.find(({ sheet }) => sheet.size === 'medium') ?? everyone[0]
  const found = anyone
    ? itemNamed(name, { character: anyone.character, content, game: gameOf(company) })
    : { name: name.trim() }
  const item = { ...found, uid, quantity: quantity ?? found.quantity ?? 1 }
  return noted(
    withStash(party, { gear: [...gearOf(company, undefined), item] }),
    `Into the stash: ${counted(item, item.quantity)}`,
  )
}

const itemOf = (company: Company, holder: Holder, uid: string): Item =>
  gearOf(company, holder).find((item) => item.uid === uid) ??
  refuse('bad-input', `That item is no longer with ${nameOf(holder)}.`)

export function changeInStash(
  company: Company,
  uid: string,
  change: Pick<Item, 'weight' | 'quantity'>,
): PartyEvent {
  const item = itemOf(company, undefined, uid)
  const changed = withFields(item, change)
  const gear = gearOf(company, undefined).map((each) => (each === item ? changed : each))
  return noted(withStash(company.party, { gear }), `In the stash: ${counted(changed, changed.quantity ?? 1)}`)
}

export function dropFromStash(company: Company, uid: string): PartyEvent {
  const item = itemOf(company, undefined, uid)
  const gear = gearOf(company, undefined).filter((each) => each !== item)
  return noted(
    withItemSecret(withStash(company.party, { gear }), uid, undefined),
    `Left behind: ${counted(item, item.quantity ?? 1)}`,
  )
}

const rekeyed = (adjustments: Adjustments = [], from: string, to: string) =>
  adjustments
    .filter(({ on }) => on.startsWith(itemKeyStem(from)))
    .map((each) => ({ ...each, on: each.on.replace(itemKeyStem(from), () => itemKeyStem(to)) }))

/** The item arrives not worn, as `newUid`, with its secret and its adjustments. */
export function giveItem(
  company: Company,
  from: Holder,
  to: Holder,
  uid: string,
  count: number,
  newUid: string,
): PartyEvent {
  const item = itemOf(company, from, uid)
  const { quantity = 1 } = item
  if (from?.id === to?.id) refuse('bad-input', 'Choose someone else to take it.')
  if (!(Number.isInteger(count) && count >= 1 && count <= quantity))
    refuse('bad-input', `There ${quantity === 1 ? 'is' : 'are'} ${quantity} of ${item.name} to give.`)

  const { worn, stowed, grip, paid, secret: own, adjustments: kept, ...plain } = item
  const secret = from ? own : company.party.secrets?.items?.[uid]
  const adjustments = rekeyed(from ? from.character.adjustments : (kept as Adjustments), uid, newUid)
  const given: Item = { ...plain, uid: newUid, ...(item.quantity !== undefined && { quantity: count }) }
  const isAll = count === quantity
  const left = gearOf(company, from).flatMap((each) =>
    each !== item ? each : isAll ? [] : { ...each, quantity: quantity - count },
  )

  let { party } = company
  const characters: Character[] = []
  if (from) {
    const stay = from.character.adjustments?.filter(({ on }) => !isAll || !on.startsWith(itemKeyStem(uid)))
    characters.push(withFields(from.character, { gear: left, adjustments: stay }))
  } else party = withItemSecret(withStash(party, { gear: left }), uid, isAll ? undefined : secret)
  if (to) {
    const gear = [...gearOf(company, to), withoutUndefined({ ...given, secret })]
    const all = [...(to.character.adjustments ?? []), ...adjustments]
    const character = withFields(to.character, { gear, ...(adjustments.length && { adjustments: all }) })
    characters.push(withDefinitionsCarried(withEntryOf(character, from, given), company.rules))
  } else {
    const gear = [...gearOf(company, to), { ...given, ...(adjustments.length && { adjustments }) }]
    party = withItemSecret(withStash(party, { gear }), newUid, secret)
  }
  return { ...noted(party, `From ${nameOf(from)} to ${nameOf(to)}: ${counted(item, count)}`), characters }
}

/** An entry that only the giver's own copy defines goes along with the item. */
function withEntryOf(character: Character, from: Holder, { id = '' }: Item): Character {
  const entry =
    from &&
    storedIn(from.character.definitions, character.system, 'item').find((each) => idOf('item', each) === id)
  if (!entry) return character
  return {
    ...character,
    definitions: withStored(character.definitions ?? {}, character.system, 'item', id, entry),
  }
}

export function setPurse(party: Party, coins: Coins): PartyEvent {
  return noted(withStash(party, { coins }), `In the party’s purse: ${coinsInWords(coins) || 'nothing'}`)
}

export function giveCoins(company: Company, from: Holder, to: Holder, coins: Coins): PartyEvent {
  const held = coinsOf(company, from)
  if (from?.id === to?.id) refuse('bad-input', 'Choose someone else to take them.')
  if (!coinsInWords(coins)) refuse('bad-input', 'Say how many coins to give.')
  const short = COIN_KINDS.find((kind) => (coins[kind] ?? 0) > (held[kind] ?? 0))
  if (short)
    refuse('not-allowed', `There are only ${thousands(held[short] ?? 0)} ${short} with ${nameOf(from)}.`)
  let { party } = company
  const characters: Character[] = []
  for (const [holder, times] of [
    [from, -1],
    [to, 1],
  ] as const) {
    const after = plusCoins(coinsOf(company, holder), coins, times)
    if (holder) characters.push({ ...holder.character, coins: after })
    else party = withStash(party, { coins: after })
  }
  return { ...noted(party, `From ${nameOf(from)} to ${nameOf(to)}: ${coinsInWords(coins)}`), characters }
}

/** Each kind of coin is shared evenly. What does not divide stays in the purse. */
export function splitPurse(company: Company): PartyEvent {
  const { party, present } = company
  const purse = coinsOf(company, undefined)
  const share = Object.fromEntries(
    COIN_KINDS.map((kind) => [kind, present.length && Math.floor((purse[kind] ?? 0) / present.length)]),
  )
  if (!coinsInWords(share))
    refuse('not-allowed', 'The purse has too few coins of any kind to give everyone one.')
  const left = plusCoins(purse, share, -present.length)
  const text = `${coinsInWords(share)} each to ${namesOf(present)}.${coinsInWords(left) && ` ${coinsInWords(left)} left over.`}`
  return {
    ...noted(withStash(party, { coins: left }), 'The purse is shared out', text),
    characters: present.map(({ character }) => ({ ...character, coins: plusCoins(character.coins, share) })),
    logs: present.map(({ id }) => ({
      characterId: id,
      title: 'A share of the treasure',
      text: `${coinsInWords(share)}.`,
    })),
  }
}
