import { bonus } from '../../../../model/bonus'
import { lasting } from '../../../../model/definitions/entries'
import { EACH_LEVEL, usualDc } from '../../../d20/content/features/shorthand'
import { atLevels, giving, onePick } from '../shorthand'
import {
  daily,
  FIFTH_LEVELS,
  gift,
  growing,
  path,
  picked,
  score,
  shared,
  spells,
  staged,
  stagesAt,
  type PathEntry,
} from './gifts'
import { boosts, CHEAPER_SCHOOL, graces, WILD_SENSES } from './options'

const TURNING = { check: { amount: 0, ability: 'charisma' } }
const NATURAL_ARMOR = { to: 'ac', type: 'natural-armor' }
const valour = (to: string, when?: string) => bonus(to, 0, { ...atLevels([1, 13]), ...(when && { when }) })

// prettier-ignore
export const A_TO_I: PathEntry[] = [
  path('Beast', 'Grows claws, wild senses and a rage, and animals fear it', [
    staged('Vicious assault', { 1: '1d4', 6: '1d6', 11: '1d8' }, 'Two claws, of this damage each. A Small beast’s are a die lower', { traits: ['claws'] }),
    picked('Wild sense', [1, 16], 'The eyes or the nose of an animal', ...WILD_SENSES),
    gift('Bestial aura', 2, 'Turns animals as a cleric does the undead. −10 to Handle Animal, and no wild empathy', {
      ...TURNING, uses: atLevels([2, 12], 3), ...giving(bonus('skill.handle-animal', -10)) }),
    gift('Enhanced bestial aura', 12, 'Animals keep 15 feet away, and none will bear the beast'),
    picked('Strength or Constitution', [5, 15], 'One of them rises by 1', ...boosts('strength', 'constitution')),
    picked('Dexterity or Wisdom', [10, 20], 'One of them rises by 1', ...boosts('dexterity', 'wisdom')),
    daily('Rage', [7, 17], '+4 Strength and Constitution, +2 to Will saves and −2 AC, for 3 rounds and the new Constitution modifier. Fatigued afterwards', {
      rounds: { amount: 3, ability: 'constitution' }, leaves: { condition: 'fatigued', minutes: 5 },
      inUse: [bonus('ability.strength', 4), bonus('ability.constitution', 4), bonus('save.will', 2, 'morale'), bonus('ac', -2)] }),
    spells('Magic fang 3 13; Bear’s endurance 4; Greater magic fang 8 18; Cat’s grace 9; Bull’s strength 14; Freedom of movement 19'),
  ]),

  path('Chanceborn', 'Luck bends dice and blows aside', [
    staged('Luck of heroes', { 1: '1d4', 5: '1d6', 10: '1d8', 15: '1d10', 20: '1d12' }, 'Adds this die to one roll of a d20', { uses: { amount: 1 } }),
    daily('Unfettered', [3, 8, 13, 18], 'Each use is a round in which nothing hinders movement'),
    staged('Miss chance', { 4: '5%', 14: '10%' }, 'This many attacks simply miss'),
    daily('Survivor', [6, 11, 16], 'One use of defensive roll, evasion, slippery mind or uncanny dodge'),
    daily('Take 10', [9], 'Any one d20 counts as a 10'),
    daily('Take 20', [19], 'Any one d20 counts as a 20'),
    spells('Resistance 2; True strike 7; Aid 12; Prayer 17'),
  ]),

  path('Charismatic', 'Charms, heartens and leads', [
    daily('Inspiring oration', [4, 9, 14, 19], 'One of the path’s spells reaches every ally within 60 feet'),
    score('charisma'),
    gift('Leadership', 6, 'Has the Leadership feat', { grantedFeats: [{ id: 'leadership' }] }),
    growing('Natural leader', [12, 18], 1, 'Adds to the Leadership score'),
    spells(`Charm person 1; Remove fear 2; Hypnotism 3; Aid 7; Daze monster 8; Heroism 11; Charm monster 13; Suggestion 16;
      Greater heroism 17`),
  ]),

  path('Dragonblooded', 'More spells, more energy, and spells that are harder to resist', [
    picked('Bolster spell', [1, 5, 10, 15, 20], 'One spell is harder to save against', 'bolstered-spell'),
    growing('Bonus spell', [2, 8, 14], 1, 'Adds to the spells known', 'spells-known'),
    growing('Bonus spell energy', [3, 7, 11, 16], 2, 'Adds to spell energy', 'spell-energy'),
    gift('Quickened counterspelling', 4, 'Counters a spell as a move action, once a round'),
    picked('Improved spellcasting', [6, 12, 18], 'One school takes less energy', CHEAPER_SCHOOL),
    growing('Spell penetration', [9, 13, 17], 1, 'Adds to checks against spell resistance'),
    gift('Frightful presence', 19, 'Casting scares foes of lower level within 10 feet for 4d6 rounds, unless they make a Will save', { saveDc: usualDc('charisma') }),
  ]),

  path('Earthbonded', 'Feels, shapes and hardens like stone', [
    staged('Darkvision', { 1: '+30 ft' }, 'Sees this much farther with no light'),
    growing('Natural armour', [3, 10, 18], 1, 'Adds to AC, but not against a touch', NATURAL_ARMOR),
    growing('Stonecunning', [4], 2, 'Adds to Search for odd stonework', { to: 'skill.search', when: 'stonework' }),
    staged('Improved stonecunning', { 8: '5 ft' }, 'Has a Search check for merely passing this near a door of stone'),
    staged('Tremorsense', { 12: '30 ft' }, 'Feels whatever moves on the ground'),
    staged('Blindsense', { 16: '30 ft' }, 'Knows where unseen creatures are'),
    staged('Blindsight', { 20: '30 ft' }, 'Needs no eyes'),
    spells(`Hold portal 2; Soften earth and stone 5; Make whole 6; Spike stones 7; Stone shape 9; Meld into stone 11; Transmute rock to mud 13;
      Stoneskin 14; Move earth 15; Stone tell 17; Earthquake 19`),
  ]),

  path('Faithful', 'Works the lost gods’ miracles, and turns the undead', [
    daily('Turn undead', [4, 9, 14, 19], 'Drives off the undead, as a cleric of this level does', { ...TURNING, traits: ['turns-undead'] }),
    score('wisdom'),
    spells(`Bless 1; Protection from evil 2; Divine favour 3; Aid 6; Bless weapon 7; Consecrate 8; Daylight 11; Magic circle against evil 12;
      Prayer 13; Holy smite 16; Dispel evil 17; Holy aura 18`),
  ]),

  path('Fellhunter', 'Senses the undead, shrugs off their touch and destroys them', [
    staged('Sense the dead', stagesAt([1, 4, 6, 9, 11, 14, 16, 19], (step) => `${10 * step} ft`), 'Feels the undead at will. The DC is 10 and their Hit Dice', {
      check: { amount: 0, ...EACH_LEVEL, ability: 'wisdom' } }),
    growing('Touch of the living', [2, 7, 12, 17], 2, 'Adds to melee damage against the undead', { to: 'damage.melee', when: 'against undead' }),
    staged('Ward of life', { 3: 'extraordinary attacks', 8: 'and ability damage', 13: 'and ability drain', 18: 'and energy drain' },
      'Is immune to the undead’s extraordinary attacks. Then to their ability damage at level 8, ability drain at 13 and energy drain at 18'),
    daily('Disrupting attack', FIFTH_LEVELS, 'A hit destroys an undead that fails a Will save', { saveDc: usualDc('charisma') }),
  ]),

  path('Feyblooded', 'Illusions, and a grace that is not mortal', [
    shared('low-light-vision', 1),
    [4, 8, 12, 16, 20].map((level, below) =>
      gift(`Unearthly grace +${below + 1}`, level, 'Charisma, up to this, adds to a number that it did not add to before', onePick(...graces(below + 1).map(({ id }) => id)))),
    staged('Fey vision', { 7: 'enchantment', 13: 'enchantment, illusion', 19: 'all magic' }, 'Sees these auras at will, within 60 feet'),
    spells(`Disguise self 2; Ventriloquism 3; Magic aura 5; Invisibility 6; Nondetection 9; Glibness 10; Deep slumber 11; False vision 14;
      Rainbow pattern 15; Mislead 17; Seeming 18`),
  ]),

  path('Giantblooded', 'Grows huge, hurls rocks and wields Large weapons', [
    staged('Size features', { 1: 'Large weapons', 10: 'Large, reach 10 ft', 20: 'Large, reach 15 ft' }, '−4 to Hide. Wields Large weapons, and armour costs and weighs double: change each on the Gear tab', {
      ...giving(bonus('skill.hide', -4, { byLevel: [[10, 4]] })) }),
    gift('Large size', 10, 'Fills 10 feet, with all that being Large does to the numbers', { traits: ['large'] }),
    staged('Rock throwing', { 2: '30 ft, 1d10', 6: '60 ft, 1d10', 9: '60 ft, 2d6', 13: '90 ft, 2d6', 16: '90 ft, 2d8', 19: '120 ft, 2d8' },
      'A ranged attack of this range and damage', { traits: ['throws-rocks'] }),
    growing('Intimidating size', [3, 7, 11, 14, 17], 2, 'Adds to Intimidate', 'skill.intimidate'),
    growing('Fast movement', [4, 12], 5, 'This many feet faster', 'movement'),
    score('strength', [5, 15]),
    growing('Fearsome charge', [8, 18], 1, 'For each 10 feet charged, may add this to damage for −1 AC'),
  ], { prerequisite: { any: [{ race: 'human' }, { race: 'orc' }, { race: 'dworg' }] } }),

  path('Guardian', 'A paladin’s gifts, with no god to give them', [
    staged('Inspire valour', { 1: '+1', 13: '+2' }, 'Allies within 30 feet add this to attack and to saves against fear, for a round a level', {
      uses: atLevels([1, 9, 19]), affects: 'allies', duration: lasting('round', 0, 1), inUse: [valour('attack'), valour('save', 'fear')] }),
    staged('Righteous fury', stagesAt([3, 7, 11, 17], (step) => String(3 * step)), 'Ignores this much of an evil foe’s damage reduction'),
    daily('Smite evil', [4, 8, 14, 18], 'One melee attack on an evil foe adds Charisma to hit and the level to damage',
      giving(bonus('attack.melee', 0, { ability: 'charisma', when: 'smiting' }), bonus('damage.melee', 0, { ...EACH_LEVEL, when: 'smiting' }))),
    score('constitution'),
    gift('Lay on hands', 6, 'Heals by touch: the level times the Charisma bonus in hit points a day', { traits: ['heals-by-touch'], uses: { amount: 0, ability: 'charisma', timesLevel: true, pool: true } }),
    staged('Aura of courage', { 12: '+4' }, 'Feels no fear, and allies within 30 feet add this to saves against it', {
      affects: 'allies', inUse: [bonus('save', 4, { type: 'morale', when: 'fear' })] }),
    spells('Detect evil 2*; Death ward 16*'),
  ]),

  path('Healer', 'Cures wounds and ills, and at last death itself', [
    spells(`Cure light wounds 1 3; Lesser restoration 2; Cure moderate wounds 4 6; Remove disease 5; Cure serious wounds 7 9;
      Remove blindness/deafness 8; Cure critical wounds 10 12; Neutralise poison 11; Mass cure light wounds 13 15; Restoration 14 17; Heal 16 18;
      Regenerate 19; Raise dead 20`),
  ]),

  path('Ironborn', 'Larger hit dice, a hard skin and quick healing', [
    gift('Incredible resilience', 1, 'Every hit die is one size larger. A d12 gains 1 instead'),
    growing('Fortitude bonus', [2, 7, 12, 17], 1, 'Adds to Fortitude saves', 'save.fortitude'),
    growing('Natural armour', [3, 8, 13, 18], 1, 'Adds to AC, but not against a touch', NATURAL_ARMOR),
    staged('Improved healing', stagesAt([4, 6, 8, 10, 12, 14, 16, 18, 20], (step) => `${step + 1} hp${step > 5 ? ' and 1 ability point' : ''}`), 'Regains this much each hour'),
    staged('Damage reduction', stagesAt(FIFTH_LEVELS, (step) => `${step}/—`), 'Takes this much less from each blow'),
    staged('Elemental resistance', { 6: '3', 11: '6', 16: '9' }, 'Takes this much less from acid, cold, electricity and fire'),
    staged('Indefatigable', { 9: 'fatigue', 19: 'fatigue, exhaustion' }, 'Never suffers this'),
  ], { largerHitDie: true }),
]
