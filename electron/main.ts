import { join, resolve } from 'node:path'
import { app, Menu, session } from 'electron'
import { PROFILE_FOLDER } from './frozen-names'
import { offerFiles } from './incoming'
import { answerRequests } from './ipc'
import { installMenu } from './menu'
import { DEV_ORIGIN, secureApp, secureSession } from './security'
import { focusWindow, openWindow } from './window'

function profileFolder(): string {
  const chosen = app.commandLine.getSwitchValue('user-data-dir')
  if (chosen) return resolve(chosen)
  return join(app.getPath('appData'), DEV_ORIGIN ? `${PROFILE_FOLDER}-dev` : PROFILE_FOLDER)
}

function pathsToOpen(): string[] {
  const words = process.argv.slice(1).filter((word) => !word.startsWith('-'))
  // Unpackaged, the first word names the app itself.
  return words.slice(process.defaultApp ? 1 : 0).map((path) => resolve(path))
}

async function runApp(): Promise<void> {
  const paths = pathsToOpen()
  // Two instances cannot share the database, so a second hands its files to the first.
  if (!app.requestSingleInstanceLock({ paths })) return app.exit()
  app.on('second-instance', (_event, _argv, _folder, data) => {
    const sent = (data as { paths?: unknown } | null)?.paths
    if (Array.isArray(sent)) offerFiles(sent.filter((path) => typeof path === 'string'))
    focusWindow()
  })
  app.on('open-file', (event, path) => {
    event.preventDefault()
    offerFiles([path])
  })
  app.on('window-all-closed', () => app.quit())
  offerFiles(paths)

  await app.whenReady()
  secureSession(session.defaultSession)
  answerRequests()
  installMenu()
  openWindow()
}

// The profile decides which lock is asked for, so it comes first.
app.setPath('userData', profileFolder())
secureApp()
// Spares Electron building its default menu.
Menu.setApplicationMenu(null)

if (app.commandLine.hasSwitch('print-job')) {
  // The PDF is still being written when its hidden window closes.
  app.on('window-all-closed', () => {})
  void import('./print-for-cli').then(({ printForCli }) =>
    printForCli(app.commandLine.getSwitchValue('print-job')),
  )
} else {
  void runApp()
}
