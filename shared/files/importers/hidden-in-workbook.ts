// What a workbook hides. The library that reads its cells does not tell.

export interface Hiding {
  sheet: boolean
  /** Both count from 1. */
  hidesRow(number: number): boolean
  hidesColumn(number: number): boolean
}

type Attributes = Partial<Record<string, string>>

const ATTRIBUTE = /(?:\w+:)?(\w+)\s*=\s*(?:"([^"<]*)"|'([^'<]*)')/g

/** The attributes of each tag of this name, without their prefixes. */
function tagsIn(xml: string, name: string): Attributes[] {
  const tag = new RegExp(
    `<(?:\\w+:)?${name}(?=[\\s/>])((?:\\s+[\\w:]{1,50}\\s*=\\s*(?:"[^"<]*"|'[^'<]*'))*)`,
    'g',
  )
  return Array.from(xml.matchAll(tag), ([, attributes]) =>
    Object.fromEntries(Array.from(attributes!.matchAll(ATTRIBUTE), ([, key, a, b]) => [key, a ?? b])),
  )
}

const isHidden = ({ hidden }: Attributes) => hidden === '1' || hidden === 'true'

/** A sheet has no more. */
const MOST_COLUMNS = 16_384

function hiddenWithin(xml: string): Omit<Hiding, 'sheet'> {
  const rows = new Set<number>()
  let number = 0
  for (const row of tagsIn(xml, 'row')) {
    number = Number(row.r ?? number + 1)
    if (isHidden(row)) rows.add(number)
  }
  const columns = new Uint8Array(MOST_COLUMNS + 1)
  for (const { min, max } of tagsIn(xml, 'col').filter(isHidden))
    columns.fill(1, Number(min), Number(max) + 1)
  return { hidesRow: (row) => rows.has(row), hidesColumn: (column) => columns[column] === 1 }
}

/** For each sheet, in order. */
export function hidingIn(parts: Map<string, Uint8Array>): Hiding[] {
  const xmlOf = (path: string) => new TextDecoder().decode(parts.get(path))
  const paths = new Map(
    tagsIn(xmlOf('xl/_rels/workbook.xml.rels'), 'Relationship').map(({ Id, Target = '' }) => [
      Id,
      Target.startsWith('/') ? Target.slice(1) : `xl/${Target}`,
    ]),
  )
  return tagsIn(xmlOf('xl/workbook.xml'), 'sheet').map(({ id, state }) => ({
    sheet: state === 'hidden' || state === 'veryHidden',
    ...hiddenWithin(xmlOf(paths.get(id) ?? '')),
  }))
}
