/** At up to four bytes each, well inside the 255 bytes that file systems allow. */
const LONGEST_STEM = 55
const FORBIDDEN = /[\p{Cc}\p{Cs}\p{Bidi_Control}<>:"/\\|?*]+/gu
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i

/** A name built from users' text, made into one plain file name that every system takes. */
export function safeFileName(name: string): string {
  const extension = /\.[a-z0-9]{1,8}$/i.exec(name)?.[0] ?? ''
  const words = name
    .slice(0, name.length - extension.length)
    .replace(FORBIDDEN, ' ')
    .replace(/\s+/g, ' ')
    .replace(/^[. -]+/, '')
  const stem = [...words]
    .slice(0, LONGEST_STEM)
    .join('')
    .replace(/[. ]+$/, '')
  return `${WINDOWS_DEVICE.test(stem) ? '_' : ''}${stem || 'Untitled'}${extension}`
}
