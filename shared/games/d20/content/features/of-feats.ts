// What some feats bring to be used: stances, and blows that are counted.
import { bonus, type Bonus } from '../../../../model/bonus'
import type { FeatureDefinition } from '../../../../model/definitions/common'
import { feature } from '../../../../model/definitions/entries'
import { usualDc } from './shorthand'

/** So much for each point that is put into the stance. */
const perPoint = (to: string, amount: number, more: Partial<Bonus> = {}) =>
  bonus(to, 0, { growth: { every: 1, amount }, ...more })

// prettier-ignore
export const FEAT_FEATURES: FeatureDefinition[] = [
  feature('power-attack', 'Power Attack', 'Moves points from melee attack to damage, up to the base attack', {
    stance: { most: 30 },
    inUse: [perPoint('attack.melee', -1), perPoint('damage.melee', 1), perPoint('damage.melee', 1, { weapons: ['two-handed'], label: 'Power Attack, two hands' }),
      perPoint('damage.melee', -1, { weapons: ['light'], label: 'Power Attack: not with a light weapon' })] }),
  feature('combat-expertise', 'Combat Expertise', 'Moves up to 5 points from melee attack to AC, and no more than the base attack', {
    stance: { most: 5 }, inUse: [perPoint('attack.melee', -1), perPoint('ac', 1, { type: 'dodge' })] }),
  feature('rapid-shot', 'Rapid Shot', 'A full attack has one more shot at the best bonus, and all are at −2', { inUse: [bonus('attack.ranged', -2), bonus('extra-attacks.ranged', 1)] }),
  feature('stunning-fist', 'Stunning Fist', 'A bare blow stuns for a round, unless the foe makes a Fortitude save. Declared before the roll', {
    uses: { amount: 0, growth: { every: 4 }, eachLevelOf: 'monk' }, saveDc: usualDc('wisdom') }),
]
