import type {
  BackupInfo,
  BackupReason,
  HandedSheet,
  IncomingFile,
  MenuCommand,
  PrintJob,
  Theme,
  Worry,
} from '@shared/host/types'
import type { Watching } from './worker-tasks'

/** The one interface to the outside. A method that fails rejects with an Error that names the cause. */
export interface Host {
  edition: 'desktop' | 'browser'
  /** One face for each die, given by its sides. */
  rollDice(sides: number[]): Promise<number[]>
  /** Resolves to the saved file's name, or null if the user cancelled. */
  saveFile(name: string, content: string | Uint8Array): Promise<string | null>
  /** As `saveFile`. A page cannot make a PDF, so the browser edition has only `print`. */
  savePdf?(name: string, job: PrintJob, watching: Watching): Promise<string | null>
  /** Opens the system's print dialog. Resolves to false if it is known that the user cancelled. */
  print(job: PrintJob, signal: AbortSignal): Promise<boolean>
  /** A file for each sheet: PDFs in a new folder or, in a browser, JSON in a zip. Resolves as `saveFile` does. */
  handOut(name: string, sheets: HandedSheet[], watching: Watching): Promise<string | null>
  /** Opens a file dialog. What the user picks arrives through `onFiles`. */
  chooseFiles(): void
  /** Files from the dialog, a drop on the window, the command line or a second launch. */
  onFiles(listener: (files: IncomingFile[]) => void): void
  /** The native menu and its shortcuts. The browser edition has the shortcuts alone. */
  onMenu(listener: (command: MenuCommand) => void): void
  /** The desktop window stays open until `finish` settles, and asks first if it gives a worry. A tab cannot wait. */
  onClosing(finish: () => Promise<Worry | null>): void
  setTheme(theme: Theme): void
  /** A browser may erase a site's data when space is short, unless it has agreed to keep it. */
  storage?: {
    isKept(): Promise<boolean>
    /** Firefox asks the user, so this may never settle. */
    askToKeep(): Promise<boolean>
  }
  backups: {
    write(bytes: Uint8Array, reason: BackupReason, count: number): Promise<void>
    /** Newest first. */
    list(): Promise<BackupInfo[]>
    read(name: string): Promise<Uint8Array>
    /** The browser edition has no folder. */
    showFolder?(): void
  }
}
