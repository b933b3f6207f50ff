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

async function print(page: WebContents, { attachment, ...job }: PrintJob): Promise<Uint8Array> {
  await page.loadURL(pageUrl('print.html'))
  // As a string to parse, so that users' text is never read as code.
  const literal = JSON.stringify(JSON.stringify({ ...job, attachment: '' }))
  await page.executeJavaScript(`window.renderForPrint(JSON.parse(${literal}))`)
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
  await pdf.attach(Buffer.from(attachment), PDF_ATTACHMENT, {
    mimeType: 'application/json',
    description: 'Open this PDF in Trailmark to import it.',
  })
  return pdf.save()
}

export async function renderPdf(job: PrintJob, signal?: AbortSignal): Promise<Uint8Array> {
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
    return await Promise.race([print(hidden.webContents, job), stopped])
  } catch (error) {
    throw new Error(`Could not make the PDF: ${(error as Error).message}`, { cause: error })
  } finally {
    hidden.destroy()
  }
}
