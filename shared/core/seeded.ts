/** Gives a face of a die with so many sides. */
export type DieSource = (sides: number) => number

/** The same seed and name always give the same faces, and no name's faces move another's (FNV-1a into Mulberry32). */
export function seededDice(seed: number, name: string): DieSource {
  let state = 0x811c9dc5
  for (const letter of `${seed} ${name}`) state = Math.imul(state ^ letter.charCodeAt(0), 0x01000193)
  return (sides) => {
    state = (state + 0x6d2b79f5) | 0
    let mixed = Math.imul(state ^ (state >>> 15), 1 | state)
    mixed = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed
    return 1 + Math.floor((((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32) * sides)
  }
}
