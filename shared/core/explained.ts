/** Where a line's figure comes from. */
export const SOURCE = {
  sheet: 'Character sheet',
  list: 'Survival list',
  handbook: 'Player’s Handbook',
  guide: 'Dungeon Master Guide',
  srd: 'SRD 3.5',
  d20Survival: 'd20 Survival',
  midnight: 'MIDNIGHT',
  ruling: 'Trailmark ruling',
  standIn: 'Stand-in, not the book’s',
  unconfirmed: 'Unconfirmed figure',
  houseRule: 'House rule',
  gm: 'The GM’s call',
  adjustment: 'Manual adjustment',
} as const
export type Source = (typeof SOURCE)[keyof typeof SOURCE]

export interface Line {
  label: string
  amount: number
  source: Source
}

/** A number that is the sum of its lines, so the two cannot disagree. */
export interface Explained {
  value: number
  lines: Line[]
  /** Present where the character can adjust this number by hand. */
  key?: string
}

/** Lets a sum list its conditions in place: `poorLight && line(…)`. */
export type MaybeLine = Line | false | null | undefined

// Adding 0 turns −0 into 0, which JSON could not tell apart.
export const line = (label: string, amount: number, source: Source): Line => ({
  label,
  amount: amount + 0,
  source,
})

/** A line that is left out when it changes nothing. */
export const lineIfAny = (label: string, amount: number, source: Source): Line | null =>
  amount === 0 ? null : line(label, amount, source)

export const sum = (amounts: readonly number[]): number =>
  amounts.reduce((total, amount) => total + amount, 0)

export const hundredths = (amount: number): number => Math.round(amount * 100) / 100

export function explained(...maybeLines: MaybeLine[]): Explained {
  const lines = maybeLines.filter((each): each is Line => Boolean(each))
  return { value: sum(lines.map((each) => each.amount)), lines }
}

export const plus = (number: Explained, ...more: MaybeLine[]): Explained =>
  explained(...number.lines, ...more)

/** Brings a number to `value` with one more line: a halving, a cap, a floor. */
export const broughtTo = (number: Explained, value: number, label: string, source: Source): Explained =>
  plus(number, lineIfAny(label, value - number.value, source))
