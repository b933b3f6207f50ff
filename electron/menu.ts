import { app, Menu, type MenuItemConstructorOptions as Item } from 'electron'
import { SHORTCUTS } from '@shared/host/shortcuts'
import type { MenuCommand } from '@shared/host/types'
import { DEV_ORIGIN } from './security'
import { isUnderSheet, notify, step, zoom } from './window'

const line: Item = { type: 'separator' }
const only = (condition: unknown, ...items: Item[]) => (condition ? items : [])

function perform(command: MenuCommand): void {
  if (!isUnderSheet()) notify({ kind: 'menu', command })
  // The `undo` role would do this too, but it could then never undo a character's edit.
  else if (command === 'undo' || command === 'redo') Menu.sendActionToFirstResponder(`${command}:`)
}

/** The page handles these keys itself, in both editions. The menu only shows them. */
const command = (id: MenuCommand, label: string): Item => ({
  id,
  label,
  accelerator: SHORTCUTS[id][0],
  registerAccelerator: false,
  click: () => perform(id),
})

export function installMenu(): void {
  const onMac = process.platform === 'darwin'
  app.setAboutPanelOptions({
    applicationName: 'Trailmark',
    applicationVersion: app.getVersion(),
    copyright: 'MIT licence. NOTICES.md credits the fonts, icons, libraries and games.',
  })
  const file = [
    command('new-character', 'New character'),
    command('new-party', 'New party'),
    line,
    command('import', 'Import…'),
    command('export', 'Export…'),
    command('hand-out', 'Hand out sheets…'),
    command('print', 'Print…'),
    line,
    command('backups', 'Backups'),
    ...only(onMac, line, { role: 'close' }),
    ...only(!onMac, command('settings', 'Settings'), line, { role: 'quit' }),
  ]
  const application: Item[] = [
    { role: 'about' },
    line,
    command('settings', 'Settings…'),
    line,
    { role: 'services' },
    line,
    { role: 'hide' },
    { role: 'hideOthers' },
    { role: 'unhide' },
    line,
    { role: 'quit' },
  ]
  const edit: Item[] = [
    command('undo', 'Undo'),
    command('redo', 'Redo'),
    line,
    { role: 'cut' },
    { role: 'copy' },
    { role: 'paste' },
    { role: 'selectAll' },
  ]
  const view: Item[] = [
    command('palette', 'Find or roll…'),
    { id: 'back', label: 'Back', accelerator: onMac ? 'Cmd+[' : 'Alt+Left', click: () => step(-1) },
    { id: 'forward', label: 'Forward', accelerator: onMac ? 'Cmd+]' : 'Alt+Right', click: () => step(1) },
    line,
    { id: 'zoom-in', label: 'Zoom in', accelerator: 'CmdOrCtrl+=', click: () => zoom('in') },
    { label: 'Zoom in', accelerator: 'CmdOrCtrl+Plus', visible: false, click: () => zoom('in') },
    { id: 'zoom-out', label: 'Zoom out', accelerator: 'CmdOrCtrl+-', click: () => zoom('out') },
    { id: 'zoom-reset', label: 'Actual size', accelerator: 'CmdOrCtrl+0', click: () => zoom('reset') },
    line,
    { role: 'togglefullscreen' },
    ...only(DEV_ORIGIN, line, { role: 'reload' }, { role: 'toggleDevTools' }),
  ]
  const help = [command('rules', 'Rules reference'), ...only(!onMac, line, { role: 'about' })]
  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      ...only(onMac, { role: 'appMenu', submenu: application }),
      { label: '&File', submenu: file },
      { label: '&Edit', submenu: edit },
      { label: '&View', submenu: view },
      ...only(onMac, { role: 'windowMenu' }),
      { label: '&Help', role: 'help', submenu: help },
    ]),
  )
}
