import { setTimeout as sleep } from 'node:timers/promises'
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
/** A print that is still going so long after it was given up is stuck, and its window goes regardless. */
const STUCK_AFTER_MS = 10_000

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

/** The last PDF that each page was asked for. */
const lastPrint = new WeakMap<WebContents, Promise<Buffer>>()

function printed(page: WebContents, { paper }: PrintJob, tagged = true): Promise<Buffer> {
  const pdf = page.printToPDF({
    pageSize: paper,
    preferCSSPageSize: true,
    printBackground: true,
    generateTaggedPDF: tagged,
    generateDocumentOutline: tagged,
  })
  lastPrint.set(page, pdf)
  return pdf
}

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

const sheetsIn = ({ content }: PrintJob) =>
  1 + (content.format === 'trailmark/party' ? content.characters.length : 0)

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
  const page = hidden.webContents
  // Quitting closes every window, and the main one has yet to ask about this PDF.
  hidden.on('close', (event) => event.preventDefault())
  const stopped = new Promise<never>((_, reject) => {
    signal?.addEventListener('abort', () => reject(signal.reason))
    page.on('render-process-gone', (_, { reason }) => reject(new Error(`its page ${reason}`)))
  })
  try {
    return await Promise.race([hidden.loadURL(pageUrl('print.html')).then(() => use(page)), stopped])
  } catch (error) {
    throw new Error(`${failure}: ${(error as Error).message}`, { cause: error })
  } finally {
    // Electron 41 has one queue of PDFs. Destroying a window that is in it fails every later PDF, until a restart.
    const printEnded = Promise.allSettled([lastPrint.get(page)])
    void Promise.race([printEnded, sleep(STUCK_AFTER_MS, null, { ref: false })]).then(() => hidden.destroy())
  }
}

/** The sheets at which each window's share begins and ends. */
function sharesOf(sheets: number): [from: number, to: number][] {
  const windows = Math.max(2, Math.ceil(sheets / SHEETS_IN_A_WINDOW))
  const edge = (window: number) => Math.round((window * sheets) / windows)
  return Array.from({ length: windows }, (_, window) => [edge(window), edge(window + 1)])
}

/** How many pages there are is known only at the end, so their numbers are printed last and laid over them. */
async function pdfInParts(job: PrintJob, signal?: AbortSignal, onProgress?: OnProgress): Promise<Uint8Array> {
  const [joiner, sheets] = [pdfJoiner(), sheetsIn(job)]
  const shares = sharesOf(sheets)
  const ended = new AbortController()
  const stop = AbortSignal.any([ended.signal, signal ?? ended.signal])
  let done = 0

  async function printShare(page: WebContents, [from, end]: [number, number], take: (part: Buffer) => void) {
    await ask(page, 'prepareParts', { ...job, attachment: '' })
    for (; from < end; from += SHEETS_IN_A_PART) {
      const to = Math.min(end, from + SHEETS_IN_A_PART)
      await ask(page, 'renderPart', { from, to })
      take(await printed(page, job))
      stop.throwIfAborted()
      onProgress?.((done += to - from) / sheets)
      await ask(page, 'dropPart', null)
    }
  }

  async function printAllButLast() {
    for (const share of shares.slice(0, -1))
      await withPages((page) => printShare(page, share, joiner.add), NO_PDF, stop)
  }

  async function printLast(page: WebContents, earlier: Promise<void>) {
    const parts: Buffer[] = []
    await printShare(page, shares.at(-1)!, (part) => parts.push(part))
    await earlier
    parts.forEach(joiner.add)
    await ask(page, 'renderPageNumbers', joiner.pageCount())
    const attachment = { name: PDF_ATTACHMENT, description: ATTACHMENT_HINT, json: job.attachment }
    return joiner.end(await printed(page, job, false), attachment, CREATOR)
  }

  onProgress?.(0)
  const earlier = printAllButLast()
  // Two windows work at once, unless the party is so large that it has no memory to spare.
  if (shares.length > 2) await earlier
  const last = withPages((page) => printLast(page, earlier), NO_PDF, stop)
  const [, pdf] = await Promise.all([earlier, last]).finally(() => ended.abort())
  return pdf
}

export const renderPdf = (job: PrintJob, signal?: AbortSignal, onProgress?: OnProgress) =>
  sheetsIn(job) > SHEETS_IN_A_PART
    ? pdfInParts(job, signal, onProgress)
    : withPages((page) => wholePdf(page, job), NO_PDF, signal)

export const printOnPaper = (job: PrintJob, signal: AbortSignal) =>
  withPages((page) => draw(page, job).then(() => sendToPrinter(page, job)), 'Could not print', signal)
