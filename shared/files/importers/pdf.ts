import { PDFDocument } from '@cantoo/pdf-lib'
import { refuse } from '../../core/answer'

/** The JSON that one of Trailmark's own PDFs carries. */
export async function attachmentOf(bytes: Uint8Array): Promise<Uint8Array> {
  let attachments
  try {
    const pdf = await PDFDocument.load(bytes, { updateMetadata: false, throwOnInvalidObject: true })
    attachments = pdf.getAttachments()
  } catch {
    refuse('bad-input', 'This PDF is damaged, or locked with a password.')
  }
  return (
    attachments.find(({ name }) => name === 'trailmark.json')?.data ??
    refuse(
      'bad-input',
      'This PDF carries no Trailmark data. Only one exported by the desktop app does, and printing it to a new PDF drops the data. Ask for the JSON file.',
    )
  )
}
