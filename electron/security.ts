import { join } from 'node:path'
import { app, protocol, type Session, type WebPreferences } from 'electron'
import { APP_ORIGIN, SCHEME } from './frozen-names'
import { siteFile } from './site'

export const RENDERER_FOLDER = join(__dirname, '../renderer')

/** Vite's server under `npm run dev`. A production build has no such door. */
export const DEV_ORIGIN = import.meta.env.DEV ? process.env.ELECTRON_RENDERER_URL : undefined

export const pageUrl = (page: string) => `${DEV_ORIGIN ?? APP_ORIGIN}/${page}`

export const LOCKED_DOWN: WebPreferences = {
  sandbox: true,
  contextIsolation: true,
  nodeIntegration: false,
  spellcheck: false,
}

export function isOwnPage(address: string): boolean {
  // Node gives an app:// URL the origin "null", so it is put together from its parts.
  const url = URL.parse(address)
  return url !== null && `${url.protocol}//${url.host}` === (DEV_ORIGIN ?? APP_ORIGIN)
}

/** Must run before the app is ready. */
export function secureApp(): void {
  // Only a standard, secure scheme has IndexedDB and Web Locks.
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ])
  if (!DEV_ORIGIN) app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND')
  app.commandLine.appendSwitch('no-proxy-server')
  app.on('web-contents-created', (_, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }))
    contents.on('will-attach-webview', (event) => event.preventDefault())
    contents.on('will-frame-navigate', (event) => {
      const reloads = event.url.split('#')[0] === contents.getURL().split('#')[0]
      if (!reloads) event.preventDefault()
    })
  })
}

export function secureSession(session: Session): void {
  session.setPermissionCheckHandler(() => false)
  session.setPermissionRequestHandler((_contents, _permission, allow) => allow(false))
  session.on('will-download', (event) => event.preventDefault())
  // The spellchecker downloads a dictionary for each language, even when it is off.
  session.setSpellCheckerLanguages([])
  session.setSpellCheckerEnabled(false)
  if (!DEV_ORIGIN) {
    const urls = ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*', 'file:///*']
    session.webRequest.onBeforeRequest({ urls }, (_, respond) => respond({ cancel: true }))
  }
  // `protocol.handle` is the newer way, but it first loads Node's fetch classes, which slows launch by a tenth.
  session.protocol.registerBufferProtocol(SCHEME, async ({ url }, respond) => {
    if (!isOwnPage(url)) return respond({ statusCode: 404, data: Buffer.from('Not found') })
    const { status, headers, body } = await siteFile(RENDERER_FOLDER, new URL(url).pathname)
    respond({ statusCode: status, headers, mimeType: headers['Content-Type']?.split(';')[0], data: body })
  })
}
