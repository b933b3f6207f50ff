// The print page. The shell hands it a job, waits, and prints what it has drawn.
import { h, render } from 'vue'
import type { Paper, PrintJob } from '@shared/host/types'
import type { Printed } from '../paper/blocks'
import { printedCharacter } from './character'
import { fillPages, pageName, pageStyles, WITHOUT_NUMBERS } from './pages'
import { printedParty } from './party'
import PrintedSheet from './PrintedSheet.vue'
import './print.css'

declare global {
  interface Window {
    renderForPrint(job: PrintJob): Promise<void>
    /** For a job that is printed a few sheets at a time. Gives the number of sheets. */
    prepareParts(job: PrintJob): number
    /** With no page numbers. */
    renderPart(range: { from: number; to: number }): Promise<void>
    /** Frees its memory now. Left to itself, Chromium lets hundreds of megabytes pile up. */
    dropPart(): void
    /** So many pages, empty but for their numbers. */
    renderPageNumbers(pages: number): void
  }
}

const FACES = ['400 1em Inter', '600 1em Inter', '700 1em Alegreya']

const root = document.getElementById('pages')!
const paperStyle = document.head.appendChild(document.createElement('style'))

function sheetsOf({ content, houseRules = {} }: PrintJob): Printed[] {
  const sheets =
    content.format === 'trailmark/party' ? printedParty(content) : [printedCharacter(content, houseRules)]
  // A print dialog names its file after the title.
  document.title = sheets[0]!.name + (sheets.some(({ forGm }) => forGm) ? ' (GM)' : '')
  return sheets
}

async function draw(sheets: Printed[], paper: Paper, moreStyles = ''): Promise<void> {
  paperStyle.textContent = pageStyles(paper, sheets) + moreStyles
  render(
    h(
      'main',
      sheets.map((sheet, index) => h(PrintedSheet, { sheet, style: { page: pageName(index) } })),
    ),
    root,
  )

  // Asked for by name, since a footer's letters start no download of their own.
  const letters = [...new Set(root.textContent)].join('')
  await Promise.all([
    ...FACES.map((face) => document.fonts.load(face, letters)),
    // A damaged portrait is left out. It does not stop the sheet.
    ...[...document.images].map((image) => image.decode().catch(() => image.remove())),
  ])
  await document.fonts.ready
  fillPages(root, paper, sheets)
}

window.renderForPrint = (job) => draw(sheetsOf(job), job.paper)

window.prepareParts = (job) => {
  const sheets = sheetsOf(job)
  window.renderPart = ({ from, to }) => draw(sheets.slice(from, to), job.paper, WITHOUT_NUMBERS)
  window.dropPart = () => {
    render(null, root)
    // The old layout holds on to its elements until there is a new one.
    root.getBoundingClientRect()
    globalThis.gc?.()
  }
  window.renderPageNumbers = (pages) => {
    paperStyle.textContent = pageStyles(job.paper, [])
    const empty = () => h('div', { class: 'sheet', style: { height: '1mm' } })
    render(h('main', Array.from({ length: pages }, empty)), root)
  }
  return sheets.length
}
