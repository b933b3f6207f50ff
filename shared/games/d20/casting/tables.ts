// The SRD's spells a day and spells known. Each word is a class level, and each digit a spell level, from level 0.
import type { D20Casting } from '../../../model/d20/definitions'

/** Undefined at a spell level that is out of reach. A 0 is within reach, for bonus spells alone. */
type Row = (number | undefined)[]

const rows = (words: string): Row[] =>
  words.split(/\s+/).map((word) => [...word].map((digit) => (digit === '-' ? undefined : Number(digit))))

// prettier-ignore
const SLOTS: Record<D20Casting['table'], Row[]> = {
  bard: rows(`2 30 31 320 331 332 3320 3331 3332 33320
    33331 33332 333320 433331 443332 4443320 4444331 4444432 4444443 4444444`),
  cleric: rows(`31 42 421 532 5321 5332 64321 64332 644321 644332
    6544321 6544332 65544321 65544332 655544321 655544332 6555544321 6555544332 6555554433 6555554444`),
  paladin: rows(`- - - -0 -0 -1 -1 -10 -10 -11
    -110 -111 -111 -2110 -2111 -2211 -2221 -3221 -3332 -3333`),
  sorcerer: rows(`53 64 65 663 664 6653 6664 66653 66664 666653
    666664 6666653 6666664 66666653 66666664 666666653 666666664 6666666653 6666666664 6666666666`),
  wizard: rows(`31 42 421 432 4321 4332 44321 44332 444321 444332
    4444321 4444332 44444321 44444332 444444321 444444332 4444444321 4444444332 4444444433 4444444444`),
  adept: rows(`31 31 32 320 321 321 332 3320 3321 3321
    3332 33320 33321 33321 33332 333320 333321 333321 333332 333332`),
}

// prettier-ignore
const KNOWN = {
  bard: rows(`4 52 63 632 643 643 6442 6443 6443 64442
    64443 64443 644442 644443 644443 6544442 6554443 6555443 6555544 6555554`),
  sorcerer: rows(`42 52 53 631 642 7421 7532 85321 85432 954321
    955432 9554321 9554432 95544321 95544432 955444321 955444332 9554443321 9554443332 9554443333`),
}

/** The last row holds past level 20. */
const rowFor = (table: Row[], level: number) => table[Math.min(level, table.length) - 1]!

export const slotsAt = ({ table }: D20Casting, level: number): Row => rowFor(SLOTS[table], level)

/** A class with any slots but a bard's knows as many spells as a sorcerer. */
export const knownAt = ({ table }: D20Casting, level: number): Row =>
  rowFor(table === 'bard' ? KNOWN.bard : KNOWN.sorcerer, level)
