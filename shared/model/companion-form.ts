import { ask, optionsFor, type FormField } from './form'
import { SIZES } from './size'

/** The fields of a stat block that every game has, under this game's names. `more` stand before the last. */
export const companionFields = (
  words: { movement: string; toHit: string },
  usualToHit: number,
  more: FormField[] = [],
): FormField[] => [
  ask.choice('size', 'Size', optionsFor(SIZES)),
  ask.plain('text', 'hitDice', 'Hit dice'),
  ask.number('hitPoints', 'Hit points', 1, 10_000),
  ask.number('ac', 'Armour Class', -10, 100),
  ask.number('movement', words.movement, 1, 200),
  ask.number('food', 'Rations a day', 0, 100, { step: 'any' }),
  ask.number('water', 'Gallons a day', 0, 100, { step: 'any' }),
  ask.rows('attacks', 'Attacks', 'strike', { name: 'bite', count: 1, toHit: usualToHit, damage: '1d4' }, [
    ask.plain('text', 'name', 'With'),
    ask.number('count', 'How many', 1, 20),
    ask.number('toHit', words.toHit, -20, 100),
    ask.plain('text', 'damage', 'Damage'),
  ]),
  ...more,
  ask.plain('words', 'qualities', 'Special qualities'),
]
