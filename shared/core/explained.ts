/** Where a line's figure comes from. */
export const SOURCE = {
  sheet: 'Character sheet',
  list: 'Survival list',
  handbook: 'Player’s Handbook',
  guide: 'Dungeon Master Guide',
  srd: 'SRD 3.5',
  d20Survival: 'd20 Survival',
  midnight: 'MIDNIGHT',
  fanGenerators: 'MIDNIGHT, by fan generators',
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
  /** Of one type, only the best bonus and the worst penalty count. */
  type?: string
  /** It counts only in this situation. */
  situation?: string
  /** Why it does not count. */
  reason?: string
}

export type IgnoredLine = Line & { reason: string }
export type SituationalLine = Line & { situation: string }

/** A number that is the sum of its lines, so the two cannot disagree. */
export interface Explained {
  value: number
  lines: Line[]
  /** Bonuses that lost. */
  ignored?: IgnoredLine[]
  /** Bonuses that a check offers as ticks. */
  situational?: SituationalLine[]
  /** Present where the character can adjust this number by hand. */
  key?: string
  /** For a number of one item: the key that stays with that item, whatever its name and place. */
  itemKey?: string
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

const ADDING_TYPES = ['dodge', 'circumstance']

/** The stacking rule. It holds whichever way is better, since each sign keeps its largest line. */
function stacked(lines: Line[]): Line[] {
  return lines.map((own, place) => {
    if (!own.type || ADDING_TYPES.includes(own.type) || own.reason || own.situation) return own
    const beats = (other: Line, its: number) =>
      other.type === own.type &&
      !other.reason &&
      !other.situation &&
      other.amount * own.amount > 0 &&
      (Math.abs(other.amount) - Math.abs(own.amount) || place - its) > 0
    return lines.some(beats) ? { ...own, reason: `does not stack: ${typeInWords(own.type)}` } : own
  })
}

export const typeInWords = (type: string): string => type.replaceAll('-', ' ').replace('armor', 'armour')

export function explained(...maybeLines: MaybeLine[]): Explained {
  const number: Explained = { value: 0, lines: [] }
  for (const each of stacked(maybeLines.filter(Boolean) as Line[])) {
    if (each.reason) (number.ignored ??= []).push(each as IgnoredLine)
    else if (each.situation) (number.situational ??= []).push(each as SituationalLine)
    else {
      number.lines.push(each)
      number.value += each.amount
    }
  }
  return number
}

/** Every line, counted or not, for a number that builds on this one. */
export const partsOf = ({ lines, ignored = [], situational = [] }: Explained): Line[] => [
  ...lines,
  ...ignored,
  ...situational,
]

export const plus = (number: Explained, ...more: MaybeLine[]): Explained =>
  explained(...partsOf(number), ...more)

/** For a number that is better when lower, as 2e's Armour Class is. */
export const lowering = (lines: Line[]): Line[] => lines.map((each) => ({ ...each, amount: 0 - each.amount }))

/** Brings a number to `value` with one more line: a halving, a cap, a floor. */
export const broughtTo = (number: Explained, value: number, label: string, source: Source): Explained =>
  plus(number, lineIfAny(label, value - number.value, source))

/** Every explained number anywhere in a sheet. */
export function numbersIn(part: unknown): Explained[] {
  if (typeof part !== 'object' || part === null) return []
  return 'lines' in part ? [part as Explained] : Object.values(part).flatMap(numbersIn)
}
