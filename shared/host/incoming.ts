import { LIMITS } from '../core/limits'
import { OWN_EXTENSION } from '../files/file-name'

const megabytes = (bytes: number) => `${Math.ceil(bytes / 2 ** 20)} MB`

/** Why a file of this size is refused, or null if it is within the limit. */
export function sizeRefusal(name: string, bytes: number): string | null {
  const limit = /\.gz$/i.test(name) ? LIMITS.backupBytes : LIMITS.fileBytes
  if (bytes <= limit) return null
  return `${name} is too large: ${megabytes(bytes)}, and the limit is ${megabytes(limit)}.`
}

export const OPENABLE_EXTENSIONS = [OWN_EXTENSION, 'json', 'gz', 'pdf', 'xlsx', 'csv', 'tsv', 'txt', 'pcg']
