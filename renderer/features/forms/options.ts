import type { Option } from '@shared/core/inputs'
import { nameFromId } from '@shared/core/text'

/** An imported file may name what is on no list. It must still show in its field. */
export const including = (options: Option[], chosen: string | null | undefined): Option[] =>
  !chosen || options.some(({ value }) => value === chosen)
    ? options
    : [...options, { value: chosen, label: `${nameFromId(chosen)} (on no list)` }]

export const ticked = <T>(list: readonly T[], item: T, on: boolean): T[] => [
  ...list.filter((each) => each !== item),
  ...(on ? [item] : []),
]

export const wordsIn = (text: string): string[] =>
  text
    .split(',')
    .map((each) => each.trim())
    .filter(Boolean)
