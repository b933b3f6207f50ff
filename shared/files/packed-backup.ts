// A backup as Trailmark writes it: the usual JSON with one record a line, gzipped.
// It is written and read a line at a time, so it may hold more than fits in one string.
import { refuse, Refusal } from '../core/answer'
import { LIMITS } from '../core/limits'
import type { Fields } from '../core/plain-data'
import { refusePastLimits } from './importers/json'
import { TABLES, type Table } from './migrations/chain'

type Bytes = Uint8Array<ArrayBuffer>

/** Past the limit for a plain file, it may unpack to this many times its size. More is a zip bomb. */
const MOST_GROWTH = 20
/** A record takes memory however short it is. */
const weightOf = (line: string) => Math.max(line.length, 400)
/** A slice unpacks all at once, to at most a thousand times its size. */
const SLICE_BYTES = 16_384

const OPENING = /^\{"format":"trailmark\/backup","version":(\d+)$/
const CLOSING = '}'
const headingOf = (table: Table) => `,"${table}":[`

function* linesOf(tables: Record<Table, object[]>, version: number) {
  yield `{"format":"trailmark/backup","version":${version}`
  for (const table of TABLES) {
    yield headingOf(table)
    for (const [index, record] of tables[table].entries()) yield (index ? ',' : '') + JSON.stringify(record)
    yield ']'
  }
  yield CLOSING
}

function streamOf(chunks: Iterator<Bytes>) {
  return new ReadableStream<Bytes>({
    pull(stream) {
      const { done, value } = chunks.next()
      if (done) stream.close()
      else stream.enqueue(value)
    },
  })
}

/** Lengthens a gzip file with a comment in its header, which every reader skips. */
function padded(bytes: Bytes, length: number): Bytes {
  const [HEADER, FLAGS, HAS_COMMENT, SPACE] = [10, 3, 0x10, 0x20]
  const longer = new Uint8Array(length).fill(SPACE)
  const body = bytes.subarray(HEADER)
  longer.set(bytes.subarray(0, HEADER))
  longer[FLAGS] = HAS_COMMENT
  longer[length - body.length - 1] = 0
  longer.set(body, length - body.length)
  return longer
}

export async function packBackup(tables: Record<Table, object[]>, version: number): Promise<Bytes> {
  let weight = 0
  function* chunks() {
    let text = ''
    for (const line of linesOf(tables, version)) {
      weight += weightOf(line)
      text += `${line}\n`
      if (text.length < SLICE_BYTES && line !== CLOSING) continue
      yield new TextEncoder().encode(text)
      text = ''
    }
  }
  const packed = streamOf(chunks()).pipeThrough(new CompressionStream('gzip'))
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer())
  // Records that are much alike pack so well that the reader would take them for a bomb.
  const least = weight > LIMITS.fileBytes ? Math.ceil(weight / MOST_GROWTH) : 0
  return bytes.length < least ? padded(bytes, least) : bytes
}

async function eachLine(bytes: Uint8Array, visit: (line: string) => void): Promise<void> {
  function* slices() {
    for (let at = 0; at < bytes.length; at += SLICE_BYTES)
      yield new Uint8Array(bytes.subarray(at, at + SLICE_BYTES))
  }
  const reader = streamOf(slices()).pipeThrough(new DecompressionStream('gzip')).getReader()
  const decoder = new TextDecoder('utf-8', { fatal: true })
  let room = Math.max(LIMITS.fileBytes, MOST_GROWTH * bytes.length)
  let line = ''
  try {
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      for (const [index, piece] of decoder.decode(read.value, { stream: true }).split('\n').entries()) {
        if (index > 0) {
          room -= weightOf(line)
          visit(line)
          line = ''
        }
        line += piece
        if (line.length > room)
          refuse('bad-input', 'It unpacks to far more than a backup of its size could hold.')
      }
    }
    if (line) visit(line)
  } finally {
    void reader.cancel().catch(() => {})
  }
}

const refuseDamage = () => refuse('bad-input', 'It is damaged, or has been cut short.')

/** A syntax error here is damage, and no line number would help with it. */
function recordIn(line: string): unknown {
  refusePastLimits(line)
  return JSON.parse(line.replace(/^,/, ''))
}

/** What parsing the unpacked file would give. */
export async function unpackBackup(bytes: Uint8Array): Promise<Fields> {
  let backup: Fields | undefined
  let records: unknown[] | undefined
  let closed = false

  function take(line: string) {
    if (!backup) {
      const [, version] =
        OPENING.exec(line) ?? refuse('bad-input', 'It is compressed, but not by Trailmark. Unpack it first.')
      backup = { format: 'trailmark/backup', version: Number(version) }
    } else if (records) {
      if (line === ']') records = undefined
      else records.push(recordIn(line))
    } else if (line === CLOSING) closed = true
    else backup[/^,"([a-z]\w*)":\[$/i.exec(line)?.[1] ?? refuseDamage()] = records = []
  }

  await eachLine(bytes, take).catch((error) => {
    if (error instanceof Refusal) throw error
    refuseDamage()
  })
  return closed ? backup! : refuseDamage()
}
