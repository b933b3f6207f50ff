// The paper: its size, its footers, and the ruled lines that fill what is left of each side.
import type { Paper } from '@shared/host/types'
import { joined, shortened, type Printed } from '../paper/blocks'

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
    body { width: ${MILLIMETRES[paper].width - 2 * MARGIN.side}mm; --rule-height: ${RULE_MM}mm; --blank-height: ${BLANK_ROW_MM}mm; }
    ${sheets.map((sheet, index) => `@page ${pageName(index)} { @bottom-left { content: ${cssString(footerOf(sheet))}; } }`).join('\n')}`
}

/** Gives up to half of the spare room to the lists that grow in play. Returns what it took. */
function lengthenLists(side: HTMLElement, spareMm: number): number {
  const bands = [...side.querySelectorAll('.band:has(.blank)')]
  const rows = Math.min(MOST_BLANK_ROWS, Math.floor(spareMm / 2 / BLANK_ROW_MM / bands.length))
  for (const band of bands) {
    const blank = band.querySelector('.blank')!
    for (const body of band.querySelectorAll('tbody'))
      body.append(...Array.from({ length: rows }, () => blank.cloneNode(true)))
  }
  return bands.length && bands.length * rows * BLANK_ROW_MM
}

function rule(pencil: HTMLElement, spareMm: number): void {
  const lines = Math.floor((spareMm - PENCIL_TITLE_MM) / RULE_MM)
  if (lines < 1) return
  pencil.hidden = false
  pencil.append(...Array.from({ length: lines }, () => document.createElement('p')))
}

/**
 * A side that fits one page gets that page to itself, ruled to the foot.
 * After one that does not, the sheet runs on, so that no page is left nearly empty.
 */
export function fillPages(root: HTMLElement, paper: Paper): void {
  const pageMm = MILLIMETRES[paper].height - MARGIN.top - MARGIN.bottom - SLACK_MM
  // Every height is read before any is changed, or each change would lay out the whole document again.
  const sheets = [...root.querySelectorAll('.sheet')].map((sheet) =>
    [...sheet.querySelectorAll<HTMLElement>('.side')].map((side) => ({
      side,
      spareMm: pageMm - side.offsetHeight / PIXELS_A_MM,
    })),
  )
  for (const sides of sheets) {
    for (const { side, spareMm } of sides) {
      if (spareMm < 0) break
      side.classList.add('whole-page')
      rule(side.querySelector('.pencil')!, spareMm - lengthenLists(side, spareMm))
    }
  }
}
