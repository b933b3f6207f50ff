// The barbarian's, the fighter's and the monk's.
import { bonus } from '../../../../model/bonus'
import type { FeatureDefinition } from '../../../../model/definitions/common'
import { feature } from '../../../../model/definitions/entries'
import { ONCE, rising, usualDc } from './shorthand'

/** It grows at level 11 and again at 20. */
const raging = (to: string, amount: number, step: number, type?: string) =>
  bonus(to, amount, {
    ...(type && { type }),
    growth: { every: 9, after: 2, amount: step },
    most: amount + 2 * step,
  })

const IN_A_FLURRY = { weapons: ['flurry'] }

const AGAINST_TRAPS = { when: 'traps', growth: { every: 3 } }

// prettier-ignore
export const WARRIOR_FEATURES: FeatureDefinition[] = [
  feature('bonus-feat', 'Bonus feat', 'More feats at some levels, each from the class’s own list'),

  feature('fast-movement', 'Fast movement', '10 feet faster, except in heavy armour or under a heavy load', {
    bonuses: [bonus('movement', 10, { unless: ['heavy-armor', 'heavy-load'] })] }),
  feature('illiteracy', 'Illiteracy', 'Cannot read or write, until 2 skill points or a level of another class teach it'),
  feature('rage', 'Rage', 'Stronger, tougher and harder to cow for 3 rounds and the new Constitution modifier, at −2 AC. Fatigued for the rest of the fight, taken as 5 minutes', {
    traits: ['stops-spells'], uses: { amount: 1, growth: { every: 4 } }, rounds: { amount: 3, ability: 'constitution' }, leaves: { condition: 'fatigued', below: 17, minutes: 5 },
    inUse: [raging('ability.strength', 4, 2), raging('ability.constitution', 4, 2), raging('save.will', 2, 1, 'morale'), bonus('ac', -2),
      bonus('save.will', 0, { byLevel: [[14, 4]], when: 'enchantment', label: 'Indomitable will' })] }),
  feature('uncanny-dodge', 'Uncanny dodge', 'Keeps Dexterity in AC when flat-footed or struck by the unseen. From two classes, it counts as improved', { traits: ['uncanny-dodge'] }),
  feature('improved-uncanny-dodge', 'Improved uncanny dodge', 'Cannot be flanked, except by a rogue four levels higher'),
  feature('trap-sense', 'Trap sense', 'Adds to Reflex saves and to AC against traps', {
    combines: 'each', figures: rising(3, 3, (step) => `+${step}`),
    bonuses: [bonus('save.reflex', 0, AGAINST_TRAPS), bonus('ac', 0, { ...AGAINST_TRAPS, type: 'dodge' })] }),
  feature('damage-reduction', 'Damage reduction', 'Takes this much less from each blow of a weapon, claw or fang', { figures: rising(7, 3, (step) => `${step}/—`) }),
  feature('greater-rage', 'Greater rage', 'A rage gives +6 Strength and Constitution, and +3 to Will saves'),
  feature('indomitable-will', 'Indomitable will', 'In a rage, +4 more to Will saves against enchantment'),
  feature('tireless-rage', 'Tireless rage', 'A rage no longer ends in fatigue'),
  feature('mighty-rage', 'Mighty rage', 'A rage gives +8 Strength and Constitution, and +4 to Will saves'),

  feature('monk-ac-bonus', 'AC bonus', 'Adds Wisdom to AC, and 1 for every five monk levels, while unarmoured and lightly laden', {
    bonuses: [bonus('ac', 0, { label: 'Monk: Wisdom and level', ability: 'wisdom', growth: { every: 5 }, unless: ['armor', 'shield', 'medium-load'] })] }),
  feature('monk-speed', 'Monk’s speed', '10 feet faster for every three monk levels, while unarmoured and lightly laden', {
    bonuses: [bonus('movement', 0, { type: 'enhancement', growth: { every: 3, amount: 10 }, unless: ['armor', 'medium-load'] })] }),
  feature('unarmed-strike', 'Unarmed strike', 'Fists, elbows, knees and feet are deadly weapons', {
    traits: ['unarmed-strike'], figures: [[1, '1d6'], [4, '1d8'], [8, '1d10'], [12, '2d6'], [16, '2d8'], [20, '2d10']] }),
  feature('flurry-of-blows', 'Flurry of blows', 'Unarmoured, a full attack has one more blow with bare hands or a monk’s weapon, all at this penalty', {
    traits: ['flurry'], figures: [[1, '−2'], [5, '−1'], [9, '−0']],
    bonuses: [bonus('attack', -2, { ...IN_A_FLURRY, byLevel: [[5, 1], [9, 2]] }), bonus('extra-attacks', 1, IN_A_FLURRY)] }),
  feature('greater-flurry', 'Greater flurry', 'A flurry has two extra blows', { bonuses: [bonus('extra-attacks', 1, IN_A_FLURRY)] }),
  feature('evasion', 'Evasion', 'In light armour or none, a Reflex save for half damage takes none'),
  feature('improved-evasion', 'Improved evasion', 'Takes half damage even when a Reflex save for half fails'),
  feature('still-mind', 'Still mind', '+2 to saves against enchantment', { bonuses: [bonus('save', 2, { when: 'enchantment' })] }),
  feature('ki-strike', 'Ki strike', 'Bare blows count as this against damage reduction', {
    figures: [[4, 'magic'], [10, 'magic, lawful'], [16, 'magic, lawful, adamantine']] }),
  feature('slow-fall', 'Slow fall', 'Beside a wall, a fall counts as this much shorter', {
    figures: rising(4, 2, (step) => (step < 9 ? `${10 + 10 * step} ft` : 'any distance')) }),
  feature('purity-of-body', 'Purity of body', 'Catches no natural disease'),
  feature('wholeness-of-body', 'Wholeness of body', 'Heals own wounds, by twice the monk level in hit points a day', { traits: ['heals-self'], uses: { amount: 2, timesLevel: true, pool: true } }),
  feature('diamond-body', 'Diamond body', 'No poison has any effect'),
  feature('abundant-step', 'Abundant step', 'Steps through space as by Dimension Door, at half the monk level', { uses: ONCE }),
  feature('diamond-soul', 'Diamond soul', 'Spell resistance of 10 and the monk level', { figures: rising(13, 1, (step) => `SR ${22 + step}`) }),
  feature('quivering-palm', 'Quivering palm', 'After a wounding blow, can will the victim dead within a day a level, unless it makes a Fortitude save', {
    uses: { amount: 1, weekly: true }, saveDc: usualDc('wisdom') }),
  feature('timeless-body', 'Timeless body', 'Age takes nothing more from the scores, though life ends when it would have'),
  feature('tongue-of-the-sun-and-moon', 'Tongue of the sun and moon', 'Talks with anything that lives'),
  feature('empty-body', 'Empty body', 'Turns ethereal, for as many rounds a day as the monk level', { uses: { amount: 1, timesLevel: true, pool: true } }),
  feature('perfect-self', 'Perfect self', 'Counts as an outsider, with damage reduction 10/magic'),
]
