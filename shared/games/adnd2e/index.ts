import { specialtyKey } from '../../core/text'
import type { Adnd2eCharacter } from '../../model/adnd2e/character'
import type { Kind } from '../../model/definitions/content'
import type { Game } from '../../model/game'
import { castersOf } from './casters'
import { adnd2eContent } from './content'
import { COMPANIONS } from './companions'
import { CREATION, withPercentileSettled } from './creation'
import { faultsOf } from './faults'
import { formsOf } from './forms'
import { GEAR } from './gear'
import { LEVELLING } from './levelling'
import { ADND2E_PROCEDURES } from './procedures'
import { ADND2E_TALENTS } from './procedures/talents'
import { adnd2eSheet, ROUND_SECONDS, type Adnd2eSheet } from './sheet'
import { ADND2E_TRAVEL } from './travel'
import { VOCABULARY } from './vocabulary'

export const ADND2E: Game<Adnd2eCharacter, Adnd2eSheet> = {
  system: 'adnd2e',
  roundSeconds: ROUND_SECONDS,
  content: adnd2eContent,
  vocabulary: VOCABULARY,
  forms: formsOf,
  faultsOf,
  sheet: adnd2eSheet,
  casters: castersOf,
  named: ({ kit, proficiencies = [], weaponProficiencies = [] }) => [
    ['kit', specialtyKey(kit)],
    ...proficiencies.map(({ id }): [Kind, string] => ['proficiency', id]),
    ...weaponProficiencies.map(({ id }): [Kind, string] => ['item', id]),
  ],
  settled: withPercentileSettled,
  creation: CREATION,
  levelling: LEVELLING,
  gear: GEAR,
  companions: COMPANIONS,
  rest: { healing: ({ naturalHealing }) => Math.max(0, naturalHealing.value) },

  procedures: ADND2E_PROCEDURES,
  talents: ADND2E_TALENTS,
  travel: ADND2E_TRAVEL,
}
