import type { FeatureRow } from '@shared/model/sheet'
import type { PlayNumber } from '../sheet/play-figures'

/** "Sneak attack 3d6". */
export const titleOf = ({ name, figure }: FeatureRow): string => (figure ? `${name} ${figure}` : name)

/** There is something to use or to roll, so it has a row of its own. */
export const isActive = ({ usable, check, roll, dc }: FeatureRow): boolean =>
  Boolean(usable || check || roll || dc)

export const checkOfFeature = ({ name, check, roll }: FeatureRow): PlayNumber | undefined =>
  check && { label: `${name} check`, number: check, withSign: true, roll }

export const dcOfFeature = ({ name, dc }: FeatureRow): PlayNumber | undefined =>
  dc && { label: `DC against ${name}`, caption: 'DC', number: dc }
