import Papa from 'papaparse'

const PIP = {
  Name: 'Pip',
  Race: 'Halfling',
  Class: 'Thief',
  Level: 5,
  Str: 8,
  Dex: 17,
  Con: 12,
  Int: 11,
  Wis: 10,
  Cha: 13,
}

/** A spreadsheet with a row for each argument: Pip the thief, but for those cells. */
export const csv = (...changes) => Papa.unparse(changes.map((change) => ({ ...PIP, ...change })))
