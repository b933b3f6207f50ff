import type { Situation } from '../../../model/situations'

export const SYNERGY_RANKS = 5
export const SYNERGY_BONUS = 2

/** Full ids. One with a situation is a tick at the check, and no part of the sheet's total. */
export const SYNERGIES: readonly [from: string, to: string, situation?: Situation][] = [
  ['bluff', 'diplomacy'],
  ['bluff', 'intimidate'],
  ['bluff', 'sleight-of-hand'],
  ['bluff', 'disguise', 'acting'],
  ['craft', 'appraise', 'own-craft'],
  ['decipher-script', 'use-magic-device', 'scrolls'],
  ['escape-artist', 'use-rope', 'binding'],
  ['handle-animal', 'ride'],
  ['jump', 'tumble'],
  ['knowledge-arcana', 'spellcraft'],
  ['knowledge-architecture-and-engineering', 'search', 'secret-doors'],
  ['knowledge-dungeoneering', 'survival', 'underground'],
  ['knowledge-geography', 'survival', 'hazards'],
  ['knowledge-local', 'gather-information'],
  ['knowledge-nature', 'survival', 'above-ground'],
  ['knowledge-nobility-and-royalty', 'diplomacy'],
  ['knowledge-the-planes', 'survival', 'other-planes'],
  ['search', 'survival', 'tracks'],
  ['sense-motive', 'diplomacy'],
  ['spellcraft', 'use-magic-device', 'scrolls'],
  ['survival', 'knowledge-nature'],
  ['tumble', 'balance'],
  ['tumble', 'jump'],
  ['use-magic-device', 'spellcraft', 'scrolls'],
  ['use-rope', 'climb', 'ropes'],
  ['use-rope', 'escape-artist', 'rope-bonds'],
]
