const RESERVED_ON_WINDOWS = /^(con|prn|aux|nul|com\d|lpt\d)$/i

/** A name that is one plain file on every system, whatever the character is called. */
export function fileName(name: string, extension: string, suffix = ''): string {
  const words = name.replace(/[\p{C}\s<>:"/\\|?*.]+/gu, ' ').trim()
  // Fifty letters of four bytes each leave room in a 255-byte name.
  const stem = [...words].slice(0, 50).join('').trim() || 'Unnamed'
  return `${RESERVED_ON_WINDOWS.test(stem) ? `${stem}_` : stem}${suffix}.${extension}`
}
