// The one chain that brings old records up to date, in the database, in backups and in files.
// Kept free of zod: storage loads it at launch.
import { refuse } from '../../core/answer'
import type { Fields } from '../../core/plain-data'

export const TABLES = ['characters', 'parties', 'journal', 'baselines', 'bin', 'settings'] as const
export type Table = (typeof TABLES)[number]

/** What one version changed. A table that it does not name stays as it is. An upgrade never mutates its record. */
export type Upgrade = Partial<Record<Table, (record: Fields) => Fields>>

export function migrator(upgrades: readonly Upgrade[], latest: number) {
  return function migrate<T extends object>(table: Table, record: T, fromVersion: number): T {
    if (!Number.isInteger(fromVersion) || fromVersion < 1)
      refuse('bad-input', `Its version must be a whole number, such as ${latest}.`)
    if (fromVersion > latest) {
      refuse(
        'bad-input',
        `It was saved by a newer Trailmark (format version ${fromVersion}; this one reads up to ${latest}). Update Trailmark to open it.`,
      )
    }
    if (fromVersion === latest) return record
    const migrated = upgrades
      .slice(fromVersion - 1)
      .reduce((fields, upgrade) => upgrade[table]?.(fields) ?? fields, record as Fields)
    return ('version' in migrated ? { ...migrated, version: latest } : migrated) as T
  }
}
