import { capitalised, numeral, signed } from '@shared/core/text'
import type { CharacterBase } from '@shared/model/character-base'
import type { CompanionRow } from '@shared/model/companion-rows'
import type { Game } from '@shared/model/game'
import { kindOf, numbersOf, speedsOf, strikeName } from '../companions/figures'
import { joined, named, table, type Band } from '../paper/blocks'
import type { PlayNumber } from '../sheet/play-figures'

const figure = ({ number, withSign }: PlayNumber) => (withSign ? signed : numeral)(number.value)
const inWords = (numbers: PlayNumber[]) => numbers.map((each) => `${each.caption} ${figure(each)}`).join(', ')

export function companionBand(row: CompanionRow, { companions }: CharacterBase, game: Game): Band {
  const { max, ac, movement, initiative, abilities, saves, skills, attacks } = numbersOf(row, game)
  const { current, state } = row.hitPoints
  const figures = [ac, movement, ...(initiative ? [initiative] : []), ...saves]
  const strikes = row.attacks.map(
    (attack, place) =>
      `${strikeName(attack)}, ${game.travel.toHit(attacks[place]!.hit.number.value)} (${joined([attack.damage, attack.plus], ' and ')})`,
  )
  const { note } = companions!.find(({ uid }) => uid === row.uid) ?? {}
  return [
    table(
      row.name,
      [
        { title: 'Hit points', kind: 'figure', width: '16mm' },
        { title: 'Now', kind: 'small-figure', width: '24mm' },
        ...figures.map(({ caption }) => ({ title: caption!, kind: 'figure' as const, width: '14mm' })),
        { title: 'Attacks' },
      ],
      [
        [
          figure(max),
          {
            text: '',
            note:
              current === max.number.value ? '' : joined([`${numeral(current)} when printed`, state], ', '),
          },
          ...figures.map(figure),
          strikes.join('; '),
        ],
      ],
      {
        aside: capitalised(joined([row.role ?? 'Companion', row.size, kindOf(row)])),
        footnote: joined([
          inWords(abilities),
          inWords(skills),
          capitalised([...speedsOf(row), ...row.specials].join(', ')),
          note,
        ]),
      },
    ),
  ]
}

/** For the list of manual adjustments. */
export function companionNumbers(row: CompanionRow, game: Game) {
  const { attacks, ...others } = numbersOf(row, game)
  return [...Object.values(others).flat(), ...attacks.flatMap(({ hit, damage }) => [hit, damage])].flatMap(
    (each) => (each ? [named(each.label, each.number)] : []),
  )
}
