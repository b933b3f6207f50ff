import { listed, plural } from '@shared/core/text'
import type { BackupInfo, BackupReason } from '@shared/host/types'
import type { Dump } from '@/storage/tables'
import { dateAndTime } from '@/ui/dates'

export const REASONS: Record<BackupReason, string> = {
  automatic: 'After changes',
  quit: 'On quitting',
  'before-restore': 'Before a restore',
  'before-migration': 'Before an update',
  'after-loss': 'After damage, so incomplete',
}

export const timeOf = ({ time }: BackupInfo): string => dateAndTime(time)

export const sizeOf = ({ bytes }: BackupInfo): string =>
  bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`

export const contentsOf = ({ characters, parties, journal }: Dump): string =>
  listed([
    plural(characters.length, 'character'),
    plural(parties.length, 'party', 'parties'),
    plural(journal.length, 'journal entry', 'journal entries'),
  ])
