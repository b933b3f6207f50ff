import { nameFromId } from '@shared/core/text'

export const optionsOf = <V extends string>(ids: readonly V[]) =>
  ids.map((value) => ({ value, label: nameFromId(value) }))
