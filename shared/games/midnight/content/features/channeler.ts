import { bonus } from '../../../../model/bonus'
import type { FeatureDefinition } from '../../../../model/definitions/common'
import { feature, features, lasting } from '../../../../model/definitions/entries'
import { NAMED } from '../../../../model/features'
import { EACH_LEVEL, usualDc } from '../../../d20/content/features/shorthand'
import { afterPicking, atLevels, eachLevel, giving, ids, onePick, picks } from '../shorthand'
import { skillNames } from '../skills'

const GIFT_LEVELS = [3, 6, 9, 12, 15, 18]
const FEAT_LEVELS = [4, 7, 10, 13, 16, 19]

const tradition = (
  name: string,
  text: string,
  gift: string,
  feats: string,
  skills: string,
  ...more: string[]
) =>
  feature(`${name.toLowerCase()}-tradition`, `${name} tradition`, text, {
    grantedFeats: [{ id: 'magecraft', specialty: name }],
    bonusFeats: [{ levels: FEAT_LEVELS, from: ids(`${feats} spell-knowledge`) }],
    classSkills: ids(skills),
    features: features(gift, `${name.toLowerCase()}-gifts 3`, ...more),
  })

const gifts = (name: string, all: FeatureDefinition[]) => [
  feature(
    `${name.toLowerCase()}-gifts`,
    `${name} gifts`,
    'A new power of the tradition’s gift, at every third level',
    picks(
      GIFT_LEVELS,
      all.map(({ id }) => id),
    ),
  ),
  ...all,
]

const INSPIRING = { spends: 'force-of-personality' }
const MASTERING = { spends: 'master-of-two-worlds' }
const MASTERIES = ids('mastery-of-nature mastery-of-spirits mastery-of-the-unnatural')
const AFTER_A_MASTERY = { prerequisite: { any: MASTERIES.map((feature) => ({ feature })) } }
const AFTER_TWO_MASTERIES = {
  prerequisite: {
    any: MASTERIES.map((left) => ({
      all: MASTERIES.filter((id) => id !== left).map((feature) => ({ feature })),
    })),
  },
}
const DAILY = 'To change it for the day, take the pick back and make it again'

// prettier-ignore
export const CHANNELER_FEATURES: FeatureDefinition[] = [
  feature('tradition', 'Tradition', 'Gives the Magecraft feat, the ability that spells go by, and a gift', onePick('charismatic-tradition', 'hermetic-tradition', 'spiritual-tradition')),
  feature('art-of-magic', 'Art of magic', 'Reaches each level of spell a level sooner, while more than half of all levels are a channeler’s', { traits: ['art-of-magic'] }),
  feature('school-feats', 'Schools of magic', 'A Spellcasting feat at level 2, and at every third level after it', {
    bonusFeats: [{ levels: [2, 5, 8, 11, 14, 17, 20], from: ['spellcasting', 'greater-spellcasting'] }] }),

  tradition('Charismatic', 'Casts by Charisma, and sways hearts', 'force-of-personality', 'extra-gift greater-spell-focus spell-focus', 'bluff diplomacy gather-information intimidate sense-motive'),
  feature('force-of-personality', 'Force of personality', 'The uses that the charismatic gifts spend', { uses: { amount: 3, ability: 'charisma' } }),
  ...gifts('Charismatic', [
    feature('inspire-confidence', 'Inspire confidence', 'Allies within 60 feet have +4 to saves against enchantment and fear, for a round a level', {
      ...INSPIRING, affects: 'allies', duration: lasting('round', 0, 1), inUse: ['enchantment', 'fear'].map((when) => bonus('save', 4, { when })) }),
    feature('improved-confidence', 'Improved confidence', 'An inspired ally who fails the save suffers half as long, or a milder fear', afterPicking('inspire-confidence')),
    feature('greater-confidence', 'Greater confidence', 'While inspiring, breaks an enchantment every 5 rounds', afterPicking('improved-confidence')),
    feature('inspire-fascination', 'Inspire fascination', 'Holds one creature a level within 120 feet, for a round a level, unless it makes a Will save', { ...INSPIRING, saveDc: usualDc('charisma') }),
    feature('fascinating-suggestion', 'Suggestion', 'Plants a suggestion in one who is fascinated', { ...afterPicking('inspire-fascination'), saveDc: usualDc('charisma') }),
    feature('fascinating-mass-suggestion', 'Mass suggestion', 'Plants it in one of the fascinated for every three levels', { ...afterPicking('fascinating-suggestion'), saveDc: usualDc('charisma') }),
    feature('inspire-fury', 'Inspire fury', 'Allies within 60 feet have +1 to initiative, attack and damage, until 5 rounds after it stops', {
      ...INSPIRING, affects: 'allies', inUse: ['initiative', 'attack', 'damage'].map((to) => bonus(to, 1)) }),
    feature('improved-fury', 'Improved fury', 'The furious add this much more. Each ally adds it by hand', { ...afterPicking('inspire-fury'), stacks: true, figures: [[1, '+1']] }),
    feature('greater-fury', 'Greater fury', 'One creature gains 2d10 temporary hit points, +2 to attack and +1 to Fortitude saves', {
      ...afterPicking('improved-fury'), ...INSPIRING, affects: 'allies', inUse: [bonus('attack', 2), bonus('save.fortitude', 1)] }),
  ]),

  tradition('Hermetic', 'Casts by Intelligence, and keeps a book of lore', 'lorebook', 'item-creation metamagic', 'knowledge', 'letters'),
  feature('letters', 'Letters', 'Reads and writes one language, and one more every three levels', giving(bonus('literacy', 0, atLevels([1, ...FEAT_LEVELS])))),
  feature('lorebook', 'Lorebook', 'A minute’s study may turn up a fact about anything. A quick scan is 10 harder', {
    uses: { amount: 3, ability: 'intelligence' }, check: { amount: 0, ...EACH_LEVEL, ability: 'intelligence' }, ...giving(bonus('check.lorebook', -10, { when: 'in a quick scan' })) }),
  ...gifts('Hermetic', [
    feature('foe-specialty', 'Foe specialty', 'Takes 10 on Knowledge of one type of creature, chosen each day'),
    feature('knowledge-specialty', 'Knowledge specialty', `+3 to one field of Knowledge. ${DAILY}`, {
      specialty: { label: 'Field', among: skillNames(({ id }) => id === 'knowledge') }, ...giving(bonus(`skill.${NAMED}`, 3)) }),
    feature('quick-reference', 'Quick reference', 'A quick scan of the lorebook is 5 easier. It counts twice at most', {
      stacks: true, ...giving(bonus('check.lorebook', 5, { when: 'in a quick scan', most: 10 })) }),
    feature('spell-specialty', 'Spell specialty', `+1 to the DC of one spell. ${DAILY}`, { specialty: { label: 'Spell' }, ...giving(bonus('spell-dc', 1, { weapons: [NAMED] })) }),
  ]),

  tradition('Spiritual', 'Casts by Wisdom, and commands beasts and spirits', 'master-of-two-worlds', 'item-creation extra-gift', 'diplomacy sense-motive survival swim knowledge-nature'),
  feature('master-of-two-worlds', 'Master of two worlds', 'Turns or commands what it has a mastery of, as a cleric does the undead. Wisdom adds to these Hit Dice', {
    uses: { amount: 3, ability: 'wisdom' }, check: { amount: 0, ability: 'wisdom' }, ...eachLevel((level) => `2d6+${level}`) }),
  ...gifts('Spiritual', [
    feature('mastery-of-nature', 'Mastery of nature', 'Rebukes or commands animals and plants', MASTERING),
    feature('mastery-of-spirits', 'Mastery of spirits', 'Drives a spirit out of what it possesses', MASTERING),
    feature('mastery-of-the-unnatural', 'Mastery of the unnatural', 'Turns constructs and outsiders', MASTERING),
    feature('confident-effect', 'Confident effect', '+4 to the check of a mastery', { ...AFTER_A_MASTERY, ...giving(bonus('check.master-of-two-worlds', 4)) }),
    feature('heightened-effect', 'Heightened effect', 'A mastery works as if two levels higher', AFTER_A_MASTERY),
    feature('powerful-effect', 'Powerful effect', 'A mastery reaches 1d6 more Hit Dice', AFTER_A_MASTERY),
    feature('precise-effect', 'Precise effect', 'A mastery can be kept to one type of creature', AFTER_A_MASTERY),
    feature('specific-effect', 'Specific effect', 'A mastery can be kept to chosen creatures', afterPicking('precise-effect')),
    feature('universal-effect', 'Universal effect', 'One attempt serves for several masteries', AFTER_TWO_MASTERIES),
  ]),
]
