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

/** Users' text as one plain file name that every system takes. With no `extension`, the name brings its own. */
export function fileName(name: string, extension?: string, suffix = ''): string {
  const own = extension ? '' : (/\.[a-z0-9]{1,8}$/i.exec(name)?.[0] ?? '')
  const ending = suffix + (extension ? `.${extension}` : own)
  const words = name
    .slice(0, name.length - own.length)
    .replace(FORBIDDEN, ' ')
    .replace(/^[. -]+/, '')
    .replace(WINDOWS_DEVICE, '_$&')
  const stem = cut(words, MOST_BYTES - bytesIn(ending)).replace(/[. ]+$/, '')
  return (stem || 'Unnamed') + ending
}
