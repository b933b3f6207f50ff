import { objectsOf, refTo, type PdfObject } from './objects'

/** Writes a PDF as its objects come, so that only their bytes are kept. */
export function pdfWriter() {
  const chunks = [Buffer.from('%PDF-1.7\n%\xd3\xeb\xe9\xe1\n', 'latin1')]
  const starts: number[] = []
  let [length, last] = [chunks[0]!.length, 0]

  function write(objects: Iterable<[number, PdfObject]>): void {
    const pieces: string[] = []
    for (const [number, { text, stream }] of objects) {
      const piece = `${number} 0 obj\n${text}${stream?.toString('latin1') ?? ''}\nendobj\n`
      starts[number] = length
      length += piece.length
      pieces.push(piece)
    }
    chunks.push(Buffer.from(pieces.join(''), 'latin1'))
  }

  return {
    write,
    /** A number for an object that is written later. */
    reserve: () => ++last,
    /** Writes a new object, and gives the reference to it. */
    add(object: PdfObject): string {
      write([[++last, object]])
      return refTo(last)
    },
    /** Another PDF's objects, under numbers that are free here. */
    read(pdf: Buffer) {
      const part = objectsOf(pdf, last)
      last += part.count
      return part
    },
    end(trailer: string): Uint8Array {
      const rows = Array.from({ length: last + 1 }, (_, number) =>
        starts[number] ? `${String(starts[number]).padStart(10, '0')} 00000 n \n` : '0000000000 65535 f \n',
      )
      const ending = `trailer\n<</Size ${rows.length}\n${trailer}>>\nstartxref\n${length}\n%%EOF\n`
      return Buffer.concat([...chunks, Buffer.from(`xref\n0 ${rows.length}\n${rows.join('')}${ending}`)])
    },
  }
}

export type PdfWriter = ReturnType<typeof pdfWriter>
