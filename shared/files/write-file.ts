import { refuse } from '../core/answer'
import { LIMITS } from '../limits'
import type { CharacterFile, HouseRulesFile, PartyFile } from './formats'
import { readTrailmark } from './importers/trailmark'
import { at } from './incoming'

/** The text of an export. Refuses one that Trailmark could not open again. */
export function fileText(file: CharacterFile | PartyFile | HouseRulesFile): string {
  const text = `${JSON.stringify(file, null, 2)}\n`
  at('Trailmark could not open this file again', () => {
    if (new TextEncoder().encode(text).length > LIMITS.fileBytes) refuse('bad-input', 'It is too large.')
    readTrailmark(file)
  })
  return text
}

const RESERVED_ON_WINDOWS = /^(con|prn|aux|nul|com\d|lpt\d)$/i

/** A name that is one plain file on every system, whatever the character is called. */
export function fileName(name: string, extension: string, suffix = ''): string {
  const words = name.replace(/[\p{C}\s<>:"/\\|?*.]+/gu, ' ').trim()
  // Fifty letters of four bytes each leave room in a 255-byte name.
  const stem = [...words].slice(0, 50).join('').trim() || 'Unnamed'
  return `${RESERVED_ON_WINDOWS.test(stem) ? `${stem}_` : stem}${suffix}.${extension}`
}
