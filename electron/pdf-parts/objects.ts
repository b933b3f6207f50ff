// Chromium's PDFs as numbered objects, read no further than joining them needs.
// A tagged page has some 300 objects. pdf-lib would parse each, which takes as long as printing them.

/** Text is Latin-1, so that each letter is one byte. A stream runs from its keyword to its end. */
export interface PdfObject {
  text: string
  stream?: Buffer
}

export const refTo = (number: number): string => `${number} 0 R`

function found(text: string, pattern: RegExp): string {
  const value = pattern.exec(text)?.[1]
  if (value === undefined) throw new Error('its pages came in a form that cannot be joined')
  return value
}

/** Chromium starts a line with each key but the first, and never breaks a line within a string. */
const entry = (key: string, value: string) => new RegExp(`(?:^<<|\\n)/${key} ${value}`)

export const has = ({ text }: PdfObject, key: string): boolean => entry(key, '').test(text)

/** A whole number, or that of the object referred to. */
export const numberAt = ({ text }: PdfObject, key: string): number =>
  Number(found(text, entry(key, '(\\d+)')))

export const listAt = ({ text }: PdfObject, key: string): string => found(text, entry(key, '\\[([^\\]]*)\\]'))

export const refsAt = (object: PdfObject, key: string): number[] =>
  [...listAt(object, key).matchAll(/(\d+) 0 R/g)].map(([, number]) => Number(number))

/** For a key that is absent, or holds a reference, a number or a name. */
export function set(object: PdfObject, key: string, value: string): void {
  object.text = has(object, key)
    ? object.text.replace(
        entry(key, '(\\d+ 0 R|/?\\w+)'),
        (whole, old) => whole.slice(0, -old.length) + value,
      )
    : `${object.text.slice(0, -2)}\n/${key} ${value}>>`
}

/** Strings are matched too, so that a name such as "Unit 1 0 R" is passed over. */
const STRING_OR_REF = /\((?:\\.|[^\\)])*\)|(\d+) 0 R/g

/** Every object, numbered on from `after`. */
export function objectsOf(pdf: Buffer, after: number) {
  const renumbered = (text: string) =>
    text.replace(STRING_OR_REF, (whole, number) => (number ? refTo(after + Number(number)) : whole))
  const tableAt = Number(found(pdf.subarray(-40).toString('latin1'), /startxref\s+(\d+)/))
  const table = pdf.toString('latin1', tableAt)
  const trailer = { text: renumbered(found(table, /^xref\n0 [^t]*trailer\n([^]*>>)/)) }
  const starts = [...table.matchAll(/^(\d{10}) 00000 n/gm)]
    .map(([, start], index) => ({ number: after + index + 1, start: Number(start) }))
    .sort((a, b) => a.start - b.start)

  const objects = new Map<number, PdfObject>()
  for (const [index, { number, start }] of starts.entries()) {
    const whole = pdf.toString('latin1', start, starts[index + 1]?.start ?? tableAt)
    const [from, to] = [whole.indexOf('\n') + 1, whole.lastIndexOf('\nendobj')]
    const keyword = whole.indexOf(' stream\n')
    objects.set(number, {
      text: renumbered(whole.slice(from, keyword < 0 ? to : keyword)),
      ...(keyword >= 0 && { stream: pdf.subarray(start + keyword, start + to) }),
    })
  }
  const get = (number: number) => objects.get(number)!
  /** Leaves it out of the joined file. */
  function take(number: number): PdfObject {
    const object = get(number)
    objects.delete(number)
    return object
  }
  const pagesUnder = (number: number): number[] =>
    has(get(number), 'Kids') ? refsAt(get(number), 'Kids').flatMap(pagesUnder) : [number]
  return { objects, count: starts.length, trailer, get, take, pagesUnder }
}

export const streamOf = (entries: string, bytes: Buffer): PdfObject => ({
  text: `<<${entries}/Length ${bytes.length}>>`,
  stream: Buffer.concat([Buffer.from(' stream\n'), bytes, Buffer.from('\nendstream')]),
})
