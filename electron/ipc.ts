import { mkdir } from 'node:fs/promises'
import { join } from 'node:path'
import { app, ipcMain, shell, type IpcMainInvokeEvent } from 'electron'
import { REQUEST_CHANNEL, type Reply, type RequestName, type Requests } from '@shared/host/bridge'
import { finishedClosing, watchClosing } from './closing'
import { BACKUP_FOLDER } from './frozen-names'
import { chooseFiles, takeFiles } from './incoming'
import { isValidRequest } from './request-checks'
import { isOwnPage } from './security'
import { cancel, cancellable } from './tickets'
import { mainWindow, setTheme } from './window'

type Handlers = {
  [Name in RequestName]: (
    ...args: Parameters<Requests[Name]>
  ) => ReturnType<Requests[Name]> | Promise<ReturnType<Requests[Name]>>
}

// Loaded on first use, so that launch does not wait for them.
const dice = () => import('./dice')
const saving = () => import('./saving')
const backups = () => import('./backups')

const backupFolder = () => join(app.getPath('userData'), BACKUP_FOLDER)

const handlers: Handlers = {
  rollDice: async (sides) => sides.map((await dice()).rollDie),
  saveFile: async (name, content) => (await saving()).saveFile(name, content),
  savePdf: (name, job, ticket) =>
    cancellable(ticket, async (signal) => (await saving()).savePdf(name, job, signal)),
  handOut: (name, sheets, ticket) =>
    cancellable(ticket, async (signal) => (await saving()).handOut(name, sheets, signal)),
  print: (job, ticket) =>
    cancellable(ticket, async (signal) => (await import('./pdf')).printOnPaper(job, signal)),
  cancelPdf: cancel,
  chooseFiles,
  takeFiles,
  setTheme,
  watchClosing,
  finishedClosing,
  writeBackup: async (bytes, reason, count) =>
    (await backups()).writeBackup(backupFolder(), bytes, reason, count),
  listBackups: async () => (await backups()).listBackups(backupFolder()),
  readBackup: async (name) => (await backups()).readBackup(backupFolder(), name),
  async showBackups() {
    await mkdir(backupFolder(), { recursive: true })
    void shell.openPath(backupFolder())
  },
}

function isFromMainPage({ senderFrame }: IpcMainInvokeEvent): boolean {
  return senderFrame === mainWindow().webContents.mainFrame && isOwnPage(senderFrame.url)
}

export function answerRequests(): void {
  ipcMain.handle(
    REQUEST_CHANNEL,
    async (event, name: unknown, ...args: unknown[]): Promise<Reply<unknown>> => {
      try {
        if (!isFromMainPage(event)) throw new Error('Only Trailmark’s own window may ask that.')
        if (!isValidRequest(name, args)) throw new Error('The window sent a malformed request.')
        const handle = handlers[name] as (...args: unknown[]) => unknown
        return { ok: true, value: await handle(...args) }
      } catch (error) {
        return { ok: false, message: (error as Error).message }
      }
    },
  )
}
