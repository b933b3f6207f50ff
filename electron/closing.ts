// The window stays open until the page has saved what is still being typed, and asks before anything is lost.
import { dialog, type BrowserWindow, type MessageBoxSyncOptions } from 'electron'
import type { Worry } from '@shared/host/types'

const PATIENCE_MS = 20_000

const WARNINGS = {
  unsaved: [
    'Your latest changes may not be saved.',
    'Keep Trailmark open to try again, or to export a copy.',
  ],
  'half-filled': ['A form is half filled in.', 'What you have typed in it is not kept.'],
  'no-backup': ['No backup could be made.', 'Your changes are saved. The Backups screen gives the cause.'],
  slow: ['Trailmark has not finished saving and backing up.', 'Keep it open for a moment to let it finish.'],
  exporting: ['A file is still being saved.', 'Keep Trailmark open to let it finish.'],
} as const
type Warning = keyof typeof WARNINGS

let pageIsWatching = false
let report: ((worry: Worry | null) => void) | undefined
let exports = 0

export function watchClosing(): void {
  pageIsWatching = true
}

export function finishedClosing(worry: Worry | null): void {
  report?.(worry)
}

export async function askBeforeClosingDuring<T>(saving: Promise<T>): Promise<T> {
  exports++
  return saving.finally(() => exports--)
}

const question = ([message, detail]: readonly [string, string], goAhead: string): MessageBoxSyncOptions => ({
  type: 'warning',
  message,
  detail,
  buttons: ['Keep open', goAhead],
  defaultId: 0,
  cancelId: 0,
})

export function guardClosing(window: BrowserWindow, askPageToFinish: () => void): void {
  let closing = false

  const mayClose = async (warning: Warning | null) =>
    !warning ||
    window.isDestroyed() ||
    (await dialog.showMessageBox(window, question(WARNINGS[warning], 'Close anyway'))).response === 1

  const pageFinished = () =>
    new Promise<Warning | null>((resolve) => {
      report = resolve
      setTimeout(resolve, PATIENCE_MS, 'slow')
      askPageToFinish()
    })

  async function finishThenClose(): Promise<void> {
    closing = true
    const agreed = (await mayClose(exports ? 'exporting' : null)) && (await mayClose(await pageFinished()))
    if (agreed && !window.isDestroyed()) window.destroy()
    closing = false
  }

  function intercept(event: { preventDefault(): void }): void {
    if (!pageIsWatching) return
    event.preventDefault()
    if (!closing) void finishThenClose()
  }

  window.on('close', intercept)
  // Windows shuts down without `close` or `before-quit`.
  window.on('query-session-end', intercept)
  // Where a browser would ask before a reload, Electron refuses it in silence.
  window.webContents.on('will-prevent-unload', (event) => {
    if (dialog.showMessageBoxSync(window, question(WARNINGS.unsaved, 'Reload anyway')) === 1)
      event.preventDefault()
  })
  window.webContents.on('did-navigate', () => (pageIsWatching = false))
  window.webContents.on('render-process-gone', () => (pageIsWatching = false))
}
