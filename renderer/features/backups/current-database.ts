import { openDatabase } from '@/storage/database'

/** For a database that the window has already brought up to date, or has just deleted. */
export const openCurrentDatabase = () =>
  openDatabase({ beforeMigration: () => Promise.reject(new Error('The database is from an older version.')) })
