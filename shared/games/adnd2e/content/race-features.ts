// Player's Handbook, chapter 2.
import { bonus, type Bonus } from '../../../model/bonus'
import type { Chance, FeatureDefinition } from '../../../model/definitions/common'
import { feature, features } from '../../../model/definitions/entries'

// prettier-ignore
const hardiness = (to: string, ability: string, more: Partial<Bonus> = {}) =>
  bonus(to, 0, { type: 'hardiness', ability, steps: [[4, 1], [7, 2], [11, 3], [14, 4], [18, 5]], ...more })

export const MAGIC_HARDINESS = [
  hardiness('save.rod', 'constitution'),
  hardiness('save.spell', 'constitution'),
]
export const POISON_HARDINESS = hardiness('save.paralysis', 'health', { when: 'poison' })

const odds = (name: string, amount: number, sides: number): Chance => ({ name, amount, sides })

const infravision = (feet: number) =>
  feature(`infravision-${feet}`, `Infravision, ${feet} feet`, 'Sees warmth in the dark')

const charmResistance = (id: string, name: string, percent: number) =>
  feature(id, name, 'Sleep and charm spells fail this often. If one does not, any usual save follows', {
    traits: ['resists-charm'],
    chances: [odds('Resist sleep or charm', percent, 100)],
  })

const oldFoes = (id: string, name: string, foes: string) =>
  feature(id, name, `+1 to hit ${foes} in melee`, {
    bonuses: [bonus('attack.melee', 1, { when: `against ${foes}` })],
  })

const hardToHit = (id: string, name: string, foes: string) =>
  feature(id, name, `AC is 4 better against ${foes}`, {
    bonuses: [bonus('ac', 4, { when: `against ${foes}` })],
  })

const waywardItems = (id: string, name: string, exempt: string) =>
  feature(
    id,
    name,
    `The chance that a magic item works. It always does if it is a weapon, armour, a shield, ${exempt}`,
    {
      chances: [odds('Make a magic item work', 80, 100)],
    },
  )

const tongues = (id: string, name: string, list: string) => feature(id, name, `May start with ${list}`)

// prettier-ignore
export const RACE_FEATURES: FeatureDefinition[] = [
  ...[30, 60, 90, 120].map(infravision),
  feature('magic-hardiness', 'Hardy against magic', 'Better saves against rods, staves, wands and spells, by Constitution', { bonuses: MAGIC_HARDINESS }),
  feature('poison-hardiness', 'Hardy against poison', 'Better saves against poison, by Health', { bonuses: [POISON_HARDINESS], traits: ['own-poison-save'] }),
  feature('stealthy', 'Takes foes by surprise', 'Out of metal armour, and 90 feet from all but elves and halflings: foes are at −4 on surprise rolls, or −2 if a door must be opened'),

  oldFoes('dwarven-foes', 'Dwarven grudges', 'orcs, half-orcs, goblins and hobgoblins'),
  hardToHit('dwarven-dodging', 'Dodges giants', 'ogres, trolls, ogre magi, giants and titans'),
  feature('stonecraft', 'Stonecraft', 'Underground, on purpose and within 10 feet. Depth is felt anywhere', {
    chances: [odds('Slope', 5, 6), odds('New work', 5, 6), odds('Sliding walls', 4, 6), odds('Stone traps', 3, 6), odds('Depth', 3, 6)] }),
  waywardItems('dwarven-mishaps', 'Unmagical nature', 'gauntlets, a girdle or an item of the dwarf’s class'),
  tongues('dwarven-tongues', 'Dwarven tongues', 'common, dwarf, gnome, goblin, kobold and orc'),

  charmResistance('elven-resistance', 'Elven resistance', 90),
  charmResistance('half-elven-resistance', 'Half-elven resistance', 30),
  feature('elven-weapons', 'Elven weapons', '+1 to hit with bows, short swords and long swords', { bonuses: [bonus('attack', 1, { weapons: ['bow', 'short-sword', 'long-sword'] })] }),
  feature('hidden-doors', 'Eye for hidden doors', 'Notices a concealed door within 10 feet, and searches better for both kinds', {
    chances: [odds('Concealed, in passing', 1, 6), odds('Concealed, searching', 3, 6), odds('Secret, searching', 2, 6)] }),
  tongues('elven-tongues', 'Elven tongues', 'common, elf, gnome, halfling, goblin, hobgoblin, orc and gnoll'),

  oldFoes('gnomish-foes', 'Gnomish grudges', 'kobolds and goblins'),
  hardToHit('gnomish-dodging', 'Dodges big folk', 'gnolls, bugbears, ogres, trolls, ogre magi, giants and titans'),
  feature('tunnel-sense', 'Tunnel sense', 'Underground, after a round’s study. Slopes and unsafe work must be within 10 feet', {
    chances: [odds('Slope', 5, 6), odds('Unsafe work', 7, 10), odds('Depth', 4, 6), odds('Direction', 3, 6)] }),
  waywardItems('gnomish-mishaps', 'Wayward magic', 'an illusionist’s item or, for a thief, one that copies a thief’s skill'),
  tongues('gnomish-tongues', 'Gnomish tongues', 'common, dwarf, gnome, halfling, goblin, kobold and the speech of burrowing mammals'),

  feature('halfling-aim', 'Halfling aim', '+1 to hit with slings and thrown weapons', { bonuses: [bonus('attack', 1, { weapons: ['thrown', 'sling'] })] }),
  feature('halfling-blood', 'Halfling blood', 'Roll d100: 15 or less is pure Stout. If not, roll again: 25 or less is part Stout', {
    choice: { count: { amount: 1 }, from: ['pure-stout', 'part-stout', 'no-stout-blood'] } }),
  feature('pure-stout', 'Pure Stout', 'Infravision to 60 feet, and a Stout’s senses', { features: features('infravision-60', 'stout-sense') }),
  feature('part-stout', 'Part Stout', 'Infravision to 30 feet, and a Stout’s senses', { features: features('infravision-30', 'stout-sense') }),
  feature('no-stout-blood', 'No Stout blood', 'Sees as a human does'),
  feature('stout-sense', 'Stout’s senses', 'Underground, and on purpose', { chances: [odds('Slope', 3, 4), odds('Direction', 3, 6)] }),
  tongues('halfling-tongues', 'Halfling tongues', 'common, halfling, dwarf, elf, gnome, goblin and orc'),
]
