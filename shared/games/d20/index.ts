import type { D20Character } from '../../model/d20/character'
import type { Game } from '../../model/game'
import { d20Content } from './content'
import { CREATION } from './creation'
import { formsOf } from './forms'
import { GEAR } from './gear'
import { LEVELLING, withRaiseOwed } from './levelling'
import { D20_PROCEDURES } from './procedures'
import { D20_TALENTS } from './procedures/talents'
import { d20Sheet, ROUND_SECONDS, type D20Sheet } from './sheet'
import { D20_TRAVEL } from './travel'
import { VOCABULARY } from './vocabulary'

export const D20: Game<D20Character, D20Sheet> = {
  system: 'd20',
  roundSeconds: ROUND_SECONDS,
  content: d20Content,
  vocabulary: VOCABULARY,
  forms: formsOf,
  sheet: d20Sheet,
  named: ({ feats = [] }) => feats.map(({ id }) => ['feat', id]),
  settled: withRaiseOwed,
  creation: CREATION,
  levelling: LEVELLING,
  gear: GEAR,
  rest: { healing: ({ level }) => level, refreshed: (character) => character },

  procedures: D20_PROCEDURES,
  talents: D20_TALENTS,
  travel: D20_TRAVEL,
}
