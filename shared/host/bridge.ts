// The messages between the desktop window and the main process.
import type {
  BackupInfo,
  BackupReason,
  HandedSheet,
  IncomingFile,
  MenuCommand,
  PrintJob,
  Theme,
  Worry,
} from './types'

/** What the window may ask. Only the main process ever picks a path. */
export interface Requests {
  rollDice(sides: number[]): number[]
  saveFile(name: string, content: string | Uint8Array): string | null
  savePdf(name: string, job: PrintJob, ticket: number): string | null
  handOut(name: string, sheets: HandedSheet[], ticket: number): string | null
  print(job: PrintJob, ticket: number): boolean | null
  /** Stops whichever of the three above has this ticket. */
  cancelPdf(ticket: number): void
  chooseFiles(): void
  takeFiles(): IncomingFile[]
  setTheme(theme: Theme): void
  /** From now on, wait for `finishedClosing` before closing the window. */
  watchClosing(): void
  finishedClosing(worry: Worry | null): void
  writeBackup(bytes: Uint8Array, reason: BackupReason, count: number): void
  listBackups(): BackupInfo[]
  readBackup(name: string): Uint8Array
  showBackups(): void
}

export type RequestName = keyof Requests

/** What the main process tells the window. */
export type Notice =
  | { kind: 'menu'; command: MenuCommand }
  | { kind: 'files-waiting' }
  | { kind: 'closing' }
  | { kind: 'progress'; share: number }

/** Plain data, since a thrown error loses its fields over IPC. */
export type Reply<T> = { ok: true; value: T } | { ok: false; message: string }

/** What the preload script puts on `window.trailmark`. */
export interface Bridge {
  ask<Name extends RequestName>(
    name: Name,
    ...args: Parameters<Requests[Name]>
  ): Promise<Reply<ReturnType<Requests[Name]>>>
  listen(listener: (notice: Notice) => void): void
}

export const REQUEST_CHANNEL = 'trailmark:request'
export const NOTICE_CHANNEL = 'trailmark:notice'
