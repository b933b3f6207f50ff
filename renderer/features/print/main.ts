// The print page. The shell hands it a job, waits, and prints what it has drawn.
import { h, render } from 'vue'
import type { Paper, PrintJob } from '@shared/host/types'
import type { Printed } from '../paper/blocks'
import { hasSecrets, printedCharacter } from './character'
import { fillPages, pageName, pageStyles, WITHOUT_NUMBERS } from './pages'
import { printedParty } from './party'
import PrintedSheet from './PrintedSheet.vue'
import './print.css'

declare global {
  interface Window {
    renderForPrint(job: PrintJob): Promise<void>
    /** For a job that is printed a few sheets at a time. */
    prepareParts(job: PrintJob): void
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

/** A party's own pages are its first sheet. */
function sheetsOf({ content, houseRules = {} }: PrintJob, from = 0, to = Infinity): Printed[] {
  const [members, rules] =
    content.format === 'trailmark/party' ? [content.characters, content.houseRules ?? {}] : [[], houseRules]
  const sheets = [content, ...members]
    .slice(from, to)
    .map((each) => (each.format === 'trailmark/party' ? printedParty(each) : printedCharacter(each, rules)))
  // A print dialog names its file after the title.
  if (!from) document.title = sheets[0]!.name + (sheets[0]!.forGm || members.some(hasSecrets) ? ' (GM)' : '')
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
  window.renderPart = ({ from, to }) => draw(sheetsOf(job, from, to), job.paper, WITHOUT_NUMBERS)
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
}
