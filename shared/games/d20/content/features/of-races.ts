import { capitalised } from '../../../../core/text'
import { bonus } from '../../../../model/bonus'
import type { FeatureDefinition } from '../../../../model/definitions/common'
import { feature } from '../../../../model/definitions/entries'
import type { Situation } from '../../../../model/situations'
import { EACH_LEVEL, ONCE } from './shorthand'

const knack = (amount: number, ...skills: string[]) =>
  skills.map((id) => bonus(`skill.${id}`, amount, 'racial'))
const resists = (...dangers: Situation[]) => dangers.map((when) => bonus('save', 2, { when }))
const stoneLore = (skill: string, when: Situation) => bonus(`skill.${skill}`, 2, { when })
const hating = (foes: string) => ({
  bonuses: [bonus('attack', 1, { type: 'racial', when: `against ${foes}` })],
})

const cantrip = (id: string, name: string, text: string, more: Partial<FeatureDefinition> = {}) =>
  feature(`gnome-${id}`, `Gnome magic: ${name}`, text, {
    spell: id,
    uses: ONCE,
    prerequisite: { ability: 'charisma', atLeast: 10 },
    ...more,
  })

/** The SRD names a race's favoured class, but leaves the cost of other classes to the GM. */
const heritage = (race: string, tongues: string, more: string, favoured: string) => [
  feature(
    `${race}-languages`,
    `${capitalised(race)}: Languages`,
    `${tongues}, and one more for each point of Intelligence bonus: ${more}`,
  ),
  feature(
    `${race}-favored-class`,
    `${capitalised(race)}: Favoured class`,
    `${favoured}, which is left out when several classes cost experience`,
  ),
]
const ANY_TONGUE = 'any that is not secret'
const HIGHEST = 'The highest'

// prettier-ignore
export const RACIAL_FEATURES: FeatureDefinition[] = [
  feature('darkvision', 'Darkvision', 'Sees 60 feet with no light at all, in black and white'),
  feature('low-light-vision', 'Low-light vision', 'Sees twice as far as a human by stars, moon or torch'),
  feature('quick-to-learn', 'Quick to learn', 'One more feat, and one more skill point a level: four at the first', {
    bonuses: [bonus('feats', 1, { label: 'Human' }), bonus('skill-points', 3, { ...EACH_LEVEL, label: 'Human: 4, then 1 a level' })] }),

  feature('steady-pace', 'Steady pace', 'Armour and load take nothing from speed', { traits: ['steady-pace'] }),
  feature('stonecunning', 'Stonecunning', '+2 to find odd stonework, which is noticed in passing, and to appraise or craft stone and metal. Senses depth', {
    bonuses: [stoneLore('appraise', 'stone-or-metal'), stoneLore('craft', 'stone-or-metal'), stoneLore('search', 'stonework')] }),
  feature('stability', 'Stability', '+4 against being tripped or bull rushed while on the ground', {
    bonuses: ['strength', 'dexterity'].map((ability) => bonus(`ability-check.${ability}`, 4, { when: 'against a trip or a bull rush' })) }),
  feature('dwarven-hardiness', 'Dwarven hardiness', '+2 to saves against poison and against spells', { bonuses: resists('poison', 'spells') }),
  feature('dwarven-grudge', 'Dwarven grudge', '+1 to attack orcs and goblinoids', hating('orcs and goblinoids')),
  feature('giant-dodging', 'Giant dodging', '+4 to AC against giants', { bonuses: [bonus('ac', 4, { type: 'dodge', when: 'against giants' })] }),
  feature('dwarven-weapons', 'Dwarven weapon familiarity', 'The dwarven waraxe and urgrosh count as martial weapons', { weaponFamiliarity: ['dwarven-waraxe', 'dwarven-urgrosh'] }),

  feature('elven-mind', 'Elven mind', 'No magic brings sleep, and saves against enchantment are at +2', { bonuses: resists('enchantment') }),
  feature('elven-senses', 'Elven senses', '+2 to Listen, Search and Spot, and notices a secret door in passing', { bonuses: knack(2, 'listen', 'search', 'spot') }),
  feature('elven-weapons', 'Elven weapon proficiency', 'Trained with the longsword, the rapier and every bow', { weaponProficiencies: ['long-sword', 'rapier', 'long-bow', 'composite-long-bow', 'short-bow', 'composite-short-bow'] }),
  feature('half-elven-senses', 'Half-elven senses', '+1 to Listen, Search and Spot', { bonuses: knack(1, 'listen', 'search', 'spot') }),
  feature('easy-manner', 'Easy manner', '+2 to Diplomacy and Gather Information', { bonuses: knack(2, 'diplomacy', 'gather-information') }),
  feature('elven-blood', 'Elven blood', 'Counts as an elf wherever race matters'),
  feature('orc-blood', 'Orc blood', 'Counts as an orc wherever race matters'),

  feature('gnome-senses', 'Keen ears and nose', '+2 to Listen and to Craft (alchemy)', { bonuses: knack(2, 'listen', 'craft-alchemy') }),
  feature('gnome-illusions', 'Knack for illusion', '+2 to saves against illusion, and +1 to the DC of own illusions', { bonuses: [...resists('illusion'), bonus('spell-dc.illusion', 1)] }),
  feature('gnome-grudge', 'Gnome grudge', '+1 to attack kobolds and goblinoids', hating('kobolds and goblinoids')),
  feature('gnome-weapons', 'Gnome weapon familiarity', 'The gnome hooked hammer counts as a martial weapon', { weaponFamiliarity: ['gnome-hooked-hammer'] }),
  feature('burrow-speech', 'Speak with animals', 'Talks with a burrowing mammal for a minute', { uses: ONCE }),
  cantrip('dancing-lights', 'dancing lights', 'Drifting lights for a minute'),
  cantrip('ghost-sound', 'ghost sound', 'A false noise for a round', { saveDc: { amount: 11, ability: 'charisma' } }),
  cantrip('prestidigitation', 'prestidigitation', 'Small tricks for an hour'),

  feature('halfling-agility', 'Halfling agility', '+2 to Climb, Jump, Listen and Move Silently', { bonuses: knack(2, 'climb', 'jump', 'listen', 'move-silently') }),
  feature('halfling-luck', 'Halfling luck', '+1 to every save, and 2 more against fear', { bonuses: [bonus('save', 1, 'racial'), bonus('save', 2, { type: 'morale', when: 'fear' })] }),
  feature('good-aim', 'Good aim', '+1 to attack with a sling or anything thrown', { bonuses: [bonus('attack.ranged', 1, { type: 'racial', weapons: ['thrown', 'sling'] })] }),

  ...heritage('human', 'Common', ANY_TONGUE, HIGHEST),
  ...heritage('dwarf', 'Common and Dwarven', 'Giant, Gnome, Goblin, Orc, Terran or Undercommon', 'Fighter'),
  ...heritage('elf', 'Common and Elven', 'Draconic, Gnoll, Gnome, Goblin, Orc or Sylvan', 'Wizard'),
  ...heritage('gnome', 'Common and Gnome', 'Draconic, Dwarven, Elven, Giant, Goblin or Orc', 'Bard'),
  ...heritage('half-elf', 'Common and Elven', ANY_TONGUE, HIGHEST),
  ...heritage('half-orc', 'Common and Orc', 'Abyssal, Draconic, Giant, Gnoll or Goblin', 'Barbarian'),
  ...heritage('halfling', 'Common and Halfling', 'Dwarven, Elven, Gnome, Goblin or Orc', 'Rogue'),
]
