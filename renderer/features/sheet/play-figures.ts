// What a game puts on the Play tab, as plain data. The tab only draws it.
import type { Explained } from '@shared/core/explained'
import type { CheckChoice } from '@shared/model/procedure'

export interface PlayNumber {
  /** Its full name, which no other number of the tab has. */
  label: string
  /** What stands beside it. */
  caption?: string
  number: Explained
  withSign?: boolean
  suffix?: string
  shown?: string
  lowerIsBetter?: boolean
  roll?: CheckChoice
}

/** A number with lesser ones under it: a card of the top row, or an ability. */
export interface PlayTile {
  main: PlayNumber
  under?: PlayNumber[]
  note?: string
}

export interface PlayRow {
  name: string
  note?: string
  /** More about it, for the pointer. */
  hint?: string
  tags?: { text: string; tone?: 'good' | 'warn' }[]
  /** A number among its words. */
  lesser?: PlayNumber
  chance?: number | null
  main?: PlayNumber
  /** What follows the main number, as the later attacks of a round do. */
  after?: string
  damage?: PlayNumber
  /** For a row that has no number to click. */
  roll?: CheckChoice | null
}

export interface PlaySection {
  title: string
  aside?: string
  rows: PlayRow[]
  /** Its rows are only a name and a number, so two fit on a line. */
  short?: boolean
  /** At its foot: lesser numbers, and checks that have none. */
  also?: PlayNumber[]
  checks?: (CheckChoice & { label: string })[]
}

export interface PlayFigures {
  cards: PlayTile[]
  saves: PlayNumber[]
  /** What the saves gain against some dangers only. */
  saveNotes: string[]
  abilities: PlayTile[]
  sections: PlaySection[]
}

export const ammunitionTags = (left: number | null): NonNullable<PlayRow['tags']> =>
  left === null ? [] : [{ text: `${left || 'None'} left`, ...(!left && { tone: 'warn' }) }]

export const numbersOn = ({ cards, saves, abilities, sections }: PlayFigures): PlayNumber[] => [
  ...[...cards, ...abilities].flatMap(({ main, under = [] }) => [main, ...under]),
  ...saves,
  ...sections.flatMap(({ rows, also = [] }) => [
    ...rows.flatMap(({ lesser, main, damage }) => [lesser, main, damage].flatMap((each) => each ?? [])),
    ...also,
  ]),
]
