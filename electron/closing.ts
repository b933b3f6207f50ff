// The window stays open until the page has saved what is still being typed.
import { dialog, type BrowserWindow } from 'electron'

const PATIENCE_MS = 20_000

let pageIsWatching = false
let reportSaved: ((saved: boolean) => void) | undefined

export function watchClosing(): void {
  pageIsWatching = true
}

export function finishedClosing(saved: boolean): void {
  reportSaved?.(saved)
}

async function closeAnyway(window: BrowserWindow): Promise<boolean> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'warning',
    message: 'Your latest changes may not be saved.',
    detail: 'Keep Trailmark open to try again, or to export a copy.',
    buttons: ['Keep open', 'Close anyway'],
    defaultId: 0,
    cancelId: 0,
  })
  return response === 1
}

export function guardClosing(window: BrowserWindow, askPageToFinish: () => void): void {
  let closing = false

  async function finishThenClose(): Promise<void> {
    closing = true
    const saved = await new Promise<boolean>((resolve) => {
      reportSaved = resolve
      setTimeout(resolve, PATIENCE_MS, false)
      askPageToFinish()
    })
    if (window.isDestroyed()) return
    if (saved || (await closeAnyway(window))) window.destroy()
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
  window.webContents.on('did-navigate', () => (pageIsWatching = false))
  window.webContents.on('render-process-gone', () => (pageIsWatching = false))
}
