// The SRD's spells that change a number of the sheet.
import { capitalised } from '../../../core/text'
import { bonus, type Bonus } from '../../../model/bonus'
import type { SpellDefinition } from '../../../model/definitions/common'
import { lasting, spell } from '../../../model/definitions/entries'
import type { D20Ability } from '../abilities'

const [ROUNDS, MINUTES, HOURS] = [lasting('round', 0, 1), lasting('minute', 0, 1), lasting('hour', 0, 1)]
const each = (amount: number, more: string | Partial<Bonus>, ...targets: string[]) =>
  targets.map((to) => bonus(to, amount, more))
const heartened = (amount: number) => [
  bonus('attack', amount, 'morale'),
  bonus('save', amount, { type: 'morale', when: 'fear' }),
]

const enhancing = (id: string, name: string, ability: D20Ability, lists: string) =>
  spell(
    id,
    name,
    lists
      .split(' ')
      .map((list) => `${list} 2`)
      .join(', '),
    `+4 ${capitalised(ability)}`,
    {
      duration: MINUTES,
      bonuses: [bonus(`ability.${ability}`, 4, 'enhancement')],
    },
  )

// prettier-ignore
export const SPELLS: SpellDefinition[] = [
  spell('aid', 'Aid', 'cleric 2', '+1 to attack and against fear, with 1d8 temporary hit points and 1 more a level, to 10', { duration: MINUTES, bonuses: heartened(1) }),
  spell('bane', 'Bane', 'cleric 1', '−1 to attack, and on saves against fear', { duration: MINUTES, bonuses: [bonus('attack', -1), bonus('save', -1, { when: 'fear' })] }),
  spell('barkskin', 'Barkskin', 'druid 2, ranger 2', '+2 natural armour, rising to +5 at level 12', {
    duration: lasting('minute', 0, 10), bonuses: [bonus('ac', 2, { type: 'natural-armor-enhancement', growth: { every: 3, after: 3 }, most: 5 })] }),
  enhancing('bears-endurance', 'Bear’s endurance', 'constitution', 'cleric druid ranger sorcerer wizard'),
  spell('bless', 'Bless', 'cleric 1, paladin 1', '+1 to attack, and on saves against fear', { duration: MINUTES, bonuses: heartened(1) }),
  enhancing('bulls-strength', 'Bull’s strength', 'strength', 'cleric druid paladin sorcerer wizard'),
  enhancing('cats-grace', 'Cat’s grace', 'dexterity', 'bard druid ranger sorcerer wizard'),
  spell('divine-favor', 'Divine favour', 'cleric 1, paladin 1', '+1 to attack and damage for every three levels, from +1 to +6', {
    duration: lasting('minute', 1), bonuses: each(1, { type: 'luck', growth: { every: 3, after: 3 }, most: 6 }, 'attack', 'damage') }),
  enhancing('eagles-splendor', 'Eagle’s splendour', 'charisma', 'bard cleric paladin sorcerer wizard'),
  spell('expeditious-retreat', 'Expeditious retreat', 'bard 1, sorcerer 1, wizard 1', '30 feet faster on land', { duration: MINUTES, bonuses: [bonus('movement', 30, 'enhancement')] }),
  enhancing('foxs-cunning', 'Fox’s cunning', 'intelligence', 'bard sorcerer wizard'),
  spell('heroism', 'Heroism', 'bard 2, sorcerer 3, wizard 3', '+2 to attacks, saves and skills', { duration: lasting('minute', 0, 10), bonuses: each(2, 'morale', 'attack', 'save', 'skill') }),
  spell('longstrider', 'Longstrider', 'druid 1, ranger 1', '10 feet faster on land', { duration: HOURS, bonuses: [bonus('movement', 10, 'enhancement')] }),
  spell('mage-armor', 'Mage armour', 'sorcerer 1, wizard 1', 'An armour bonus of +4, with no weight or penalty', { duration: HOURS, bonuses: [bonus('ac', 4, 'armor')] }),
  enhancing('owls-wisdom', 'Owl’s wisdom', 'wisdom', 'cleric druid paladin ranger sorcerer wizard'),
  spell('prayer', 'Prayer', 'cleric 3, paladin 3', '+1 to attacks, weapon damage, saves and skills', { duration: ROUNDS, bonuses: each(1, 'luck', 'attack', 'damage', 'save', 'skill') }),
  spell('shield', 'Shield', 'sorcerer 1, wizard 1', 'A shield bonus of +4, which also stops magic missiles', { duration: MINUTES, bonuses: [bonus('ac', 4, 'shield')] }),
  spell('shield-of-faith', 'Shield of faith', 'cleric 1', '+2 deflection to AC, and 1 more for every six levels', {
    duration: MINUTES, bonuses: [bonus('ac', 2, { type: 'deflection', growth: { every: 6 }, most: 5 })] }),
  spell('slow', 'Slow', 'bard 3, sorcerer 3, wizard 3', 'One action a round at half speed, and −1 to attack, AC and Reflex', {
    duration: ROUNDS, bonuses: [...each(-1, {}, 'attack', 'ac', 'save.reflex'), bonus('movement', 0.5, { form: 'times' })] }),
]
