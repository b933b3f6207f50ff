// What was last open. It is a convenience of this window, so it stays out of the database and its backups.
const KEY = 'recent'
const KEPT = 6

export const recentIds = (): string[] => localStorage.getItem(KEY)?.split('\n') ?? []

export function noteOpened(id: string): void {
  localStorage.setItem(KEY, [...new Set([id, ...recentIds()])].slice(0, KEPT).join('\n'))
}
