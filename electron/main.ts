import { join, resolve } from 'node:path'
import { app, dialog, Menu, session } from 'electron'
import { PROFILE_FOLDER } from './frozen-names'
import { offerFiles } from './incoming'
import { answerRequests } from './ipc'
import { commandIn, pathsIn } from './launch'
import { installMenu } from './menu'
import { AS_COMMAND, relaunchAsCommand } from './relaunch'
import { DEV_ORIGIN, secureApp, secureSession } from './security'
import { focusWindow, openWindow } from './window'

function profileFolder(): string {
  const chosen = app.commandLine.getSwitchValue('user-data-dir')
  if (chosen) return resolve(chosen)
  return join(app.getPath('appData'), DEV_ORIGIN ? `${PROFILE_FOLDER}-dev` : PROFILE_FOLDER)
}

function wordsGiven(): string[] {
  const words = process.argv.slice(1)
  // Unpackaged, the first word that is no switch names the app itself.
  return process.defaultApp
    ? words.toSpliced(
        words.findIndex((word) => !word.startsWith('-')),
        1,
      )
    : words
}

/** Where Linux denies a sandbox, an AppImage's launcher turns it off unasked. */
const lostItsSandbox = () =>
  Boolean(process.env.APPIMAGE) && app.commandLine.hasSwitch('no-sandbox') && process.getuid?.() !== 0

async function refuseWithoutSandbox(inWindow: boolean): Promise<void> {
  const cause = 'This system does not let an AppImage start its sandbox.'
  const remedy = 'Install Trailmark’s .deb package instead, which sets the sandbox up.'
  console.error(`trailmark: ${cause} ${remedy}`)
  if (inWindow) await app.whenReady().then(() => dialog.showErrorBox(cause, remedy))
  app.exit(1)
}

async function runApp(paths: string[]): Promise<void> {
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
    focusWindow()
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

const words = wordsGiven()
const command = commandIn(words)
// A PDF is still being written when its hidden window closes. With no listener, Electron would quit.
app.on('window-all-closed', () => {})

if (lostItsSandbox()) {
  void refuseWithoutSandbox(!command)
} else if (app.commandLine.hasSwitch('print-job')) {
  void import('./print-for-cli').then(({ printForCli }) =>
    printForCli(app.commandLine.getSwitchValue('print-job')),
  )
} else if (app.commandLine.hasSwitch(AS_COMMAND)) {
  void import('./packaged-command').then(({ runPackagedCommand }) =>
    runPackagedCommand(words.slice(words.indexOf('--') + 1)),
  )
} else if (command) {
  app.exit(relaunchAsCommand(command))
} else {
  void runApp(pathsIn(words))
}
