import { BrowserWindow, session, type Session, type WebContents } from 'electron'
import type { PrintJob } from '@shared/host/types'
import { PDF_ATTACHMENT } from './frozen-names'
import { LOCKED_DOWN, pageUrl, secureSession } from './security'

let printSession: Session | undefined

/** In memory and apart, so that the print page has neither the database nor the window's zoom. */
function sessionForPrinting(): Session {
  if (!printSession) secureSession((printSession = session.fromPartition('print')))
  return printSession
}

async function draw(page: WebContents, job: PrintJob): Promise<void> {
  await page.loadURL(pageUrl('print.html'))
  // As a string to parse, so that users' text is never read as code.
  const literal = JSON.stringify(JSON.stringify({ ...job, attachment: '' }))
  await page.executeJavaScript(`window.renderForPrint(JSON.parse(${literal}))`)
}

async function pdfOf(page: WebContents, job: PrintJob): Promise<Uint8Array> {
  const [pages, { PDFDocument }] = await Promise.all([
    page.printToPDF({
      pageSize: job.paper,
      preferCSSPageSize: true,
      printBackground: true,
      generateTaggedPDF: true,
      generateDocumentOutline: true,
    }),
    import('@cantoo/pdf-lib'),
  ])
  const pdf = await PDFDocument.load(pages, { updateMetadata: false })
  pdf.setCreator('Trailmark')
  await pdf.attach(Buffer.from(job.attachment), PDF_ATTACHMENT, {
    mimeType: 'application/json',
    description: 'Open this PDF in Trailmark to import it.',
  })
  return pdf.save()
}

/** False if the user cancelled in the system's dialog. */
const sendToPrinter = (page: WebContents, { paper }: PrintJob) =>
  new Promise<boolean>((resolve, reject) =>
    page.print({ pageSize: paper, printBackground: true }, (sent, reason) => {
      if (sent || /cancel/i.test(reason)) resolve(sent)
      else reject(new Error(`the system says “${reason}”. Check the printer, or save a PDF instead.`))
    }),
  )

async function withPages<T>(
  job: PrintJob,
  use: (page: WebContents, job: PrintJob) => Promise<T>,
  failure: string,
  signal?: AbortSignal,
): Promise<T> {
  signal?.throwIfAborted()
  const hidden = new BrowserWindow({
    show: false,
    webPreferences: { ...LOCKED_DOWN, session: sessionForPrinting(), backgroundThrottling: false },
  })
  // Quitting closes every window, and the main one has yet to ask about this PDF.
  hidden.on('close', (event) => event.preventDefault())
  const stopped = new Promise<never>((_, reject) => {
    signal?.addEventListener('abort', () => reject(signal.reason))
    hidden.webContents.on('render-process-gone', (_, { reason }) => reject(new Error(`its page ${reason}`)))
  })
  try {
    return await Promise.race([
      draw(hidden.webContents, job).then(() => use(hidden.webContents, job)),
      stopped,
    ])
  } catch (error) {
    throw new Error(`${failure}: ${(error as Error).message}`, { cause: error })
  } finally {
    hidden.destroy()
  }
}

export const renderPdf = (job: PrintJob, signal?: AbortSignal) =>
  withPages(job, pdfOf, 'Could not make the PDF', signal)

export const printOnPaper = (job: PrintJob, signal: AbortSignal) =>
  withPages(job, sendToPrinter, 'Could not print', signal)
