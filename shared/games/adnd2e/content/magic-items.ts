// Dungeon Master Guide, Appendix 3. It gives them no price. A weapon's or armour's plus is a figure of the item itself.
import { idFromName, signed } from '../../../core/text'
import { PARENT_ABILITIES } from '../../../model/abilities'
import { bonus, type Bonus } from '../../../model/bonus'
import type { FeatureDefinition, ItemDefinition } from '../../../model/definitions/common'
import { feature } from '../../../model/definitions/entries'
import { graded, magic } from '../../common/magic-items'
import { MAGIC_HARDINESS, POISON_HARDINESS } from './race-features'

const ALONE = ['magic-armor', 'non-leather-armor', 'shield']
const GIANTS = Object.entries({ hill: 19, stone: 20, frost: 21, fire: 22, cloud: 23, storm: 24 })

const setTo = (to: string, amount: number, more: Partial<Bonus> = {}) =>
  bonus(to, amount, { form: 'set', ...more })
const pace = (amount: number, more: Partial<Bonus> = {}) =>
  ['movement', 'attacks'].map((to) => bonus(to, amount, { form: 'times', ...more }))

const item = (name: string, text: string, more: Partial<ItemDefinition> = {}) =>
  magic(idFromName(name), name, { text, ...more })

const protectingRing = (ac: number, saves: number): Partial<ItemDefinition> => ({
  slot: 'ring',
  text: 'Only the best such ring counts',
  bonuses: [
    bonus('ac', ac, { type: 'protection', unless: ['magic-armor'] }),
    bonus('save', saves, 'protection'),
  ],
})

const weapon = (usedAs: string, weight: number, plus: number) => ({
  kind: 'weapon' as const,
  usedAs,
  weight,
  plus,
})

// prettier-ignore
const BOOKS = {
  Strength: 'Manual of gainful exercise', Dexterity: 'Manual of quickness of action', Constitution: 'Manual of bodily health',
  Intelligence: 'Tome of clear thought', Wisdom: 'Tome of understanding', Charisma: 'Tome of leadership and influence',
}

const WARRIORS = { unless: ['no-warrior'] }
const A_FEW_TURNS = { lasts: '1d4+4', inTurns: true }

/** Each potion that lasts, with what it does meanwhile. */
// prettier-ignore
const DRAUGHTS: [name: string, text: string, inUse: Bonus[], duration: ItemDefinition['potion']][] = [
  ...GIANTS.map(([giant, strength]): (typeof DRAUGHTS)[number] => [
    `Potion of ${giant} giant strength`, `A warrior does ${signed(strength - 12)} damage in melee, and carries as with Strength ${strength}`,
    [bonus('damage.melee', strength - 12, { type: 'giant-strength', unless: ['no-warrior', 'magic-strength'] }), setTo('ability.stamina', strength, WARRIORS)], A_FEW_TURNS,
  ]),
  ['Potion of heroism', 'A warrior of level 1–3 fights 3 levels higher, with 3d10+1 temporary hit points; 4–6: 2 and 2d10+2; 7–9: 1 and 1d10+3. Add those by hand',
    [bonus('attack', 0, { ...WARRIORS, byLevel: [[1, 3], [4, 2], [7, 1], [10, 0]] })], A_FEW_TURNS],
  ['Potion of invulnerability', 'A warrior has AC 2 better and +2 on saves, and only magic weapons do harm', [bonus('ac', 2, WARRIORS), bonus('save', 2, WARRIORS)], { lasts: '5d4' }],
  ['Potion of speed', 'Doubles movement and attacks, and ages the drinker a year', pace(2), { lasts: '5d4' }],
]

export const POTION_FEATURES: FeatureDefinition[] = DRAUGHTS.map(([name, text, inUse]) =>
  feature(idFromName(name), name, text, { inUse }),
)

// prettier-ignore
export const MAGIC_ITEMS: ItemDefinition[] = [
  ...graded('ring-of-protection', 'Ring of protection', [1, 2, 3], (plus) => protectingRing(plus, plus)),
  magic('ring-of-protection-4', 'Ring of protection +4, +2 on saves', protectingRing(4, 2)),
  magic('ring-of-protection-6', 'Ring of protection +6, +1 on saves', protectingRing(6, 1)),
  item('Ring of warmth', 'Natural cold does no harm. Other cold does 1 less a die, and mends at a hit point a turn', { slot: 'ring', tags: ['warm-clothing'], bonuses: [bonus('save', 2, { when: 'against cold' })] }),
  item('Ring of fire resistance', 'Common fire does no harm. Great fires do 2 less a die, and at least 1', { slot: 'ring', bonuses: [bonus('save', 4, { when: 'against great fires' })] }),
  item('Ring of regeneration', 'Mends a hit point each turn', { slot: 'ring' }),
  item('Ring of vampiric regeneration', 'Heals half the damage that the wearer deals in melee', { slot: 'ring' }),
  item('Ring of sustenance', 'After a week’s wear: no food or water, and two hours’ sleep. It rests every other week', { slot: 'ring', tags: ['sustains'] }),
  ...[[1], [2], [3], [4], [5], [1, 2], [1, 2, 3], [4, 5]].map((levels) =>
    item(`Ring of wizardry, ${levels.length > 1 ? `levels ${levels[0]}–${levels.at(-1)}` : `level ${levels[0]}`}`, 'For wizards alone', {
      slot: 'ring', bonuses: levels.map((level) => bonus(`wizard-slots.${level}`, 2, { form: 'times' })) })),

  ...graded('cloak-of-protection', 'Cloak of protection', [1, 2, 3, 4, 5], (plus) => ({
    slot: 'shoulders', bonuses: ['ac', 'save'].map((to) => bonus(to, plus, { type: 'cloak', unless: ALONE })),
  })),
  item('Cloak of displacement', 'A foe’s first attack always misses', { slot: 'shoulders', bonuses: [bonus('ac', 2), bonus('save', 2, { when: 'against an attack aimed at the wearer' })] }),
  item('Cloak of elvenkind', 'Hooded and unhurried, the wearer is unseen 95% of the time outdoors, 90% among buildings and 50% in bright light', { slot: 'shoulders' }),
  item('Cloak of the bat', 'Flies at 15 in darkness, for an hour at a time', { slot: 'shoulders', bonuses: [bonus('ac', 2)] }),
  item('Robe of the archmagi', 'AC 5 and 5% magic resistance, for a wizard of its alignment', { slot: 'body', bonuses: [bonus('ac', 5, { type: 'armor', unless: ['no-wizard'] }), bonus('save', 1, { unless: ['no-wizard'] })] }),
  item('Robe of stars', 'Its other powers are in the book', { slot: 'body', bonuses: [bonus('save', 1)] }),

  ...[8, 7, 6, 5, 4, 3, 2].map((ac) =>
    magic(`bracers-of-defense-ac-${ac}`, `Bracers of defence, AC ${ac}`, { slot: 'arms', bonuses: [bonus('ac', 10 - ac, { type: 'armor', unless: ['armor'] })] })),
  magic('bracers-of-defenselessness', 'Bracers of defencelessness', { slot: 'arms', tags: ['defenceless'], text: 'Cursed: AC 10, whatever else protects the wearer' }),
  item('Bracers of archery', 'Proficient with any bow. One who already is, and is no specialist, has +2 to hit and +1 damage', { slot: 'arms', tags: ['archery'] }),

  ...GIANTS.map(([giant, strength]) =>
    item(`Girdle of ${giant} giant strength`, 'It takes the place of other magic for Strength', { slot: 'waist', bonuses: [setTo('ability.strength', strength)] })),
  item('Girdle of dwarvenkind', 'Infravision to 60 feet. Charisma is +2 to dwarves, +1 to gnomes and Stouts, and −1 to others', {
    slot: 'waist', tags: ['own-poison-save'], bonuses: [bonus('ability.constitution', 1), ...MAGIC_HARDINESS, POISON_HARDINESS] }),
  item('Gauntlets of ogre power', 'They leave what can be carried as it is', { slot: 'hands', bonuses: [setTo('ability.muscle', 18, { percentile: 100 })] }),
  item('Gauntlets of dexterity', 'One who is no thief picks pockets at 45% and opens locks at 37%', {
    slot: 'hands', bonuses: [bonus('ability.dexterity', 0, { ability: 'dexterity', steps: [[1, 4], [7, 2], [14, 1]] }), bonus('skill.pick-pockets', 10), bonus('skill.open-locks', 10)] }),
  item('Gauntlets of swimming and climbing', 'Swims at 15 under water and 18 on it. One who is no thief climbs at 95%', { slot: 'hands', bonuses: [setTo('skill.climb-walls', 99)] }),

  item('Boots of speed', 'An hour’s rest for each hour run, and 8 hours at most. 1 slower for each 10 lb of body and gear over 200', { slot: 'feet', bonuses: [setTo('movement', 24), bonus('ac', 2)] }),
  item('Boots of striding and springing', 'No load slows them, for 12 hours in 24', { slot: 'feet', tags: ['ignores-load'], bonuses: [setTo('movement', 12), bonus('ac', 1)] }),
  item('Boots of elvenkind', 'Anyone moves silently in them, 95% of the time at worst', { slot: 'feet', bonuses: [setTo('skill.move-silently', 95)] }),
  item('Boots of the north', 'Full speed and no tracks on snow, and half speed on ice. Warm to −50 °F, or −100 °F in winter clothes', { slot: 'feet', tags: ['snowshoes', 'warm-clothing'] }),

  item('Stone of good luck', 'Also +1, or 5%, on other rolls to escape a mishap', { bonuses: [bonus('save', 1, 'luck')] }),
  item('Stone of weight', 'Cursed. It acts in a fight or a chase', { bonuses: pace(0.5) }),
  item('Scarab of protection', 'A 20 saves where no save is allowed. Each charge stops a level drain or a death effect', { slot: 'neck', charges: 12, bonuses: [bonus('save.spell', 1)] }),
  ...graded('periapt-of-proof-against-poison', 'Periapt of proof against poison', [1, 2, 3, 4], (plus) => ({
    slot: 'neck', bonuses: [bonus('save.paralysis', plus, { when: 'poison' })],
    text: `A poison with a penalty gets a plain save instead, and one with no save is resisted on ${21 - 2 * plus}`,
  })),
  item('Periapt of wound closure', 'Wounds never bleed', { slot: 'neck', bonuses: [bonus('natural-healing', 2, { form: 'times' })] }),
  item('Periapt of health', 'Immune to disease', { slot: 'neck' }),
  item('Pearl of wisdom', 'It works for a priest who has kept it 30 days', { bonuses: [bonus('ability.wisdom', 1, { unless: ['no-priest'] })] }),

  ...PARENT_ABILITIES.map((ability) =>
    item(`Ioun stone of ${ability}`, 'One point more, up to 18, while it circles the head', { bonuses: [bonus(`ability.${ability}`, 0, { type: 'ioun', ability, steps: [[1, 1], [18, 0]] })] })),
  item('Ioun stone of protection', 'It works while it circles the head', { bonuses: [bonus('ac', 1, 'ioun'), bonus('save', 1, 'ioun')] }),
  item('Ioun stone of experience', 'One level more while it circles the head. Change the level by hand'),
  item('Ioun stone of regeneration', 'Mends a hit point each turn while it circles the head'),
  item('Ioun stone of sustenance', 'No need of food or water while it circles the head', { tags: ['sustains'] }),

  ...Object.entries(BOOKS).map(([ability, name]) => item(name, `After a month’s practice, raise both halves of ${ability} by 1 for good. It serves once`)),
  ...[[250, 15], [500, 15], [1000, 35], [1500, 60]].map(([holds, weight]) =>
    item(`Bag of holding, ${holds} lb`, 'It always weighs the same. Mark what is in it as stowed', { weight })),

  item('Staff of power', 'Its bonuses count while it is held', { ...weapon('quarterstaff', 4, 2), bonuses: [bonus('ac', 2), bonus('save', 2)] }),
  item('Luck blade', 'Its bonus counts while it is worn', { ...weapon('long-sword', 4, 1), bonuses: [bonus('save', 1)] }),
  magic('defender-sword', 'Defender', { ...weapon('long-sword', 4, 4), text: 'Each round, any of its plus can go to AC against hand weapons instead' }),

  item('Potion of healing', 'Heals 2d4+2', { potion: { heals: '2d4+2' } }),
  item('Potion of extra-healing', 'Heals 3d8+3, or 1d8 for each third', { potion: { heals: '3d8+3' } }),
  ...DRAUGHTS.map(([name, text, , duration]) => item(name, text, { potion: { feature: idFromName(name), ...duration } })),
]
