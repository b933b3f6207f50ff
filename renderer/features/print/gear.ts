import { nameFromId, plural, signed } from '@shared/core/text'
import { contentFor, gameOf, sheetOf } from '@shared/games'
import { bonusesInWords } from '@shared/house-rules/describe'
import type { Bonus } from '@shared/model/bonus'
import type { Character } from '@shared/model/character'
import type { Content } from '@shared/model/definitions/content'
import type { Game } from '@shared/model/game'
import { COIN_KINDS, weightOf, withPowers } from '@shared/model/gear/carrying'
import { COIN_NAMES } from '@shared/model/gear/coins'
import type { Item } from '@shared/model/gear/item'
import type { HouseRules } from '@shared/model/house-rules'
import { amount, joined, table, type Band, type Cell, type Column, type Table } from '../paper/blocks'

const traitsOf = ({ quality, ac, armorBonus }: Pick<Item, 'quality' | 'ac' | 'armorBonus'>) => [
  quality && quality !== 'sound' && nameFromId(quality),
  ac !== undefined && `AC ${amount(ac)}`,
  armorBonus !== undefined && `Improves AC by ${armorBonus}`,
]

function itemRow(item: Item, game: Game, content: Content): Cell[] {
  const { name, plus, worn, stowed, note, secret, charges, quantity = 1 } = item
  const inWords = (bonuses?: Bonus[]) => bonusesInWords(bonuses, game, content)
  return [
    {
      text: name,
      note: joined([
        !!plus && !name.includes(signed(plus)) && signed(plus),
        worn && 'Worn',
        stowed && 'Stowed, not carried',
        ...traitsOf(item),
        inWords(withPowers(item, content).bonuses),
        charges !== undefined && plural(charges, 'charge'),
        note,
      ]),
      secret: secret && joined([...traitsOf(secret), inWords(secret.bonuses), secret.note]),
    },
    amount(quantity),
    item.weight ? amount(weightOf(item)) : '',
  ]
}

const GEAR_COLUMNS: Column[] = [
  { title: 'Item' },
  { title: 'No.', kind: 'small-figure', width: '14mm' },
  { title: 'Pounds', kind: 'small-figure', width: '15mm' },
]
const PENCIL_ROWS = 3

export function gearBands(character: Character, rules: HouseRules, loads: string): Band[] {
  const { gear = [], coins } = character
  const [{ weight }, game] = [sheetOf(character, rules), gameOf(character)]
  const rows = gear.map((item) => itemRow(item, game, contentFor(character, rules)))
  const eachSide = Math.ceil((rows.length + PENCIL_ROWS) / 2)
  const half = (title: string, own: Cell[][], more: Partial<Table> = {}) =>
    table(title, GEAR_COLUMNS, own, { ...more, blankRows: eachSide - own.length })
  const kinds = COIN_KINDS.filter((kind) => !game.gear.rareCoins.includes(kind) || coins?.[kind])
  return [
    [
      half('Gear', rows.slice(0, eachSide), { aside: `${amount(weight.value)} lb carried`, footnote: loads }),
      half('More gear', rows.slice(eachSide)),
    ],
    [
      table(
        'Coins',
        kinds.map((kind) => ({ title: COIN_NAMES[kind], kind: 'small-figure' })),
        [kinds.map((kind) => (coins?.[kind] ? amount(coins[kind]) : ''))],
      ),
    ],
  ]
}
