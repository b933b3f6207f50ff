/** A table read by score or level. Each row holds from its number up to the next row's. */
export type Bands<T> = readonly [readonly [from: number, value: T], ...(readonly [from: number, value: T])[]]

/** Below the first row, the first row holds. */
export const lookUp = <T>(bands: Bands<T>, score: number): T =>
  (bands.findLast(([from]) => score >= from) ?? bands[0])[1]
