// The bard's, the rogue's, the arcane casters' and the expert's.
import { plural, withSpecialty } from '../../../../core/text'
import { bonus, type Bonus } from '../../../../model/bonus'
import type { FeatureDefinition } from '../../../../model/definitions/common'
import { feature, lasting } from '../../../../model/definitions/entries'
import { NAMED } from '../../../../model/features'
import { SKILLS } from '../../skills/list'
import { WEAPONS } from '../weapons'
import { EACH_LEVEL, ONCE, rising, usualDc } from './shorthand'
import { FAMILIAR } from '../bonds'

const performing = (atLeast: number) => ({ prerequisite: { skill: 'perform', atLeast } })
const song = (ranks: number) => ({ spends: 'bardic-music', ...performing(ranks) })

const courage = (to: string, more: Partial<Bonus> = {}) =>
  bonus(to, 1, { type: 'morale', growth: { every: 6, after: 2 }, ...more })

const SKILL_NAMES = SKILLS.flatMap(({ id, name, specialties = [] }) =>
  id === 'knowledge' ? specialties.map((field) => withSpecialty(name, field)) : name,
)

const SIMPLE_WEAPONS = WEAPONS.flatMap(({ name, weapon }) => (weapon?.category === 'simple' ? name : []))

// prettier-ignore
export const SKILLED_FEATURES: FeatureDefinition[] = [
  feature('bardic-knowledge', 'Bardic knowledge', 'Recalls a tale of a notable person, place or thing: DC 10 if common, 20 if rare, 25 or 30 if obscure. No taking 10', {
    traits: ['bardic-knowledge'], check: { amount: 0, ...EACH_LEVEL, ability: 'intelligence', synergy: 'knowledge-history' } }),
  feature('bardic-music', 'Bardic music', 'One performance a day for each bard level, which the songs spend', { uses: { amount: 0, ...EACH_LEVEL } }),
  feature('countersong', 'Countersong', 'For up to 10 rounds, those within 30 feet may use the bard’s Perform check as their save against magic of sound or speech', song(3)),
  feature('fascinate', 'Fascinate', 'Holds listeners rapt for a round a level, unless their Will save reaches the Perform check', {
    ...song(3), figures: rising(1, 3, (step) => plural(step, 'listener')) }),
  feature('inspire-courage', 'Inspire courage', 'All allies who hear add this to attack, damage and saves against charm and fear, until 5 rounds after the song', {
    ...song(3), affects: 'all', figures: [[1, '+1'], [8, '+2'], [14, '+3'], [20, '+4']],
    inUse: [courage('attack'), courage('damage'), courage('save', { when: 'fear' }), courage('save', { when: 'against charm' })] }),
  feature('inspire-competence', 'Inspire competence', 'One ally within 30 feet has +2 with one skill, for up to 2 minutes', {
    ...song(6), affects: 'allies', duration: lasting('minute', 2), inUse: [bonus('skill', 2, { type: 'competence', when: 'in the task that the bard sings for' })] }),
  feature('suggestion', 'Suggestion', 'Plants a suggestion in one fascinated listener, unless it makes a Will save. Spends no music', { ...performing(9), saveDc: usualDc('charisma') }),
  feature('inspire-greatness', 'Inspire greatness', 'Gives 2d10 temporary hit points and twice the Constitution modifier, +2 to attack and +1 to Fortitude saves', {
    ...song(12), affects: 'all', figures: rising(9, 3, (step) => `for ${step}`), inUse: [bonus('attack', 2, 'competence'), bonus('save.fortitude', 1, 'competence')] }),
  feature('song-of-freedom', 'Song of freedom', 'A minute’s music frees another as Break Enchantment does', song(15)),
  feature('inspire-heroics', 'Inspire heroics', 'Gives +4 to saves and to AC, until 5 rounds after the song', {
    ...song(18), affects: 'all', figures: rising(15, 3, (step) => `for ${step}`), inUse: [bonus('save', 4, 'morale'), bonus('ac', 4, 'dodge')] }),
  feature('mass-suggestion', 'Mass suggestion', 'Plants a suggestion in every fascinated listener at once', { ...performing(21), saveDc: usualDc('charisma') }),

  feature('sneak-attack', 'Sneak attack', 'More damage to a living foe who is flanked or has lost its Dexterity bonus, from within 30 feet', {
    traits: ['extra-dice'], combines: 'each', figures: rising(1, 2, (step) => `+${step}d6`) }),
  feature('trapfinding', 'Trapfinding', 'Can find traps past DC 20, and disarm magical ones'),
  feature('special-ability', 'Special ability', 'One of the rogue’s masteries at level 10, and another every three levels', {
    choice: { count: { amount: 0, growth: { every: 3, after: 7 } },
      from: ['crippling-strike', 'defensive-roll', 'improved-evasion', 'opportunist', 'skill-mastery', 'slippery-mind', 'extra-feat'] } }),
  feature('crippling-strike', 'Crippling strike', 'A sneak attack also does 2 points of Strength damage'),
  feature('defensive-roll', 'Defensive roll', 'Halves a blow that would fell the rogue, with a Reflex save against its damage', { uses: ONCE }),
  feature('opportunist', 'Opportunist', 'Once a round, strikes a foe whom an ally has just hurt in melee'),
  feature('skill-mastery', 'Skill mastery', 'Can always take 10 in 3 skills, and one more for each point of Intelligence modifier', { specialty: { label: 'Which skills' } }),
  feature('slippery-mind', 'Slippery mind', 'A failed save against enchantment is tried once more, a round later'),
  feature('extra-feat', 'Extra feat', 'One more feat to choose', { stacks: true, bonuses: [bonus('feats', 1)] }),

  feature('summon-familiar', 'Summon familiar', 'Binds a small animal as a magical servant, with a day and 100 gp', { bond: FAMILIAR, combines: 'levels' }),
  feature('scribe-scroll', 'Scribe Scroll', 'Has the Scribe Scroll feat, as a gift of the class'),

  feature('one-weapon', 'One simple weapon', 'Is proficient with a single simple weapon', { choice: { count: { amount: 1 }, from: ['known-weapon'] } }),
  feature('known-weapon', 'Weapon known', 'Used without the −4', { specialty: { label: 'Weapon', among: SIMPLE_WEAPONS }, weaponProficiencies: [NAMED] }),
  feature('expertise', 'Expertise', 'Any ten skills are class skills', { choice: { count: { amount: 10 }, from: ['class-skill'] } }),
  feature('class-skill', 'Class skill', 'Its ranks cost one point each', { specialty: { label: 'Skill', among: SKILL_NAMES }, classSkills: [NAMED] }),
]
