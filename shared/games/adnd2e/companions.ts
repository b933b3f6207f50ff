import { companionFields } from '../../model/companion-form'
import { strike } from '../../model/creature'
import type { Game } from '../../model/game'
import { CREATURES } from './content/creatures'

export const COMPANIONS: Game['companions'] = {
  creatures: CREATURES,
  // prettier-ignore
  blank: { animal: true, size: 'small', hitDice: '1', hitPoints: 4, ac: 7, movement: 12, attacks: [strike('bite', 1, 19, '1d4')], food: 1, water: 1 },
  fields: companionFields({ movement: 'Movement', toHit: 'THAC0' }, 19),
  attackProcedure: 'companion-attack',
  stateAt: (hitPoints) => (hitPoints <= 0 ? 'dead' : null),
}
