// Reading and writing users' files, with each failure named.
import { readFile, stat } from 'node:fs/promises'
import { basename } from 'node:path'
import { sizeRefusal } from '@shared/host/incoming'
import type { IncomingFile } from '@shared/host/types'
import { replaceFile } from './whole-file'

const CAUSES = new Map([
  ['ENOSPC', 'the disk is full'],
  ['EDQUOT', 'your share of the disk is full'],
  ['EROFS', 'the folder is read-only'],
  ['EACCES', 'you do not have permission'],
  ['EPERM', 'you do not have permission'],
  ['EBUSY', 'another program is using it'],
  ['ENOENT', 'there is no such file or folder'],
  ['ENOTDIR', 'a part of its path is not a folder'],
  ['EISDIR', 'it is a folder'],
  ['ENAMETOOLONG', 'its name is too long'],
])

export function causeOf(error: unknown): string {
  const { code, message } = error as NodeJS.ErrnoException
  return CAUSES.get(code ?? '') ?? message
}

/** Writes the whole file and flushes it, or leaves what was there untouched. */
export async function writeWhole(path: string, content: string | Uint8Array): Promise<void> {
  const bytes = typeof content === 'string' ? Buffer.from(content) : content
  const tooLarge = sizeRefusal(basename(path), bytes.length)
  if (tooLarge) throw new Error(`${tooLarge} It was not saved, since it could not be opened again.`)
  try {
    await replaceFile(path, bytes)
  } catch (error) {
    throw new Error(`Could not save ${basename(path)}: ${causeOf(error)}.`, { cause: error })
  }
}

export async function readIncoming(path: string): Promise<IncomingFile> {
  const name = basename(path)
  try {
    const entry = await stat(path)
    if (!entry.isFile()) return { name, refusal: `Could not open ${name}: it is not a file.` }
    const refusal = sizeRefusal(name, entry.size)
    return refusal ? { name, refusal } : { name, bytes: await readFile(path) }
  } catch (error) {
    return { name, refusal: `Could not open ${name}: ${causeOf(error)}.` }
  }
}
