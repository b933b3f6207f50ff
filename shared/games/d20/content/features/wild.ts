// The druid's and the ranger's.
import { bonus } from '../../../../model/bonus'
import type { FeatureDefinition } from '../../../../model/definitions/common'
import { feature, lasting } from '../../../../model/definitions/entries'
import { EACH_LEVEL } from './shorthand'
import { ANIMAL_COMPANION } from '../bonds'

// prettier-ignore
const ENEMIES = ['aberrations', 'animals', 'constructs', 'dragons', 'elementals', 'fey', 'giants', 'magical beasts', 'monstrous humanoids',
  'oozes', 'plants', 'undead', 'vermin', 'aquatic humanoids', 'dwarves', 'elves', 'gnolls', 'gnomes', 'goblinoids', 'halflings', 'humans', 'orcs',
  'reptilian humanoids', ...['air', 'chaotic', 'earth', 'evil', 'fire', 'good', 'lawful', 'native', 'water'].map((kind) => `${kind} outsiders`)]

/** The bonuses against two enemies have one type, so that a creature that is both gives the better. */
export const ENEMY_BONUS = 'favoured-enemy'

const hunting = (when: string) =>
  ['damage', 'skill.bluff', 'skill.listen', 'skill.sense-motive', 'skill.spot', 'skill.survival'].map((to) =>
    bonus(to, 2, { when, type: ENEMY_BONUS }),
  )

const style = (level: number, ...from: string[]) => ({
  bonusFeats: [{ levels: [level], from, noPrerequisites: true, inStep: true, unless: ['medium-armor'] }],
})

// prettier-ignore
export const WILD_FEATURES: FeatureDefinition[] = [
  feature('animal-companion', 'Animal companion', 'A loyal beast that grows with its master. A ranger counts half the level', { bond: ANIMAL_COMPANION, combines: 'levels' }),
  feature('nature-sense', 'Nature sense', '+2 to Knowledge (nature) and Survival', { bonuses: [bonus('skill.knowledge-nature', 2), bonus('skill.survival', 2)] }),
  feature('wild-empathy', 'Wild empathy', 'Wins over an animal in a minute, as Diplomacy does a person. A dull magical beast is 4 harder', {
    traits: ['wild-empathy'], combines: 'levels', check: { amount: 0, ...EACH_LEVEL, ability: 'charisma', synergy: 'handle-animal' } }),
  feature('druidic', 'Druidic', 'Speaks the druids’ secret tongue, and teaches it to no outsider'),
  feature('woodland-stride', 'Woodland stride', 'Natural thorns and undergrowth neither slow nor hurt'),
  feature('trackless-step', 'Trackless step', 'Leaves no trail in natural country', { traits: ['trackless-step'] }),
  feature('resist-natures-lure', 'Resist nature’s lure', '+4 to saves against the spell-like powers of fey', { bonuses: [bonus('save', 4, { when: 'against the powers of fey' })] }),
  feature('wild-shape', 'Wild shape', 'Becomes a familiar animal of no more Hit Dice than the druid level, for an hour a level. From level 12, a plant creature too', {
    uses: { amount: 0, byLevel: [[1, 1], [6, 2], [7, 3], [10, 4], [14, 5], [18, 6]] }, duration: lasting('hour', 0, 1),
    shapes: [{ size: 'small', level: 1 }, { size: 'medium', level: 1 }, { size: 'large', level: 8 }, { size: 'tiny', level: 11 }, { size: 'huge', level: 15 }] }),
  feature('elemental-shape', 'Wild shape (elemental)', 'Becomes an elemental of air, earth, fire or water, with its powers and feats', {
    uses: { amount: 0, byLevel: [[1, 1], [18, 2], [20, 3]] }, figures: [[16, 'Small to Large'], [20, 'Small to Huge']] }),
  feature('venom-immunity', 'Venom immunity', 'No poison has any effect'),
  feature('a-thousand-faces', 'A thousand faces', 'Changes looks at will, as by Alter Self, while in own shape'),

  feature('favored-enemy', 'Favoured enemy', '+2 to damage against each kind of creature picked, and to notice, track, read or deceive it', {
    bonuses: hunting('favored-enemy'), choice: { count: { amount: 1, growth: { every: 5 }, most: 5 }, from: ['enemy'], only: 'new' } }),
  feature('deeper-enmity', 'Deeper enmity', 'With each new favoured enemy, the bonus against any one of them rises by 2', {
    choice: { count: { amount: 0, growth: { every: 5 }, most: 4 }, from: ['enemy'], only: 'held' } }),
  feature('enemy', 'Enemy', 'Adds to damage, Bluff, Listen, Sense Motive, Spot and Survival against them', {
    specialty: { label: 'Kind of creature', among: ENEMIES }, stacks: true, figures: [[1, '+2']], bonuses: hunting('against {}') }),
  feature('track', 'Track', 'Has the Track feat, as a gift of the class'),
  feature('endurance', 'Endurance', 'Has the Endurance feat, as a gift of the class'),
  feature('combat-style', 'Combat style', 'Archery or two weapons: a feat with no prerequisites, that works in light armour or none', style(2, 'rapid-shot', 'two-weapon-fighting')),
  feature('improved-combat-style', 'Improved combat style', 'The second feat of the same style', style(6, 'manyshot', 'improved-two-weapon-fighting')),
  feature('combat-style-mastery', 'Combat style mastery', 'The third feat of the same style', style(11, 'improved-precise-shot', 'greater-two-weapon-fighting')),
  feature('swift-tracker', 'Swift tracker', 'Tracks at full speed with no penalty, and at double speed at −10', { traits: ['swift-tracker'] }),
  feature('camouflage', 'Camouflage', 'Can hide in any natural country, with no cover'),
  feature('hide-in-plain-sight', 'Hide in plain sight', 'Can hide in natural country even while watched'),
]
