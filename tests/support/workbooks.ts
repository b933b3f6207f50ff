import { strToU8, zipSync } from 'fflate'

const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
const LINKS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships'

const escaped = (text) => text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`)

/** `{ day }` is a date, as Excel counts days. */
function cellXml(value, place) {
  if (value === null || value === '') return ''
  if (typeof value === 'number') return `<c r="${place}"><v>${value}</v></c>`
  if (value.day) return `<c r="${place}" s="1"><v>${value.day}</v></c>`
  return `<c r="${place}" t="inlineStr"><is><t xml:space="preserve">${escaped(value)}</t></is></c>`
}

const rowsXml = (rows) =>
  rows
    .map((cells, above) => {
      const all = cells.map((value, left) => cellXml(value, String.fromCharCode(65 + left) + (above + 1)))
      return `<row r="${above + 1}">${all.join('')}</row>`
    })
    .join('')

/** The parts of an .xlsx file. Each sheet is rows of up to 26 cells, or the XML of its rows. */
export function workbookParts(sheets) {
  const each = (write) => Object.keys(sheets).map((name, before) => write(name, before + 1))
  const parts = {
    'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${LINKS}"><sheets>${each(
      (name, n) => `<sheet name="${escaped(name)}" sheetId="${n}" r:id="s${n}"/>`,
    ).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each(
      (_, n) => `<Relationship Id="s${n}" Type="${LINKS}/worksheet" Target="worksheets/sheet${n}.xml"/>`,
    ).join('')}<Relationship Id="f" Type="${LINKS}/styles" Target="styles.xml"/></Relationships>`,
    'xl/styles.xml': `<styleSheet ${MAIN}><cellXfs><xf numFmtId="0"/><xf numFmtId="16"/></cellXfs></styleSheet>`,
    ...Object.fromEntries(
      each((name, n) => [
        `xl/worksheets/sheet${n}.xml`,
        `<worksheet ${MAIN}><sheetData>${Array.isArray(sheets[name]) ? rowsXml(sheets[name]) : sheets[name]}</sheetData></worksheet>`,
      ]),
    ),
  }
  return Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)]))
}

export const workbook = (sheets) => zipSync(workbookParts(sheets))
