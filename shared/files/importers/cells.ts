// Numbers, scores and classes as a spreadsheet or Roll20 writes them.
import type { ClassLevel } from '../../model/character-base'
import { refuse } from '../../core/answer'
import { sum } from '../../core/explained'
import { idFromName } from '../../core/text'
import { MOST_XP } from '../../model/game'
import { classId, nameKey, type Names } from './names'
import type { Warn } from './picks'

export const quoted = (text: string): string => `“${text.length > 40 ? `${text.slice(0, 40)}…` : text}”`

export const isBlank = (text: string): boolean => /^(|#?n\/?a|none|[-–—?])$/i.test(text)

export function wholeNumber(text: string, label: string, min: number, max: number): number {
  const digits = text.normalize('NFKC').trim().replace('−', '-')
  const value = /^[+-]?\d+(\.\d+)?(e[+-]?\d+)?$/i.test(digits) ? Number(digits) : NaN
  if (Number.isInteger(value) && value >= min && value <= max) return value
  return refuse('bad-input', `${label} must be a whole number from ${min} to ${max}, not ${quoted(text)}.`)
}

export const percentileOf = (text: string): number =>
  text === '00' ? 100 : wholeNumber(text.replace(/%$/, ''), 'Exceptional Strength', 1, 100)

/** "14", or for Strength "18/76", "18[76]" and "18(00)". */
export function scoreOf(
  text: string,
  label: string,
  strength: boolean,
): { score: number; percentile?: number } {
  const exceptional = strength && /^18 ?[/[(] ?(\d{1,3})%? ?[\])]?$/.exec(text)
  if (exceptional) return { score: 18, percentile: percentileOf(exceptional[1]!) }
  return { score: wholeNumber(text, label, 1, 25) }
}

/** "12500", "12,500", "12.500", "12 500 xp" and "12.5k". Points are whole, so three digits after a mark are thousands. */
export function experienceOf(text: string): number {
  const figure = text.replace(/xp/i, '').trim()
  const [, inThousands] = /^(\d+(?:\.\d)?) ?k$/i.exec(figure) ?? []
  if (inThousands) return wholeNumber(`${inThousands}e3`, 'XP', 0, MOST_XP)
  const isGrouped = /^\d{1,3}([,. '’]\d{3})+$/.test(figure)
  return wholeNumber(isGrouped ? figure.replace(/\D/g, '') : figure, 'XP', 0, MOST_XP)
}

export function raceOf(text: string, idOf: Names, warn: Warn): string {
  const id = idOf(text)
  if (!id) warn(`The race ${quoted(text)} is not known. It is kept.`)
  return id ?? (idFromName(text) || text)
}

const OTHER_CLASS_NAMES = new Map([
  ['warrior', 'fighter'],
  ['wizard', 'mage'],
  ['magicuser', 'mage'],
  ['priest', 'cleric'],
  ['rogue', 'thief'],
])

export const adnd2eClassId: Names = (name) => classId(name) ?? OTHER_CLASS_NAMES.get(nameKey(name))

const partsOf = (text: string) => text.split(/[/,;&]/).map((part) => part.trim())

interface ClassRules {
  idOf: Names
  /** A character's level is the sum of its classes', so one figure cannot stand for each. */
  addUp?: boolean
}

/** "Fighter/Thief" with "3/4", or "Fighter 3 / Thief 4". The level is undefined where neither gives it. */
export function classesOf(
  names: string,
  levels: string,
  warn: Warn,
  { idOf, addUp }: ClassRules = { idOf: adnd2eClassId },
): Partial<ClassLevel>[] {
  const classes = partsOf(names)
    .filter(Boolean)
    .map((text) => {
      const [, name = text, ownLevel] = /^(\D+)(\d+)$/.exec(text) ?? []
      return { text, name, ownLevel }
    })
  const given = levels ? partsOf(levels) : []
  if (classes.length > 12) refuse('bad-input', 'A character has at most 12 classes.')
  const isTotal = given.length === 1 && classes.length > 1
  if (
    (given.length > 1 && given.length !== classes.length) ||
    /\d-\w|[a-z]-\d/i.test(levels) ||
    (addUp && isTotal && classes.some(({ ownLevel }) => !ownLevel))
  ) {
    refuse(
      'bad-input',
      `The level ${quoted(levels)} does not fit the class ${quoted(names)}. Give one for each class, as in 3/4. If the spreadsheet made it a date, format the column as text.`,
    )
  }
  const read = classes.map(({ text, name, ownLevel }, index) => {
    const id = idOf(name)
    if (!id) warn(`The class ${quoted(name.trim())} is not known. It is kept.`)
    const level = ownLevel ?? given[index] ?? given[0]
    return {
      id: id ?? (idFromName(name) || text),
      ...(level !== undefined && { level: wholeNumber(level, 'Level', 1, 30) }),
    }
  })
  const held = read.map(({ level = 0 }) => level)
  const expected = isTotal ? [addUp ? sum(held) : Math.max(...held)] : held
  if (classes.some(({ ownLevel }) => ownLevel) && given.some((each, i) => Number(each) !== expected[i]))
    warn(
      `The class ${quoted(names)} and the level ${quoted(levels)} disagree. The class is taken at its word.`,
    )
  return read
}

export function hitPointsOf(current: string, max: string): { max: number; damage?: number } | undefined {
  if (!current && !max) return undefined
  const most = wholeNumber(max || current, 'HP', 1, 10_000)
  if (!max || !current) return { max: most }
  return { max: most, damage: Math.max(0, most - wholeNumber(current, 'HP', -10_000, 10_000)) }
}
