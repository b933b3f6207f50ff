import { fileName, fileNamer, OWN_EXTENSION } from '@shared/files/file-name'
import { sizeRefusal } from '@shared/host/incoming'
import type { HandedSheet, PrintJob } from '@shared/host/types'

type PrintPage = Window & { renderForPrint?(job: PrintJob): Promise<void> }

const DOWNLOAD_START_MS = 60_000

export function download(name: string, content: string | Uint8Array): string {
  const link = document.createElement('a')
  const blob = new Blob([content as BlobPart], { type: 'application/octet-stream' })
  link.download = fileName(name)
  const tooLarge = sizeRefusal(link.download, blob.size)
  if (tooLarge) throw new Error(`${tooLarge} It was not saved, since it could not be opened again.`)
  link.href = URL.createObjectURL(blob)
  link.click()
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_START_MS)
  return link.download
}

/** One download, since browsers block a page that starts several. */
export async function downloadSheets(
  name: string,
  sheets: HandedSheet[],
  signal: AbortSignal,
): Promise<string | null> {
  const { strToU8, zipSync } = await import('fflate')
  if (signal.aborted) return null
  const named = fileNamer(OWN_EXTENSION)
  const files = sheets.map((sheet) => [named(sheet.name), strToU8(sheet.job.attachment)] as const)
  return download(fileName(name, 'zip'), zipSync(Object.fromEntries(files)))
}

/** Kept until the next print, since some browsers return from `print()` with the dialog still open. */
let frame: HTMLIFrameElement | undefined

export async function print(job: PrintJob, signal: AbortSignal): Promise<boolean> {
  frame?.remove()
  const own = (frame = document.createElement('iframe'))
  own.src = 'print.html'
  own.title = 'Pages to print'
  own.tabIndex = -1
  own.ariaHidden = 'true'
  // Out of sight, but laid out: a frame that is not displayed loads no fonts.
  own.style.cssText = 'position: fixed; top: 0; left: -300vw; width: 210mm; height: 297mm; border: 0'
  await new Promise((loaded) => {
    own.onload = loaded
    document.body.append(own)
  })
  const page = own.contentWindow as PrintPage | null
  if (!page?.renderForPrint) throw new Error('Could not load the print page. Is Trailmark still running?')
  await page.renderForPrint(JSON.parse(JSON.stringify(job)))
  if (signal.aborted) return false
  // Browsers name the PDF after the tab.
  const { title } = document
  document.title = page.document.title
  page.print()
  document.title = title
  return true
}
