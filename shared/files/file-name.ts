/** For Trailmark's JSON, so that a double click opens the app. electron-builder.yml registers it. */
export const OWN_EXTENSION = 'trailmark'

/** Well inside the 255 that file systems allow, with room for a temporary file's ending. */
const MOST_BYTES = 200
const FORBIDDEN = /[\p{Cc}\p{Cs}\p{Bidi_Control}\s<>:"/\\|?*]+/gu
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d) *(\.|$)/i

const bytesIn = (text: string) => new TextEncoder().encode(text).length

/** Never cuts through an accented letter or a joined emoji. */
function cut(text: string, bytes: number): string {
  for (const { segment, index } of new Intl.Segmenter().segment(text))
    if ((bytes -= bytesIn(segment)) < 0) return text.slice(0, index)
  return text
}

/** Users' text as one plain name that every system takes. The `ending` is never cut. */
export function plainName(name: string, ending = ''): string {
  const words = name
    .replace(FORBIDDEN, ' ')
    .replace(/^[. -]+/, '')
    .replace(WINDOWS_DEVICE, '_$&')
  const stem = cut(words, MOST_BYTES - bytesIn(ending)).replace(/[. ]+$/, '')
  return (stem || 'Unnamed') + ending
}

/** With no `extension`, the name brings its own. */
export function fileName(name: string, extension?: string, suffix = ''): string {
  const own = extension ? '' : (/\.[a-z0-9]{1,9}$/i.exec(name)?.[0] ?? '')
  return plainName(name.slice(0, name.length - own.length), suffix + (extension ? `.${extension}` : own))
}

/** The player comes first, so that one player's sheets lie together in a folder. */
export const sheetName = (character: string, player = ''): string =>
  [player.trim(), character].filter(Boolean).join(' - ')

/** What tells the second of a name from the first. */
export const nthSuffix = (nth: number): string => (nth > 1 ? ` (${nth})` : '')

/** Gives names for one folder. No two are the same, even to a system that ignores case. */
export function fileNamer(extension: string): (name: string) => string {
  const taken = new Set<string>()
  return (name) => {
    for (let nth = 1; ; nth++) {
      const candidate = fileName(name, extension, nthSuffix(nth))
      const key = candidate.normalize().toUpperCase()
      if (taken.has(key)) continue
      taken.add(key)
      return candidate
    }
  }
}
