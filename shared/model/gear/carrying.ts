import { hundredths, line, lineIfAny, SOURCE, sum, type MaybeLine, type Source } from '../../core/explained'
import { withoutUndefined } from '../../core/plain-data'
import type { CharacterBase } from '../character-base'
import type { Content } from '../definitions/content'
import type { Item } from './item'

export const COIN_KINDS = ['pp', 'gp', 'ep', 'sp', 'cp'] as const
export const COINS_A_POUND = 50

/** The item as it really is. A copy for players has no secret, so there it is what it seems. */
export const truly = (item: Item): Item => (item.secret ? { ...item, ...item.secret } : item)

export const withoutSecrets = (gear: Item[]): Item[] => gear.map(({ secret, ...item }) => item)

export const carried = (character: CharacterBase): Item[] =>
  (character.gear ?? []).filter((item) => !item.stowed).map(truly)

export const worn = (character: CharacterBase, kind: 'armor' | 'shield'): Item[] =>
  carried(character).filter((item) => item.kind === kind && item.worn)

/** The item with the slot, bonuses and tags of its catalogue entry, where it has none of its own. */
export function withPowers(item: Item, content: Content): Item {
  const { slot, bonuses, tags } = content.item.get(item.id ?? '') ?? {}
  return { slot, bonuses, tags, ...withoutUndefined(item) }
}

/** Fit to be used, as far as its owner can tell. */
export const isAtHand = ({ stowed, quantity, quality = 'sound' }: Item): boolean =>
  !stowed && quantity !== 0 && !['useless', 'unusable', 'broken'].includes(quality)

export const atHand = ({ gear = [] }: CharacterBase, kind: Item['kind']): Item[] =>
  gear.filter((item) => item.kind === kind && isAtHand(item))

export const weightOf = (item: Item): number => hundredths((item.weight ?? 0) * (item.quantity ?? 1))

export function weightLines(character: CharacterBase, source: Source = SOURCE.guide): MaybeLine[] {
  const coins = sum(COIN_KINDS.map((kind) => character.coins?.[kind] ?? 0))
  return [
    line('Gear carried', hundredths(sum(carried(character).map(weightOf))), SOURCE.sheet),
    lineIfAny(`${coins} coins`, hundredths(coins / COINS_A_POUND), source),
  ]
}
