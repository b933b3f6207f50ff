// Reading and writing users' files, with each failure named.
import { mkdir, readFile, rm, stat } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { nthSuffix } from '@shared/files/file-name'
import { sizeRefusal } from '@shared/host/incoming'
import type { IncomingFile } from '@shared/host/types'
import { HELD, replaceFile } from './whole-file'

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
  const { code, message, syscall } = error as NodeJS.ErrnoException
  // The new file could be written beside it, so the folder is not at fault.
  if (process.platform === 'win32' && syscall === 'rename' && HELD.includes(code ?? ''))
    return 'it is open in another program, or read-only. Close it there, or choose another name'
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

async function makeNewFolder(parent: string, name: string): Promise<string> {
  for (let nth = 1; ; nth++) {
    const path = join(parent, name + nthSuffix(nth))
    try {
      await mkdir(path)
      return path
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST')
        throw new Error(`Could not make a folder in ${parent}: ${causeOf(error)}.`, { cause: error })
    }
  }
}

/** Puts all of the files in a folder that was not there before, or leaves nothing. Resolves to its path. */
export async function writeNewFolder(
  parent: string,
  name: string,
  making: AsyncIterable<{ name: string; bytes: Uint8Array }>,
): Promise<string> {
  // Making them is the slow part, and quitting during it must not leave half a folder.
  const files = []
  for await (const file of making) files.push(file)
  const folder = await makeNewFolder(parent, name)
  try {
    for (const file of files) await writeWhole(join(folder, file.name), file.bytes)
  } catch (error) {
    await rm(folder, { recursive: true, force: true })
    throw error
  }
  return folder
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
