// A caster's spells on paper, with a box to tick for each casting.
import { plural, signed } from '@shared/core/text'
import type { SheetBase } from '@shared/model/sheet'
import type { Spellcasting, SpellLevel, SpellRow } from '@shared/model/spells/spellcasting'
import { joined, named, table, type Band, type Cell, type Column } from '../paper/blocks'

const MOST_BOXES = 40
const MOST_FREE_SLOTS = 12

const COLUMNS: Column[] = [
  { title: 'Spell', width: '35mm' },
  { title: 'What it does' },
  { title: 'Range', width: '17mm' },
  { title: 'Lasts', width: '20mm' },
  { title: 'Affects', width: '25mm' },
  { title: 'Save', width: '27mm' },
]

const boxes = (name: string, count: number, ticked: number): Cell => [
  { name, boxes: Math.max(0, Math.min(MOST_BOXES, count)), ticked },
]

function heading(
  { style }: Spellcasting,
  { level, total, room, reserved, dc, spent, takesEnergy }: SpellLevel,
) {
  const kept = reserved && `${reserved.apart ? ' + 1' : ', with 1'} for ${reserved.for}`
  const slots = takesEnergy
    ? `${plural(level, 'point')} of energy`
    : plural(total.value, 'slot') + (kept ?? '')
  return [
    boxes(joined([`Level ${level}`, slots, dc && `DC ${dc.value}`]), style === 'known' ? room : 0, spent),
  ]
}

const lineOf = (row: SpellRow, { style }: Spellcasting): Cell[] => [
  boxes(row.title, style === 'known' ? 0 : row.prepared, row.cast),
  row.effect ? { text: `${row.effect}.`, note: row.text } : row.text,
  row.range,
  row.duration,
  row.area,
  joined([row.save, row.dc && `DC\u00a0${row.dc.value}`], ', '),
]

/** A slot that is still free gets a line to write on. */
const freeLines = ({ style }: Spellcasting, { room, prepared }: SpellLevel): Cell[][] =>
  Array.from({ length: style === 'known' ? 0 : Math.min(MOST_FREE_SLOTS, room - prepared) }, () => [
    boxes('', 1, 0),
    ...COLUMNS.slice(1).map(() => ''),
  ])

function spellTable(casting: Spellcasting) {
  const { name, casterLevel, energy, failure, penetration, notes } = casting
  const levels = casting.levels.filter(({ room, spells }) => room || spells.length)
  return table(
    `${name} spells`,
    COLUMNS,
    [
      ...(energy ? [[boxes(`Spell energy ${energy.total.value}`, energy.total.value, energy.spent)]] : []),
      ...levels.flatMap((slots) => [
        heading(casting, slots),
        ...slots.spells.map((row) => lineOf(row, casting)),
        ...freeLines(casting, slots),
      ]),
    ],
    {
      aside: joined([
        casterLevel > 0 && `Caster level ${casterLevel}`,
        penetration && `${signed(penetration.value)} against spell resistance`,
        failure && `${failure.label} ${failure.chance.value}%`,
      ]),
      footnote: notes.join(' '),
      dense: true,
    },
  )
}

export const spellBands = ({ spellcasting }: SheetBase): Band[] =>
  spellcasting.map((each) => [spellTable(each)])

export const spellNumbers = ({ spellcasting }: SheetBase) =>
  spellcasting.flatMap(({ name, levels, energy }) => [
    named(`${name} spell energy`, energy && energy.total),
    ...levels.flatMap(({ level, total, dc }) => [
      named(`${name} spells of level ${level}`, total),
      named(`DC of ${name.toLowerCase()} spells`, dc),
    ]),
  ])
