// The print page. The shell hands it a job, waits, and prints what it has drawn.
import { h, render } from 'vue'
import type { PrintJob } from '@shared/host/types'
import { printedCharacter } from './character'
import { fillPages, pageName, pageStyles } from './pages'
import { printedParty } from './party'
import PrintedSheet from './PrintedSheet.vue'
import './print.css'

declare global {
  interface Window {
    renderForPrint(job: PrintJob): Promise<void>
  }
}

const FACES = ['400 1em Inter', '600 1em Inter', '700 1em Alegreya']

const root = document.getElementById('pages')!
const paperStyle = document.head.appendChild(document.createElement('style'))

window.renderForPrint = async ({ content, houseRules = {}, paper }) => {
  const sheets =
    content.format === 'trailmark/party' ? printedParty(content) : [printedCharacter(content, houseRules)]
  // A print dialog names its file after the title.
  document.title = sheets[0]!.name + (sheets.some(({ forGm }) => forGm) ? ' (GM)' : '')
  paperStyle.textContent = pageStyles(paper, sheets)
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
