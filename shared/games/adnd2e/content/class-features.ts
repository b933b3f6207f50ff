// Player's Handbook, chapter 3.
import { plural, signed } from '../../../core/text'
import { bonus } from '../../../model/bonus'
import type { FeatureDefinition } from '../../../model/definitions/common'
import { feature, lasting } from '../../../model/definitions/entries'

const TOP_LEVEL = 30

const inspired = (to: string): Partial<FeatureDefinition> => ({
  affects: 'allies',
  inUse: [bonus(to, 1)],
  duration: lasting('round', 0, 1),
})

/** A row for each level at which the figure changes. */
const byLevel = (figureAt: (level: number) => string, first = 1) => ({
  figures: Array.from({ length: TOP_LEVEL - first + 1 }, (_, above): [number, string] => [
    first + above,
    figureAt(first + above),
  ]).filter(([level, figure]) => level === first || figure !== figureAt(level - 1)),
})

const readsScrolls = (id: string, name: string, what: string, backfires: number) =>
  feature(id, name, `Uses ${what}. On a failure the magic backfires`, {
    chances: [{ name, amount: 100 - backfires, sides: 100 }],
  })

// prettier-ignore
export const CLASS_FEATURES: FeatureDefinition[] = [
  feature('men-at-arms', 'Men-at-arms', 'A stronghold with land draws a captain of level 5 to 7, 60 to 120 troops and a guard of 10 to 30'),

  feature('paladins-grace', 'Paladin’s bonus', '+2 on every saving throw', { bonuses: [bonus('save', 2)] }),
  feature('detect-evil', 'Detect evil', 'Senses evil intent within 60 feet after a round’s thought, at will'),
  feature('disease-immunity', 'Immune to disease', 'Though not to lycanthropy or mummy rot'),
  feature('lay-on-hands', 'Lay on hands', 'Heals the paladin or one other by touch', { uses: { amount: 1 }, ...byLevel((level) => `${2 * level} hp`) }),
  feature('cure-disease', 'Cure disease', 'Ends any disease by touch. Its uses are for a week', { uses: { amount: 1, growth: { every: 5, after: 1 }, weekly: true } }),
  feature('protective-aura', 'Aura of protection', 'Evil and summoned creatures within 10 feet are at −1 to hit anyone', { bonuses: [bonus('ac', 1, { when: 'against evil or summoned creatures' })] }),
  feature('holy-sword', 'Holy sword', 'When one is drawn, it dispels hostile magic in a circle 10 feet across', byLevel((level) => `to level ${level}`)),
  feature('paladins-code', 'Paladin’s code', 'Tithes a tenth and hoards nothing. Keeps at most 1 magic armour, 1 shield, 4 weapons and 4 other items, and only lawful good henchmen'),
  feature('war-horse', 'War horse', 'May go in quest of a faithful steed'),

  feature('two-weapon-style', 'Two-weapon style', 'Fights with two weapons at no penalty in studded leather or lighter', { traits: ['two-weapons'] }),
  feature('species-enemy', 'Species enemy', 'One kind of creature, named before level 2', { choice: { count: { amount: 1 }, from: ['enemy'] } }),
  feature('enemy', 'Enemy', '+4 to hit them, and −4 on their reaction rolls', { specialty: { label: 'Creatures, such as orcs' }, bonuses: [bonus('attack', 4, { when: 'against {}' })] }),
  feature('animal-empathy', 'Animal empathy', 'Befriends tame animals. A wild or trained one saves against rods, or its reaction moves a step', byLevel((level) => `save at ${signed(-Math.ceil(level / 3))}`)),
  feature('rangers-code', 'Ranger’s code', 'Keeps only the treasure that can be carried, and hires nobody before level 8'),
  feature('ranger-followers', 'Followers of the wild', '2d6 followers arrive, some of them beasts'),

  feature('turn-undead', 'Turn undead', 'Once in an encounter, drives off or destroys 2d6 undead. An evil priest commands them instead', { traits: ['turns-undead'] }),
  feature('believers', 'Believers', 'A place of worship draws 20 to 200 followers'),
  feature('religious-stronghold', 'Religious stronghold', 'One that the order approves is built at half the cost'),

  feature('elemental-resistance', 'Warded against fire and lightning', '+2 on saves against both', { bonuses: [bonus('save', 2, { when: 'fire-or-lightning' })] }),
  feature('druidic', 'Druidic', 'Speaks the order’s secret tongue, which takes no slot'),
  feature('nature-lore', 'Nature lore', 'Knows plants, animals and pure water without fail'),
  feature('pass-without-trail', 'Pass without a trail', 'Crosses undergrowth at full speed, and leaves no tracks there'),
  feature('woodland-tongues', 'Woodland tongues', 'May learn the speech of woodland folk, for a slot each', byLevel((level) => plural(level - 2, 'language'), 3)),
  feature('fey-immunity', 'Immune to woodland charms', 'No charm of a dryad, nixie or their like takes hold'),
  feature('shapechange', 'Change shape', 'Once each into a reptile, a bird and a mammal, from bullfrog to black bear. Each change heals 1d6 tenths of the damage taken', { uses: { amount: 3 } }),
  feature('druidic-rank', 'Rank in the order', 'A seat is won when it falls empty, or by duel', {
    figures: [[12, 'one of nine druids'], [13, 'one of three archdruids'], [14, 'Great Druid'], [15, 'Grand Druid, with 6 more spell levels to share out'], [16, 'hierophant']] }),
  feature('hierophant', 'Hierophant’s body', 'Is immune to natural poisons, is not weakened by age, and changes appearance in a round'),
  feature('elemental-journeys', 'Elemental journeys', 'Can hibernate, and enter and live in the elemental planes', {
    figures: [[17, 'Earth'], [18, 'Earth and Fire'], [19, 'Earth, Fire and Water'], [20, 'all four']] }),

  feature('backstab', 'Backstab', 'From behind and unnoticed: +4 to hit, past the foe’s shield and Dexterity, and the first blow’s dice are multiplied', { traits: ['backstabs'] }),
  feature('thieves-cant', 'Thieves’ cant', 'Talks shop with other thieves, in a slang that outsiders miss'),
  readsScrolls('thief-scrolls', 'Read scrolls', 'wizards’ and priests’ scrolls', 25),
  feature('thief-followers', 'A band of thieves', '4d6 followers arrive'),

  feature('sway-crowd', 'Sway a crowd', 'Those not yet fighting save against paralysis. Their reaction moves a step the bard’s way if they fail, and the other way if not', byLevel((level) => level < 3 ? 'plain save' : `save at ${signed(-Math.floor(level / 3))}`)),
  feature('inspire', 'Inspire', 'Three rounds of song give allies one of +1 to hit, +1 on saves or +2 morale. They find it under Condition or spell', byLevel((level) => `${10 * level} feet, for ${plural(level, 'round')}`)),
  feature('inspired-blows', 'Inspired to hit', '+1 to hit, from a bard’s song', inspired('attack')),
  feature('inspired-nerve', 'Inspired to save', '+1 on saves, from a bard’s song', inspired('save')),
  feature('counter-song', 'Counter-song', 'Once in an encounter, a save against spells drowns out magical song or speech within 30 feet'),
  feature('legend-lore', 'Lore of items', 'Knows the general nature of a magic item', { chances: [{ name: 'Know an item', amount: 0, growth: { every: 1, amount: 5 }, most: 100, sides: 100 }] }),
  feature('bard-followers', 'Admirers at arms', 'A stronghold draws 10d6 soldiers'),
  readsScrolls('bard-scrolls', 'Read written magic', 'scrolls, books and other written magic', 15),

  feature('scrolls-and-potions', 'Scrolls and potions', 'Can write the one and brew the other'),
]
