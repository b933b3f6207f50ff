// What crosses between the window and the shell around it.
import type { CharacterFile, PartyFile } from '../files/formats'
import type { HouseRules } from '../model/house-rules'

export type Theme = 'system' | 'light' | 'dark'
export type Paper = 'A4' | 'Letter'

export type MenuCommand =
  | 'new-character'
  | 'new-party'
  | 'import'
  | 'export'
  | 'print'
  | 'hand-out'
  | 'undo'
  | 'redo'
  | 'palette'
  | 'rules'
  | 'backups'
  | 'settings'

/** A file that is too large or unreadable arrives as its refusal, unread. */
export type IncomingFile = { name: string; bytes: Uint8Array } | { name: string; refusal: string }

export interface PrintJob {
  /** Printed as it is: secrets are already out unless the GM asked for them. */
  content: CharacterFile | PartyFile
  /** For a lone character. A party carries its own. */
  houseRules?: HouseRules
  paper: Paper
  /** Player-safe JSON that the PDF carries as an attachment. */
  attachment: string
}

/** One character's part of a hand-out. The name has no extension. */
export interface HandedSheet {
  name: string
  job: PrintJob
}

/** Why the window should not close without asking. */
export const WORRIES = ['unsaved', 'half-filled', 'no-backup'] as const
export type Worry = (typeof WORRIES)[number]

/** One made `after-loss` holds only what was left of a damaged database. */
export const BACKUP_REASONS = [
  'automatic',
  'quit',
  'before-restore',
  'before-migration',
  'after-loss',
] as const
export type BackupReason = (typeof BACKUP_REASONS)[number]

export interface BackupInfo {
  name: string
  /** How many writes the database had had. */
  count: number
  /** ISO 8601. */
  time: string
  reason: BackupReason
  bytes: number
}
