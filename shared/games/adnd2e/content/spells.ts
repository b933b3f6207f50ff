// The Player's Handbook spells that change a number of the sheet.
import { bonus, type Bonus } from '../../../model/bonus'
import type { SpellDefinition } from '../../../model/definitions/common'
import { lasting, spell } from '../../../model/definitions/entries'

const each = (amount: number, more: string | Partial<Bonus>, ...targets: string[]) =>
  targets.map((to) => bonus(to, amount, more))
const times = (amount: number) => each(amount, { form: 'times' }, 'movement', 'attacks')
const IN_PLACE_OF_ARMOR = { type: 'armor', unless: ['armor'] }

// prettier-ignore
export const SPELLS: SpellDefinition[] = [
  spell('aid', 'Aid', 'priest 2', '+1 to hit and on saves, and 1d8 temporary hit points', { duration: lasting('round', 1, 1), bonuses: each(1, 'blessing', 'attack', 'save') }),
  spell('armor', 'Armor', 'wizard 1', 'AC 6 without armour, until the damage taken passes 8 + the caster’s level', { bonuses: [bonus('ac', 4, IN_PLACE_OF_ARMOR)] }),
  spell('barkskin', 'Barkskin', 'priest 2', 'AC 6 without armour, and 1 better for every four levels. Take off any magic protection: it does not add', {
    duration: lasting('round', 4, 1), bonuses: [bonus('ac', 4, { ...IN_PLACE_OF_ARMOR, growth: { every: 4 } }), bonus('save', 1, { when: 'against anything but magic' })] }),
  spell('bless', 'Bless', 'priest 1', '+1 to hit, and on saves against fear', { duration: lasting('round', 6), bonuses: [bonus('attack', 1, 'blessing'), bonus('save', 1, { type: 'blessing', when: 'fear' })] }),
  spell('chant', 'Chant', 'priest 2', '+1 to hit, to damage and on saves, while the priest chants', { bonuses: each(1, 'chant', 'attack', 'damage', 'save') }),
  spell('haste', 'Haste', 'wizard 3', 'Doubles movement and attacks, and ages the subject a year. It cancels Slow', { duration: lasting('round', 3, 1), bonuses: [...times(2), bonus('initiative', 2)] }),
  spell('magical-vestment', 'Magical Vestment', 'priest 3', 'The priest’s robes give AC 5, and 1 better for every three levels past 5. Nothing else adds to it', {
    duration: lasting('round', 0, 5), bonuses: [bonus('ac', 5, { type: 'armor', growth: { every: 3, after: 5 }, most: 9 })] }),
  spell('prayer', 'Prayer', 'priest 3', '+1 to hit, to damage and on saves', { duration: lasting('round', 0, 1), bonuses: each(1, 'prayer', 'attack', 'damage', 'save') }),
  spell('ray-of-enfeeblement', 'Ray of Enfeeblement', 'wizard 2', 'Strength falls to 5, unless an item gives it', { duration: lasting('round', 0, 1), bonuses: [bonus('ability.strength', 5, { form: 'set', unless: ['magic-strength'] })] }),
  spell('remove-fear', 'Remove Fear', 'priest 1', '+4 on saves against magical fear', { duration: lasting('round', 10), bonuses: [bonus('save', 4, { when: 'fear' })] }),
  spell('slow', 'Slow', 'wizard 3', 'Halves movement and attacks. −4 to hit, and AC is 4 worse. It cancels Haste', {
    duration: lasting('round', 3, 1), traits: ['no-dexterity'], bonuses: [...times(0.5), ...each(-4, {}, 'attack', 'ac'), bonus('initiative', -2)] }),
]
