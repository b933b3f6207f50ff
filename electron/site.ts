// The built renderer as a web site, for the app:// protocol and the browser edition's server alike.
import { readFile } from 'node:fs/promises'
import { extname, join } from 'node:path'

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  // The print page sets its paper size and footers in a style element.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "font-src 'self'",
  "worker-src 'self'",
  "frame-src 'self'",
  "frame-ancestors 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ')

const TYPES = new Map([
  ['.html', 'text/html; charset=utf-8'],
  ['.js', 'text/javascript; charset=utf-8'],
  ['.css', 'text/css; charset=utf-8'],
  ['.svg', 'image/svg+xml'],
  ['.png', 'image/png'],
  ['.ico', 'image/x-icon'],
  ['.woff', 'font/woff'],
  ['.woff2', 'font/woff2'],
])

/** The build writes only such paths. None can climb out of its folder. */
const BUNDLED_PATH = /^(\/assets)?\/[\w-][\w.-]*$/

export interface SiteFile {
  status: number
  headers: Record<string, string>
  body: Buffer
}

export async function siteFile(root: string, pathname: string): Promise<SiteFile> {
  const path = pathname === '/' ? '/index.html' : pathname
  const type = BUNDLED_PATH.test(path) ? TYPES.get(extname(path)) : undefined
  const body = type && (await readFile(join(root, path)).catch(() => undefined))
  if (!type || !body)
    return { status: 404, headers: { 'Content-Type': 'text/plain' }, body: Buffer.from('Not found') }
  const headers = {
    'Content-Type': type,
    'Content-Security-Policy': CONTENT_SECURITY_POLICY,
    'X-Content-Type-Options': 'nosniff',
    // Assets carry a hash in their names; the pages that name them must never be stale.
    'Cache-Control': path.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache',
  }
  return { status: 200, headers, body }
}
