import {
  decodePDFRawStream,
  PDFArray,
  PDFDict,
  PDFDocument,
  PDFHexString,
  PDFName,
  PDFRawStream,
  PDFString,
} from '@cantoo/pdf-lib'
import { refuse } from '../../core/answer'
import { LIMITS } from '../../core/limits'
import { refuseKind } from '../unread-kinds'

const CHUNK = 2 ** 20

const inside = (dict: PDFDict | undefined, key: string) => dict?.lookupMaybe(PDFName.of(key), PDFDict)

/** The library's own `getAttachments` unpacks every attachment, however large. This stops just past the limit. */
function unpacked(packed: PDFRawStream): Uint8Array {
  const stream = decodePDFRawStream(packed)
  let size = 0
  while (size <= LIMITS.fileBytes && stream.getBytes(CHUNK).length) size += CHUNK
  stream.reset()
  return stream.getBytes(size) as Uint8Array
}

function attached(pdf: PDFDocument, name: string): Uint8Array | undefined {
  const pairs = inside(inside(pdf.catalog, 'Names'), 'EmbeddedFiles')?.lookupMaybe(
    PDFName.of('Names'),
    PDFArray,
  )
  for (let index = 0; pairs && index < pairs.size(); index += 2) {
    if (pairs.lookup(index, PDFString, PDFHexString).decodeText() !== name) continue
    const stream = inside(pairs.lookup(index + 1, PDFDict), 'EF')?.lookup(PDFName.of('F'))
    if (stream instanceof PDFRawStream) return unpacked(stream)
  }
  return undefined
}

/** Its pages hold pictures, and no letters. */
function isScan(pdf: PDFDocument): boolean {
  const kinds = pdf.context.enumerateIndirectObjects().map(([, object]) => {
    const dict = object instanceof PDFRawStream ? object.dict : object instanceof PDFDict ? object : undefined
    return ['Type', 'Subtype'].map((key) => dict?.get(PDFName.of(key)))
  })
  const has = (kind: string) => kinds.flat().includes(PDFName.of(kind))
  return has('Image') && !has('Font')
}

/** The JSON that one of Trailmark's own PDFs carries. */
export async function attachmentOf(bytes: Uint8Array): Promise<Uint8Array> {
  let attachment, scanned
  try {
    const pdf = await PDFDocument.load(bytes, { updateMetadata: false, throwOnInvalidObject: true })
    if (!pdf.catalog) throw new Error('No catalogue')
    attachment = attached(pdf, 'trailmark.json')
    scanned = !attachment && isScan(pdf)
  } catch {
    refuse('bad-input', 'This PDF is damaged, or locked with a password.')
  }
  if (scanned)
    refuseKind(
      'a scanned PDF',
      'It holds only pictures of pages. Type the character in, or ask for its file.',
    )
  return (
    attachment ??
    refuse(
      'bad-input',
      'This PDF carries no Trailmark data. Only one exported by the desktop app does, and printing it to a new PDF drops the data. Ask for the JSON file.',
    )
  )
}
