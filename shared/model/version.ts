/** Of the database, backups and files alike. Raising it takes a step in files/migrations/ and a fixture. */
export const FORMAT_VERSION = 2
