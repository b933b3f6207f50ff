// The one way in for every file. Each importer loads only when a file needs it.
import { refuse } from '../core/answer'
import { placed, refuseSize, type Contents, type Incoming, type OnProgress } from './incoming'
import { isFields } from '../core/plain-data'

export type { Incoming }

function textOf(bytes: Uint8Array): string {
  refuseSize(bytes.length)
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch {
    return refuse(
      'bad-input',
      'It is not UTF-8 text. Save a spreadsheet as “CSV UTF-8”, and JSON with the encoding UTF-8.',
    )
  }
}

async function readJson(text: string, onProgress?: OnProgress): Promise<Contents> {
  const data = (await import('./importers/json')).parseJson(text)
  if (!isFields(data))
    refuse('bad-input', 'It is neither a Trailmark file nor a Roll20 export: those begin with {.')
  if ('schema_version' in data && !('format' in data))
    return (await import('./importers/roll20')).readRoll20(data)
  return (await import('./importers/trailmark')).readTrailmark(data, onProgress)
}

const isGzip = (bytes: Uint8Array) => bytes[0] === 0x1f && bytes[1] === 0x8b

async function contentsOf(name: string, bytes: Uint8Array, onProgress?: OnProgress): Promise<Contents> {
  if (isGzip(bytes)) {
    const data = await (await import('./packed-backup')).unpackBackup(bytes)
    return (await import('./importers/trailmark')).readBackup(data, onProgress)
  }
  refuseSize(bytes.length)
  if (String.fromCharCode(...bytes.subarray(0, 5)) === '%PDF-') {
    const { attachmentOf } = await import('./importers/pdf')
    return readJson(textOf(await attachmentOf(bytes)), onProgress)
  }
  const text = textOf(bytes)
  if (!/\S/.test(text)) refuse('bad-input', 'It is empty.')
  if (/\.json$/i.test(name) || /^\s*(\[\s*)?\{/.test(text)) return readJson(text, onProgress)
  return (await import('./importers/spreadsheet')).readSpreadsheet(text, onProgress)
}

/** Reads any file that Trailmark opens. Throws a Refusal that names the file and the cause. */
export async function readFile(name: string, bytes: Uint8Array, onProgress?: OnProgress): Promise<Incoming> {
  try {
    return { name, ...(await contentsOf(name, bytes, onProgress)) }
  } catch (error) {
    throw placed(name, error)
  }
}
