import { basename, dirname, extname, join } from 'node:path'
import { app, dialog } from 'electron'
import { fileName } from '@shared/files/file-name'
import type { PrintJob } from '@shared/host/types'
import { askBeforeClosingDuring } from './closing'
import { writeWhole } from './disk'
import { renderPdf } from './pdf'
import { preferences, remember } from './preferences'
import { mainWindow } from './window'

const printing = new Map<number, AbortController>()

async function save(name: string, content: () => Promise<string | Uint8Array>): Promise<string | null> {
  const suggested = fileName(name)
  const extension = extname(suggested).slice(1)
  const { canceled, filePath } = await dialog.showSaveDialog(mainWindow(), {
    defaultPath: join(preferences().folder ?? app.getPath('documents'), suggested),
    filters: extension ? [{ name: extension.toUpperCase(), extensions: [extension] }] : [],
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  })
  if (canceled || !filePath) return null
  await askBeforeClosingDuring(content().then((made) => writeWhole(filePath, made)))
  remember({ folder: dirname(filePath) })
  return basename(filePath)
}

export const saveFile = (name: string, content: string | Uint8Array) => save(name, async () => content)

export async function savePdf(name: string, job: PrintJob, ticket: number): Promise<string | null> {
  const cancel = new AbortController()
  printing.set(ticket, cancel)
  try {
    return await save(name, () => renderPdf(job, cancel.signal))
  } catch (error) {
    if (cancel.signal.aborted) return null
    throw error
  } finally {
    printing.delete(ticket)
  }
}

export function cancelPdf(ticket: number): void {
  printing.get(ticket)?.abort()
}
