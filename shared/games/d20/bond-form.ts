import { ask, type FormField } from '../../model/form'
import { CREATURES } from './content/creatures'

const gain = (name: string, label: string) => ask.number(name, label, 0, 100, { optional: true })

export const BOND_FIELD: FormField = ask.part(
  'bond',
  'Brings a companion that grows',
  { steps: [{ level: 1 }] },
  [
    ask.rows('steps', 'What it has gained in all', 'step', { level: 1 }, [
      ask.number('level', 'From level', 1, 30),
      gain('hitDice', 'hit dice'),
      gain('naturalArmor', 'natural armour'),
      gain('strength', 'Strength'),
      gain('dexterity', 'Dexterity'),
      gain('speed', 'speed'),
      gain('tricks', 'tricks'),
      ask.number('intelligence', 'Intelligence becomes', 1, 60, { optional: true }),
      ask.plain('words', 'gives', 'New special qualities'),
    ]),
    ask.rows('kinds', 'Its usual kinds', 'kind', { creature: 'wolf' }, [
      ask.choice(
        'creature',
        'Animal',
        CREATURES.map(({ id, name }) => ({ value: id, label: name })),
      ),
      ask.number('behind', 'levels behind', 0, 29, { optional: true }),
      ask.plain('bonuses', 'bonuses', 'Its gift to its owner'),
    ]),
    ask.plain('flag', 'byPicks', 'Counts the times that it is picked, in place of levels'),
    ask.plain('flag', 'sharesSaves', 'Uses its owner’s base saves where better'),
    ask.plain('flag', 'sharesBody', 'Has half its owner’s hit points, and the owner’s base attack'),
  ],
  { inWords: () => 'Its figures are on its owner’s Build tab' },
)
