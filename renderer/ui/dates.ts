const FORMAT = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' })

/** A real date and time, as the user's system writes them. */
export const dateAndTime = (moment: number | string): string => FORMAT.format(new Date(moment))
