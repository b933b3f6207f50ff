/** With a true minus sign, as on a printed sheet. */
export const signed = (amount: number): string => (amount < 0 ? '' : '+') + numeral(amount)

/** To two places, since weights add up to such as 12.299999. */
export const numeral = (amount: number): string => String(Math.round(amount * 100) / 100).replace('-', '−')

export const plural = (count: number, one: string, many = `${one}s`): string =>
  `${numeral(count)} ${count === 1 ? one : many}`

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1)

/** For ids that no table names: `basket-juggling` reads "Basket juggling". */
export const nameFromId = (id: string): string => capitalised(id.replaceAll('-', ' '))

export const idFromName = (name: string): string =>
  name
    .toLowerCase()
    .replace(/['’]/g, '')
    .replace(/[^\p{L}\p{N}]+/gu, '-')
    .replace(/^-|-$/g, '')

export function listed(items: readonly string[], conjunction: 'and' | 'or' = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`
}

/** Never rounds a doubt up to 100% or a hope down to 0%. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.001) return '<0.1%'
  if (chance > 0.999 && chance < 1 - 1e-12) return '>99.9%'
  return `${Math.round(chance * 1000) / 10}%`
}

export const specialtyKey = (specialty: string | null | undefined): string =>
  (specialty ?? '').trim().toLowerCase()

export const sameSpecialty = (a: string | null | undefined, b: string | null | undefined): boolean =>
  specialtyKey(a) === specialtyKey(b)

export const withSpecialty = (name: string, specialty: string | null | undefined): string =>
  specialty?.trim() ? `${name} (${specialty.trim()})` : name

/** For searching: no case, no accents, and the apostrophe that a keyboard has. */
export const folded = (text: string): string =>
  text.normalize('NFKD').replace(/\p{M}/gu, '').replace(/[’‘]/g, "'").toLowerCase()

/** Returns a test for folded text: does it hold every word of the query? */
export function matcher(query: string): (foldedText: string) => boolean {
  const words = folded(query).split(/\s+/).filter(Boolean)
  return (text) => words.every((word) => text.includes(word))
}

export const withArticle = (noun: string): string => `${/^[aeiou]/i.test(noun) ? 'an' : 'a'} ${noun}`

/** With commas between the thousands. Most numbers need none, and are spared the slow formatter. */
export const thousands = (amount: number): string =>
  Number.isInteger(amount) && amount > 0 && amount < 1000 ? String(amount) : amount.toLocaleString('en-GB')
