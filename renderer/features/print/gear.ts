import type { Character } from '@shared/model/character'
import type { SheetBase } from '@shared/model/sheet'
import { nameFromId, signed } from '@shared/core/text'
import { COIN_KINDS, weightOf } from '@shared/model/gear/carrying'
import { COIN_NAMES } from '@shared/model/gear/coins'
import type { Item } from '@shared/model/gear/item'
import { amount, joined, table, type Band, type Cell, type Column, type Table } from '../paper/blocks'

const traitsOf = ({ quality, ac, armorBonus }: Pick<Item, 'quality' | 'ac' | 'armorBonus'>) => [
  quality && quality !== 'sound' && nameFromId(quality),
  ac !== undefined && `AC ${amount(ac)}`,
  armorBonus !== undefined && `Improves AC by ${armorBonus}`,
]

function itemRow(item: Item): Cell[] {
  const { name, plus, worn, stowed, note, secret, quantity = 1 } = item
  return [
    {
      text: name,
      note: joined([
        !!plus && signed(plus),
        worn && 'Worn',
        stowed && 'Stowed, not carried',
        ...traitsOf(item),
        note,
      ]),
      secret: secret && joined([...traitsOf(secret), secret.note]),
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

export function gearBands(
  { gear = [], coins, system }: Character,
  { weight }: SheetBase,
  loads: string,
): Band[] {
  const rows = gear.map(itemRow)
  const eachSide = Math.ceil((rows.length + PENCIL_ROWS) / 2)
  const half = (title: string, own: Cell[][], more: Partial<Table> = {}) =>
    table(title, GEAR_COLUMNS, own, { ...more, blankRows: eachSide - own.length })
  const kinds = COIN_KINDS.filter((kind) => kind !== 'ep' || system === 'adnd2e' || coins?.ep)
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
