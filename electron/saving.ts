import { basename, dirname, extname, join } from 'node:path'
import { app, dialog, type FileFilter } from 'electron'
import { fileName, fileNamer, OWN_EXTENSION, plainName } from '@shared/files/file-name'
import type { HandedSheet, PrintJob } from '@shared/host/types'
import { askBeforeClosingDuring } from './closing'
import { writeNewFolder, writeWhole } from './disk'
import { renderPdf } from './pdf'
import { preferences, remember } from './preferences'
import { mainWindow, notify } from './window'

function startingFolder(): string {
  try {
    return preferences().folder ?? app.getPath('documents')
  } catch {
    // Windows has no Documents folder while OneDrive's is missing.
    return app.getPath('home')
  }
}

function filtersFor(extension: string): FileFilter[] {
  if (extension === OWN_EXTENSION) return [{ name: 'Trailmark file', extensions: [extension, 'json'] }]
  return extension ? [{ name: extension.toUpperCase(), extensions: [extension] }] : []
}

async function save(name: string, content: () => Promise<string | Uint8Array>): Promise<string | null> {
  const suggested = fileName(name)
  const { canceled, filePath } = await dialog.showSaveDialog(mainWindow(), {
    defaultPath: join(startingFolder(), suggested),
    filters: filtersFor(extname(suggested).slice(1)),
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  })
  if (canceled || !filePath) return null
  await askBeforeClosingDuring(content().then((made) => writeWhole(filePath, made)))
  remember({ folder: dirname(filePath) })
  return basename(filePath)
}

export const saveFile = (name: string, content: string | Uint8Array) => save(name, async () => content)

export const savePdf = (name: string, job: PrintJob, signal: AbortSignal) =>
  save(name, () => renderPdf(job, signal, (share) => notify({ kind: 'progress', share })))

async function* pdfsOf(sheets: HandedSheet[], signal: AbortSignal) {
  const named = fileNamer('pdf')
  for (const [done, { name, job }] of sheets.entries()) {
    notify({ kind: 'progress', share: done / sheets.length })
    yield { name: named(name), bytes: await renderPdf(job, signal) }
  }
  signal.throwIfAborted()
}

/** Resolves to the new folder's path, or null if none was chosen. */
export async function handOut(
  name: string,
  sheets: HandedSheet[],
  signal: AbortSignal,
): Promise<string | null> {
  const {
    filePaths: [parent],
  } = await dialog.showOpenDialog(mainWindow(), {
    title: 'Where to put the folder of sheets',
    buttonLabel: 'Save here',
    defaultPath: startingFolder(),
    properties: ['openDirectory', 'createDirectory'],
  })
  if (!parent) return null
  const folder = await askBeforeClosingDuring(writeNewFolder(parent, plainName(name), pdfsOf(sheets, signal)))
  remember({ folder: parent })
  return folder
}
