import type { Bridge, Notice, RequestName, Requests } from '@shared/host/bridge'
import type { Host } from './host'
import { onDrop, onShortcut } from './page-events'

/** Vue's proxies cannot cross IPC. */
const plain = <T>(value: T): T => JSON.parse(JSON.stringify(value))

export function desktopHost(bridge: Bridge): Host {
  let tickets = 0
  let showProgress: ((share: number) => void) | undefined
  bridge.listen((notice) => notice.kind === 'progress' && showProgress?.(notice.share))

  async function ask<Name extends RequestName>(name: Name, ...args: Parameters<Requests[Name]>) {
    const reply = await bridge.ask(name, ...args)
    if (!reply.ok) throw new Error(reply.message)
    return reply.value
  }

  function on(kind: Notice['kind'], listener: () => void): void {
    bridge.listen((notice) => notice.kind === kind && listener())
  }

  /** Resolves to null if it was cancelled. */
  async function cancellable<T>(signal: AbortSignal, start: (ticket: number) => Promise<T>) {
    if (signal.aborted) return null
    const ticket = ++tickets
    signal.addEventListener('abort', () => void ask('cancelPdf', ticket))
    return start(ticket)
  }

  return {
    edition: 'desktop',
    rollDice: (sides) => ask('rollDice', [...sides]),
    saveFile: (name, content) => ask('saveFile', name, content),
    savePdf(name, job, { signal, onProgress }) {
      showProgress = onProgress
      return cancellable(signal, (ticket) => ask('savePdf', name, plain(job), ticket))
    },
    print: async (job, signal) =>
      Boolean(await cancellable(signal, (ticket) => ask('print', plain(job), ticket))),
    handOut(name, sheets, { signal, onProgress }) {
      showProgress = onProgress
      return cancellable(signal, (ticket) => ask('handOut', name, plain(sheets), ticket))
    },
    chooseFiles: () => void ask('chooseFiles'),
    onFiles(listener) {
      async function take(): Promise<void> {
        const files = await ask('takeFiles')
        if (files.length > 0) listener(files)
      }
      onDrop(listener)
      on('files-waiting', take)
      void take()
    },
    onMenu(listener) {
      onShortcut(listener)
      bridge.listen((notice) => notice.kind === 'menu' && listener(notice.command))
    },
    onClosing(finish) {
      on('closing', async () => ask('finishedClosing', await finish().catch(() => 'unsaved' as const)))
      void ask('watchClosing')
    },
    setTheme: (theme) => void ask('setTheme', theme),
    backups: {
      write: (bytes, reason, count) => ask('writeBackup', bytes, reason, count),
      list: () => ask('listBackups'),
      read: (name) => ask('readBackup', name),
      showFolder: () => void ask('showBackups'),
    },
  }
}
