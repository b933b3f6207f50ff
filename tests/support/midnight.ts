import { readFileSync } from 'node:fs'
import { plain } from './bonuses'

/** A Dorn with nothing, whose scores give nothing. `classes` reads "fighter 2, rogue 1". */
export const hero = (classes = 'fighter 1', more = {}) =>
  plain('d20', {
    setting: 'midnight',
    race: 'dorn',
    classes: classes
      .split(', ')
      .map((each) => each.split(' '))
      .map(([id, level]) => ({ id, level: Number(level) })),
    ...more,
  })

export const pick = (of, id, specialty?) => ({ of, id, specialty })

export const skillOf = (sheet, id) => sheet.skills.find((each) => each.id === id)

/** The rows of one of the tables in tests/fixtures/midnight/. */
export const tableRows = (name) =>
  readFileSync(`tests/fixtures/midnight/${name}.tsv`, 'utf8')
    .trim()
    .split('\n')
    .slice(1)
    .map((line) => line.split('\t'))

/** "Shout, Greater" and "Greater shout" are one name, in either spelling. */
export const nameKey = (name) =>
  name
    .toLowerCase()
    .replace(/^(.*), (\w+)$/, '$2 $1')
    .replace(/[^a-z\d]/g, '')
    .replaceAll('our', 'or')
    .replaceAll('ise', 'ize')
