// The one way in for every file. Each importer loads only when a file needs it.
import { refuse } from '../core/answer'
import { isFields } from '../core/plain-data'
import { damageTo, refuseUnwritten } from './damage'
import { placed, refuseSize, type Contents, type Incoming, type Reading } from './incoming'
import { textOf } from './text'
import { refuseLockFile, refuseUnreadBinary, refuseUnreadJson, refuseUnreadText } from './unread-kinds'

export type { Incoming }

async function readJson(text: string, { onProgress }: Reading): Promise<Contents> {
  const data = (await import('./importers/json')).parseJson(text)
  if (!isFields(data))
    refuse('bad-input', 'It is neither a Trailmark file nor a Roll20 export: those begin with {.')
  if (!('format' in data)) {
    if ('schema_version' in data) return (await import('./importers/roll20')).readRoll20(data)
    refuseUnreadJson(data)
  }
  return (await import('./importers/trailmark')).readTrailmark(data, onProgress)
}

async function readText(name: string, text: string, reading: Reading): Promise<Contents> {
  if (!/\S/.test(text)) refuse('bad-input', 'It is empty.')
  refuseUnreadText(text)
  refuseUnwritten(text)
  if (/\.(json|trailmark)$/i.test(name) || /^\s*(\[\s*)?\{/.test(text)) return readJson(text, reading)
  if (/\.pcg$/i.test(name) || /^\s*PCGVERSION:/i.test(text))
    return (await import('./importers/pcgen')).readPcgen(text)
  return (await import('./importers/delimited')).readDelimited(text, reading)
}

async function contentsOf(name: string, bytes: Uint8Array, reading: Reading): Promise<Contents> {
  const firstBytes = String.fromCharCode(...bytes.subarray(0, 12))
  if (firstBytes.startsWith('\x1f\x8b')) {
    const data = await (await import('./packed-backup')).unpackBackup(bytes)
    return (await import('./importers/trailmark')).readBackup(data, reading.onProgress)
  }
  refuseSize(bytes.length)
  if (firstBytes.startsWith('%PDF-')) {
    const { attachmentOf } = await import('./importers/pdf')
    return readJson(textOf(await attachmentOf(bytes)), reading)
  }
  if (firstBytes.startsWith('PK\x03\x04'))
    return (await import('./importers/workbook')).readWorkbook(bytes, reading)
  refuseUnreadBinary(firstBytes)
  refuseLockFile(name)
  return readText(name, textOf(bytes, damageTo(name)), reading)
}

/** Reads any file that Trailmark opens. Throws a Refusal that names the file and the cause. */
export async function readFile(name: string, bytes: Uint8Array, reading: Reading = {}): Promise<Incoming> {
  try {
    return { name, ...(await contentsOf(name, bytes, reading)) }
  } catch (error) {
    throw placed(name, error)
  }
}
