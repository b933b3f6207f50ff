const FORMAT = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' })

/** A real date and time, as the user's system writes them. */
export const dateAndTime = (moment: number | string): string => FORMAT.format(new Date(moment))

/** "2026-01-31", by the user's own calendar and not by Greenwich's. */
export const localDate = (moment: Date): string =>
  new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000).toISOString().slice(0, 10)
