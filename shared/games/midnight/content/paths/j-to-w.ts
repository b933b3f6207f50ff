import { bonus } from '../../../../model/bonus'
import { lasting } from '../../../../model/definitions/entries'
import { D20_ABILITIES } from '../../../d20/abilities'
import { EACH_LEVEL, ONCE } from '../../../d20/content/features/shorthand'
import { WEAPON_PROFICIENCY_FEATS } from '../features/of-races'
import { atLevels, eachLevel, giving, ids, onePick } from '../shorthand'
import {
  daily,
  FIFTH_LEVELS,
  gift,
  giftId,
  growing,
  growingBonuses,
  path,
  picked,
  score,
  shared,
  spells,
  staged,
  stagesAt,
  type PathEntry,
} from './gifts'
import { ADVENTURER_LEVELS, boosts, SAVE_BOOSTS, SPELL_CHOICE_LEVELS, WILD_SENSES } from './options'

const bonusFeats = (levels: number[], text: string, from?: string[]) =>
  gift('Bonus feat', levels[0]!, text, { bonusFeats: [{ levels, ...(from && { from }) }] })
const abilityBoost = (levels: number[]) =>
  picked('Ability boost', levels, 'Any score rises by 1', ...boosts(...D20_ABILITIES))
const swaying = (when: string) => ({ to: 'skill.charisma', when })
const ferocity = (level: number) =>
  gift('Ferocity', level, 'Fights on below 0 hit points', { traits: ['diehard'] })
const friend = (name: string, level: number, kind: string, to: string, when?: string) =>
  gift(`${name} friend`, level, `${kind} must make a Will save to attack, and are 4 easier to deal with`, {
    figures: [[1, '+4']],
    saveDc: { amount: 10, ability: 'charisma' },
    ...giving(bonus(to, 4, when ? { when } : {})),
  })
const powerWord = (word: string, level: number, spell: string) =>
  gift(`Power word: ${word}`, level, `Works as ${spell.toLowerCase()}, within 60 feet`, {
    spell,
    spends: giftId('Speaker', 'Power words'),
  })

const WEAPON_FEATS = ids(
  'weapon-focus greater-weapon-focus weapon-specialization greater-weapon-specialization',
)

// prettier-ignore
export const J_TO_W: PathEntry[] = [
  path('Jack-of-All-Trades', 'A little of everything: spells, skills, scores, saves and feats', [
    SPELL_CHOICE_LEVELS.map((level, its) => gift(`Spell choice, level ${its}`, level, 'One channeled spell of that level, once a day', onePick(`chosen-spell-${its}`))),
    staged('Spontaneous spell', { 2: 'level 0', 13: 'level 1', 19: 'level 2' }, 'Casts any channeled spell up to this level', { uses: ONCE }),
    picked('Skill boost', [3, 11, 17, 20], 'One skill gains 4', 'boosted-skill'),
    abilityBoost([4, 8, 12, 18]),
    picked('Save boost', [5, 9, 15], 'Any save rises by 1', ...SAVE_BOOSTS),
    bonusFeats([7, 14], 'Any feat, at levels 7 and 14'),
  ]),

  path('Mountainborn', 'A climber and ambusher of the high country', [
    growing('Mountaineer', [1, 6, 11, 16], 2, 'Adds to Balance, Climb and Jump, and to Survival in mountains',
      'skill.balance', 'skill.climb', 'skill.jump', { to: 'skill.survival', when: 'in mountains' }),
    staged('Ambush', { 3: '1 minute', 8: '1 minute, +2 damage', 13: '5 rounds, +2 damage', 18: '5 rounds, +2 damage, sniping' },
      'Given this long, hides allies with one Hide check. The damage is for those within 30 feet, against the flat-footed. Sniping takes a smaller penalty'),
    daily('Rallying cry', [4, 9, 14, 19], 'Allies are not flat-footed, and have +4 against surprise'),
    score('constitution'),
    spells('Endure elements 2; Pass without trace 7; Meld into stone 12; Stone tell 17'),
  ]),

  path('Naturefriend', 'A druid’s spells, and the trust of beasts, plants and elements', [
    gift('Natural bond', 1, 'Gives wild empathy, and Knowledge (nature) and Survival as class skills. Any that is held already gains 2', {
      traits: ['natural-bond', 'deepens-empathy'], classSkills: ['knowledge-nature', 'survival'] }),
    shared('wild-empathy', 1),
    friend('Animal', 5, 'Animals', 'skill.handle-animal'),
    friend('Plant', 10, 'Plants', 'skill.diplomacy', 'with plants'),
    friend('Elemental', 15, 'Elementals', 'skill.diplomacy', 'with elementals'),
    staged('One with nature', { 20: 'at will' }, 'Communes with nature, as the spell does', { spell: 'Commune with nature' }),
    spells(`Calm animals 2; Entangle 3; Obscuring mist 4; Animal messenger 6; Wood shape 7; Gust of wind 8; Speak with animals 9; Speak with plants 11;
      Call lightning 12; Dominate animal 13; Spike growth 14; Sleet storm 16; Summon nature’s ally IV 17; Command plants 18; Ice storm 19`),
  ]),

  path('Northblooded', 'At home in the cold, with a war cry and a blade of frost', [
    growing('Northborn', [1], 2, 'Adds to Survival in the cold, and to empathy with its beasts. Cold does no nonlethal damage',
      { to: 'skill.survival', when: 'in the cold' }, { to: 'check.wild-empathy', when: 'with beasts of the cold' }),
    shared('wild-empathy', 1),
    staged('Cold resistance', { 2: '5', 9: '15' }, 'Takes this much less from cold'),
    daily('Battle cry', [3, 7, 14, 17], 'One more hit point a level, until the fight ends', {
      inUse: [bonus('hit-points', 0, EACH_LEVEL), ...growingBonuses([11], 1, ['attack', 'damage'])] }),
    daily('Howling winds', [4, 8, 12], 'Each use is a question to the wind, about the land within a mile a level'),
    score('constitution'),
    staged('Aura of warmth', { 6: '+4' }, 'Allies within 10 feet add this to Fortitude saves against cold', { affects: 'allies', inUse: [bonus('save.fortitude', 4, { when: 'against cold' })] }),
    growing('Improved battle cry', [11], 1, 'A battle cry also adds to attack and damage'),
    daily('Frost weapon', [13, 19], 'A weapon adds this much cold, for a round a level', { traits: ['extra-dice'], figures: [[1, '+1d6']] }),
    gift('Cold immunity', 16, 'Cold does nothing, and fire does half as much again'),
    staged('Greater frost weapon', { 18: '+1d10' }, 'A frost weapon adds this to a critical hit'),
  ]),

  path('Painless', 'Feels nothing, and fights on past any wound', [
    staged('Painless', stagesAt([1, 6, 11, 16], (step) => `+${5 * step}`), 'One more hit point a level, and this much on saves against pain',
      giving(bonus('hit-points', 0, EACH_LEVEL), growingBonuses([1, 6, 11, 16], 5, [{ to: 'save', when: 'against pain' }]))),
    staged('Nonlethal damage reduction', stagesAt([2, 7, 12, 17], (step) => String(3 * step)), 'Takes this much less from each nonlethal blow'),
    growing('Uncaring mind', [3, 8, 13, 18], 1, 'Adds to Will saves against enchantment', { to: 'save.will', when: 'enchantment' }),
    staged('Retributive rage', { 4: 'attack', 14: 'attack and damage' }, 'For a round after a hit of twice the level or more, adds the level to this', {
      duration: lasting('round', 1), inUse: [bonus('attack', 0, EACH_LEVEL), bonus('damage', 0, { byLevel: [[14, 13]], growth: { every: 1, after: 13 } })] }),
    ferocity(5),
    daily('Last stand', [9, 19], 'At half hit points, a minute of this spell resistance, damage reduction 15/— and energy resistance 30. Near death afterwards',
      eachLevel((level) => `SR ${10 + level}`)),
    staged('Increased damage threshold', { 10: '−15 hp', 15: '−20 hp', 20: '−25 hp' }, 'Dies only here', giving(growingBonuses([10, 15, 20], 5, ['death-threshold']))),
  ]),

  path('Pureblood', 'An heir of the old kings: skills, feats and rising scores', [
    staged('Master adventurer', stagesAt(ADVENTURER_LEVELS, (step) => `+${2 * step}`), 'Adds to three skills, none of them of Charisma', { choice: { count: { amount: 3 }, from: ['adventurers-skill'] } }),
    growing('Blood of kings', [2, 7, 12, 17], 2, 'Adds to skills of Charisma with the Shadow’s side or with its enemies, as chosen each day', swaying('with the side chosen today')),
    bonusFeats([3, 8, 13, 18], 'Any feat, at levels 3, 8, 13 and 18'),
    picked('Skill mastery', [4, 9, 14, 19], 'One skill never fails through haste or danger', 'sure-skill'),
    abilityBoost(FIFTH_LEVELS),
  ], { prerequisite: { race: 'erenlander' } }),

  path('Quickened', 'Acts first, runs faster and is hard to hit', [
    growing('Initiative bonus', [1, 6, 11, 16], 2, 'Adds to initiative', 'initiative'),
    growing('Dodge bonus to AC', [2, 7, 12, 17], 1, 'Adds to AC, unless flat-footed', { to: 'ac', type: 'dodge' }),
    growing('Fast movement', [3, 8, 13, 18], 5, 'This many feet faster', 'movement'),
    daily('Burst of speed', [4, 9, 14, 19], 'One more attack or move a round, for 3 rounds and the Constitution modifier. Fatigued afterwards', {
      rounds: { amount: 3, ability: 'constitution' }, leaves: { condition: 'fatigued', minutes: 5 }, inUse: [bonus('extra-attacks', 1)] }),
    score('dexterity'),
  ]),

  path('Seaborn', 'Swims like a dolphin, and calls the creatures of the water', [
    staged('Dolphin’s grace', { 1: 'swim 20 ft', 7: 'swim 40 ft', 15: 'swim 60 ft' }, 'Adds to any swimming speed of the race. +8 to Swim in a hazard',
      giving(bonus('skill.swim', 8, { when: 'in a hazard or a special action' }))),
    staged('Deep lungs', { 2: '3 × Con rounds', 6: '4 × Con rounds' }, 'Holds breath this long. A race that does so already adds 1 to its multiplier each time'),
    staged('Aquatic blindsight', { 3: '30 ft', 11: '60 ft', 19: '90 ft' }, 'Needs no eyes in water'),
    staged('Aquatic ally', { 4: 'II', 8: 'III', 12: 'IV', 16: 'V', 20: 'VI' }, 'Calls water creatures, as summon nature’s ally of this number does', { uses: atLevels([4, 8, 12, 16, 20]) }),
    gift('Aquatic adaptation', 10, 'Breathes water, and no depth does harm'),
    staged('Cold resistance', { 14: '5' }, 'Takes this much less from cold'),
    gift('Aquatic emissary', 17, 'Talks with the animals of the water'),
    gift('Assist allies', 18, 'Allies swim at full speed, and hold their breath five times as long'),
    spells('Blur 5; Fog cloud 9; Displacement 13'),
  ]),

  path('Seer', 'Sees what is far off, past or to come', [
    staged('Seer sight', { 3: 'days', 9: 'months', 15: 'years' }, 'Reads the past of a thing that is touched, as many of these back as the level', { uses: atLevels([3, 6, 12, 18]) }),
    spells(`Alarm 1; Augury 2; Clairaudience/clairvoyance 4; Locate object 5; Locate creature 7; Speak with dead 8; Divination 10 14; Scrying 11;
      Arcane eye 13; Prying eyes 16; Legend lore 17; Commune 19; Vision 20`),
  ]),

  path('Shadow Walker', 'Hides in the dark, and steps from shadow to shadow', [
    staged('Darkvision', { 1: '60 ft' }, 'Sees this far with no light'),
    growing('Shadow veil', [2, 6, 10, 14, 18], 2, 'Adds to Hide', 'skill.hide'),
    staged('Shadow jump', stagesAt([4, 8, 12, 16, 20], (step) => `${10 * step} ft`), 'Steps between shadows this far apart'),
    gift('Hide in plain sight', 11, 'Can hide even while watched'),
    spells('Expeditious retreat 3 13; Blur 5 15; Undetectable alignment 7 17; Displacement 9 19'),
  ]),

  path('Speaker', 'Persuades anyone, and speaks words of power', [
    growing('Persuasive speaker', [2, 7, 11, 17], 2, 'Adds to skills of Charisma when persuading by speech', swaying('persuading by speech')),
    gift('Power words', 3, 'The uses that all the words share', { uses: { amount: 3, ability: 'charisma' } }),
    powerWord('opening', 3, 'Knock'), powerWord('shattering', 6, 'Shatter'), powerWord('silence', 9, 'Silence'),
    powerWord('slumber', 13, 'Deep slumber'), powerWord('charming', 16, 'Charm monster'), powerWord('holding', 19, 'Hold monster'),
    score('charisma'),
    gift('Language savant', 14, 'Is fluent in any language after hearing it for 10 minutes'),
    spells('Comprehend languages 1; Whispering wind 4; Tongues 8; Shout 12; Greater shout 18'),
  ]),

  path('Spellsoul', 'Casts nothing, but feeds and bends the spells of others', [
    gift('Untapped potential', 1, 'Points that pay for the spells of allies within 30 feet', { uses: { amount: 1, pool: true } }),
    staged('Metamagic aura', stagesAt([2, 5, 8, 11, 14, 17, 20], (step) => ids('enlarge extend reduce attract empower maximize redirect').slice(0, step).join(', ')),
      'Does this to another’s spell within 30 feet, of up to half the level', { uses: atLevels([2, 6, 10, 15]) }),
    growing('Resistance', [3, 7, 12, 16, 19], 1, 'Adds to saves against spells', { to: 'save', when: 'spells' }),
    growing('Bonus raw energy', [4, 9, 13, 18], 2, 'Adds to the untapped potential', 'uses.spellsoul-untapped-potential'),
  ], { traits: ['never-channels'] }),

  path('Steelblooded', 'Born to weapons: more feats, and blows that pierce', [
    bonusFeats([1, 5, 10, 15, 20], 'A feat of proficiency, focus or specialisation with a weapon, at level 1 and every fifth level. Base attack counts as fighter levels', [...WEAPON_PROFICIENCY_FEATS, ...WEAPON_FEATS]),
    growing('Offensive tactics', [2, 7, 11, 17], 1, 'In a full attack, adds to the first attack or to all damage',
      { to: 'attack', when: 'first blow of a full attack, by tactics' }, { to: 'damage', when: 'in a full attack, by tactics' }),
    staged('Strategic blow', stagesAt([3, 6, 9, 12, 16], (step) => String(3 * step)), 'Ignores this much damage reduction'),
    picked('Skilled warrior', [4, 8, 13, 18], 'One penalty in a fight is halved', 'halved-penalty'),
    staged('Untouchable', { 14: 'special attacks', 19: 'special attacks, other actions too' }, 'These provoke no attacks of opportunity'),
  ], { traits: ['fighters-feats'] }),

  path('Sunderborn', 'Has an outsider’s blood, and summons its kin', [
    staged('Detect outsider', { 1: 'at will' }, 'Senses outsiders in a cone of 60 feet'),
    growing('Blood of the planes', [2, 5, 8, 11, 14, 17, 20], 2, 'Adds to skills of Charisma with outsiders', swaying('with outsiders')),
    daily('Planar fury', [4, 10, 16], '+2 Strength and Constitution, +1 to Will saves and −1 AC, for 4 rounds and the Constitution modifier', {
      rounds: { amount: 4, ability: 'constitution' }, inUse: [bonus('ability.strength', 2), bonus('ability.constitution', 2), bonus('save.will', 1), bonus('ac', -1)] }),
    staged('Spirit sight', { 7: 'darkvision 60 ft', 13: 'darkvision 60 ft, magical darkness', 19: 'darkvision 60 ft, magical darkness, invisible things' }, 'Sees what others cannot'),
    spells('Summon monster I 3; Summon monster II 6; Summon monster III 9; Summon monster IV 12; Summon monster V 15; Summon monster VI 18'),
  ]),

  path('Tactician', 'Makes a band fight as one', [
    staged('Aid another', { 1: 'move action' }, 'Helps an ally and still acts'),
    daily('Combat overview', [2, 6, 10, 15], 'Within 60 feet, an ally avoids an attack of opportunity, or a foe is caught flat-footed'),
    daily('Coordinated initiative', [3, 7, 11, 16], 'Allies within 30 feet act on the tactician’s initiative'),
    daily('Coordinated attack', [4, 8, 12, 17], 'Allies within 30 feet who attack one foe gain 1 for each of them, up to 5'),
    growing('Aid another bonus', [5, 9, 14, 19], 1, 'An ally who is helped adds this much more to attack or AC'),
    daily('Directed attack', [13], 'An ally within 30 feet adds half the tactician’s base attack'),
    daily('Telling blow', [18], 'Allies within 30 feet roll their damage again'),
    daily('Perfect assault', [20], 'Every hit of the allies within 30 feet threatens a critical'),
  ]),

  path('Warg', 'Bonds with one kind of animal, and takes its shape', [
    gift('Kindred animal', 1, 'The one kind that the warg is bound to', { ...onePick('bonded-kind'), traits: ['deepens-empathy'] }),
    shared('wild-empathy', 1),
    picked('Animal companion', [2, 6, 10, 14, 18], 'A new companion, or a rank for one that is had', 'wild-companion'),
    picked('Wild sense', [3, 9, 16], 'The eyes or the nose of an animal', ...WILD_SENSES),
    staged('Wild shape', { 5: 'Medium', 11: 'Large', 19: 'Huge' }, 'Becomes the kindred animal, of up to this size, for an hour a level', {
      uses: atLevels([5, 8, 15]), duration: lasting('hour', 0, 1),
      shapes: [{ size: 'tiny', level: 5 }, { size: 'small', level: 5 }, { size: 'medium', level: 5 }, { size: 'large', level: 11 }, { size: 'huge', level: 19 }] }),
    ferocity(13),
    staged('Blindsense', { 20: '30 ft' }, 'Knows where unseen creatures are'),
    spells('Charm animal 4 12; Speak with animals 7 17'),
  ]),
]
