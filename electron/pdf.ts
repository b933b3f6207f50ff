import { BrowserWindow, session, type Session, type WebContents } from 'electron'
import type { PrintJob } from '@shared/host/types'
import { PDF_ATTACHMENT } from './frozen-names'
import { pdfJoiner } from './pdf-parts/join'
import { LOCKED_DOWN, pageUrl, secureSession } from './security'

type OnProgress = (share: number) => void

const NO_PDF = 'Could not make the PDF'
const CREATOR = 'Trailmark'
const ATTACHMENT_HINT = 'Open this PDF in Trailmark to import it.'
/** Chromium needs about 10 MB for each sheet that it prints at once. */
const SHEETS_IN_A_PART = 11
/** A window keeps some of that memory, so a new one takes over. */
const SHEETS_IN_A_WINDOW = 3 * SHEETS_IN_A_PART

let printSession: Session | undefined

/** In memory and apart, so that the print page has neither the database nor the window's zoom. */
function sessionForPrinting(): Session {
  if (!printSession) secureSession((printSession = session.fromPartition('print')))
  return printSession
}

/** The data goes as a string to parse, so that users' text is never read as code. */
const ask = (page: WebContents, name: string, data: unknown) =>
  page.executeJavaScript(`window.${name}(JSON.parse(${JSON.stringify(JSON.stringify(data))}))`)

const draw = (page: WebContents, job: PrintJob) => ask(page, 'renderForPrint', { ...job, attachment: '' })

const printed = (page: WebContents, { paper }: PrintJob, tagged = true) =>
  page.printToPDF({
    pageSize: paper,
    preferCSSPageSize: true,
    printBackground: true,
    generateTaggedPDF: tagged,
    generateDocumentOutline: tagged,
  })

async function wholePdf(page: WebContents, job: PrintJob): Promise<Uint8Array> {
  await draw(page, job)
  const [pages, { PDFDocument }] = await Promise.all([printed(page, job), import('@cantoo/pdf-lib')])
  const pdf = await PDFDocument.load(pages, { updateMetadata: false })
  pdf.setCreator(CREATOR)
  await pdf.attach(Buffer.from(job.attachment), PDF_ATTACHMENT, {
    mimeType: 'application/json',
    description: ATTACHMENT_HINT,
  })
  return pdf.save()
}

const isLarge = ({ content }: PrintJob) =>
  content.format === 'trailmark/party' && content.characters.length >= SHEETS_IN_A_PART

/** False if the user cancelled in the system's dialog. */
const sendToPrinter = (page: WebContents, { paper }: PrintJob) =>
  new Promise<boolean>((resolve, reject) =>
    page.print({ pageSize: paper, printBackground: true }, (sent, reason) => {
      if (sent || /cancel/i.test(reason)) resolve(sent)
      else reject(new Error(`the system says “${reason}”. Check the printer, or save a PDF instead.`))
    }),
  )

async function withPages<T>(
  use: (page: WebContents) => Promise<T>,
  failure: string,
  signal?: AbortSignal,
): Promise<T> {
  signal?.throwIfAborted()
  const hidden = new BrowserWindow({
    show: false,
    webPreferences: {
      ...LOCKED_DOWN,
      session: sessionForPrinting(),
      backgroundThrottling: false,
      additionalArguments: ['--js-flags=--expose-gc'],
    },
  })
  // Quitting closes every window, and the main one has yet to ask about this PDF.
  hidden.on('close', (event) => event.preventDefault())
  const stopped = new Promise<never>((_, reject) => {
    signal?.addEventListener('abort', () => reject(signal.reason))
    hidden.webContents.on('render-process-gone', (_, { reason }) => reject(new Error(`its page ${reason}`)))
  })
  try {
    return await Promise.race([
      hidden.loadURL(pageUrl('print.html')).then(() => use(hidden.webContents)),
      stopped,
    ])
  } catch (error) {
    throw new Error(`${failure}: ${(error as Error).message}`, { cause: error })
  } finally {
    hidden.destroy()
  }
}

/** How many pages there are is known only at the end, so their numbers are printed last and laid over them. */
async function pdfInParts(job: PrintJob, signal?: AbortSignal, onProgress?: OnProgress): Promise<Uint8Array> {
  const joiner = pdfJoiner()
  let done = 0

  /** Gives the PDF, if this window gets to its end. */
  async function goOn(page: WebContents): Promise<Uint8Array | undefined> {
    const sheets: number = await ask(page, 'prepareParts', { ...job, attachment: '' })
    const last = Math.min(sheets, done + SHEETS_IN_A_WINDOW)
    for (; done < last; done += SHEETS_IN_A_PART) {
      onProgress?.(done / sheets)
      await ask(page, 'renderPart', { from: done, to: done + SHEETS_IN_A_PART })
      joiner.add(await printed(page, job))
      await ask(page, 'dropPart', null)
    }
    if (done < sheets) return undefined
    onProgress?.(1)
    await ask(page, 'renderPageNumbers', joiner.pageCount())
    const attachment = { name: PDF_ATTACHMENT, description: ATTACHMENT_HINT, json: job.attachment }
    return joiner.end(await printed(page, job, false), attachment, CREATOR)
  }

  let pdf: Uint8Array | undefined
  while (!pdf) pdf = await withPages(goOn, NO_PDF, signal)
  return pdf
}

export const renderPdf = (job: PrintJob, signal?: AbortSignal, onProgress?: OnProgress) =>
  isLarge(job)
    ? pdfInParts(job, signal, onProgress)
    : withPages((page) => wholePdf(page, job), NO_PDF, signal)

export const printOnPaper = (job: PrintJob, signal: AbortSignal) =>
  withPages((page) => draw(page, job).then(() => sendToPrinter(page, job)), 'Could not print', signal)
