import { bonus } from '../../../../model/bonus'
import type { FeatureDefinition } from '../../../../model/definitions/common'
import { feature } from '../../../../model/definitions/entries'
import { rising, usualDc } from '../../../d20/content/features/shorthand'
import { afterPicking, giving, ids, picks } from '../shorthand'

const after = (trainings: string) => afterPicking(...ids(trainings).map((each) => `${each}-training`))
const move = (trainings: string) => ({ ...after(trainings), spends: 'defender-stunning-fist' })
const stacks = true

// prettier-ignore
const ABILITIES: FeatureDefinition[] = [
  feature('defensive-mastery', 'Defensive mastery', 'Adds to every save', { stacks, figures: [[1, '+1']], ...giving(bonus('save', 1)) }),
  feature('dodge-training', 'Dodge training', 'Adds to AC, unless flat-footed', { stacks, figures: [[1, '+1']], ...giving(bonus('ac', 1, 'dodge')) }),
  feature('flurry-attack', 'Flurry attack', 'Takes this much from the off hand’s penalty', { stacks, figures: [[1, '+1']], ...giving(bonus('attack.melee', 1, { weapons: ['off-hand'] })) }),
  feature('grappling-training', 'Grappling training', 'A grapple check can disarm, sunder or trip'),
  feature('offensive-training', 'Offensive training', 'A stunning blow can instead blind or deafen, for a round a point of Strength bonus', { saveDc: { ...usualDc('strength'), amount: 14 } }),
  feature('speed-training', 'Speed training', 'One more move action each round'),
  feature('cover-ally', 'Cover ally', 'Once a round, takes a hit meant for an adjacent ally', move('dodge')),
  feature('one-with-the-weapon', 'One with the weapon', 'Masterful, precise and stunning blows work with this weapon too', { ...after('offensive'), specialty: { label: 'Weapon' } }),
  feature('rapid-strike', 'Rapid strike', 'Once a round, one more attack at the best bonus', move('speed')),
  feature('strike-and-hold', 'Strike and hold', 'One more bare-handed attack, to seize the foe', move('grappling')),
  feature('counterattack', 'Counterattack', 'Once a round, strikes a foe who has just missed', move('dodge offensive')),
  feature('devastating-strike', 'Devastating strike', 'Bull rushes a stunned foe for free, and provokes nothing', move('grappling offensive')),
  feature('furious-grapple', 'Furious grapple', 'A grapple check that is won gives one more such action that round', after('grappling speed')),
  feature('retaliatory-strike', 'Retaliatory strike', 'Once a round, strikes a foe who has just hit an ally', move('dodge speed')),
  feature('weapon-trap', 'Weapon trap', 'Once a round, catches a weapon, to take it, break it or turn it on its wielder', move('dodge grappling')),
]

// prettier-ignore
export const DEFENDER_FEATURES: FeatureDefinition[] = [
  feature('defender-ac-bonus', 'AC bonus', 'Adds to AC while no armour is worn', {
    figures: rising(1, 2, (step) => `+${step}`), ...giving(bonus('ac', 1, { growth: { every: 2, after: 1 }, unless: ['armor'], label: 'Defender' })) }),
  feature('masterful-strike', 'Masterful strike', 'The damage of a bare blow. Its first die is a d4 for a Small defender, and a d8 for a Large one', {
    traits: ['unarmed-strike', 'first-die-by-size'], figures: rising(1, 6, (step) => `${step}d6`) }),
  // Its trait stands in for the feat, whose own uses and DC are a monk's.
  feature('defender-stunning-fist', 'Stunning Fist', 'A bare blow stuns for a round, unless the foe makes a Fortitude save. Some defender abilities spend these uses', {
    traits: ['stunning-fist'], uses: { amount: 0, growth: { every: 4 }, eachLevelOf: 'defender' }, saveDc: usualDc('strength'),
    ...giving(bonus('uses.defender-stunning-fist', 3)) }),
  feature('precise-strike', 'Precise strike', 'Bare blows ignore this much damage reduction', { figures: rising(4, 6, (step) => String(3 * step)) }),
  feature('defender-ability', 'Defender ability', 'One at level 2, and another every three levels', picks([2, 5, 8, 11, 14, 17, 20], ABILITIES.map(({ id }) => id))),
  ...ABILITIES,
  feature('incredible-body', 'Speed or resilience', 'One or the other at level 6, and again every three levels', picks([6, 9, 12, 15, 18], ['incredible-speed', 'incredible-resilience'])),
  feature('incredible-speed', 'Incredible speed', 'This many feet faster, in no armour and under no heavy load', {
    stacks, figures: [[1, '+10']], ...giving(bonus('movement', 10, { unless: ['armor', 'heavy-load'] })) }),
  feature('incredible-resilience', 'Incredible resilience', 'This many more hit points', { stacks, figures: [[1, '+3']], ...giving(bonus('hit-points', 3)) }),
]
