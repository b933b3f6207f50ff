// Playwright drives only its own build of Firefox, so Puppeteer drives the system's.
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { unzipSync } from 'fflate'
import puppeteer from 'puppeteer-core'
import { browserPath, expect, pdfText, test } from './support'

const PRINTED = 'printed.pdf'

/** It prints and downloads into the folder without asking. */
const launchFirefox = (folder: string) =>
  puppeteer.launch({
    browser: 'firefox',
    executablePath: browserPath('FIREFOX', 'firefox-esr', 'firefox'),
    defaultViewport: { width: 1360, height: 860 },
    extraPrefsFirefox: {
      'browser.download.folderList': 2,
      'browser.download.dir': folder,
      'print.always_print_silent': true,
      print_printer: 'Mozilla Save to PDF',
      'print.printer_Mozilla_Save_to_PDF.print_to_file': true,
      'print.printer_Mozilla_Save_to_PDF.print_to_filename': join(folder, PRINTED),
    },
  })

/** Waits for a file to have the mark that ends it. */
async function finished(folder: string, ending: string, mark: string) {
  const path = () => join(folder, readdirSync(folder).find((name) => name.endsWith(ending)) ?? ending)
  await expect
    .poll(() => existsSync(path()) && readFileSync(path()).includes(mark), { timeout: 60_000 })
    .toBe(true)
  return path()
}

test('in Firefox, a GM keeps a note, rolls, prints marked pages and hands out sheets', async ({
  address,
  folder,
  errors,
}) => {
  const browser = await launchFirefox(folder)
  try {
    const page = await browser.newPage()
    page.on('pageerror', (error) => errors.push(String(error)))
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()))
    const click = (text: string, within = 'main') =>
      page.locator(`${within} button::-p-text(${text})`).click()
    const field = (label: string) => page.locator(`::-p-aria([name="${label}"][role="textbox"])`)
    const textOf = (selector: string) => () =>
      page.$eval(selector, (found) => found.innerText).catch(() => '')

    await page.goto(address)
    await click('Sample 2e party')
    await click('Brenna', 'nav')
    await expect.poll(textOf('h1')).toContain('Brenna')
    await click('Notes', '[role=tablist]')
    await field('Notes').fill('Afraid of eels')
    await field('GM’s notes').fill('Heir to the drowned king')
    await click('Proficiencies', '[role=tablist]')
    await page.locator('[aria-label="Roll Tracking"]').click()
    await click('Roll d20', 'aside')
    await expect.poll(textOf('aside')).toMatch(/Success|Failure/)
    await expect.poll(textOf('[data-testid=save-status]')).toBe('Saved')

    await page.reload()
    await click('Export')
    await page.locator('dialog [type=checkbox]').click()
    await click('Print', 'dialog')
    const pages = pdfText(await finished(folder, PRINTED, '%%EOF'))
      .split('\f')
      .slice(0, -1)
    expect(pages.join()).toMatch(/Afraid of eels[^]*Heir to the drowned king/)
    for (const [index, text] of pages.entries())
      expect(text).toContain(`copy: not for players · page ${index + 1} of ${pages.length}`)

    await click('Ashwood Company', 'nav')
    await click('Hand out sheets')
    await click('Save 5 sheets', 'dialog')
    const files = unzipSync(readFileSync(await finished(folder, '.zip', 'PK\x05\x06')))
    const sheets = Object.values(files).map((bytes) => Buffer.from(bytes).toString())
    expect(sheets.filter((sheet) => sheet.includes('Afraid of eels'))).toHaveLength(1)
    expect(sheets.join()).not.toContain('drowned king')
  } finally {
    await browser.close()
  }
})
