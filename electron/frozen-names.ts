// Users' data is found by these names. Change one, and their characters seem to vanish.

export const PROFILE_FOLDER = 'Trailmark'
export const BACKUP_FOLDER = 'Backups'
export const SCHEME = 'app'
export const APP_ORIGIN = `${SCHEME}://trailmark`
export const BROWSER_HOST = '127.0.0.1'
export const BROWSER_PORT = 41873
export const PDF_ATTACHMENT = 'trailmark.json'
