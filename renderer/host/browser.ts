import { OPENABLE_EXTENSIONS } from '@shared/host/incoming'
import type { IncomingFile } from '@shared/host/types'
import type { Host } from './host'
import { onDrop, onShortcut, readPicked } from './page-events'

function rollDie(sides: number): number {
  // Numbers past the last whole multiple would favour the low faces.
  const fairBelow = 2 ** 32 - (2 ** 32 % sides)
  const number = crypto.getRandomValues(new Uint32Array(1))[0]!
  return number < fairBelow ? (number % sides) + 1 : rollDie(sides)
}

const saving = () => import('./browser-saving')
const backups = () => import('./browser-backups')

export function browserHost(): Host {
  let receiveFiles: ((files: IncomingFile[]) => void) | undefined

  return {
    edition: 'browser',
    rollDice: async (sides) => sides.map(rollDie),
    saveFile: async (name, content) => (await saving()).download(name, content),
    print: async (job, signal) => (await saving()).print(job, signal),
    handOut: async (name, sheets, { signal }) => (await saving()).downloadSheets(name, sheets, signal),
    chooseFiles() {
      const input = document.createElement('input')
      input.type = 'file'
      input.multiple = true
      input.accept = OPENABLE_EXTENSIONS.map((extension) => `.${extension}`).join()
      input.onchange = async () => receiveFiles?.(await Promise.all([...(input.files ?? [])].map(readPicked)))
      input.click()
    },
    onFiles(listener) {
      receiveFiles = listener
      onDrop(listener)
    },
    onMenu: onShortcut,
    onClosing() {},
    // The page themes itself, and a tab has no frame to match.
    setTheme() {},
    storage: {
      isKept: () => navigator.storage.persisted().catch(() => false),
      askToKeep: () => navigator.storage.persist().catch(() => false),
    },
    backups: {
      write: async (bytes, reason, count) => (await backups()).writeBackup(bytes, reason, count),
      list: async () => (await backups()).listBackups(),
      read: async (name) => (await backups()).readBackup(name),
    },
  }
}
