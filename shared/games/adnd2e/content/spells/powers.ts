// What spells do to the numbers of the sheet. One whose amount is rolled, such as Strength, has only its `effect`.
import { bonus, type Bonus } from '../../../../model/bonus'
import type { SpellPowers } from '../../../../model/definitions/spell-table'

const each = (amount: number, more: string | Partial<Bonus>, ...targets: string[]) =>
  targets.map((to) => bonus(to, amount, more))
const times = (amount: number) => each(amount, { form: 'times' }, 'movement', 'attacks')
const FROM_EVIL = { bonuses: each(2, { type: 'ward', when: 'against evil foes' }, 'ac', 'save') }

// prettier-ignore
export const SPELL_POWERS: Record<string, SpellPowers> = {
  aid: { bonuses: each(1, 'blessing', 'attack', 'save') },
  armor: { bonuses: [bonus('ac', 4, { type: 'armor', unless: ['armor'] })] },
  barkskin: { bonuses: [bonus('ac', 4, { type: 'skin', unless: ['armor'], growth: { every: 4 } }), bonus('save', 1, { when: 'against anything but magic' })] },
  bless: { bonuses: [bonus('attack', 1, 'blessing'), bonus('save', 1, { type: 'blessing', when: 'fear' })] },
  blindness: { bonuses: each(-4, {}, 'attack', 'ac'), yieldsTo: ['blinded'] },
  blur: { bonuses: [bonus('ac', 2, 'blur'), bonus('ac', 4, { type: 'blur', when: 'against a foe’s first attack' }), bonus('save', 1, { when: 'against magic aimed at the caster' })] },
  chant: { bonuses: each(1, 'chant', 'attack', 'damage', 'save') },
  'enchanted-weapon': { bonuses: each(1, { when: 'with the enchanted weapon, if it is under +3' }, 'attack', 'damage') },
  'endure-cold-endure-heat': { traits: ['weatherproof'] },
  haste: { bonuses: [...times(2), bonus('initiative', 2)], yieldsTo: ['slow'] },
  'improved-invisibility': { bonuses: each(4, {}, 'ac', 'save') },
  'magical-vestment': { bonuses: [bonus('ac', 5, { type: 'vestment', growth: { every: 3, after: 5 }, most: 9 })] },
  prayer: { bonuses: each(1, 'prayer', 'attack', 'damage', 'save') },
  'protection-from-evil': FROM_EVIL,
  'protection-from-evil-10-radius': FROM_EVIL,
  'ray-of-enfeeblement': { bonuses: [bonus('ability.strength', 5, { form: 'set', unless: ['magic-strength'] })] },
  'remove-fear': { bonuses: [bonus('save', 4, { when: 'fear' })] },
  'resist-fire-resist-cold': { bonuses: [bonus('save', 3, { when: 'against the fire or cold resisted' })] },
  shield: { bonuses: [bonus('ac', 6, 'armor'), bonus('ac', 7, { type: 'armor', when: 'against shots' }), bonus('ac', 8, { type: 'armor', when: 'against thrown weapons' }),
    bonus('save', 1, { when: 'against attacks from the front' })] },
  shillelagh: { bonuses: [bonus('attack', 1, { weapons: ['club', 'quarterstaff'] })] },
  slow: { bonuses: [...times(0.5), ...each(-4, {}, 'attack', 'ac'), bonus('initiative', -2)], traits: ['no-dexterity'], yieldsTo: ['haste'] },
  'tensers-transformation': { traits: ['fighters-attack'],
    bonuses: [bonus('ac', 4), bonus('damage', 2, { weapons: ['dagger', 'quarterstaff'] }), bonus('attack', 2, { weapons: ['quarterstaff'] })] },
}
