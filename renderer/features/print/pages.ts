// The paper: its size, its footers, and the ruled lines that fill what is left of each page.
import type { Paper } from '@shared/host/types'
import { joined, shortened, type Printed } from '../paper/blocks'
import { runsOf } from './page-breaks'

const MILLIMETRES: Record<Paper, { width: number; height: number }> = {
  A4: { width: 210, height: 297 },
  Letter: { width: 215.9, height: 279.4 },
}
const MARGIN = { top: 12, side: 13, bottom: 15 }
const PIXELS_A_MM = 96 / 25.4
const FOOTER_LETTERS = 70

/** A ruled line's height, and what is kept clear in case print lays out a little taller than the screen. */
const RULE_MM = 6.5
const SLACK_MM = 4
const BLANK_ROW_MM = 6
const MOST_BLANK_ROWS = 10
const PENCIL_TITLE_MM = 9.5

/** Firefox and Safari print nothing in a page's margins, so there the footer's words head the page itself. */
const HEADING_MM = 'CSSMarginRule' in window ? 0 : 5

export const pageName = (index: number): string => `sheet-${index}`

const footerOf = ({ name, forGm }: Printed): string =>
  joined([shortened(name, FOOTER_LETTERS), forGm && 'GM’s copy: not for players'])

/** Escaped, so that a name cannot close the string and go on as CSS. */
const cssString = (text: string) => `"${CSS.escape(text)}"`

export function pageStyles(paper: Paper, sheets: Printed[]): string {
  const footer = 'font: 7.5pt Inter, sans-serif; color: #444; vertical-align: middle;'
  return `
    @page {
      size: ${paper};
      margin: ${MARGIN.top}mm ${MARGIN.side}mm ${MARGIN.bottom}mm;
      @bottom-left { ${footer} }
      @bottom-right { ${footer} white-space: nowrap; content: "Trailmark · page " counter(page) " of " counter(pages); }
    }
    body { width: ${MILLIMETRES[paper].width - 2 * MARGIN.side}mm; --rule-height: ${RULE_MM}mm; --blank-height: ${BLANK_ROW_MM}mm; --heading-height: ${HEADING_MM}mm; }
    ${sheets.map((sheet, index) => `@page ${pageName(index)} { @bottom-left { content: ${cssString(footerOf(sheet))}; } }`).join('\n')}`
}

/** Hidden and not removed, so that a long name leaves them room. */
export const WITHOUT_NUMBERS = '@page { @bottom-right { visibility: hidden; } }'

/** Gives up to half of the spare room to the lists that grow in play. Returns what it took. */
function lengthenLists(onPage: HTMLElement[], spareMm: number): number {
  const bands = onPage.filter((band) => band.querySelector('.blank'))
  const rows = Math.min(MOST_BLANK_ROWS, Math.floor(spareMm / 2 / BLANK_ROW_MM / bands.length))
  for (const band of bands) {
    const blank = band.querySelector('.blank')!
    for (const body of band.querySelectorAll('tbody'))
      body.append(...Array.from({ length: rows }, () => blank.cloneNode(true)))
  }
  return bands.length && bands.length * rows * BLANK_ROW_MM
}

function ruleAfter(last: HTMLElement, model: HTMLElement, spareMm: number): void {
  const lines = Math.floor((spareMm - PENCIL_TITLE_MM) / RULE_MM)
  if (lines < 1) return
  const pencil = Object.assign(model.cloneNode(true) as HTMLElement, { hidden: false })
  pencil.append(...Array.from({ length: lines }, () => document.createElement('p')))
  last.after(pencil)
}

/** The first band's height has the sheet's heading in it. */
function measured(sheet: HTMLElement, pageMm: number) {
  const bands = [...sheet.querySelectorAll<HTMLElement>('.side > .band')]
  const edges = [
    sheet.getBoundingClientRect().top,
    ...bands.map((band) => band.getBoundingClientRect().bottom),
  ]
  const sizes = bands.map((band, place) => ({
    height: (edges[place + 1]! - edges[place]!) / PIXELS_A_MM / pageMm,
    startsSide: band.parentElement !== bands[place - 1]?.parentElement,
  }))
  return {
    bands,
    sizes,
    header: sheet.querySelector('header')!,
    pencil: sheet.querySelector<HTMLElement>('.pencil')!,
  }
}

function headPages(firsts: HTMLElement[], sheet: Printed, numbered: boolean): void {
  for (const [index, first] of firsts.entries()) {
    const heading = document.createElement('p')
    heading.className = index ? 'running starts-page' : 'running'
    heading.textContent = joined([footerOf(sheet), numbered && `page ${index + 1} of ${firsts.length}`])
    first.classList.remove('starts-page')
    first.before(heading)
  }
}

/** Shares each sheet out among its pages, and rules what is left of each page to its foot. */
export function fillPages(root: HTMLElement, paper: Paper, printed: Printed[]): void {
  const pageMm = MILLIMETRES[paper].height - MARGIN.top - MARGIN.bottom - SLACK_MM - HEADING_MM
  // Every height is read before any is changed, or each change would lay out the whole document again.
  const sheets = [...root.querySelectorAll<HTMLElement>('.sheet')].map((sheet) => measured(sheet, pageMm))
  for (const [index, { bands, sizes, pencil, header }] of sheets.entries()) {
    const runs = runsOf(sizes)
    for (const { from, to, spare, runsOn } of runs) {
      const own = bands.slice(from, to)
      if (from) own[0]!.classList.add('starts-page')
      // How much of a page is left after a break within a band is only a guess.
      if (!runsOn) ruleAfter(own.at(-1)!, pencil, spare * pageMm - lengthenLists(own, spare * pageMm))
    }
    if (!HEADING_MM) continue
    const firsts = [header, ...runs.slice(1).map(({ from }) => bands[from]!)]
    // Where the browser makes a break of its own, the pages cannot be counted.
    headPages(firsts, printed[index]!, !runs.some(({ runsOn }) => runsOn))
  }
}
