// Files wait here until the page takes them, since some arrive before it has loaded.
import { dirname } from 'node:path'
import { dialog } from 'electron'
import { OPENABLE_EXTENSIONS } from '@shared/host/incoming'
import type { IncomingFile } from '@shared/host/types'
import { preferences, remember } from './preferences'
import { mainWindow, notify } from './window'

const waiting: string[] = []

export function offerFiles(paths: string[]): void {
  waiting.push(...paths)
  if (paths.length > 0) notify({ kind: 'files-waiting' })
}

export async function takeFiles(): Promise<IncomingFile[]> {
  const paths = waiting.splice(0)
  if (paths.length === 0) return []
  const { readIncoming } = await import('./disk')
  return Promise.all(paths.map(readIncoming))
}

export async function chooseFiles(): Promise<void> {
  const { filePaths } = await dialog.showOpenDialog(mainWindow(), {
    title: 'Import',
    defaultPath: preferences().folder,
    properties: ['openFile', 'multiSelections'],
    filters: [
      { name: 'Trailmark, spreadsheet, PCGen and Roll20 files', extensions: OPENABLE_EXTENSIONS },
      { name: 'All files', extensions: ['*'] },
    ],
  })
  if (filePaths[0]) remember({ folder: dirname(filePaths[0]) })
  offerFiles(filePaths)
}
