import { join } from 'node:path'
import { BrowserWindow, dialog, Menu, nativeTheme, screen, type Rectangle } from 'electron'
import { NOTICE_CHANNEL, type Notice } from '@shared/host/bridge'
import type { Theme } from '@shared/host/types'
import { guardClosing } from './closing'
import { preferences, remember } from './preferences'
import { LOCKED_DOWN, pageUrl, RENDERER_FOLDER } from './security'

const ZOOM_STEPS = [0.5, 0.67, 0.8, 0.9, 1, 1.1, 1.25, 1.5, 1.75, 2, 2.5, 3]

let window: BrowserWindow | undefined
let sheetOpen = false

/** On macOS a file dialog is a sheet on the window, and the app's menu stays live under it. */
export const isUnderSheet = (): boolean => sheetOpen

export function mainWindow(): BrowserWindow {
  if (!window) throw new Error('The window is not open.')
  return window
}

export function notify(notice: Notice): void {
  window?.webContents.send(NOTICE_CHANNEL, notice)
}

export function focusWindow(): void {
  if (window?.isMinimized()) window.restore()
  window?.focus()
}

/** The page's own background, painted before the page arrives. */
const paper = () => (nativeTheme.shouldUseDarkColors ? '#171d19' : '#f5f1e6')

export function setTheme(theme: Theme): void {
  if (theme === nativeTheme.themeSource) return
  nativeTheme.themeSource = theme
  window?.setBackgroundColor(paper())
  remember({ theme })
}

export function zoom(direction: 'in' | 'out' | 'reset'): void {
  const now = preferences().zoom
  const next = {
    in: ZOOM_STEPS.find((step) => step > now),
    out: ZOOM_STEPS.findLast((step) => step < now),
    reset: 1,
  }[direction]
  if (next === undefined) return
  window?.webContents.setZoomFactor(next)
  remember({ zoom: next })
}

export function step(offset: -1 | 1): void {
  window?.webContents.navigationHistory.goToOffset(offset)
}

/** Pulled back into view if its monitor has gone or shrunk. */
function onScreen(bounds: Rectangle): Rectangle {
  const area = screen.getDisplayMatching(bounds).workArea
  const width = Math.min(bounds.width, area.width)
  const height = Math.min(bounds.height, area.height)
  const x = Math.max(area.x, Math.min(bounds.x, area.x + area.width - width))
  const y = Math.max(area.y, Math.min(bounds.y, area.y + area.height - height))
  return { x, y, width, height }
}

async function offerReload(crashed: BrowserWindow): Promise<void> {
  const { response } = await dialog.showMessageBox(crashed, {
    type: 'error',
    message: 'Trailmark’s window stopped.',
    detail: 'Everything that showed as saved is safe.',
    buttons: ['Reopen', 'Quit'],
  })
  if (response === 0) crashed.reload()
  else crashed.destroy()
}

export function openWindow(): void {
  const { theme, bounds, maximised, zoom: zoomFactor } = preferences()
  nativeTheme.themeSource = theme
  const opened = new BrowserWindow({
    ...(bounds ? onScreen(bounds) : { width: 1360, height: 860 }),
    minWidth: 720,
    minHeight: 520,
    title: 'Trailmark',
    icon: join(RENDERER_FOLDER, 'icon.png'),
    backgroundColor: paper(),
    webPreferences: { ...LOCKED_DOWN, zoomFactor, preload: join(__dirname, '../preload/preload.cjs') },
  })
  window = opened
  void opened.loadURL(pageUrl('index.html'))
  if (maximised) opened.maximize()

  opened.on('close', () => remember({ bounds: opened.getNormalBounds(), maximised: opened.isMaximized() }))
  opened.on('closed', () => {
    window = undefined
    // A PDF's hidden window would keep the app running.
    for (const other of BrowserWindow.getAllWindows()) other.destroy()
  })
  opened.on('sheet-begin', () => (sheetOpen = true))
  opened.on('sheet-end', () => (sheetOpen = false))
  guardClosing(opened, () => notify({ kind: 'closing' }))

  opened.webContents.on('zoom-changed', (_, direction) => zoom(direction))
  opened.webContents.on('render-process-gone', (_, { reason }) => {
    if (reason !== 'clean-exit') void offerReload(opened)
  })
  opened.webContents.on('context-menu', (_, { isEditable, selectionText }) => {
    if (!isEditable && !selectionText) return
    const roles = isEditable ? (['cut', 'copy', 'paste', 'selectAll'] as const) : (['copy'] as const)
    Menu.buildFromTemplate(roles.map((role) => ({ role }))).popup()
  })
}
