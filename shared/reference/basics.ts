// The rules that a newcomer asks about, and that belong to no list.
import type { System } from '../model/character'
import { entry, type ReferenceEntry } from './entry'

const rule = (system: System | null, id: string, title: string, text: string) =>
  entry('rule', id, { system, title, text })

// prettier-ignore
export const BASICS: ReferenceEntry[] = [
  rule('d20', 'cross-class', 'Class and cross-class skills', 'A rank costs 1 skill point in a skill of the class that is being raised, and 2 in any other. Ranks stop at level + 3, or half of that in a skill of none of the character’s classes.'),
  rule('d20', 'take-10', 'Taking 10', 'With no threat or distraction, count the die as 10 instead of rolling it.'),
  rule('d20', 'd20-stacking', 'Stacking bonuses', 'Of two bonuses of one type, only the better counts. Dodge, circumstance and untyped bonuses add up, unless they come from the same thing.'),
  rule('d20', 'd20-dying', 'Disabled, dying and dead', 'Disabled at 0 hit points, dying from −1, and dead at −10. Nonlethal damage that equals the hit points left staggers, and more knocks out.'),
  rule('adnd2e', 'thac0', 'THAC0', 'The roll needed to hit Armour Class 0. Take the foe’s Armour Class from it to get the roll for that foe. Lower is better in both.'),
  rule('adnd2e', 'slots', 'Proficiency slots', 'A class group gives weapon and nonweapon slots at first level, and one more every few levels. A proficiency costs its slots, and each further slot spent on it adds 1 to its target.'),
  rule('adnd2e', 'adnd2e-dying', 'Dying and dead', 'Dead at 0 hit points. With the house rule for it, unconscious and dying from 0, and dead at −10.'),
  rule(null, 'rest', 'Rest', 'Eight hours of sleep heal 1 hit point in 2e, and 1 a level in d20. Spells and daily uses return, and a point of each damaged ability.'),
]
