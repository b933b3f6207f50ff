// What the parts of the house rules editor share.
import type { Catalogue } from '@shared/games/adnd2e/proficiencies/catalogue'
import type { Option } from '@shared/core/inputs'
import { nameFromId } from '@shared/core/text'
import type { HouseRules } from '@shared/model/house-rules'

export interface RulesEvents {
  /** `label` names the step for Undo. */
  change: [label: string, rules: HouseRules]
}

export const optionsFor = (ids: readonly string[]): Option[] =>
  ids.map((value) => ({ value, label: nameFromId(value) }))

export const proficiencyOptions = (catalogue: Catalogue): Option[] =>
  [...catalogue.values()]
    .map(({ id, name }) => ({ value: id, label: name }))
    .sort((a, b) => a.label.localeCompare(b.label))

/** An imported file may name what is on no list. It must still show in its field. */
export const including = (options: Option[], chosen: string): Option[] =>
  options.some(({ value }) => value === chosen)
    ? options
    : [...options, { value: chosen, label: `${nameFromId(chosen)} (on no list)` }]

export const ticked = <T>(list: readonly T[], item: T, on: boolean): T[] =>
  on ? [...list, item] : list.filter((each) => each !== item)

/** A copy with one figure set, or back at its default if `value` is undefined. */
export function withFigure<T>(
  figures: Partial<Record<string, T>> | undefined,
  id: string,
  value: T | undefined,
) {
  const { [id]: old, ...others } = figures ?? {}
  return (value === undefined ? others : { ...others, [id]: value }) as Record<string, T>
}
