// One PDF from several of Chromium's, with their tags and bookmarks.
import { deflateSync } from 'node:zlib'
import { has, listAt, numberAt, refsAt, refTo, set, streamOf, type PdfObject } from './objects'
import { pdfWriter, type PdfWriter } from './writer'

type Part = ReturnType<PdfWriter['read']>
type Numbered = [number: number, object: PdfObject]

export interface Attachment {
  /** Both are plain ASCII, with no brackets. */
  name: string
  description: string
  json: string
}

const listOf = (numbers: number[]) => `[${numbers.map(refTo).join(' ')}]`

/** The tags, by which a screen reader finds its way. */
function tagJoiner(file: PdfWriter) {
  const [root, document] = [file.reserve(), file.reserve()]
  const [parts, idLists, parents]: [number[], number[], string[]] = [[], [], []]
  let keys = 0
  return {
    add({ objects, get, take }: Part, catalog: PdfObject) {
      // A cell names its column's heading by an id, which must not recur in another part.
      const prefix = `(part${String(parts.length).padStart(4, '0')}node`
      for (const object of objects.values()) {
        if (/^<<\/(Type \/StructElem|Limits)/.test(object.text))
          object.text = object.text.replaceAll('(node', prefix)
        else if (has(object, 'StructParents'))
          set(object, 'StructParents', String(keys + numberAt(object, 'StructParents')))
      }
      const own = take(numberAt(catalog, 'StructTreeRoot'))
      const top = numberAt(own, 'K')
      set(get(top), 'S', '/Part')
      set(get(top), 'P', refTo(document))
      parts.push(top)
      if (has(own, 'IDTree')) idLists.push(...refsAt(take(numberAt(own, 'IDTree')), 'Kids'))
      const pairs = listAt(take(numberAt(own, 'ParentTree')), 'Nums')
      parents.push(pairs.replace(/(\d+) (\d+ 0 R)/g, (_, key, ref) => `${keys + Number(key)} ${ref}`))
      keys += numberAt(own, 'ParentTreeNextKey')
    },
    end(): string {
      const trees = `/ParentTree <</Nums [${parents.join(' ')}]>> /IDTree <</Kids ${listOf(idLists)}>>`
      file.write([
        [document, { text: `<</Type /StructElem /S /Document /P ${refTo(root)} /K ${listOf(parts)}>>` }],
        [
          root,
          { text: `<</Type /StructTreeRoot /K ${refTo(document)} /ParentTreeNextKey ${keys} ${trees}>>` },
        ],
      ])
      return refTo(root)
    },
  }
}

function bookmarkJoiner(file: PdfWriter) {
  const root = file.reserve()
  const tops: Numbered[] = []
  let count = 0
  return {
    add({ take }: Part, catalog: PdfObject) {
      if (!has(catalog, 'Outlines')) return
      const own = take(numberAt(catalog, 'Outlines'))
      count += numberAt(own, 'Count')
      for (let number = numberAt(own, 'First'); number;) {
        const top = take(number)
        tops.push([number, top])
        number = has(top, 'Next') ? numberAt(top, 'Next') : 0
      }
    },
    end(): string {
      const refs = tops.map(([number]) => refTo(number))
      for (const [index, [, top]] of tops.entries()) {
        const links = { Parent: refTo(root), Prev: refs[index - 1], Next: refs[index + 1] }
        for (const [key, ref] of Object.entries(links)) if (ref) set(top, key, ref)
      }
      const ends = refs.length ? `/First ${refs[0]} /Last ${refs.at(-1)} /Count ${count}` : ''
      file.write([...tops, [root, { text: `<</Type /Outlines ${ends}>>` }]])
      return refTo(root)
    },
  }
}

/** Draws each page of `overlay` over the page in the same place, marked as no part of the text. */
function layOver(file: PdfWriter, pages: Numbered[], overlay: Buffer): void {
  const { objects, trailer, get, take, pagesUnder } = file.read(overlay)
  const layers = pagesUnder(numberAt(get(numberAt(trailer, 'Root')), 'Pages')).map(take)
  if (layers.length !== pages.length) throw new Error('its pages could not be numbered')
  const before = file.add(streamOf('', Buffer.from('q\n')))
  const after = file.add(streamOf('', Buffer.from('\nQ /Artifact BMC /Overlay Do EMC')))
  for (const [index, [, page]] of pages.entries()) {
    const layer = layers[index]!
    const form = numberAt(layer, 'Contents')
    set(get(form), 'Subtype', '/Form')
    set(get(form), 'BBox', `[${listAt(layer, 'MediaBox')}]`)
    set(get(form), 'Resources', /\/Resources ([^]*)\n\/MediaBox/.exec(layer.text)![1]!)
    const named = `/XObject <</Overlay ${refTo(form)}`
    page.text = page.text.includes('/XObject <<')
      ? page.text.replace('/XObject <<', `${named} `)
      : page.text.replace('/Resources <<', `/Resources <<${named}>>\n`)
    set(page, 'Contents', `[${before} ${refTo(numberAt(page, 'Contents'))} ${after}]`)
  }
  file.write([...objects].filter(([, { text }]) => !/^<<\/(Type \/(Pages|Catalog)|Title)/.test(text)))
}

function attach(file: PdfWriter, { name, description, json }: Attachment): string {
  const bytes = Buffer.from(json)
  const entries = `/Type /EmbeddedFile /Subtype /application#2Fjson /Params <</Size ${bytes.length}>>`
  const content = file.add(streamOf(`${entries} /Filter /FlateDecode `, deflateSync(bytes)))
  const spec = file.add({
    text: `<</Type /Filespec /F (${name}) /UF (${name}) /Desc (${description}) /EF <</F ${content}>>>>`,
  })
  return `<</EmbeddedFiles <</Names [(${name}) ${spec}]>>>>`
}

export function pdfJoiner() {
  const file = pdfWriter()
  const [tags, bookmarks, root] = [tagJoiner(file), bookmarkJoiner(file), file.reserve()]
  const pages: Numbered[] = []
  const branches: number[] = []
  let first: Record<'catalog' | 'info', PdfObject> | undefined

  return {
    pageCount: () => pages.length,
    add(pdf: Buffer): void {
      const part = file.read(pdf)
      const [catalog, info] = [
        part.take(numberAt(part.trailer, 'Root')),
        part.take(numberAt(part.trailer, 'Info')),
      ]
      first ??= { catalog, info }
      tags.add(part, catalog)
      bookmarks.add(part, catalog)
      const branch = numberAt(catalog, 'Pages')
      set(part.get(branch), 'Parent', refTo(root))
      branches.push(branch)
      for (const number of part.pagesUnder(branch)) pages.push([number, part.take(number)])
      file.write(part.objects)
    },
    /** `overlay` has a page for each that was added. */
    end(overlay: Buffer, attachment: Attachment, creator: string): Uint8Array {
      const { catalog, info } = first!
      layOver(file, pages, overlay)
      file.write([
        ...pages,
        [root, { text: `<</Type /Pages /Count ${pages.length} /Kids ${listOf(branches)}>>` }],
      ])
      set(catalog, 'Pages', refTo(root))
      set(catalog, 'StructTreeRoot', tags.end())
      set(catalog, 'Outlines', bookmarks.end())
      set(catalog, 'Names', attach(file, attachment))
      info.text = info.text.replace(/\n\/Creator .*/, `\n/Creator (${creator})`)
      return file.end(`/Root ${file.add(catalog)}\n/Info ${file.add(info)}`)
    },
  }
}
